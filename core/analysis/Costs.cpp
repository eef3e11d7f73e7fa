#include "analysis/Costs.h"

#include "base/Text.h"
#include "ops/Lengths.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

std::int64_t saturated(double count)
{
    return count < 0x1p63 ? std::int64_t(count) : INT64_MAX;
}

/// One spatial axis of a value, in cells of the input.
struct Reach {
    char role = 0;
    double size = 1;
    /// From one of its places to the next.
    double jump = 1;
};

using Reaches = std::vector<Reach>;

class Counter {
public:
    Counter(const OpGraph& graph, std::int64_t length)
        : m_graph(graph), m_lengths(lengthsFrom(graph, length)), m_reaches(graph.values.size())
    {
        for (const GraphFeed& feed : graph.feeds)
            for (const char role : feed.feed.isTarget() ? "" : feed.feed.shape.without('C').axes)
                m_reaches[feed.value].push_back({.role = role});
        for (const Op& op : graph.ops)
            m_reaches[op.output] = reachesOf(op);
    }

    double multiplyAdds(const Op& op) const
    {
        const auto channels = [&](ValueId value) { return size(value, 'C'); };
        if (is<op::Conv>(op) || is<op::Linear>(op))
            return elements(op.output) / channels(op.output) * elements(op.inputs[1]);
        if (is<op::ConvTranspose>(op))
            return elements(op.inputs[0]) / channels(op.inputs[0]) * elements(op.inputs[1]);
        if (is<op::Attention>(op))
            return 2 * elements(op.output) * size(op.inputs.back(), 'T');
        double weights = 0;
        if (const auto* recurrent = std::get_if<op::Recurrent>(&op.kind))
            for (int direction = 0; direction < recurrent->directions(); ++direction)
                for (const auto part : {op::Recurrent::InputWeight, op::Recurrent::StateWeight})
                    weights += elements(op.inputs[op::Recurrent::port(direction, part)]);
        return weights * size(op.inputs[0], 'T');
    }

    std::optional<ReceptiveField> fieldOf(ValueId value) const
    {
        Shape extent;
        for (const Reach& reach : m_reaches[value])
            extent = extent.with(reach.role,
                                 reach.size < double(mostElements) ? std::llround(std::ceil(reach.size)) : varyingSize);
        return extent.rank() == 0 ? std::nullopt : std::optional(ReceptiveField{extent});
    }

private:
    template <class Kind>
    static bool is(const Op& op)
    {
        return std::holds_alternative<Kind>(op.kind);
    }

    double size(ValueId value, char role) const
    {
        const ValueInfo& info = m_graph.values[value];
        const std::int64_t size = info.shape.size(role);
        return double(size == varyingSize ? std::max<std::int64_t>(m_lengths[info.length], 1) : size);
    }

    double elements(ValueId value) const
    {
        const Shape& shape = m_graph.values[value].shape;
        return double(shape.elements()) * (shape.varies() ? size(value, 'T') : 1);
    }

    Reaches widestInput(const Op& op) const
    {
        Reaches all;
        for (const ValueId input : op.inputs) {
            for (const Reach& reach : m_reaches[input]) {
                const auto same = std::ranges::find(all, reach.role, &Reach::role);
                if (same == all.end())
                    all.push_back(reach);
                else
                    same->size = std::max(same->size, reach.size);
            }
        }
        return all;
    }

    static const Window* windowOf(const Op& op)
    {
        if (const auto* convolution = std::get_if<op::Conv>(&op.kind))
            return &convolution->window;
        if (const auto* transposed = std::get_if<op::ConvTranspose>(&op.kind))
            return &transposed->window;
        const auto* pool = std::get_if<op::Pool>(&op.kind);
        return pool ? &pool->window : nullptr;
    }

