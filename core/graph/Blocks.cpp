#include "graph/Blocks.h"

#include "base/Message.h"
#include "graph/Edits.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace netloom {

const std::string& blockUsedBy(const Layer& layer)
{
    static const std::string noBlock;
    return isUse(layer) ? layer.attributes["block"].text() : noBlock;
}

std::vector<LayerId> portsOf(const Graph& block)
{
    std::vector<LayerId> ports;
    for (const auto& layer : block.layers)
        if (layer->type == "Input")
            ports.push_back(layer->id);
    return ports;
}

std::optional<Link> outputOf(const Graph& block)
{
    if (!block.outputs.empty())
        return block.outputs.front();
    std::unordered_set<LayerId> feeding;
    for (const auto& layer : block.layers)
        for (const Link& input : layer->inputs)
            feeding.insert(input.id);
    const auto last = std::find_if(block.layers.rbegin(), block.layers.rend(),
                                   [&](const auto& layer) { return !feeding.contains(layer->id); });
    return last == block.layers.rend() ? std::nullopt : std::optional(Link{.id = (*last)->id});
}

std::vector<LayerId> usesOf(const Model& model, const std::string& block)
{
    std::vector<LayerId> uses;
    const auto search = [&](const Graph& graph) {
        for (const auto& layer : graph.layers)
            if (isUse(*layer) && blockUsedBy(*layer) == block)
                uses.push_back(layer->id);
    };
    search(model.root);
    for (const auto& [name, graph] : model.blocks)
        search(graph);
    return uses;
}

bool runsBlock(const Model& model, const std::string& outer, const std::string& inner)
{
    std::set<std::string> seen{outer};
    for (std::vector<std::string> pending{outer}; !pending.empty();) {
        const auto block = model.blocks.find(pending.back());
        pending.pop_back();
        if (block == model.blocks.end())
            continue;
        for (const auto& layer : block->second.layers)
            if (isUse(*layer) && seen.insert(blockUsedBy(*layer)).second)
                pending.push_back(blockUsedBy(*layer));
    }
    return seen.contains(inner);
}

std::string_view settingNamedBy(const Value& value)
{
    return value.text().starts_with('$') ? std::string_view(value.text()).substr(1) : std::string_view();
}

std::vector<std::string> settingsNamedIn(const Value& value)
{
    std::vector<std::string> names;
    for (std::vector pending{&value}; !pending.empty();) {
        const Value& next = *pending.back();
        pending.pop_back();
        if (const std::string_view name = settingNamedBy(next); !name.empty())
            names.emplace_back(name);
        for (const Value& item : next.items())
            pending.push_back(&item);
        for (const Value::Member& member : next.members())
            pending.push_back(&member.value);
    }
    std::ranges::reverse(names);
    return names;
}

Value settingsOf(const Graph& block, const Layer& use)
{
    Value settings = Value::object(block.properties["settings"].members());
    for (const auto& [key, value] : use.attributes["settings"].members())
        if (!value.isNull())
            settings.set(key, value);
    return settings;
}

Value withSettings(const Value& value, const Value& settings)
{
    if (const std::string_view name = settingNamedBy(value); !name.empty() && settings.has(name))
        return settings[name];
    Value::Array items;
    for (const Value& item : value.items())
        items.push_back(withSettings(item, settings));
    Value::Object members;
    for (const auto& [key, member] : value.members())
        members.push_back({key, withSettings(member, settings)});
    return value.isArray()    ? Value::array(std::move(items))
           : value.isObject() ? Value::object(std::move(members))
                              : value;
}

std::string freeBlockName(const Model& model, std::string_view stem)
{
    std::string name(stem);
    for (int number = 2; name.empty() || model.blocks.contains(name); ++number)
        name = std::string(stem) + std::to_string(number);
    return name;
}

Layer newUse(const Graph& graph, const std::string& block)
{
    const bool endsInDigit = block.find_last_of("0123456789") + 1 == block.size();
    return {.name = freeName(graph, endsInDigit ? block + "_" : block),
            .type = std::string(blockTypeName),
            .attributes = Value::object({{"block", block}})};
}

Model renameBlock(Model model, const std::string& block, const std::string& name)
{
    if (name == block || !model.blocks.contains(block))
        return model;
    if (name.empty())
        throw Error(NL_TR("Edits", "A block needs a name."));
    if (model.blocks.contains(name))
        throw Error(NL_TR("Edits", "Another block is already called {name}.").withName("name", name));
    for (const LayerId use : usesOf(model, block))
        model = setAttribute(std::move(model), use, "block", name);
    auto entry = model.blocks.extract(block);
    entry.key() = name;
    model.blocks.insert(std::move(entry));
    return model;
}

Model removeBlock(Model model, const std::string& block)
{
    if (const std::vector<LayerId> uses = usesOf(model, block); !uses.empty())
        throw Error(NL_TR("Edits", "The block {name} is still used by {layer}.")
                        .withName("name", block)
                        .withName("layer", model.find(uses.front())->name));
    model.blocks.erase(block);
    return model;
}

Model exposeAttribute(Model model, LayerId id, std::string_view key, const std::string& name, const Value& value)
{
    const std::string block = model.blockOf(id);
    if (block.empty())
        return model;
    if (name.empty() || name.find('.') != std::string::npos)
        throw Error(NL_TR("Edits", "A setting needs a name, with no dot in it."));
    if (Value& properties = model.graph(block).properties; !properties["settings"].has(name))
        properties.setAt("settings." + name, value);
    return setAttribute(std::move(model), id, key, "$" + name);
}

Model concealAttribute(Model model, LayerId id, std::string_view key)
{
    const std::string block = model.blockOf(id);
    const std::string name(block.empty() ? "" : settingNamedBy(model.find(id)->attributes.at(key)));
    if (name.empty())
        return model;
    const Value usual = model.graph(block).properties["settings"][name];
    model = setAttribute(std::move(model), id, key, usual);
    for (const auto& layer : model.graph(block).layers)
        if (std::ranges::count(settingsNamedIn(layer->attributes), name) > 0)
            return model;
    model.graph(block).properties.eraseAt("settings." + name);
    for (const LayerId use : usesOf(model, block))
        model = setAttribute(std::move(model), use, "settings." + name, Value());
    return model;
}

} // namespace netloom
