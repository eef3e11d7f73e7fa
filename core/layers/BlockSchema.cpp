#include "layers/BlockSchema.h"

#include "base/Json.h"
#include "base/Text.h"
#include "graph/Blocks.h"
#include "layers/Pretrained.h"

#include <algorithm>

namespace netloom {
namespace {

Message useSummary(const Settings& settings, std::size_t)
{
    std::vector<std::string> parts;
    if (settings.given("repeat"))
        parts.push_back("×" + toJson(settings["repeat"]));
    for (const auto& [key, value] : settings["settings"].members())
        parts.push_back(key + " " + (value.isText() ? value.text() : toJson(value)));
    return parts.empty() ? NL_TR("Layers", "once") : Message::verbatim(joined(parts));
}

/// The first attribute in the block that is wholly given by the setting.
const Attribute* attributeBehind(const Graph& block, const std::string& setting)
{
    for (const auto& layer : block.layers)
        if (const LayerType* type = findLayerType(layer->type))
            for (const auto& [key, value] : layer->attributes.members())
                if (const Attribute* attribute = findAttribute(type->attributes, key);
                    attribute && settingNamedBy(value) == setting)
                    return attribute;
    return nullptr;
}

Attribute settingAttribute(const Graph& block, const std::string& name)
{
    const Attribute* inner = attributeBehind(block, name);
    const Attribute like = inner ? *inner : Attribute{.kind = Attribute::Kind::Anything};
    const Value& defaults = block.properties["settings"];
    return {.key = "settings." + name,
            .kind = like.kind,
            .label = Message::verbatim(name),
            .help = like.help,
            .group = NL_TR("Layers", "Settings"),
            .fallback = defaults[name],
            .starter = defaults.has(name)      ? Value()
                       : like.starter.isNull() ? like.fallback
                                               : like.starter,
            .required = !defaults.has(name),
            .choices = like.choices,
            .least = like.least,
            .most = like.most,
            .axes = like.axes};
}

} // namespace

const LayerType& blockType()
{
    static const LayerType type{
        .name = std::string(blockTypeName),
        .family = Family::Block,
        .help = NL_TR("Layers", "Runs a group of layers that is drawn once. Each use and repeat has its own weights."),
        .stem = "block",
        .leastInputs = 0,
        .mostInputs = LayerType::anyNumber,
        .attributes = {{.key = "block",
                        .kind = Attribute::Kind::Text,
                        .label = NL_TR("Layers", "Block"),
                        .help = NL_TR("Layers", "The name of one of the model's blocks."),
                        .group = NL_TR("Layers", "Block"),
                        .required = true},
                       {.key = "repeat",
                        .label = NL_TR("Layers", "Repeat"),
                        .help = NL_TR("Layers", "Runs it so many times in a row, each on the result of the last."),
                        .group = NL_TR("Layers", "Block"),
                        .fallback = 1,
                        .least = 1,
                        .most = mostRepeats},
                       {.key = "frozen",
                        .kind = Attribute::Kind::Flag,
                        .label = NL_TR("Layers", "Frozen"),
                        .help = NL_TR("Layers", "Keep all the parameters inside as they are, whatever its layers say."),
                        .group = NL_TR("Layers", "Block"),
                        .fallback = false},
                       pretrainedAttribute()},
        .summary = useSummary};
    return type;
}

bool canFreeze(const Layer& layer)
{
    const LayerType* type = findLayerType(layer.type);
    return type && !layer.share && findAttribute(type->attributes, "frozen");
}

LayerType typeOfUse(const Model& model, const std::string& block)
{
    LayerType type = blockType();
    const auto found = model.blocks.find(block);
    if (found == model.blocks.end())
        return type;
    const Graph& graph = found->second;
    type.name = block;
    type.leastInputs = type.mostInputs = portsOf(graph).size();
    const auto add = [&](const std::string& name) {
        if (!findAttribute(type.attributes, "settings." + name))
            type.attributes.push_back(settingAttribute(graph, name));
    };
    for (const Value::Member& setting : graph.properties["settings"].members())
        add(setting.key);
    for (const auto& layer : graph.layers)
        std::ranges::for_each(settingsNamedIn(layer->attributes), add);
    return type;
}

} // namespace netloom
