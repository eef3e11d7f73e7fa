#include "engine/Plan.h"

namespace netloom {

Fault faultOf(const OpGraph& graph, const Task& task, SpaceIndex space, Pass pass, Trouble trouble)
{
    const auto sizesOf = [&](ValueId value, const Operand& operand) {
        const ValueInfo& info = graph.values[value];
        if (info.source == ValueInfo::Source::Parameter)
            return graph.parameters[info.index].sizes;
        Sizes sizes = operand.shape.sizes;
        if (info.batched)
            sizes.insert(sizes.begin(), operand.samples);
        return sizes;
    };
    Fault fault{
        .trouble = std::move(trouble), .space = space, .site = {.pass = pass}, .ops = task.ops, .fused = task.fused};
    if (task.layer != none)
        fault.site.layer = graph.layerPaths[task.layer];
    for (std::size_t port = 0; port < task.inputs.size(); ++port)
        fault.site.inputs.push_back(sizesOf(task.inputs[port], task.request.inputs[port]));
    if (!task.ops.empty())
        fault.site.output = sizesOf(graph.ops[task.ops.back()].output, task.request.output);
    return fault;
}

} // namespace netloom
