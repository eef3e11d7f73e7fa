#include "judging/Heat.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Source = ValueInfo::Source;

/// The values from the first output back to a feed, along each op's first input.
std::vector<ValueId> spineOf(const OpGraph& graph)
{
    std::vector spine{graph.outputs.front().value};
    while (graph.values[spine.back()].source == Source::Op)
        spine.push_back(graph.ops[graph.values[spine.back()].index].inputs.front());
    return spine;
}

/// The last value before the output that still has places, and that a convolution lies behind.
ValueId featureMaps(const OpGraph& graph)
{
    const std::vector<ValueId> spine = spineOf(graph);
    ValueId found = none;
    bool isConvolved = false;
    for (std::size_t index = spine.size() - 1; index-- > 1;) {
        const ValueInfo& info = graph.values[spine[index]];
        isConvolved = isConvolved || std::holds_alternative<op::Conv>(graph.ops[info.index].kind);
        if (isConvolved && (info.shape.varies() || info.shape.without('C').elements() > 1))
            found = spine[index];
    }
    return found;
}

/// One number for each position, or for each channel if there is only one position.
Tensor laidOut(const std::vector<float>& heat, const Shape& shape)
{
    const std::int64_t plane = shape.size('H') * shape.size('W');
    const bool isPlane = shape.has('H') && shape.has('W');
    Tensor result(DataType::Float32, isPlane ? Sizes{shape.size('H'), shape.size('W')} : Sizes{std::ssize(heat)});
    // Of a volume or a film, the middle, as its picture shows.
    const auto start = heat.begin() + (isPlane ? std::ssize(heat) / plane / 2 * plane : 0);
    const float most = *std::max_element(start, start + result.elements());
    std::transform(start, start + result.elements(), result.values<float>().begin(),
                   [&](float value) { return most > 0 && std::isfinite(most) ? value / most : 0; });
    return result;
}

Tensor saliency(const Seen& gradient, std::int64_t sample)
{
    const std::span numbers = gradient.ofSample(sample);
    const Shape& shape = gradient.operand.shape;
    const auto channels = std::size_t(shape.axes == "C" ? 1 : gradient.operand.channels());
    std::vector<float> heat(numbers.size() / channels);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        heat[index / channels] = std::max(heat[index / channels], std::abs(numbers[index]));
    return laidOut(heat, shape);
}

/// Behind a global average pool every place has the mean gradient. Behind a Flatten that mean says nothing of a place.
Tensor gradCam(const Seen& gradient, std::span<const float> maps, std::int64_t sample)
{
    const std::span numbers = gradient.ofSample(sample);
    const auto channels = std::size_t(gradient.operand.channels());
    maps = maps.subspan(sample * gradient.operand.shape.elements());
    std::vector<float> heat(numbers.size() / channels);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        heat[index / channels] += numbers[index] * maps[index];
    for (float& value : heat)
        value = std::max(value, 0.0F);
    return laidOut(heat, gradient.operand.shape);
}

void seed(const Seen& gradient, std::span<const float> output, bool byClass)
{
    const auto channels = std::size_t(gradient.operand.channels());
    std::ranges::fill(gradient.numbers, 0);
    for (std::int64_t sample = 0; sample < gradient.operand.samples; ++sample) {
        const std::span seeds = gradient.ofSample(sample);
        for (std::size_t start = 0; start < seeds.size(); start += channels) {
            const std::span row = output.subspan(sample * gradient.operand.shape.elements() + start, channels);
            if (!byClass)
                std::ranges::fill(seeds.subspan(start, channels), 1);
            else
                seeds[start + (std::ranges::max_element(row) - row.begin())] = channels == 1 && row[0] <= 0 ? -1 : 1;
        }
    }
}

} // namespace

bool hasFeatureMaps(const OpGraph& graph)
{
    return featureMaps(graph) != none;
}

std::vector<Tensor> heatOf(Engine& engine, const Batch& batch, HeatKind kind, bool byClass)
{
    const OpGraph& graph = engine.graph();
    const ValueId output = graph.outputs.front().value;
    const ValueId maps = kind == HeatKind::GradCam ? featureMaps(graph) : none;
    std::vector<Tensor> heat(batch.samples);
    if (kind == HeatKind::None || (kind == HeatKind::GradCam && maps == none))
        return heat;

    std::map<ValueId, std::vector<float>> kept;
    const auto seeValue = [&](const Seen& seen) {
        if (seen.value == output || seen.value == maps)
            kept[seen.value].assign(seen.numbers.begin(), seen.numbers.end());
    };
    // The first value that has a gradient at all is the first Input's, or what that becomes.
    ValueId earliest = std::numeric_limits<ValueId>::max();
    std::map<ValueId, bool> followsInput;
    const auto firstInput =
        std::ranges::find_if(graph.feeds, [](const GraphFeed& feed) { return !feed.feed.isTarget(); });
    followsInput[firstInput->value] = true;
    for (const Op& op : graph.ops)
        followsInput[op.output] = followsInput[op.inputs.front()];
    const auto seeGradient = [&](const Seen& seen) {
        if (seen.value == output)
            seed(seen, kept.at(output), byClass);
        const bool isWanted = maps == none ? followsInput[seen.value] && seen.value < earliest : seen.value == maps;
        earliest = isWanted ? seen.value : earliest;
        for (std::int64_t sample = 0; isWanted && sample < batch.samples; ++sample)
            heat[sample] = maps == none ? saliency(seen, sample) : gradCam(seen, kept.at(maps), sample);
    };
    engine.explain(batch, {.value = seeValue, .gradient = seeGradient});
    return heat;
}

} // namespace netloom
