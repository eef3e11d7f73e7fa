#include "layers/Catalogue.h"

#include "graph/Edits.h"
#include "layers/families/Families.h"

#include <algorithm>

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
    const auto found = std::ranges::find(catalogue(), name, &LayerType::name);
    return found == catalogue().end() ? nullptr : &*found;
}

Layer newLayer(const Graph& graph, const LayerType& type)
{
    Layer layer{.name = freeName(graph, type.stem, type.family != Family::Input && !type.isLoss()), .type = type.name};
    for (const Attribute& attribute : type.attributes)
        if (!attribute.starter.isNull() && Settings(type.attributes, layer.attributes).applies(attribute))
            layer.attributes.set(attribute.key, attribute.starter);
    return layer;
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
