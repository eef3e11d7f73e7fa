#pragma once

#include "base/Batch.h"
#include "data/Preprocessing.h"
#include "data/Source.h"

/// Decides which fields fill which feed. It reads only summaries, so it is quick enough for every keystroke.
namespace netloom {

/// Why a source cannot fill a feed.
struct Mismatch {
    enum class Kind {
        MissingField,
        Shape,
        FixedLength, ///< The samples have lengths, and the Input's T is not open.
        ClassRange,
        Vocabulary,
        BadValues,
    };
    Kind kind = Kind::BadValues;
    std::size_t feed = 0;
    Message message;
    /// A sentence to follow the message.
    Message hint;
    /// The field at fault, if it is one.
    std::string field;
    /// For a missing field: those that might have been meant, the likeliest first.
    std::vector<std::string> candidates;
    /// For a shape: what one sample of the data has.
    Sizes offered;
    /// For a class range: how many classes would hold the labels, or 0 if none would.
    std::int64_t classesNeeded = 0;

    Error error() const;
};

/// How a source fills one feed. After a mismatch, it holds as much as was found.
struct BoundFeed {
    /// One sample. A varying T has the size that the source gives it, or else that of the longest sample.
    Sizes sizes;
    /// Each sample's steps, where the source or the network tells them.
    SampleLengths lengths;
    /// Only those steps are read. Otherwise the samples are read whole.
    bool stepwise = false;
    /// The field holds labels, which become class numbers.
    bool asLabels = false;
    bool asOneHot = false;
    /// The one-hot axis is the first, not the last.
    bool classesFirst = false;
    /// Each row's text is cut into words, which are its steps.
    bool splitsWords = false;
    /// For word pieces: the feed's rows, which are their ids or the step of each word's first.
    std::shared_ptr<const Tensor> pieces;
    /// How many texts or words have lost pieces.
    std::int64_t cutTexts = 0;
    /// It is a target in a table, so a sample that lacks one of its values is left out.
    bool needsEveryValue = false;
    /// With sliding windows: how many rows a sample has, and how far after its window's start.
    std::int64_t windowRows = 0;
    std::int64_t windowOffset = 0;
    /// What its first field holds, padding aside.
    FieldSummary content;

    /// The size of the one-hot axis, or 0.
    std::int64_t oneHotWidth() const
    {
        return !asOneHot ? 0 : classesFirst ? content.sizes.front() : content.sizes.back();
    }
};

struct Binding {
    /// Its statistics are still to be fitted, unless it was given.
    Preprocessing preprocessing;
    std::vector<BoundFeed> feeds;
    /// At most one for each feed. The rest of the binding holds only for the feeds that have none.
    std::vector<Mismatch> mismatches;
};

/// With `fitted`, a table's columns and the class names are those of the training data.
Binding bindFields(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                   const Preprocessing* fitted = nullptr);

/// The sizes without those that are 1.
Sizes squeezed(Sizes sizes);

/// Whether the feed holds class numbers.
inline bool hasClasses(const Feed& feed)
{
    return feed.classes > 0;
}

/// Whether the network computes with it. An index Input that only a loss reads is a target in all but name.
inline bool isInput(const Feed& feed)
{
    return !feed.isTarget() && (!hasClasses(feed) || feed.vocabulary > 0);
}

/// How the feed's padded samples lie around T.
StepLayout layoutOf(const Feed& feed, const BoundFeed& bound);

} // namespace netloom
