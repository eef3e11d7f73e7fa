#include "diagnosis/LengthFixes.h"

#include "diagnosis/InputFixes.h"
#include "graph/Edits.h"

namespace netloom {
namespace {

/// Whether the layer is sound and takes a value that has T.
bool takesSteps(const Examination& examination, const AnalysedLayer& layer)
{
    return layer.state == AnalysedLayer::State::Sound && !layer.inputs.empty() &&
           examination.layer(layer.inputs.front()).shape->has('T');
}

bool canPad(const Examination& examination, const AnalysedLayer& layer)
{
    return takesSteps(examination, layer) && findAttribute(layer.type->attributes, "padding");
}

} // namespace

Proposals proposeOpenLength(const Examination& examination, const DataFault& fault)
{
    const Proposal open = declaring(examination, fault, fault.feed.shape.with('T', varyingSize));
    Proposals proposals{open};
    // A Flatten needs the fixed length, so it would fail in turn.
    for (const AnalysedLayer& layer : examination.analysis.layers) {
        if (!takesSteps(examination, layer) || layer.type->name != "Flatten")
            continue;
        proposals.push_back(
            {.label = NL_TR("Fixes", "{first}, and make {layer} a GlobalAvgPool")
                          .with("first", open.label)
                          .withName("layer", layer.path),
             .model = changeLayer(open.model, layer.source, [](Layer& flatten) { flatten.type = "GlobalAvgPool"; }),
             .alternatives = open.alternatives});
    }
    return proposals;
}

std::vector<LayerIndex> layersThatDropSteps(const Examination& examination)
{
    std::vector<LayerIndex> layers;
    for (LayerIndex index = 0; index < std::ssize(examination.analysis.layers); ++index)
        if (const AnalysedLayer& layer = examination.layer(index);
            takesSteps(examination, layer) && !layer.type->isLoss() && !layer.shape->has('T'))
            layers.push_back(index);
    return layers;
}

Proposals proposeKeepingSteps(const Examination& examination)
{
    Proposals proposals;
    for (const LayerIndex index : layersThatDropSteps(examination))
        proposals.push_back(examination.layer(index).type->family == Family::Recurrent
                                ? examination.setting(index, "output", "sequence")
                                : examination.removal(index));
    return proposals;
}

Proposals proposeRoomForLengths(const Examination& examination, LayerIndex layer, std::int64_t longest)
{
    const AnalysedLayer& failing = examination.layer(layer);
    if (findAttribute(failing.type->attributes, "length"))
        return {examination.setting(layer, "length", longest)};
    if (!canPad(examination, failing))
        return {};
    Proposal everywhere{.label = NL_TR("Fixes", "Set padding to same in every window along T"),
                        .model = examination.model,
                        .alternatives = "padding"};
    for (LayerIndex other = 0; other < std::ssize(examination.analysis.layers); ++other)
        if (canPad(examination, examination.layer(other)))
            everywhere.model = examination.changed(everywhere.model, other, "padding", "same");
    Proposals proposals{examination.setting(layer, "padding", "same"), everywhere};
    proposals.front().alternatives = everywhere.alternatives;
    return proposals;
}

} // namespace netloom
