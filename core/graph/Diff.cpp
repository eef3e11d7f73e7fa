#include "graph/Diff.h"

#include <algorithm>

namespace netloom {
namespace {

bool sameSettings(const Graph& first, const Graph& second)
{
    return first.outputs == second.outputs && first.properties == second.properties;
}

bool sameBlocks(const Model& before, const Model& after)
{
    return std::ranges::equal(before.blocks, after.blocks, [](const auto& first, const auto& second) {
        return first.first == second.first && sameSettings(first.second, second.second) &&
               std::ranges::equal(first.second.layers, second.second.layers,
                                  [](const auto& one, const auto& other) { return *one == *other; });
    });
}

} // namespace

ModelDiff diff(const Model& before, const Model& after)
{
    ModelDiff result;
    result.settingsChanged =
        before.folder != after.folder || !sameSettings(before.root, after.root) || !sameBlocks(before, after);

    std::map<LayerId, const Layer*> unmatched;
    for (const auto& layer : before.root.layers)
        unmatched[layer->id] = layer.get();
    for (const auto& layer : after.root.layers) {
        const auto old = unmatched.extract(layer->id);
        if (!old) {
            result.added.push_back(layer->id);
        } else if (old.mapped() != layer.get()) {
            Layer inPlace = *old.mapped();
            if (inPlace.position != layer->position)
                result.moved.push_back(layer->id);
            inPlace.position = layer->position;
            if (inPlace != *layer)
                result.changed.push_back(layer->id);
        }
    }
    for (const auto& [id, layer] : unmatched)
        result.removed.push_back(id);
    return result;
}

} // namespace netloom
