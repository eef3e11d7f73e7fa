#include "ops/FrozenStart.h"

#include <algorithm>

namespace netloom {

namespace {

bool isRepeatable(const OpGraph& graph, const Op& op)
{
    if (const auto* norm = std::get_if<op::BatchNorm>(&op.kind))
        return norm->frozen;
    if (const auto* dropout = std::get_if<op::Dropout>(&op.kind))
        return graph.controls[dropout->rate] == 0;
    if (const auto* noise = std::get_if<op::Noise>(&op.kind))
        return graph.controls[noise->deviation] == 0;
    if (const auto* attention = std::get_if<op::Attention>(&op.kind))
        return graph.controls[attention->dropout] == 0;
    return graph.values[op.output].type != DataType::Float64;
}

/// Whether doing it again costs more than reading its result back.
bool isCostly(const op::Any& kind)
{
    return std::holds_alternative<op::Conv>(kind) || std::holds_alternative<op::ConvTranspose>(kind) ||
           std::holds_alternative<op::Linear>(kind) || std::holds_alternative<op::Recurrent>(kind) ||
           std::holds_alternative<op::Attention>(kind);
}

/// Marks all that the marked values are made from, but nothing behind those that are `given`.
void markSources(const OpGraph& graph, std::vector<bool>& marked, std::span<const ValueId> given = {})
{
    for (std::size_t index = graph.ops.size(); index-- > 0;)
        if (const Op& op = graph.ops[index]; marked[op.output] && std::ranges::count(given, op.output) == 0)
            for (const ValueId input : op.inputs)
                marked[input] = true;
}

std::vector<bool> valuesOfStep(const OpGraph& graph, std::span<const ValueId> given = {})
{
    std::vector<bool> used(graph.values.size());
    for (const Head& head : graph.heads)
        for (const int op : {head.op, head.metric, head.weighing})
            if (op != none)
                used[graph.ops[op].output] = true;
    markSources(graph, used, given);
    return used;
}

std::vector<ValueId> lastCostlyValues(const OpGraph& graph)
{
    std::vector<bool> isFixed(graph.values.size());
    std::vector<bool> tookWork(graph.values.size());
    for (const GraphFeed& entry : graph.feeds)
        isFixed[entry.value] = !entry.feed.isTarget();
    for (const Parameter& parameter : graph.parameters)
        if (parameter.value != none)
            isFixed[parameter.value] = parameter.frozen;

    const std::vector<bool> used = valuesOfStep(graph);
    std::vector<ValueId> last;
    for (const Op& op : graph.ops) {
        const auto worked = [&](ValueId input) -> bool { return tookWork[input]; };
        isFixed[op.output] = isRepeatable(graph, op) &&
                             std::ranges::all_of(op.inputs, [&](ValueId input) -> bool { return isFixed[input]; });
        if (isFixed[op.output])
            tookWork[op.output] =
                graph.values[op.output].batched && (isCostly(op.kind) || std::ranges::any_of(op.inputs, worked));
        else if (used[op.output])
            std::ranges::copy_if(op.inputs, std::back_inserter(last), worked);
    }
    std::ranges::sort(last);
    last.erase(std::ranges::unique(last).begin(), last.end());
    return last;
}

} // namespace

FrozenStart::FrozenStart(const OpGraph& graph) : m_values(lastCostlyValues(graph))
{
    std::vector<bool> isBehind(graph.values.size());
    for (const ValueId value : m_values)
        isBehind[value] = true;
    markSources(graph, isBehind);

    const std::vector<bool> stillUsed = valuesOfStep(graph, m_values);
    std::vector<bool> stillRuns(graph.layerPaths.size());
    for (const Op& op : graph.ops) {
        const bool isGiven = std::ranges::binary_search(m_values, op.output);
        if (stillUsed[op.output] && !isGiven)
            stillRuns[op.layer] = true;
        if (!isBehind[op.output])
            continue;
        m_outline.emplace_back(op.layer, op.kind.index(), isGiven);
        if (m_layers.empty() || m_layers.back() != op.layer)
            m_layers.push_back(op.layer);
    }
    std::erase_if(m_layers, [&](LayerIndex layer) -> bool { return stillRuns[layer]; });
}

OpGraph FrozenStart::making(OpGraph graph) const
{
    graph.outputs.clear();
    for (const ValueId value : m_values)
        graph.outputs.push_back({.layer = graph.ops[graph.values[value].index].layer, .value = value});
    return graph;
}

OpGraph FrozenStart::taking(OpGraph graph) const
{
    const std::vector<bool> used = valuesOfStep(graph, m_values);
    for (GraphFeed& entry : graph.feeds)
        entry.isRead = used[entry.value];
    graph.outputs.clear();

    for (const ValueId value : m_values) {
        // The op stays, so that no index moves, but nothing reads what it makes.
        const ValueInfo made = graph.values[value];
        graph.ops[made.index].output = ValueId(graph.values.size());
        graph.values.push_back(made);

        graph.values[value].source = ValueInfo::Source::Feed;
        graph.values[value].index = int(graph.feeds.size());
        graph.feeds.push_back(
            {.feed = {.layer = graph.layerPaths[graph.ops[made.index].layer], .shape = made.shape.ordered(allRoles)},
             .value = value});
    }
    return graph;
}

} // namespace netloom
