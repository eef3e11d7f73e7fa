#include "graph/Edits.h"

#include "base/Json.h"
#include "base/Message.h"
#include "base/Text.h"

#include <algorithm>
#include <unordered_map>

namespace netloom {
namespace {

constexpr std::string_view layerPrefix = "layers.";
constexpr std::string_view blockPrefix = "blocks.";

Graph& graphOf(Model& model, LayerId id)
{
    for (auto& [name, block] : model.blocks)
        if (block.find(id))
            return block;
    return model.root;
}

/// Copies only the layers that really change, so that the others stay shared.
void changeEach(Graph& graph, const std::function<bool(const Layer&)>& isConcerned,
                const std::function<void(Layer&)>& change)
{
    for (auto& layer : graph.layers) {
        if (!isConcerned(*layer))
            continue;
        Layer changed = *layer;
        change(changed);
        if (changed != *layer)
            layer = std::make_shared<const Layer>(std::move(changed));
    }
}

bool refersTo(const Layer& layer, const Link& link)
{
    return layer.share == link || std::ranges::find(layer.inputs, link) != layer.inputs.end();
}

void redirect(Graph& graph, const Link& from, const Link& to, bool sharesToo)
{
    std::ranges::replace(graph.outputs, from, to);
    changeEach(
        graph, [&](const Layer& layer) { return refersTo(layer, from); },
        [&](Layer& layer) {
            std::ranges::replace(layer.inputs, from, to);
            if (sharesToo && layer.share == from)
                layer.share = to;
        });
}

Link linkTo(const Graph& graph, const Value& name)
{
    const std::string text = name.isText() ? name.text() : toJson(name);
    const Layer* layer = graph.find(text);
    return layer ? Link{.id = layer->id} : Link{.danglingName = text};
}

std::vector<Link> linksTo(const Graph& graph, const Value& names)
{
    std::vector<Link> links;
    for (const Value& name : names.isArray() || names.isNull() ? names.items() : Value::Array(1, names))
        links.push_back(linkTo(graph, name));
    return links;
}

Model setLayerByPath(Model model, const std::string& block, std::string_view path, const Value& value)
{
    const Graph& graph = model.graph(block);
    const Layer* match = nullptr;
    std::vector<std::string> names;
    for (const auto& layer : graph.layers) {
        names.push_back(layer->name);
        if (path.starts_with(layer->name + ".") && (!match || layer->name.size() > match->name.size()))
            match = layer.get();
    }
    if (!match) {
        const std::string_view typed = path.substr(0, path.rfind('.'));
        if (graph.find(path))
            throw Error(
                NL_TR("Edits", "Name an attribute of {layer}, as in layers.{layer}.KEY.").withName("layer", path));
        if (const auto nearest = nearestName(typed, names))
            throw Error(NL_TR("Edits", "There is no layer called {name}. Did you mean {nearest}?")
                            .withName("name", typed)
                            .withName("nearest", *nearest));
        throw Error(NL_TR("Edits", "There is no layer called {name}.").withName("name", typed));
    }
    const LayerId id = match->id;
    const std::string_view key = path.substr(match->name.size() + 1);
    const std::string text = value.isText() ? value.text() : toJson(value);
    if (key == "name")
        return renameLayer(std::move(model), id, text);
    if (key == "type")
        return changeLayer(std::move(model), id, [&](Layer& layer) { layer.type = text; });
    if (key == "bypass" && (value.isBool() || value.isNull()))
        return changeLayer(std::move(model), id, [&](Layer& layer) {
            layer.bypassed = value.flag();
            layer.attributes.erase(key);
        });
    if (key == "inputs") {
        const std::vector<Link> links = linksTo(graph, value);
        return changeLayer(std::move(model), id, [&](Layer& layer) { layer.inputs = links; });
    }
    return setAttribute(std::move(model), id, key, value);
}

Model setInBlockByPath(Model model, std::string_view path, const Value& value)
{
    std::string block;
    for (const auto& [name, graph] : model.blocks)
        if (path.starts_with(name + ".") && name.size() > block.size())
            block = name;
    if (block.empty())
        throw Error(
            NL_TR("Edits", "There is no block called {name}.").withName("name", path.substr(0, path.find('.'))));
    const std::string_view rest = path.substr(block.size() + 1);
    Graph& graph = model.graph(block);
    if (rest.starts_with(layerPrefix))
        return setLayerByPath(std::move(model), block, rest.substr(layerPrefix.size()), value);
    if (rest == "outputs")
        graph.outputs = linksTo(graph, value);
    else if (!rest.starts_with("settings."))
        throw Error(NL_TR("Edits", "\"{path}\" is not a setting.").with("path", std::string(blockPrefix).append(path)));
    else if (value.isNull())
        graph.properties.eraseAt(rest);
    else
        graph.properties.setAt(rest, value);
    return model;
}

} // namespace

FreeNames::FreeNames(const Graph& graph)
{
    for (const auto& layer : graph.layers)
        m_taken.insert(layer->name);
}

std::string FreeNames::like(const std::string& name)
{
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    int& number = m_lastNumber.emplace(stem, 1).first->second;
    std::string free = name;
    while (free.empty() || !m_taken.insert(free).second)
        free = stem + std::to_string(++number);
    return free;
}

Layer relinked(Layer layer, const std::map<LayerId, Link>& links)
{
    const auto relink = [&](Link& link) {
        if (const auto found = links.find(link.id); found != links.end())
            link = found->second;
    };
    if (const auto own = links.find(layer.id); own != links.end())
        layer.id = own->second.id;
    std::ranges::for_each(layer.inputs, relink);
    if (layer.share)
        relink(*layer.share);
    return layer;
}

Graph renumbered(Graph graph, const std::function<LayerId(const Layer&)>& idFor)
{
    std::map<LayerId, Link> links;
    for (const auto& layer : graph.layers)
        links[layer->id] = {.id = idFor(*layer)};
    for (auto& layer : graph.layers)
        layer = std::make_shared<const Layer>(relinked(*layer, links));
    for (Link& output : graph.outputs)
        output = links.contains(output.id) ? links[output.id] : output;
    return graph;
}

void redirectWires(Graph& graph, const Link& from, const Link& to)
{
    redirect(graph, from, to, false);
}

void adoptDangling(Graph& graph, LayerId id, const std::string& name)
{
    redirect(graph, {.danglingName = name}, {.id = id}, true);
}

std::string freeName(const Graph& graph, std::string_view stem, bool numbered)
{
    std::unordered_set<std::string> taken;
    for (const auto& layer : graph.layers)
        taken.insert(layer->name);
    std::string name = std::string(stem) + (numbered ? "1" : "");
    for (int number = 2; taken.contains(name); ++number)
        name = std::string(stem) + std::to_string(number);
    return name;
}

LayerId nextId(const Model& model)
{
    return LayerId(model.lastId + 1);
}

Model addLayer(Model model, Layer layer, const std::string& block)
{
    layer.id = LayerId(++model.lastId);
    Graph& graph = model.graph(block);
    adoptDangling(graph, layer.id, layer.name);
    graph.layers.push_back(std::make_shared<const Layer>(std::move(layer)));
    return model;
}

Model insertBefore(Model model, LayerId consumer, std::size_t port, Layer layer)
{
    const Layer* target = model.find(consumer);
    if (!target || port >= target->inputs.size())
        return model;
    const LayerId id = layer.id = LayerId(++model.lastId);
    layer.inputs = {target->inputs[port]};
    Graph& graph = graphOf(model, consumer);
    adoptDangling(graph, id, layer.name);
    graph.layers.insert(std::ranges::find(graph.layers, consumer, &Layer::id),
                        std::make_shared<const Layer>(std::move(layer)));
    return connect(std::move(model), id, consumer, port);
}

Model insertAfter(Model model, LayerId source, Layer layer)
{
    if (!model.find(source))
        return model;
    layer.id = LayerId(++model.lastId);
    layer.inputs = {{.id = source}};
    Graph& graph = graphOf(model, source);
    redirectWires(graph, {.id = source}, {.id = layer.id});
    adoptDangling(graph, layer.id, layer.name);
    graph.layers.insert(std::ranges::find(graph.layers, source, &Layer::id) + 1,
                        std::make_shared<const Layer>(std::move(layer)));
    return model;
}

Model removeLayer(Model model, LayerId id)
{
    Graph& graph = graphOf(model, id);
    const Link link{.id = id};
    std::erase_if(graph.layers, [&](const auto& layer) { return layer->id == id; });
    std::erase(graph.outputs, link);
    changeEach(
        graph, [&](const Layer& layer) { return refersTo(layer, link); },
        [&](Layer& layer) {
            std::erase(layer.inputs, link);
            if (layer.share == link)
                layer.share.reset();
        });
    return model;
}

Model bypassLayer(Model model, LayerId id)
{
    if (const Layer* layer = model.find(id); layer && !layer->inputs.empty())
        redirectWires(graphOf(model, id), {.id = id}, Link(layer->inputs.front()));
    return removeLayer(std::move(model), id);
}

Model changeLayer(Model model, LayerId id, const std::function<void(Layer&)>& change)
{
    auto& layers = graphOf(model, id).layers;
    if (const auto found = std::ranges::find(layers, id, &Layer::id); found != layers.end()) {
        Layer changed = **found;
        change(changed);
        if (changed != **found)
            *found = std::make_shared<const Layer>(std::move(changed));
    }
    return model;
}

Model renameLayer(Model model, LayerId id, const std::string& name)
{
    if (!model.find(id))
        return model;
    Graph& graph = graphOf(model, id);
    if (name.empty())
        throw Error(NL_TR("Edits", "A layer needs a name."));
    if (const Layer* other = graph.find(name); other && other->id != id)
        throw Error(NL_TR("Edits", "Another layer is already called {name}.").withName("name", name));
    adoptDangling(graph, id, name);
    return changeLayer(std::move(model), id, [&](Layer& layer) { layer.name = name; });
}

Model setSilenced(Model model, LayerId id, const std::string& code, bool silenced)
{
    return changeLayer(std::move(model), id, [&](Layer& layer) {
        if (!silenced)
            std::erase(layer.silenced, code);
        else if (std::ranges::count(layer.silenced, code) == 0)
            layer.silenced.push_back(code);
    });
}

Model moveLayers(Model model, const std::map<LayerId, Position>& positions)
{
    const auto isListed = [&](const Layer& layer) { return positions.contains(layer.id); };
    const auto move = [&](Layer& layer) { layer.position = positions.at(layer.id); };
    changeEach(model.root, isListed, move);
    for (auto& [name, block] : model.blocks)
        changeEach(block, isListed, move);
    return model;
}

Value attributeOf(const Model& model, const Layer& layer, std::string_view key)
{
    if (key != "share" || !layer.share)
        return layer.attributes.has(key) ? layer.attributes[key] : layer.attributes.at(key);
    const Layer* owner = model.find(layer.share->id);
    return owner ? owner->name : layer.share->danglingName;
}

Model setAttribute(Model model, LayerId id, std::string_view key, const Value& value)
{
    const std::optional<Link> share =
        key == "share" && !value.isNull() ? std::optional(linkTo(graphOf(model, id), value)) : std::nullopt;
    return changeLayer(std::move(model), id, [&](Layer& layer) {
        if (key == "share")
            layer.share = share;
        if (key == "share" || (value.isNull() && layer.attributes.has(key)))
            layer.attributes.erase(key);
        else if (value.isNull())
            layer.attributes.eraseAt(key);
        else
            layer.attributes.setAt(key, value);
    });
}

Model connect(Model model, LayerId source, LayerId consumer, std::size_t port)
{
    if (!graphOf(model, consumer).find(source))
        return model;
    return changeLayer(std::move(model), consumer, [&](Layer& layer) {
        (port < layer.inputs.size() ? layer.inputs[port] : layer.inputs.emplace_back()) = {.id = source};
    });
}

Model disconnect(Model model, LayerId consumer, std::size_t port)
{
    return changeLayer(std::move(model), consumer, [&](Layer& layer) {
        if (port < layer.inputs.size())
            layer.inputs.erase(layer.inputs.begin() + std::ptrdiff_t(port));
    });
}

bool wouldLoop(const Graph& graph, LayerId source, LayerId consumer)
{
    std::unordered_map<LayerId, const Layer*> unvisited;
    for (const auto& layer : graph.layers)
        unvisited[layer->id] = layer.get();
    for (std::vector<LayerId> pending{source}; !pending.empty();) {
        const LayerId id = pending.back();
        pending.pop_back();
        if (id == consumer)
            return true;
        if (const auto visited = unvisited.extract(id))
            for (const Link& input : visited.mapped()->inputs)
                pending.push_back(input.id);
    }
    return false;
}

Model setByPath(Model model, std::string_view path, const Value& value)
{
    constexpr std::ptrdiff_t deepestPath = 32;
    const std::string_view first = path.substr(0, path.find('.'));
    if (std::ranges::count(path, '.') < deepestPath && path.starts_with(layerPrefix))
        return setLayerByPath(std::move(model), {}, path.substr(layerPrefix.size()), value);
    if (std::ranges::count(path, '.') < deepestPath && path.starts_with(blockPrefix))
        return setInBlockByPath(std::move(model), path.substr(blockPrefix.size()), value);
    // A source that is only a path keeps it when it is given an option.
    const std::string_view source = path.substr(0, path.find('.', first.size() + 1));
    if (first == "data" && source != path && model.setting(source).isText() && !value.isNull())
        model.root.properties.setAt(source, Value::object({{"path", model.setting(source)}}));
    if (path == "outputs")
        model.root.outputs = linksTo(model.root, value);
    else if (first.empty() || first == "layers" || first == "blocks" || first == "outputs" || first == "netloom" ||
             std::ranges::count(path, '.') >= deepestPath)
        throw Error(NL_TR("Edits", "\"{path}\" is not a setting.").with("path", path));
    else if (value.isNull())
        model.root.properties.eraseAt(path);
    else
        model.root.properties.setAt(path, value);
    return model;
}

} // namespace netloom
