#include "analysis/Order.h"

#include <memory_resource>
#include <unordered_map>

namespace netloom {

LayerOrder orderLayers(const Graph& graph)
{
    enum class Mark { Unseen, Open, Done };
    struct Visit {
        std::size_t layer;
        std::size_t nextInput = 0;
    };

    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<LayerId, std::size_t> indexOf(graph.layers.size(), &memory);
    for (std::size_t index = 0; index < graph.layers.size(); ++index)
        indexOf[graph.layers[index]->id] = index;

    // Depth first, with a stack of our own: a chain may be deeper than the call stack.
    LayerOrder order;
    order.layers.reserve(graph.layers.size());
    std::vector<Mark> marks(graph.layers.size(), Mark::Unseen);
    std::vector<bool> inCycle(graph.layers.size());
    std::vector<Visit> stack;
    for (std::size_t start = 0; start < graph.layers.size(); ++start) {
        if (marks[start] == Mark::Unseen)
            stack.push_back({.layer = start});
        while (!stack.empty()) {
            const std::size_t index = stack.back().layer;
            const Layer& layer = *graph.layers[index];
            marks[index] = Mark::Open;
            if (stack.back().nextInput == layer.inputs.size()) {
                marks[index] = Mark::Done;
                order.layers.push_back(graph.layers[index]);
                stack.pop_back();
                continue;
            }
            const auto source = indexOf.find(layer.inputs[stack.back().nextInput++].id);
            if (source == indexOf.end())
                continue;
            if (marks[source->second] == Mark::Unseen) {
                stack.push_back({.layer = source->second});
            } else if (marks[source->second] == Mark::Open && !inCycle[index] && !inCycle[source->second]) {
                std::vector<LayerId>& cycle = order.cycles.emplace_back(1, source->first);
                inCycle[source->second] = true;
                for (auto visit = stack.rbegin(); visit->layer != source->second; ++visit) {
                    cycle.push_back(graph.layers[visit->layer]->id);
                    inCycle[visit->layer] = true;
                }
            }
        }
    }
    return order;
}

} // namespace netloom
