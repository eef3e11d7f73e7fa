#include "diagnosis/ShapeRules.h"

#include "graph/Edits.h"

#include <algorithm>

namespace netloom {

Origins trailOf(const Examination& examination, OriginId origin)
{
    Origins trail;
    for (const OriginId id : examination.analysis.graph.trail(origin))
        trail.push_back(&examination.analysis.graph.origins[id]);
    return trail;
}

Origins resizers(const Examination& examination, Origins trail)
{
    std::erase_if(trail, [&](const SizeOrigin* step) {
        return step->kind != SizeOrigin::Kind::Window ||
               step->size == examination.analysis.graph.origins[step->from.front()].size;
    });
    return trail;
}

void proposeSamePadding(const Examination& examination, const Origins& windows, Proposals& proposals)
{
    Model padded = examination.model;
    std::vector<LayerIndex> changed;
    for (const SizeOrigin* step : windows) {
        if (step->window.stride == 1) {
            padded = examination.changed(std::move(padded), step->layer, "padding", "same");
            changed.push_back(step->layer);
        }
    }
    if (changed.size() == 1)
        proposals.push_back(examination.setting(changed.front(), "padding", "same"));
    else if (!changed.empty())
        proposals.push_back({.label = NL_TR("Fixes", "Give same padding to the layers from {first} to {last}")
                                          .withName("first", examination.layer(std::ranges::min(changed)).path)
                                          .withName("last", examination.layer(std::ranges::max(changed)).path),
                             .model = std::move(padded)});
}

Proposal retyping(const Examination& examination, LayerIndex layer, const std::string& type, const std::string& shown)
{
    return {.label = NL_TR("Fixes", "Change the type of {layer} to {type}")
                         .withName("layer", examination.layer(layer).path)
                         .with("type", shown),
            .model =
                changeLayer(examination.model, examination.id(layer), [&](Layer& changed) { changed.type = type; })};
}

std::optional<std::string> likelierAxes(const AnalysedLayer& layer)
{
    constexpr std::int64_t mostColours = 4;
    if ((layer.type->family != Family::Input && layer.type->name != "Reshape") || layer.shape->rank() < 2 ||
        layer.shape->varies())
        return std::nullopt;
    const Shape& shape = *layer.shape;
    const std::string spatial = shape.without('C').axes;
    const bool isFirst = shape.axes.starts_with('C');
    if (!isFirst && !shape.axes.ends_with('C'))
        return std::nullopt;
    const Shape others = shape.without(isFirst ? spatial.back() : spatial.front());
    if (shape.size(isFirst ? spatial.back() : spatial.front()) > mostColours ||
        std::ranges::min(others.sizes) <= mostColours)
        return std::nullopt;
    return isFirst ? spatial + "C" : "C" + spatial;
}

Message misreading(const AnalysedLayer& input, const std::string& likelier)
{
    Message message = NL_TR("Diagnosis", "{input} is declared as {channels} channels of {map}, which looks like data "
                                         "with the axes {axes}.");
    if (likelier == "HWC")
        message = NL_TR("Diagnosis", "{input} is declared as {channels} channels of {map}, which looks like a "
                                     "channels-last image.");
    else if (likelier == "CHW")
        message = NL_TR("Diagnosis", "{input} is declared as {channels} channels of {map}, which looks like a "
                                     "channels-first image.");
    return message.withName("input", input.path)
        .with("channels", input.shape->size('C'))
        .with("map", input.shape->without('C').sizesText())
        .with("axes", likelier);
}

Proposal rereading(const Examination& examination, LayerIndex input, const std::string& axes)
{
    Proposal proposal = examination.setting(input, "axes", axes);
    const std::string& path = examination.layer(input).path;
    if (axes == "HWC")
        proposal.label = NL_TR("Fixes", "Read {layer} as height, width, channels").withName("layer", path);
    else if (axes == "CHW")
        proposal.label = NL_TR("Fixes", "Read {layer} as channels, height, width").withName("layer", path);
    return proposal;
}

} // namespace netloom
