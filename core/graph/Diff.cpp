#include "graph/Diff.h"

#include <algorithm>
#include <unordered_map>

namespace netloom {
namespace {

bool sameSettings(const Graph& first, const Graph& second)
{
    return first.outputs == second.outputs && first.properties == second.properties;
}

void compareLayers(const Graph& before, const Graph& after, ModelDiff& result)
{
    // Most edits leave most layers shared and in their places.
    const auto [oldStart, newStart] = std::ranges::mismatch(before.layers, after.layers);
    const auto [oldEnd, newEnd] = std::mismatch(before.layers.rbegin(), std::make_reverse_iterator(oldStart),
                                                after.layers.rbegin(), std::make_reverse_iterator(newStart));
    std::unordered_map<LayerId, const Layer*> unmatched;
    for (const auto& layer : std::span(oldStart, oldEnd.base()))
        unmatched[layer->id] = layer.get();
    for (const auto& layer : std::span(newStart, newEnd.base())) {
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
    for (const auto& layer : std::span(oldStart, oldEnd.base()))
        if (unmatched.contains(layer->id))
            result.removed.push_back(layer->id);
}

} // namespace

ModelDiff diff(const Model& before, const Model& after)
{
    ModelDiff result;
    result.settingsChanged = before.folder != after.folder || !sameSettings(before.root, after.root) ||
                             !std::ranges::equal(before.blocks, after.blocks, [](const auto& one, const auto& other) {
                                 return one.first == other.first && sameSettings(one.second, other.second);
                             });
    compareLayers(before.root, after.root, result);
    for (const auto& [name, block] : after.blocks)
        if (const auto old = before.blocks.find(name); old != before.blocks.end())
            compareLayers(old->second, block, result);
    return result;
}

} // namespace netloom
