#include "layers/Catalogue.h"

#include "graph/Blocks.h"
#include "graph/Edits.h"
#include "layers/BlockSchema.h"
#include "layers/families/Families.h"

#include <algorithm>
#include <unordered_map>

namespace netloom {

Message familyName(Family family)
{
    switch (family) {
    case Family::Input:
        return NL_TR("Family", "Input");
    case Family::Linear:
        return NL_TR("Family", "Linear");
    case Family::Convolution:
        return NL_TR("Family", "Convolution");
    case Family::Pooling:
        return NL_TR("Family", "Pooling");
    case Family::Normalisation:
        return NL_TR("Family", "Normalisation");
    case Family::Activation:
        return NL_TR("Family", "Activation");
    case Family::Noise:
        return NL_TR("Family", "Noise");
    case Family::Shape:
        return NL_TR("Family", "Shape");
    case Family::Merge:
        return NL_TR("Family", "Merge");
    case Family::Recurrent:
        return NL_TR("Family", "Recurrent");
    case Family::Attention:
        return NL_TR("Family", "Attention");
    case Family::Block:
        return NL_TR("Family", "Blocks");
    case Family::Loss:
        break;
    }
    return NL_TR("Family", "Loss");
}

const std::vector<LayerType>& catalogue()
{
    static const std::vector<LayerType> types = [] {
        std::vector<LayerType> all;
        for (const auto family : {inputLayers, linearLayers, convolutionLayers, poolingLayers, normalisationLayers,
                                  activationLayers, noiseLayers, shapeLayers, slicingLayers, resizingLayers,
                                  mergeLayers, recurrentLayers, attentionLayers, lossLayers})
            std::ranges::move(family(), std::back_inserter(all));
        return all;
    }();
    return types;
}

const LayerType* findLayerType(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const LayerType*> types{{blockType().name, &blockType()}};
        for (const LayerType& type : catalogue())
            types.emplace(type.name, &type);
        return types;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

bool readsTarget(const Layer& layer)
{
    const LayerType* type = findLayerType(layer.type);
    return type && type->isLoss() && layer.inputs.size() == 1;
}

Layer newLayer(const Graph& graph, const LayerType& type)
{
    Layer layer{.name = freeName(graph, type.stem, type.family != Family::Input && !type.isLoss()), .type = type.name};
    for (const Attribute& attribute : type.attributes)
        if (!attribute.starter.isNull() && Settings(type.attributes, layer.attributes).applies(attribute))
            layer.attributes.set(attribute.key, attribute.starter);
    return layer;
}

Model changeType(Model model, LayerId id, const LayerType& type)
{
    const Layer* old = model.find(id);
    if (!old || old->type == type.name)
        return model;
    const Layer fresh = newLayer(model.graph(model.blockOf(id)), type);
    Value attributes = fresh.attributes;
    for (const Attribute& attribute : type.attributes) {
        const Value& value = old->attributes.at(attribute.key);
        const Value::Array& items = value.items();
        if (!value.isNull() && (accepts(attribute, value) || !settingsNamedIn(value).empty()))
            attributes.setAt(attribute.key, value);
        else if (attribute.kind == Attribute::Kind::PerAxis && !items.empty() && accepts(attribute, items.front()))
            attributes.setAt(attribute.key, items.front());
    }
    const LayerType* oldType = findLayerType(old->type);
    const std::string stem = old->name.substr(0, old->name.find_last_not_of("0123456789") + 1);
    // A weights file knows the layer by its name.
    if (oldType && oldType->stem != type.stem && model.setting("weights").isNull() &&
        (stem == oldType->stem || stem == old->attributes[oldType->listedBy].text()))
        model = renameLayer(std::move(model), id, fresh.name);
    return changeLayer(std::move(model), id, [&](Layer& layer) {
        layer.type = type.name;
        layer.attributes = attributes;
        layer.share.reset();
    });
}

Layer PaletteEntry::make(const Graph& graph) const
{
    Layer layer = newLayer(graph, *type);
    if (!choice.empty()) {
        layer.name = freeName(graph, choice);
        layer.attributes.set(type->listedBy, choice);
    }
    return layer;
}

const std::vector<PaletteEntry>& palette()
{
    static const std::vector<PaletteEntry> entries = [] {
        std::vector<PaletteEntry> all;
        for (const LayerType& type : catalogue()) {
            if (const Attribute* listed = findAttribute(type.attributes, type.listedBy))
                for (const std::string& choice : listed->choices)
                    all.push_back({.label = choice, .type = &type, .choice = choice});
            else
                all.push_back({.label = type.name, .type = &type});
        }
        return all;
    }();
    return entries;
}

} // namespace netloom
