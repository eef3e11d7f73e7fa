#include "graph/Fragments.h"

#include "base/Message.h"
#include "graph/Edits.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

/// Whether two blocks compute the same, whatever their ids and looks.
bool isSameBlock(const Graph& first, const Graph& second)
{
    const auto sameLink = [&](const Link& one, const Link& other) { return first.nameOf(one) == second.nameOf(other); };
    const auto sameLayer = [&](const auto& one, const auto& other) {
        return one->name == other->name && one->type == other->type && one->attributes == other->attributes &&
               one->bypassed == other->bypassed && std::ranges::equal(one->inputs, other->inputs, sameLink) &&
               sameLink(one->share.value_or(Link()), other->share.value_or(Link()));
    };
    return first.properties["settings"] == second.properties["settings"] &&
           std::ranges::equal(first.outputs, second.outputs, sameLink) &&
           std::ranges::equal(first.layers, second.layers, sameLayer);
}

/// Gives copies of a source's graphs ids of the model, and brings along the blocks that they run.
class Importer {
public:
    Importer(Model& model, const Model& source) : m_model(model), m_source(source) {}

    Graph copyOf(const Graph& graph)
    {
        Graph copy = renumbered(graph, [this](const Layer&) { return LayerId(++m_model.lastId); });
        for (auto& layer : copy.layers) {
            if (blockUsedBy(*layer).empty() || !m_source.blocks.contains(blockUsedBy(*layer)))
                continue;
            Layer use = *layer;
            use.attributes.set("block", import(blockUsedBy(*layer)));
            layer = std::make_shared<const Layer>(std::move(use));
        }
        return copy;
    }

    std::string import(const std::string& block)
    {
        constexpr int deepest = 64;
        const auto [known, isNew] = m_names.emplace(block, block);
        if (!isNew || !m_source.blocks.contains(block))
            return known->second;
        if (++m_depth > deepest)
            throw Error(NL_TR("Edits", "The blocks lie too deep inside one another."));
        Graph copy = copyOf(m_source.blocks.at(block));
        --m_depth;
        const auto equal = std::ranges::find_if(m_model.blocks, [&](const auto& other) {
            return other.first.starts_with(block) && isSameBlock(other.second, copy);
        });
        known->second = equal == m_model.blocks.end() ? freeBlockName(m_model, block) : equal->first;
        m_model.blocks.emplace(known->second, std::move(copy));
        return known->second;
    }

private:
    Model& m_model;
    const Model& m_source;
    std::map<std::string, std::string> m_names;
    int m_depth = 0;
};

} // namespace

Model fragmentOf(const Model& model, std::span<const LayerId> ids, const Value& settings)
{
    const std::set members(ids.begin(), ids.end());
    const std::string place = ids.empty() ? "" : model.blockOf(ids.front());
    const Graph& graph = model.graph(place);
    std::map<LayerId, Link> outside;
    for (const auto& layer : graph.layers)
        if (!members.contains(layer->id))
            outside[layer->id] = {.danglingName = layer->name};

    Graph chosen;
    for (const auto& layer : graph.layers) {
        if (!members.contains(layer->id))
            continue;
        Layer copy = relinked(*layer, outside);
        copy.attributes = withSettings(copy.attributes, settings);
        chosen.layers.push_back(std::make_shared<const Layer>(std::move(copy)));
    }
    Model fragment;
    fragment.root = Importer(fragment, model).copyOf(chosen);
    return fragment;
}

Made pasteFragment(Model model, const Model& fragment, const std::string& place, bool joined)
{
    const Graph copy = Importer(model, fragment).copyOf(fragment.root);
    Graph& graph = model.graph(place);
    const Graph before = joined ? graph : Graph();
    const auto join = [&](Link& link) {
        if (const Layer* source = link.id == LayerId::None ? before.find(link.danglingName) : nullptr)
            link = {.id = source->id};
        return link.id != LayerId::None;
    };
    FreeNames names(graph);
    std::vector<LayerId> ids;
    for (const auto& original : copy.layers) {
        Layer layer = *original;
        if (!place.empty() && isUse(layer) && runsBlock(model, blockUsedBy(layer), place))
            throw Error(NL_TR("Edits", "The block {name} cannot hold itself.").withName("name", place));
        std::ranges::for_each(layer.inputs, join);
        std::erase_if(layer.inputs, [](const Link& input) { return input.id == LayerId::None; });
        if (layer.share && !join(*layer.share))
            layer.share.reset();
        layer.name = names.like(layer.name);
        ids.push_back(layer.id);
        adoptDangling(graph, layer.id, layer.name);
        graph.layers.push_back(std::make_shared<const Layer>(std::move(layer)));
    }
    return {.model = std::move(model), .layers = std::move(ids)};
}

std::string importBlock(Model& model, const Model& source, const std::string& block)
{
    return Importer(model, source).import(block);
}

} // namespace netloom
