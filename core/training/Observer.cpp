#include "training/Observer.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

double sumOfSquares(const Tensor& tensor)
{
    double sum = 0;
    for (const double value : tensor.values<float>())
        sum += value * value;
    return sum;
}

bool isRelu(const OpGraph& graph, ValueId value)
{
    const ValueInfo& info = graph.values[value];
    const auto* activation =
        info.source == ValueInfo::Source::Op ? std::get_if<op::Activation>(&graph.ops[info.index].kind) : nullptr;
    return activation && (activation->function == op::Function::Relu || activation->function == op::Function::Relu6);
}

double deadShare(const Seen& seen)
{
    const auto channels = std::size_t(seen.operand.channels());
    std::vector<float> highest(channels);
    for (std::int64_t sample = 0; sample < seen.operand.samples; ++sample)
        for (std::span rest = seen.ofSample(sample); !rest.empty(); rest = rest.subspan(channels))
            for (std::size_t channel = 0; channel < channels; ++channel)
                highest[channel] = std::max(highest[channel], rest[channel]);
    return double(std::ranges::count(highest, 0.0F)) / double(channels);
}

std::optional<Histogram> histogramOf(const Seen& seen)
{
    constexpr std::size_t enough = 1 << 19;
    std::vector<float> numbers;
    for (std::int64_t sample = 0; sample < seen.operand.samples && numbers.size() < enough; ++sample)
        std::ranges::copy(seen.ofSample(sample), std::back_inserter(numbers));
    return Histogram::of(numbers);
}

Tensor mapsOf(const Seen& seen)
{
    constexpr std::int64_t mostMaps = 16;
    constexpr std::int64_t mostRows = 128;
    const Operand& operand = seen.operand;
    const Shape& shape = operand.shape;
    if (!shape.has('W') && !shape.has('T'))
        return {};
    const auto stride = [&](char role) { return shape.has(role) ? operand.stride(role) : 0; };
    const bool isPlane = shape.has('H') && shape.has('W');
    const char across = shape.has('W') ? 'W' : 'T';
    const std::int64_t rows = isPlane ? shape.size('H') : std::min(mostRows, operand.channels());
    const std::int64_t columns = across == 'T' ? seen.lengths.steps(0) : shape.size('W');
    Tensor maps(DataType::Float32, {isPlane ? std::min(mostMaps, operand.channels()) : 1, rows, columns});
    const float* middle = seen.numbers.data() + shape.size('D') / 2 * stride('D');
    const std::int64_t down = stride(isPlane ? 'H' : 'C');
    const std::int64_t along = stride(across);
    float* next = maps.values<float>().data();
    for (std::int64_t map = 0; map < maps.sizes().front(); ++map)
        for (std::int64_t row = 0; row < rows; ++row)
            for (std::int64_t column = 0; column < columns; ++column)
                *next++ = middle[map * stride('C') + row * down + column * along];
    return maps;
}

bool isFinite(const Seen& seen)
{
    for (std::int64_t sample = 0; sample < seen.operand.samples; ++sample)
        if (!allFinite(seen.ofSample(sample)))
            return false;
    return true;
}

} // namespace

std::optional<Histogram> Histogram::of(std::span<const float> numbers)
{
    constexpr std::int64_t bins = 41;
    Histogram made{.least = INFINITY, .most = -INFINITY, .counts = std::vector<std::int64_t>(bins)};
    double count = 0;
    for (const double number : numbers) {
        if (!std::isfinite(number))
            continue;
        made.least = std::min(made.least, number);
        made.most = std::max(made.most, number);
        made.mean += number;
        ++count;
    }
    if (count == 0)
        return std::nullopt;
    made.mean /= count;
    const double perUnit = made.most > made.least ? bins / (made.most - made.least) : 0;
    for (const double number : numbers) {
        if (!std::isfinite(number))
            continue;
        ++made.counts[perUnit == 0 ? bins / 2 : std::min(bins - 1, std::int64_t((number - made.least) * perUnit))];
        made.deviation += (number - made.mean) * (number - made.mean);
    }
    made.deviation = std::sqrt(made.deviation / count);
    return made;
}

