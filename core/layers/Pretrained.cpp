#include "layers/Pretrained.h"

#include "base/Json.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "layers/BlockSchema.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr const char* key = "pretrained";
constexpr const char* noName = ".";

using Name = std::optional<std::string>;

Name nameThere(const Layer& layer)
{
    const Value& given = layer.attributes[key];
    if (given.isNull() || given.isBool())
        return given == Value(false) ? Name() : layer.name;
    // PyTorch numbers the layers of a Sequential.
    return given.isText() ? given.text() : toJson(given);
}

Name within(const Name& outer, const Name& inner)
{
    if (!outer || !inner)
        return std::nullopt;
    return outer == noName ? inner : inner == noName ? outer : *outer + "." + *inner;
}

bool hasWeights(const Layer& layer)
{
    const LayerType* type = findLayerType(layer.type);
    return type && findAttribute(type->attributes, key);
}

Model named(Model model, LayerId id, const Name& name)
{
    const Layer& layer = *model.find(id);
    if (!hasWeights(layer))
        return model;
    const Value value = !name ? Value(false) : name == layer.name ? Value() : Value(*name);
    return setAttribute(std::move(model), id, key, value);
}

} // namespace

Attribute pretrainedAttribute()
{
    return {.key = key,
            .kind = Attribute::Kind::Anything,
            .label = NL_TR("Layers", "Pretrained as"),
            .help =
                NL_TR("Layers", "Its name in the model's weights file, if that differs. With false, it starts afresh."),
            .group = NL_TR("Layers", "Learning"),
            .advanced = true};
}

const Layer* PretrainedPaths::find(const Graph& graph, std::string_view name)
{
    const auto [layers, isNew] = m_layers.try_emplace(&graph);
    if (isNew)
        for (const auto& layer : graph.layers)
            layers->second.emplace(layer->name, layer.get());
    const auto found = layers->second.find(name);
    return found == layers->second.end() ? nullptr : found->second;
}

std::optional<std::string> PretrainedPaths::of(std::string_view path)
{
    Name stored = noName;
    const Graph* graph = &m_model.root;
    // A name may hold dots, so each one is tried as the end of a use's name.
    for (std::size_t dot = path.find('.');; dot = path.find('.', dot + 1)) {
        if (const Layer* layer = find(*graph, path); layer && !isUse(*layer))
            return within(stored, nameThere(*layer));
        if (dot == std::string_view::npos)
            return within(stored, std::string(path));
        const Layer* use = find(*graph, path.substr(0, dot));
        if (!use || !m_model.blocks.contains(blockUsedBy(*use)))
            continue;
        stored = within(stored, nameThere(*use));
        path.remove_prefix(dot + 1);
        if (const std::size_t end = path.find('.'); use->attributes.has("repeat") && end != std::string_view::npos) {
            stored = within(stored, std::string(path.substr(0, end)));
            path.remove_prefix(end + 1);
        }
        graph = &m_model.blocks.at(blockUsedBy(*use));
        dot = 0;
    }
}

Model keepingPretrained(const Model& before, Model after)
{
    if (after.setting("weights").isNull())
        return after;
    const ModelDiff change = diff(before, after);
    for (const LayerId id : change.changed)
        if (const Layer *old = before.find(id), *now = after.find(id);
            old && old->name != now->name && old->attributes[key] == now->attributes[key])
            after = named(std::move(after), id, nameThere(*old));
    for (const LayerId id : change.added) {
        const Layer& layer = *after.find(id);
        if (layer.attributes.has(key))
            continue;
        const std::string& block = blockUsedBy(layer);
        const auto wasThere = [&](const auto& member) { return before.find(member->id) != nullptr; };
        const bool isGroup = after.blocks.contains(block) && !before.blocks.contains(block) &&
                             std::ranges::any_of(after.blocks.at(block).layers, wasThere);
        after = named(std::move(after), id, isGroup ? Name(noName) : Name());
    }
    return after;
}

Made ungroupKeepingPretrained(const Model& model, LayerId use)
{
    Made made = ungroup(model, use);
    for (const LayerId copy : made.layers)
        if (model.find(use)->attributes["frozen"].flag() && canFreeze(*made.model.find(copy)))
            made.model = setAttribute(std::move(made.model), copy, "frozen", true);
    if (model.setting("weights").isNull() || made.layers.empty())
        return made;
    const Layer& used = *model.find(use);
    auto members = model.blocks.at(blockUsedBy(used)).layers;
    std::erase_if(members, [](const auto& layer) { return layer->type == "Input"; });
    for (std::size_t index = 0; index < made.layers.size(); ++index) {
        const Name repeat = used.attributes.has("repeat") ? std::to_string(index / members.size()) : noName;
        made.model = named(std::move(made.model), made.layers[index],
                           within(within(nameThere(used), repeat), nameThere(*members[index % members.size()])));
    }
    return made;
}

Model startedAfresh(Model model, LayerId layer)
{
    return setAttribute(setAttribute(std::move(model), layer, "frozen", Value()), layer, "pretrained", false);
}

Model withoutPretrained(Model model)
{
    const auto clear = [](Graph& graph) {
        for (auto& layer : graph.layers) {
            if (!layer->attributes.has(key))
                continue;
            Layer cleared = *layer;
            cleared.attributes.erase(key);
            layer = std::make_shared<const Layer>(std::move(cleared));
        }
    };
    clear(model.root);
    for (auto& [name, block] : model.blocks)
        clear(block);
    return model;
}

} // namespace netloom
