#include "graph/Model.h"

#include <algorithm>

namespace netloom {

const Layer* Graph::find(LayerId id) const
{
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : found->get();
}

const Layer* Graph::find(std::string_view name) const
{
    const auto found = std::ranges::find(layers, name, &Layer::name);
    return found == layers.end() ? nullptr : found->get();
}

std::string Graph::nameOf(const Link& link) const
{
    const Layer* layer = find(link.id);
    return layer ? layer->name : link.danglingName;
}

std::vector<LayerId> Graph::consumers(LayerId id) const
{
    std::vector<LayerId> found;
    for (const auto& layer : layers)
        if (std::ranges::find(layer->inputs, id, &Link::id) != layer->inputs.end())
            found.push_back(layer->id);
    return found;
}

const Layer* Model::find(LayerId id) const
{
    const Layer* layer = root.find(id);
    for (auto block = blocks.begin(); !layer && block != blocks.end(); ++block)
        layer = block->second.find(id);
    return layer;
}

std::string Model::blockOf(LayerId id) const
{
    for (const auto& [name, block] : blocks)
        if (block.find(id))
            return name;
    return {};
}

const Graph& Model::graph(const std::string& block) const
{
    const auto found = block.empty() ? blocks.end() : blocks.find(block);
    return found == blocks.end() ? root : found->second;
}

Graph& Model::graph(const std::string& block)
{
    const auto found = block.empty() ? blocks.end() : blocks.find(block);
    return found == blocks.end() ? root : found->second;
}

} // namespace netloom
