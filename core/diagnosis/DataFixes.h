#pragma once

#include "data/Binding.h"
#include "diagnosis/Rules.h"

/// Changes to a model that might make it fit its data.
namespace netloom {

/// A mismatch, with all that is needed to explain it.
struct DataFault {
    Mismatch mismatch;
    Feed feed;
    BoundFeed bound;
    /// For a target that seems to have a value at each step of an Input: how many steps. Otherwise 0.
    std::int64_t steps = 0;
    /// The layer that asks for the feed.
    LayerIndex layer = none;
    /// Owned by the facts.
    const SourceSummary* source = nullptr;
};

/// Binds a source to the feeds of the sound layers. The faults come with missing targets first.
struct DataCheck {
    DataCheck(const Examination& examination, const SourceSummary& source, DataOptions options,
              const Preprocessing* fitted = nullptr);

    std::vector<Feed> feeds;
    Preprocessing preprocessing;
    /// One for each feed if they all fit, and otherwise empty.
    std::vector<BoundFeed> bound;
    std::vector<DataFault> faults;
};

/// The setting that decides how many channels a loss gets, if a single number does.
const SizeOrigin* widthSetting(const Examination& examination, LayerIndex loss);
/// Gives a loss that many channels.
Proposal resizing(const Examination& examination, LayerIndex loss, std::int64_t width);
/// The outputs that a target's labels need. 0 if they are no classes.
std::int64_t classesIn(const BoundFeed& bound);

/// The layer to change: for a target, the one that decided how many values the loss gets.
LayerIndex causeOf(const Examination& examination, const DataFault& fault);
/// Makes room for `size` ids in each Embedding that looks up the feed.
Proposals proposeVocabulary(const Examination& examination, std::size_t feed, std::int64_t size);
Proposals proposeForData(const Examination& examination, const DataFault& fault);

/// Fits a model's Inputs, targets and last layer to its training data, as far as that leaves the network sound.
Model fittedToData(Model model, const Facts& facts);
/// Image files fit any Input, so that leaves it alone. This gives it their colours and, within reason, their size.
Model fittedToImages(const Model& model, const Facts& facts);

} // namespace netloom
