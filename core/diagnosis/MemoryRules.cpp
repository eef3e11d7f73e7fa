#include "base/Text.h"
#include "diagnosis/Forecast.h"
#include "diagnosis/SilentMistakes.h"
#include "graph/Edits.h"

#include <algorithm>
#include <bit>

namespace netloom {
namespace {

/// The Flatten that gives a layer its channels, or `none`.
LayerIndex flattenBefore(const Examination& examination, LayerIndex index)
{
    const AnalysedLayer& layer = examination.layer(index);
    const OpGraph& graph = examination.analysis.graph;
    const OriginId channels =
        layer.inputs.empty() ? none : graph.values[examination.layer(layer.inputs.front()).value].origin('C');
    return channels != none && graph.origins[channels].kind == SizeOrigin::Kind::Product ? graph.origins[channels].layer
                                                                                         : none;
}

/// Powers of two, from the first that may be small enough.
void proposeSmaller(const Examination& examination, LayerIndex layer, const std::string& key, std::int64_t size,
                    double share, Proposals& proposals)
{
    constexpr int mostTried = 4;
    std::uint64_t smaller = std::bit_floor(std::uint64_t(double(size) * share));
    for (int tried = 0; tried < mostTried && smaller > 0; ++tried, smaller /= 2) {
        proposals.push_back(examination.setting(layer, key, smaller));
        proposals.back().alternatives = key;
    }
}

Proposals proposeFewerWeights(const Examination& examination, LayerIndex heaviest, double share)
{
    Proposals proposals;
    if (const LayerIndex flatten = flattenBefore(examination, heaviest); flatten != none) {
        Proposal pooling = retyping(examination, flatten, "GlobalAvgPool", "GlobalAvgPool");
        pooling.likely = true;
        proposals.push_back(std::move(pooling));
    }
    const AnalysedLayer& layer = examination.layer(heaviest);
    for (const char* key : {"units", "filters", "width", "feedforward"})
        if (const std::int64_t size = layer.settings()[key].integer(); size > 1)
            proposeSmaller(examination, heaviest, key, size, share, proposals);
    return proposals;
}

/// Plans only where the estimate leaves doubt.
std::optional<MemoryForecast> needOf(const Examination& examination)
{
    // Gradients, saved values and scratch space come on top of the results.
    constexpr double mostOnTop = 16;
    const auto memory = double(examination.facts.memoryBytes);
    auto estimate = estimateMemory(examination.model, examination.analysis, examination.facts);
    if (!estimate || estimate->parameterBytes + mostOnTop * estimate->batchBytes < memory)
        return std::nullopt;
    if (!examination.mayTakeTime)
        return estimate->parameterBytes > memory ? estimate : std::nullopt;
    return forecastMemory(examination.model, examination.analysis, examination.facts);
}

} // namespace

void findWantOfMemory(Examination& examination)
{
    const auto memory = double(examination.facts.memoryBytes);
    const std::optional<MemoryForecast> need = memory > 0 ? needOf(examination) : std::nullopt;
    if (!need || need->total() <= memory)
        return;
    const std::vector<AnalysedLayer>& layers = examination.analysis.layers;
    const bool weightsWeighMost = need->parameterBytes > need->batchBytes || need->parameterBytes > memory;
    const auto largest =
        LayerIndex(weightsWeighMost ? std::ranges::max_element(layers, {}, &AnalysedLayer::parameters) - layers.begin()
                                    : std::ranges::max_element(need->layerBytes) - need->layerBytes.begin());
    const LayerIndex flatten = weightsWeighMost ? flattenBefore(examination, largest) : none;
    Diagnostic diagnostic{.code = std::string(code::outOfMemory), .severity = Severity::Warning};
    diagnostic.message =
        (weightsWeighMost ? NL_TR_N("Diagnosis", "{layer} has %n parameter(s), so training needs about {needed}, but "
                                                 "this machine has {memory}.")
                                .counted(layers[largest].parameters)
                          : NL_TR("Diagnosis", "Training in batches of {size} needs about {needed}, but this machine "
                                               "has {memory}. {layer} takes the most.")
                                .with("size", need->batchSize))
            .with("needed", byteCount(need->total()))
            .with("memory", byteCount(memory));
    if (flatten != none)
        diagnostic.details.push_back(
            NL_TR_N("Diagnosis", "{cause} turns {shape} into %n value(s), and each needs a weight for every unit.")
                .counted(layers[flatten].shape->elements())
                .withName("cause", layers[flatten].path)
                .with("shape", layers[layers[flatten].inputs.front()].shape->sizesText()));
    examination.report(diagnostic, largest, flatten == none ? largest : flatten).propose = [=, &examination] {
        Proposals proposals;
        if (weightsWeighMost)
            proposals = proposeFewerWeights(examination, largest, memory / need->total());
        if (need->parameterBytes < memory)
            proposeSmaller(examination, none, "training.batch_size", need->batchSize,
                           (memory - need->parameterBytes) / need->batchBytes, proposals);
        return proposals;
    };
}

} // namespace netloom
