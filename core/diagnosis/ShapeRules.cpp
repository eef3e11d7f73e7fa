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
            padded = setAttribute(std::move(padded), examination.id(step->layer), "padding", "same");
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