EngineOptions onHost(EngineOptions options)
{
    std::erase_if(options.backends, [](const auto& backend) { return &backend->memory() != &hostMemory(); });
    options.onStepDown = {};
    options.batchesOfStep = {};
    return options;
}

Observer::Observer(const OpGraph& graph, EngineOptions options) : m_engine(graph, onHost(std::move(options))) {}

const std::string& Observer::layerOf(ValueId value) const
{
    const OpGraph& graph = m_engine.graph();
    const ValueInfo& info = graph.values[value];
    return info.source == ValueInfo::Source::Feed ? graph.feeds[info.index].feed.layer
                                                  : graph.layerPaths[graph.ops[info.index].layer];
}

Look Observer::look(const Weights& weights, const Batch& batch, std::int64_t step, const std::string& layer)
{
    const OpGraph& graph = m_engine.graph();
    Look look{.step = step, .samples = batch.samples, .layer = layer};
    const auto see = [&](const Seen& seen) {
        if (isRelu(graph, seen.value))
            look.layers[layerOf(seen.value)].deadShare = deadShare(seen);
        // A layer's last value is its result.
        if (layerOf(seen.value) == layer) {
            look.activations = histogramOf(seen);
            look.maps = seen.operand.declaredOrder ? Tensor() : mapsOf(seen);
        }
    };
    m_engine.load(weights);
    m_engine.watch(std::span(&batch, 1), step, {.value = see});

    const Weights gradients = m_engine.gradients();
    std::vector<float> ownWeights;
    for (const Parameter& parameter : graph.parameters) {
        const std::string& path = graph.layerPaths[parameter.layer];
        if (const auto gradient = gradients.find(parameter.name); gradient != gradients.end()) {
            std::optional<double>& norm = look.layers[path].gradientNorm;
            norm = std::hypot(norm.value_or(0), std::sqrt(sumOfSquares(gradient->second)));
        }
        if (path == layer && parameter.kind == Parameter::Kind::Weight)
            std::ranges::copy(weights.at(parameter.name).values<float>(), std::back_inserter(ownWeights));
    }
    look.weights = Histogram::of(ownWeights);
    return look;
}

std::string Observer::firstToDiverge(const Weights& weights, std::span<const Batch> parts, std::int64_t step)
{
    const OpGraph& graph = m_engine.graph();
    std::string forward;
    std::string backward;
    const auto seeValue = [&](const Seen& seen) {
        if (forward.empty() && !isFinite(seen))
            forward = layerOf(seen.value);
    };
    // A value's gradient comes from the layers that read it.
    const auto seeGradient = [&](const Seen& seen) {
        const auto reads = [&](const Op& op) { return std::ranges::count(op.inputs, seen.value) > 0; };
        if (backward.empty() && !isFinite(seen))
            backward = graph.layerPaths[std::ranges::find_if(graph.ops, reads)->layer];
    };
    m_engine.load(weights);
    const Verdict& verdict = m_engine.watch(parts, step, {.value = seeValue, .gradient = seeGradient});
    for (std::size_t head = 0; head < graph.heads.size() && forward.empty(); ++head)
        if (!std::isfinite(verdict.heads[head].loss))
            forward = graph.layerPaths[graph.heads[head].layer];
    if (!forward.empty() || !backward.empty() || verdict.finite)
        return forward.empty() ? backward : forward;

    // What is left is a parameter's gradient, or only its square.
    const Weights gradients = m_engine.gradients();
    double largest = 0;
    for (const Parameter& parameter : graph.parameters) {
        const auto gradient = gradients.find(parameter.name);
        const double squares = gradient == gradients.end() ? 0 : sumOfSquares(gradient->second);
        if (const double size = std::isnan(squares) ? INFINITY : squares; size >= largest && size > 0) {
            largest = size;
            backward = graph.layerPaths[parameter.layer];
        }
    }
    return backward;
}

} // namespace netloom
