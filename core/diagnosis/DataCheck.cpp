#include "data/Notices.h"
#include "data/tables/Advice.h"
#include "data/tables/Layout.h"
#include "diagnosis/DataFixes.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Mismatch::Kind;

/// The fields that failed or waiting layers would read, had they got that far.
std::vector<std::string> fieldsOfUnsoundLayers(const Analysis& analysis)
{
    std::vector<std::string> fields;
    for (const AnalysedLayer& layer : analysis.layers) {
        if (layer.state == AnalysedLayer::State::Sound)
            continue;
        fields.push_back(layer.path);
        fields.push_back((layer.type ? layer.settings()["target"] : layer.layer->attributes["target"]).text());
    }
    return fields;
}

bool lacksTarget(const DataFault& fault)
{
    return fault.mismatch.kind == Kind::MissingField && fault.feed.isTarget();
}

/// See `DataFault::steps`.
std::int64_t stepsOffered(const Mismatch& mismatch, std::span<const Feed> feeds, const Binding& binding)
{
    if (std::ranges::count(mismatch.offered, varyingSize) > 0)
        return varyingSize;
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const Sizes& sizes = binding.feeds[index].sizes;
        if (!isInput(feeds[index]) || !feeds[index].shape.has('T') || sizes.empty())
            continue;
        if (const std::int64_t steps = sizes[feeds[index].shape.axes.find('T')];
            steps > 1 && std::ranges::count(mismatch.offered, steps) > 0)
            return steps;
    }
    return 0;
}

} // namespace

DataCheck::DataCheck(const Examination& examination, const SourceSummary& source, DataOptions options,
                     const Preprocessing* fitted)
{
    const Analysis& analysis = examination.analysis;
    const std::vector<std::string> unsound = fieldsOfUnsoundLayers(analysis);
    feeds = feedsOf(analysis.graph);
    for (const std::string& field : unsound)
        if (source.find(field) && std::ranges::count(feeds, field, &Feed::field) == 0)
            options.ignore.push_back(field);

    const auto faultsOf = [&](Binding binding) {
        std::vector<DataFault> found;
        for (Mismatch& mismatch : binding.mismatches) {
            const Feed& feed = feeds[mismatch.feed];
            const AnalysedLayer& asker = *analysis.find(feed.layer);
            if (asker.state != AnalysedLayer::State::Sound ||
                (mismatch.kind == Kind::MissingField && std::ranges::count(unsound, feed.field) > 0))
                continue;
            if (const FieldSummary* likeliest =
                    mismatch.candidates.empty() || !feed.isTarget() ? nullptr : likeliestTarget(source))
                std::ranges::stable_partition(mismatch.candidates,
                                              [&](const std::string& name) { return name == likeliest->name; });
            std::ranges::stable_partition(mismatch.candidates, isUsualTarget);
            found.push_back({.mismatch = mismatch,
                             .feed = feed,
                             .bound = binding.feeds[mismatch.feed],
                             .steps = stepsOffered(mismatch, feeds, binding),
                             .layer = analysis.indexOf.at(asker.layer->id),
                             .source = &source});
        }
        preprocessing = std::move(binding.preprocessing);
        if (binding.mismatches.empty())
            bound = std::move(binding.feeds);
        return found;
    };
    faults = faultsOf(bindFields(source, feeds, options, fitted));

    // A target under another name ends up among an Input's values. That is one mistake, not two.
    const auto lacking = std::ranges::find_if(faults, lacksTarget);
    if (lacking == faults.end() || lacking->mismatch.candidates.empty() || faults.size() == 1)
        return;
    DataFault first = std::move(*lacking);
    options.ignore.push_back(first.mismatch.candidates.front());
    faults = faultsOf(bindFields(source, feeds, options, fitted));
    std::erase_if(faults, [&](const DataFault& fault) { return fault.layer == first.layer; });
    faults.insert(faults.begin(), std::move(first));
}

} // namespace netloom
