#include "data/Notices.h"
#include "data/images/ImageBinding.h"
#include "diagnosis/DataFixes.h"
#include "diagnosis/InputFixes.h"
#include "layers/Pretrained.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Mismatch::Kind;

/// The first change that cures a fault and keeps the network sound, or else one that drops unused classes.
std::optional<Model> nextFit(const Model& model, const Facts& facts, const FileFact& training)
{
    const Analysis analysis = analyse(model);
    const Examination examination{.model = model, .analysis = analysis, .facts = facts};
    const DataOptions options = dataRequest(model, "train").options;
    const DataCheck check(examination, training.data, options);
    if (!check.faults.empty() && check.faults.front().mismatch.kind == Kind::Shape &&
        isInput(check.faults.front().feed))
        if (auto tidier =
                embedding(examination, check.faults.front()) ? std::nullopt : ignoringIdle(examination, training.data))
            return std::move(tidier->model);
    for (const DataFault& fault : check.faults)
        if (fault.mismatch.kind != Kind::BadValues)
            for (Proposal& proposal : proposeForData(examination, fault))
                if ((proposal.automatic || fault.mismatch.kind != Kind::ClassRange) &&
                    !analyse(proposal.model).hasErrors())
                    return std::move(proposal.model);

    for (std::size_t index = 0; index < check.bound.size(); ++index) {
        const Feed& feed = check.feeds[index];
        if (const FieldCoding& first = check.preprocessing.feeds[index].fields.front();
            first.asWords && first.pieces.empty()) {
            const std::int64_t size = vocabularyNeeded(*training.data.find(first.field), check.bound[index].splitsWords,
                                                       options.leastWordCount);
            if (Proposals larger = proposeVocabulary(examination, index, size); !larger.empty())
                return std::move(larger.front().model);
        }
        if (feed.kind != Feed::Kind::ClassTarget)
            continue;
        const std::int64_t shown =
            options.classes.empty() ? classesIn(check.bound[index]) : std::ssize(options.classes);
        if (shown >= 2 && shown < feed.classes)
            return resizing(examination, analysis.indexAt(feed.layer), shown).model;
    }
    return std::nullopt;
}

} // namespace

Model fittedToData(Model model, const Facts& facts)
{
    const FileFact* training = facts.source(model, "train");
    if (!training || !training->failure.empty())
        return model;
    // Each feed needs a field, columns to ignore, a shape, an open length, a vocabulary and a number of classes at the
    // most.
    for (std::size_t round = 6 * analyse(model).graph.feeds.size(); round > 0; --round) {
        auto next = nextFit(model, facts, *training);
        if (!next)
            break;
        model = keepingPretrained(model, std::move(*next));
    }
    return model;
}

Model fittedToImages(const Model& model, const Facts& facts)
{
    const FileFact* training = facts.source(model, "train");
    if (!training || !training->failure.empty())
        return model;
    const Analysis analysis = analyse(model);
    const Examination examination{.model = model, .analysis = analysis, .facts = facts};
    const std::vector<Feed> feeds = feedsOf(analysis.graph);
    const Binding binding = bindFields(training->data, feeds, dataRequest(model, "train").options);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const Feed& feed = feeds[index];
        const FieldSummary& images = binding.feeds[index].content;
        if (feed.kind != Feed::Kind::Values || !takesImages(feed) || !images.isImage() || images.sizes.size() != 3)
            continue;
        const DataFault place{.feed = feed, .layer = analysis.indexAt(feed.layer)};
        const Shape coloured = feed.shape.with('C', images.sizes.back());
        const auto sized = [&](std::int64_t unit) {
            const auto [height, width] =
                workingSize(images, std::max(feed.shape.size('H'), feed.shape.size('W')), unit);
            return coloured.with('H', height).with('W', width);
        };
        // A network that halves its maps and joins them again needs sides that divide.
        for (const Shape& shape : {sized(1), sized(8), coloured})
            if (Model fitted = declaring(examination, place, shape).model; !analyse(fitted).hasErrors())
                return fitted;
    }
    return model;
}

} // namespace netloom
