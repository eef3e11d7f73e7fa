#include "base/Message.h"
#include "graph/Blocks.h"
#include "graph/Edits.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

using Members = std::set<LayerId>;

void requireOwnParameters(const Graph& graph, const Members& members)
{
    for (const auto& layer : graph.layers)
        if (layer->share && members.contains(layer->id) != members.contains(layer->share->id))
            throw Error(NL_TR("Edits", "{layer} shares parameters with {owner}, so a block must hold both or neither.")
                            .withName("layer", layer->name)
                            .withName("owner", graph.nameOf(*layer->share)));
}

/// The one member whose result is used outside, or else the last that feeds nothing.
LayerId resultOf(const Graph& graph, const Members& members)
{
    Members results;
    Graph inside;
    for (const auto& layer : graph.layers) {
        if (members.contains(layer->id))
            inside.layers.push_back(layer);
        else
            for (const Link& input : layer->inputs)
                results.insert(input.id);
    }
    for (const Link& output : graph.outputs)
        results.insert(output.id);
    std::erase_if(results, [&](LayerId id) { return !members.contains(id); });
    if (results.size() > 1)
        throw Error(NL_TR("Edits", "A block gives one result, but both {first} and {second} are used outside it.")
                        .withName("first", graph.find(*results.begin())->name)
                        .withName("second", graph.find(*results.rbegin())->name));
    return results.empty() ? outputOf(inside).value_or(Link{.id = *members.rbegin()}).id : *results.begin();
}

/// Gives the block a port for each wire that comes in, and lists those wires' sources.
std::vector<Link> addPorts(Model& model, Graph& block)
{
    std::vector<Link> sources;
    std::vector<std::shared_ptr<const Layer>> ports;
    for (auto& member : block.layers) {
        Layer layer = *member;
        for (Link& input : layer.inputs) {
            if (block.find(input.id))
                continue;
            const std::size_t port = std::ranges::find(sources, input) - sources.begin();
            if (port == sources.size()) {
                Graph named = block;
                named.layers.insert(named.layers.end(), ports.begin(), ports.end());
                sources.push_back(input);
                ports.push_back(std::make_shared<const Layer>(
                    Layer{.id = LayerId(++model.lastId), .name = freeName(named, "in", false), .type = "Input"}));
            }
            input = {.id = ports[port]->id};
        }
        layer.position.reset();
        member = std::make_shared<const Layer>(std::move(layer));
    }
    block.layers.insert(block.layers.begin(), ports.begin(), ports.end());
    return sources;
}

/// The settings of the enclosing block that the members name are handed on to them.
Value handedOn(const Graph& outer, Graph& block)
{
    Value given;
    for (const auto& layer : block.layers) {
        for (const std::string& name : settingsNamedIn(layer->attributes)) {
            given.set(name, "$" + name);
            if (outer.properties["settings"].has(name))
                block.properties.setAt("settings." + name, outer.properties["settings"][name]);
        }
    }
    return given;
}

void replaceLayers(Graph& graph, const Members& old, const std::vector<std::shared_ptr<const Layer>>& fresh)
{
    const auto isOld = [&](const auto& layer) { return old.contains(layer->id); };
    graph.layers.insert(std::ranges::find_if(graph.layers, isOld), fresh.begin(), fresh.end());
    std::erase_if(graph.layers, isOld);
}

} // namespace

Made groupLayers(Model model, std::span<const LayerId> ids, const std::string& stem)
{
    const std::string place = ids.empty() ? "" : model.blockOf(ids.front());
    Graph& graph = model.graph(place);
    const Members chosen(ids.begin(), ids.end());
    Members members;
    Graph block;
    std::optional<Position> position;
    for (const auto& layer : graph.layers) {
        // Data comes in at the root, so an Input stays outside and feeds a port.
        if (!chosen.contains(layer->id) || layer->type == "Input")
            continue;
        members.insert(layer->id);
        block.layers.push_back(layer);
        position = position ? position : layer->position;
    }
    if (members.empty())
        throw Error(NL_TR("Edits", "Select the layers that the block is to hold. An Input stays outside."));
    requireOwnParameters(graph, members);
    const LayerId result = resultOf(graph, members);

    const std::string name = freeBlockName(model, stem);
    Layer use = newUse(graph, name);
    use.inputs = addPorts(model, block);
    for (const Link& source : use.inputs)
        if (wouldLoop(graph, source.id, result))
            throw Error(NL_TR("Edits", "{layer} lies between the selected layers, so the block must hold it too.")
                            .withName("layer", graph.nameOf(source)));
    use.id = LayerId(++model.lastId);
    use.position = position;
    if (Value settings = place.empty() ? Value() : handedOn(graph, block); !settings.isNull())
        use.attributes.set("settings", std::move(settings));
    block.outputs = {{.id = result}};

    replaceLayers(graph, members, {std::make_shared<const Layer>(use)});
    redirectWires(graph, {.id = result}, {.id = use.id});
    adoptDangling(graph, use.id, use.name);
    model.blocks[name] = std::move(block);
    return {.model = std::move(model), .layers = {use.id}};
}

Made ungroup(Model model, LayerId id)
{
    const Layer* found = model.find(id);
    if (!found || !isUse(*found))
        return {.model = std::move(model)};
    const Layer use = *found;
    const auto definition = model.blocks.find(blockUsedBy(use));
    const Graph block = definition == model.blocks.end() ? Graph() : definition->second;
    const std::vector<LayerId> ports = portsOf(block);
    const std::optional<Link> output = outputOf(block);
    const std::int64_t repeats = use.attributes["repeat"].isNull() ? 1 : use.attributes["repeat"].integer();
    if (!output || !block.find(output->id) || ports.size() != use.inputs.size() || repeats < 1 || repeats > mostRepeats)
        throw Error(NL_TR("Edits", "{layer} cannot be ungrouped until it has a block with an output, a wire into each "
                                   "port, and a plain number of repeats.")
                        .withName("layer", use.name));

    Graph& graph = model.graph(model.blockOf(id));
    const Value settings = settingsOf(block, use);
    FreeNames names(graph);
    std::vector<std::shared_ptr<const Layer>> copies;
    std::vector<Link> inputs = use.inputs;
    Link result;
    for (std::int64_t repeat = 0; repeat < repeats; ++repeat) {
        std::map<LayerId, Link> links;
        for (std::size_t port = 0; port < ports.size(); ++port)
            links[ports[port]] = inputs[port];
        for (const auto& layer : block.layers)
            if (!links.contains(layer->id))
                links[layer->id] = {.id = LayerId(++model.lastId)};
        for (const auto& layer : block.layers) {
            if (std::ranges::count(ports, layer->id) > 0)
                continue;
            Layer copy = relinked(*layer, links);
            copy.name = names.like(layer->name);
            copy.attributes = withSettings(layer->attributes, settings);
            copy.bypassed = copy.bypassed || use.bypassed;
            copy.position.reset();
            copies.push_back(std::make_shared<const Layer>(std::move(copy)));
        }
        result = links.at(output->id);
        if (!inputs.empty())
            inputs.front() = result;
    }
    replaceLayers(graph, {id}, copies);
    // A block that only hands on its port may be wired to itself.
    redirectWires(graph, {.id = id}, result.id == id ? Link{.danglingName = use.name} : result);
    model = removeLayer(std::move(model), id);

    Made made{.model = std::move(model)};
    for (const auto& copy : copies) {
        made.layers.push_back(copy->id);
        adoptDangling(made.model.graph(made.model.blockOf(copy->id)), copy->id, copy->name);
    }
    return made;
}

} // namespace netloom