    void resample(const Op& op, const op::Resample& how, Reach& reach) const
    {
        using enum op::Resample::Kind;
        const double shrinking = size(op.inputs[0], how.role) / size(op.output, how.role);
        if (how.kind == Total)
            reach.size = INFINITY;
        if (how.kind == Linear || how.kind == Adaptive)
            reach.size += (how.kind == Linear ? 1 : std::ceil(shrinking) - 1) * reach.jump;
        if (how.kind == Linear || how.kind == Adaptive || how.kind == Nearest)
            reach.jump *= shrinking;
        else if (how.kind == Shift)
            reach.jump *= double(std::max<std::int64_t>(std::abs(how.step), 1));
    }

    /// A reshape that keeps the sizes only renames the axes. After any other, nothing is told apart.
    Reaches reordered(const Op& op) const
    {
        const Shape& from = m_graph.values[op.inputs[0]].shape;
        const Shape& to = m_graph.values[op.output].shape;
        Reaches reaches;
        for (Reach reach : m_reaches[op.inputs[0]]) {
            if (from.sizes == to.sizes && from.has(reach.role) && to.axes[from.axes.find(reach.role)] != 'C')
                reach.role = to.axes[from.axes.find(reach.role)];
            else if (from.size(reach.role) != to.size(reach.role) || !to.has(reach.role))
                reach.size = INFINITY;
            reaches.push_back(reach);
        }
        return reaches;
    }

    Reaches reachesOf(const Op& op) const
    {
        if (is<op::Reorder>(op))
            return reordered(op);
        Reaches reaches = widestInput(op);
        const Window* window = windowOf(op);
        const auto* resampling = std::get_if<op::Resample>(&op.kind);
        for (Reach& reach : reaches) {
            if (is<op::GlobalPool>(op) || (reach.role == 'T' && (is<op::Recurrent>(op) || is<op::Attention>(op))))
                reach.size = INFINITY;
            else if (resampling && resampling->role == reach.role)
                resample(op, *resampling, reach);
            for (const WindowAxis& axis : window ? *window : Window()) {
                if (axis.role != reach.role)
                    continue;
                const auto stride = double(axis.stride);
                const double taps = is<op::ConvTranspose>(op) ? std::ceil(double(axis.reach()) / stride) : axis.reach();
                reach.size += (taps - 1) * reach.jump;
                reach.jump *= is<op::ConvTranspose>(op) ? 1 / stride : stride;
            }
        }
        return reaches;
    }

    const OpGraph& m_graph;
    Sizes m_lengths;
    std::vector<Reaches> m_reaches;
};

} // namespace

bool ReceptiveField::isWhole() const
{
    return std::ranges::count(extent.sizes, varyingSize) == std::ssize(extent.sizes);
}

Message ReceptiveField::text() const
{
    if (isWhole())
        return NL_TR("Costs", "whole input");
    std::vector<std::string> parts;
    parts.reserve(extent.rank());
    for (const std::int64_t size : extent.sizes)
        parts.push_back(size == varyingSize ? "∞" : std::to_string(size));
    return Message::verbatim(joined(parts, "×"));
}

Costs costsOf(const Analysis& analysis, std::int64_t length)
{
    const OpGraph& graph = analysis.graph;
    Costs costs{.layers = std::vector<LayerCost>(analysis.layers.size()),
                .length = graph.lengths.empty() ? 0 : nearestFittingLength(graph, length)};
    const Counter counter(graph, costs.length);
    std::vector<double> counts(analysis.layers.size());
    for (const Op& op : graph.ops)
        counts[op.layer] += counter.multiplyAdds(op);
    double total = 0;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const AnalysedLayer& layer = analysis.layers[index];
        if (layer.state != AnalysedLayer::State::Sound || layer.type->isLoss())
            continue;
        costs.layers[index] = {.multiplyAdds = saturated(counts[index]), .field = counter.fieldOf(layer.value)};
        total += counts[index];
    }
    costs.multiplyAdds = saturated(total);
    return costs;
}

} // namespace netloom
