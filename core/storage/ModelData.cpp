#include "storage/ModelData.h"

#include "data/SequenceTable.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "storage/LengthMisfit.h"
#include "storage/Locations.h"

namespace netloom {
namespace {

void requireLengths(const OpGraph& graph, const SourceSummary& source, const DataOptions& options,
                    const Preprocessing* fitted)
{
    if (graph.lengths.empty())
        return;
    const Binding binding = requireBinding(source, feedsOf(graph), options, fitted);
    if (const auto misfit = findLengthMisfit(graph, source, binding.feeds))
        throw misfit->error();
}

/// Ignoring either key column asks for single rows, unless an Input has steps to fill.
Grouping groupingFor(const Model& model, const std::vector<std::string>& ignored)
{
    const auto takesSteps = [](const auto& layer) {
        return layer->type == "Input" && layer->attributes["axes"].text().find('T') != std::string::npos;
    };
    const bool ignoresKey = std::ranges::count(ignored, sequenceColumn) + std::ranges::count(ignored, timeColumn) > 0;
    return ignoresKey && std::ranges::none_of(model.root.layers, takesSteps) ? Grouping::SingleRows
                                                                             : Grouping::Sequences;
}

} // namespace

std::vector<Feed> feedsOf(const OpGraph& graph)
{
    std::vector<Feed> feeds = graph.feedList();
    for (const LengthCheck& check : graph.lengthChecks) {
        const int target = graph.lengths[check.length].feed;
        if (check.kind != LengthCheck::Kind::Equal || target == none ||
            std::ranges::count(graph.heads, check.layer, &Head::layer) == 0)
            continue;
        std::vector<LengthRule> rules = rulesBehind(graph, check.bound);
        if (std::ranges::count(rules, target, &LengthRule::feed) == 0)
            feeds[target].lengthRules = std::move(rules);
    }
    return feeds;
}

DataRequest dataRequest(const Model& model, const std::string& split)
{
    const Value& data = model.setting("data");
    const Value& source = data[split];
    const auto option = [&](std::string_view key) { return textsOf(source.has(key) ? source[key] : data[key]); };
    return {.location = resolveLocation(model, (source.isObject() ? source["path"] : source).text()),
            .options = {.ignore = option("ignore"), .classes = option("classes")},
            .grouping = groupingFor(model, option("ignore"))};
}

TrainingData loadTrainingData(const Model& model, const OpGraph& graph, const std::stop_token& stop)
{
    const DataRequest training = dataRequest(model, "train");
    const DataRequest validation = dataRequest(model, "validation");
    if (training.location.empty())
        throw Error(NL_TR("Data", "The model names no training data."));
    const Settings settings = modelSettings(model);
    const SplitOptions split{.fraction =
                                 validation.location.empty() ? settings["data.validation_fraction"].number() : 0,
                             .seed = std::uint64_t(settings["training.seed"].integer())};
    TrainingData data = [&] {
        const Source source = training.read(stop);
        requireLengths(graph, source.summary, training.options, nullptr);
        return splitAndFit(source, feedsOf(graph), training.options, split);
    }();
    if (!validation.location.empty())
        data.validation = datasetOf(validation.read(stop), graph, validation.options, data.preprocessing);
    return data;
}

Dataset datasetOf(const Source& source, const OpGraph& graph, const DataOptions& options,
                  const Preprocessing& preprocessing)
{
    requireLengths(graph, source.summary, options, &preprocessing);
    return {source, feedsOf(graph), options, preprocessing};
}

} // namespace netloom
