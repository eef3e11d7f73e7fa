#include "diagnosis/Forecast.h"

#include "analysis/Costs.h"
#include "analysis/LearningRules.h"
#include "cpu/CpuBackend.h"
#include "engine/Planner.h"
#include "engine/Staging.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr DataType precision = DataType::Float32;

/// A training step, as far as its memory goes.
struct Step {
    PlanKey key;
    op::Update update;
    /// With only the parameters counted.
    MemoryForecast forecast;
};

const SourceSummary* trainingSource(const Model& model, const Facts& facts)
{
    const FileFact* fact = facts.source(model, "train");
    return fact && fact->failure.empty() ? &fact->data : nullptr;
}

std::optional<Step> stepOf(const Model& model, const Analysis& analysis, const Facts& facts)
{
    const OpGraph& graph = analysis.graph;
    if (analysis.hasErrors() || graph.heads.empty())
        return std::nullopt;
    const Settings settings = modelSettings(model);
    Step step{.key = {.samples = settings["training.batch_size"].integer(),
                      .parts = int(settings["training.accumulate"].integer())}};
    if (const SourceSummary* source = trainingSource(model, facts)) {
        const std::int64_t heldOut = heldOutCount(source->samples, splitOptions(model).fraction);
        step.key.samples = std::clamp<std::int64_t>(source->samples - heldOut, 1, step.key.samples);
    }
    for (const RuleSettings& rule : rulesOf(model))
        step.update.rules.push_back({.optimizer = optimizerOf(rule.optimizer)});

    MemoryForecast& forecast = step.forecast;
    forecast.batchSize = step.key.samples;
    if (!graph.lengths.empty()) {
        forecast.length = nearestFittingLength(graph, longestSample(model, analysis, facts));
        step.key.lengths = paddedLengthsFor(graph, forecast.length);
    }
    forecast.layerBytes.resize(analysis.layers.size());
    const auto each = double(planesOf(step.key, step.update) * byteSize(precision));
    for (const Parameter& parameter : graph.parameters)
        forecast.layerBytes[parameter.layer] += each * double(product(parameter.sizes));
    forecast.parameterBytes = each * double(ParameterLayout(graph).elements);
    return step;
}

MemoryForecast estimateOf(const Step& step, const Analysis& analysis)
{
    MemoryForecast estimate = step.forecast;
    for (const AnalysedLayer& layer : analysis.layers) {
        const ValueInfo& value = analysis.graph.values[layer.value];
        const double steps = value.length == none ? 1 : double(step.key.lengths[value.length]);
        const double bytes = double(step.key.samples) * steps * double(value.shape.elements() * byteSize(value.type));
        estimate.layerBytes[&layer - analysis.layers.data()] += bytes;
        estimate.batchBytes += bytes;
    }
    return estimate;
}

} // namespace

std::int64_t longestSample(const Model& model, const Analysis& analysis, const Facts& facts)
{
    const SourceSummary* source = analysis.graph.lengths.empty() ? nullptr : trainingSource(model, facts);
    if (!source)
        return usualLength;
    std::int64_t longest = 0;
    const std::vector<Feed> feeds = feedsOf(analysis.graph);
    const Binding binding = bindFields(*source, feeds, dataRequest(model, "train").options);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const BoundFeed& bound = binding.feeds[index];
        const Shape& shape = feeds[index].shape;
        if (!bound.lengths.empty())
            longest = std::max<std::int64_t>(longest, std::ranges::max(bound.lengths));
        else if (shape.varies() && bound.sizes.size() == shape.rank())
            longest = std::max(longest, bound.sizes[shape.axes.find('T')]);
    }
    return longest > 0 ? longest : usualLength;
}

std::optional<MemoryForecast> estimateMemory(const Model& model, const Analysis& analysis, const Facts& facts)
{
    const std::optional<Step> step = stepOf(model, analysis, facts);
    return step ? std::optional(estimateOf(*step, analysis)) : std::nullopt;
}

std::optional<MemoryForecast> forecastMemory(const Model& model, const Analysis& analysis, const Facts& facts)
{
    // Libraries take long over sizes that no machine holds, or overflow.
    constexpr double largestPlanned = 0x1p40;
    std::optional<Step> found = stepOf(model, analysis, facts);
    if (!found)
        return std::nullopt;
    Step& step = *found;
    MemoryForecast estimate = estimateOf(step, analysis);
    if (estimate.total() > largestPlanned)
        return estimate;
    try {
        Placement placement(analysis.graph, {makeCpuBackend()}, {});
        const Plan plan = makePlan(SizedGraph(analysis.graph, step.key, precision), placement, step.update);
        step.forecast.batchBytes = double(plan.arenaBytes[hostSpace]);
        for (const Instruction& instruction : plan.compute)
            if (const LayerIndex layer = plan.tasks[instruction.task].layer;
                layer != none && instruction.kind == Instruction::Kind::Forward)
                for (const Place& place : {instruction.output, instruction.saved})
                    step.forecast.layerBytes[layer] += place.block == none ? 0 : double(plan.blocks[place.block].bytes);
        return std::move(step.forecast);
    } catch (const Error&) {
        return estimate;
    } catch (const Fault&) {
        return estimate;
    }
}

} // namespace netloom
