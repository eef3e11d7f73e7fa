#pragma once

#include "graph/Model.h"

namespace netloom {

struct LayerOrder {
    /// Every layer once: inputs before their consumers, and otherwise in file order.
    std::vector<std::shared_ptr<const Layer>> layers;
    /// The loops that had to be cut to get there, each in the direction of flow, starting where it was cut.
    std::vector<std::vector<LayerId>> cycles;
};

LayerOrder orderLayers(const Graph& graph);

} // namespace netloom
