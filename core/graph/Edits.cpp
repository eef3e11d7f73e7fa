#include "graph/Edits.h"

#include "base/Json.h"
#include "base/Message.h"
#include "base/Text.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace netloom {
namespace {

Graph& graphOf(Model& model, LayerId id)
{
    for (auto& [name, block] : model.blocks)
        if (block.find(id))
            return block;
    return model.root;
}

/// Copies only the layers that really change, so that the others stay shared.
void changeEach(Graph& graph, const std::function<void(Layer&)>& change)
{
    for (auto& layer : graph.layers) {
        Layer changed = *layer;
        change(changed);
        if (changed != *layer)
            layer = std::make_shared<const Layer>(std::move(changed));
    }
}

void redirect(Graph& graph, const Link& from, const Link& to, bool sharesToo)
{
    std::ranges::replace(graph.outputs, from, to);
    changeEach(graph, [&](Layer& layer) {
        std::ranges::replace(layer.inputs, from, to);
        if (sharesToo && layer.share == from)
            layer.share = to;
    });
}

/// A saved file would join these links to the layer, so the open model does too.
void adoptDangling(Graph& graph, LayerId id, const std::string& name)
{
    redirect(graph, {.danglingName = name}, {.id = id}, true);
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

Model setLayerByPath(Model model, std::string_view path, const Value& value)
{
    const Layer* match = nullptr;
    std::vector<std::string> names;
    for (const auto& layer : model.root.layers) {
        names.push_back(layer->name);
        if (path.starts_with(layer->name + ".") && (!match || layer->name.size() > match->name.size()))
            match = layer.get();
    }
    if (!match) {
        const std::string_view typed = path.substr(0, path.rfind('.'));
        if (model.root.find(path))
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
    if (key == "inputs") {
        const std::vector<Link> links = linksTo(model.root, value);
        return changeLayer(std::move(model), id, [&](Layer& layer) { layer.inputs = links; });
    }
    return setAttribute(std::move(model), id, key, value);
}

} // namespace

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

Model addLayer(Model model, Layer layer)
{
    layer.id = LayerId(++model.lastId);
    adoptDangling(model.root, layer.id, layer.name);
    model.root.layers.push_back(std::make_shared<const Layer>(std::move(layer)));
    return model;
}

Model insertBefore(Model model, LayerId consumer, std::size_t port, Layer layer)
{
    const Layer* target = model.find(consumer);
    if (!target || port >= target->inputs.size())
        return model;
    const LayerId id = layer.id = LayerId(++model.lastId);
    layer.inputs = {target->inputs[port]};
    auto& layers = graphOf(model, consumer).layers;
    layers.insert(std::ranges::find(layers, consumer, &Layer::id), std::make_shared<const Layer>(std::move(layer)));
    return connect(std::move(model), id, consumer, port);
}

Model insertAfter(Model model, LayerId source, Layer layer)
{
    if (!model.find(source))
        return model;
    layer.id = LayerId(++model.lastId);
    layer.inputs = {{.id = source}};
    Graph& graph = graphOf(model, source);
    redirect(graph, {.id = source}, {.id = layer.id}, false);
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
    changeEach(graph, [&](Layer& layer) {
        std::erase(layer.inputs, link);
        if (layer.share == link)
            layer.share.reset();
    });
    return model;
}

Model bypassLayer(Model model, LayerId id)
{
    if (const Layer* layer = model.find(id); layer && !layer->inputs.empty())
        redirect(graphOf(model, id), {.id = id}, Link(layer->inputs.front()), false);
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

Model moveLayers(Model model, const std::map<LayerId, Position>& positions)
{
    const auto move = [&](Layer& layer) {
        if (const auto found = positions.find(layer.id); found != positions.end())
            layer.position = found->second;
    };
    changeEach(model.root, move);
    for (auto& [name, block] : model.blocks)
        changeEach(block, move);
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
    if (!model.find(source))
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
    constexpr std::string_view layerPrefix = "layers.";
    constexpr std::ptrdiff_t deepestPath = 32;
    const std::string_view first = path.substr(0, path.find('.'));
    if (std::ranges::count(path, '.') < deepestPath && path.starts_with(layerPrefix))
        return setLayerByPath(std::move(model), path.substr(layerPrefix.size()), value);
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
