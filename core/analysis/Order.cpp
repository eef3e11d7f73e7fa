#include "analysis/Order.h"

#include <algorithm>

namespace netloom {

LayerOrder orderLayers(const Graph& graph)
{
    enum class Mark { Unseen, Open, Done };
    struct Visit {
        std::size_t layer;
        std::size_t nextInput = 0;
    };

    // Ids are given out one after another, so a list serves.
    constexpr std::size_t absent = SIZE_MAX;
    std::vector<std::size_t> indexOf;
    for (std::size_t index = 0; index < graph.layers.size(); ++index) {
        const auto id = std::size_t(graph.layers[index]->id);
        indexOf.resize(std::max(indexOf.size(), id + 1), absent);
        indexOf[id] = index;
    }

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
            const LayerId id = layer.inputs[stack.back().nextInput++].id;
            const std::size_t source = std::size_t(id) < indexOf.size() ? indexOf[std::size_t(id)] : absent;
            if (source == absent)
                continue;
            if (marks[source] == Mark::Unseen) {
                stack.push_back({.layer = source});
            } else if (marks[source] == Mark::Open && !inCycle[index] && !inCycle[source]) {
                std::vector<LayerId>& cycle = order.cycles.emplace_back(1, id);
                inCycle[source] = true;
                for (auto visit = stack.rbegin(); visit->layer != source; ++visit) {
                    cycle.push_back(graph.layers[visit->layer]->id);
                    inCycle[visit->layer] = true;
                }
            }
        }
    }
    return order;
}

} // namespace netloom
