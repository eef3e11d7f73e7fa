#include "diagnosis/ShapeRules.h"

#include "graph/Edits.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Origins = std::vector<const SizeOrigin*>;

Origins trailOf(const Examination& examination, OriginId origin)
{
    Origins trail;
    for (const OriginId id : examination.analysis.graph.trail(origin))
        trail.push_back(&examination.analysis.graph.origins[id]);
    return trail;
}

/// The windows on a trail that changed the size.
Origins resizers(const Examination& examination, Origins trail)
{
    std::erase_if(trail, [&](const SizeOrigin* step) {
        return step->kind != SizeOrigin::Kind::Window ||
               step->size == examination.analysis.graph.origins[step->from.front()].size;
    });
    return trail;
}

/// The likelier axes of an image with many "channels" at one end and only a few cells at the other.
std::optional<std::string> likelierAxes(const AnalysedLayer& layer)
{
    constexpr std::int64_t mostColours = 4;
    if (layer.type->family != Family::Input || layer.shape->rank() != 3 || layer.shape->size('C') <= mostColours ||
        layer.shape->sizes[1] <= mostColours)
        return std::nullopt;
    if (layer.shape->axes == "CHW" && layer.shape->size('W') <= mostColours)
        return "HWC";
    if (layer.shape->axes == "HWC" && layer.shape->size('H') <= mostColours)
        return "CHW";
    return std::nullopt;
}

/// Gives `same` padding to every window on the list that moves one cell at a time.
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

Proposals proposeRoom(const Examination& examination, const Problem& problem)
{
    constexpr std::int64_t mostPadding = 3;
    constexpr std::size_t nearestPadded = 3;
    const Origins trail = trailOf(examination, problem.origins.back());
    const Origins windows = resizers(examination, trail);
    Proposals proposals;
    if (const auto axes = likelierAxes(examination.layer(trail.front()->layer)))
        proposals.push_back(rereading(examination, trail.front()->layer, *axes));

    const auto nearest = std::span(windows).last(std::min(windows.size(), nearestPadded));
    for (std::int64_t padding = 1; padding <= mostPadding; ++padding) {
        for (const SizeOrigin* step : nearest) {
            if (padding <= step->window.before || padding >= step->window.reach())
                continue;
            Proposal proposal = examination.setting(step->layer, "padding", padding);
            proposal.label = NL_TR("Fixes", "Pad {layer} by {padding}")
                                 .withName("layer", examination.layer(step->layer).path)
                                 .with("padding", padding);
            proposal.alternatives = "padding";
            proposals.push_back(std::move(proposal));
        }
    }
    const std::size_t firstSame = proposals.size();
    proposeSamePadding(examination, windows, proposals);
    for (Proposal& proposal : std::span(proposals).subspan(firstSame))
        proposal.alternatives = "padding";

    const AnalysedLayer& failed = examination.layer(problem.layer);
    Sizes kernel = failed.settings().perAxis("kernel");
    for (const OriginId id : problem.origins) {
        const SizeOrigin& cramped = examination.analysis.graph.origins[id];
        const std::int64_t room = examination.analysis.graph.origins[cramped.from.front()].size +
                                  cramped.window.before + cramped.window.after;
        kernel[findAttribute(failed.type->attributes, "kernel")->axes.find(cramped.role)] =
            (room - 1) / cramped.window.dilation + 1;
    }
    proposals.push_back(examination.setting(problem.layer, "kernel", Value::arrayOf(kernel)));
    return proposals;
}

/// The steps of the first trail after it parts from the second.
Origins ownPart(const Examination& examination, OriginId origin, OriginId other)
{
    Origins trail = trailOf(examination, origin);
    trail.erase(trail.begin(), std::ranges::mismatch(trail, trailOf(examination, other)).in1);
    return trail;
}

/// Brings one input of a merge down to the other's spatial sizes, and across to its channels.
void proposeAdapter(const Examination& examination, const Problem& problem, std::size_t port, std::size_t otherPort,
                    Proposals& proposals)
{
    const AnalysedLayer& merge = examination.layer(problem.layer);
    const Shape& have = *examination.layer(merge.inputs[port]).shape;
    const Shape& want = *examination.layer(merge.inputs[otherPort]).shape;
    const Shape space = have.ordered("TDHW");
    const std::string rank = std::to_string(space.rank()) + "D";
    const std::int64_t stride =
        space.rank() == 0 ? 1 : std::llround(double(space.sizes[0]) / double(want.size(space.axes[0])));
    if (stride < 1 || !findLayerType("Conv" + rank))
        return;
    if (stride > 1)
        proposals.push_back(examination.insertion(NL_TR("Fixes", "Pool {source} before {layer}"), problem.layer, port,
                                                  "AvgPool" + rank, Value::object({{"kernel", stride}})));
    proposals.push_back(examination.insertion(
        NL_TR("Fixes", "Project {source} with a 1×1 convolution"), problem.layer, port, "Conv" + rank,
        Value::object({{"filters", want.size('C')}, {"kernel", 1}, {"stride", stride}})));
    proposals.back().alternatives = "projection";
}

/// The window that dropped a remainder, if the size was enlarged again after it and so came back a little short.
const SizeOrigin* roundedAway(const Examination& examination, const Origins& own)
{
    const SizeOrigin* rounding = nullptr;
    const SizeOrigin* enlargedAfter = nullptr;
    for (const SizeOrigin* step : own) {
        const std::int64_t before =
            step->from.empty() ? 0 : examination.analysis.graph.origins[step->from.front()].size;
        if (step->kind == SizeOrigin::Kind::Window && before % step->window.stride != 0)
            rounding = step;
        else if (step->kind == SizeOrigin::Kind::Formula && step->size > before)
            enlargedAfter = rounding;
    }
    return enlargedAfter;
}

/// Pads or crops one input of a merge to the other's size, as U-Nets do.
void proposeTrimming(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const std::vector<LayerIndex>& inputs = examination.layer(problem.layer).inputs;
    const auto cells = [&](std::size_t port) { return examination.layer(inputs[port]).shape->without('C').elements(); };
    const std::size_t smaller = cells(0) < cells(problem.port) ? 0 : problem.port;
    const std::size_t larger = problem.port - smaller;
    const auto matching = [&](const Message& label, std::string_view type, std::size_t port, std::size_t other) {
        Proposal proposal = examination.insertion(label.withName("other", examination.layer(inputs[other]).path),
                                                  problem.layer, port, type);
        proposal.model =
            connect(std::move(proposal.model), examination.id(inputs[other]), nextId(examination.model), 1);
        proposals.push_back(std::move(proposal));
    };
    matching(NL_TR("Fixes", "Pad {source} to the size of {other}"), "Pad", smaller, larger);
    matching(NL_TR("Fixes", "Crop {source} to the size of {other}"), "Crop", larger, smaller);
}

Proposals proposeMatch(const Examination& examination, const Problem& problem, OriginId later, OriginId earlier)
{
    const std::vector<SizeOrigin>& origins = examination.analysis.graph.origins;
    Proposals proposals;
    Origins windows;
    if (roundedAway(examination, ownPart(examination, later, earlier)))
        proposeTrimming(examination, problem, proposals);
    for (const auto& [side, other] : {std::pair(later, earlier), std::pair(earlier, later)}) {
        if (side == none)
            continue;
        const SizeOrigin& origin = origins[side];
        if (origin.kind == SizeOrigin::Kind::Setting && origin.attribute != "shape")
            proposals.push_back(
                examination.setting(origin.layer, origin.attribute, other == none ? 1 : origins[other].size));
        std::ranges::copy(resizers(examination, ownPart(examination, side, other)), std::back_inserter(windows));
    }
    proposeSamePadding(examination, windows, proposals);
    if (examination.layer(problem.layer).type->family == Family::Merge) {
        proposeAdapter(examination, problem, problem.port, 0, proposals);
        proposeAdapter(examination, problem, 0, problem.port, proposals);
    }
    return proposals;
}

/// The nearest layer upstream that gave the value its set of axes.
LayerIndex axesSource(const Examination& examination, LayerIndex index)
{
    while (!examination.layer(index).inputs.empty()) {
        const LayerIndex input = examination.layer(index).inputs.front();
        if (examination.layer(input).shape->axes != examination.layer(index).shape->axes)
            break;
        index = input;
    }
    return index;
}

/// The layer's own type for as many spatial axes as it gets: Conv1D for a Conv2D on a sequence.
void proposeOtherRank(const Examination& examination, const Problem& problem, const Shape& shape, Proposals& proposals)
{
    const AnalysedLayer& layer = examination.layer(problem.layer);
    const std::string& type = layer.type->name;
    const std::string other = type.substr(0, type.size() - 2) + std::to_string(shape.without('C').rank()) + "D";
    if (type.ends_with('D') && other != type && findLayerType(other))
        proposals.push_back(
            {.label = NL_TR("Fixes", "Change the type of {layer} to {type}")
                          .withName("layer", layer.path)
                          .with("type", other),
             .model = changeLayer(examination.model, layer.layer->id, [&](Layer& changed) { changed.type = other; })});
}

void proposeRereading(const Examination& examination, LayerIndex input, std::string wanted, Proposals& proposals)
{
    const AnalysedLayer& giver = examination.layer(input);
    const Sizes& sizes = giver.shape->sizes;
    if (std::erase(wanted, 'C') == 0 || wanted.empty()) {
        proposals.push_back(rereading(examination, input, wanted));
    } else if (sizes.size() == wanted.size() + 1) {
        for (const std::string& axes : {wanted == "T" ? "TC" : "C" + wanted, wanted == "T" ? "CT" : wanted + "C"})
            proposals.push_back(rereading(examination, input, axes));
    } else if (sizes.size() == wanted.size() && !giver.shape->varies()) {
        Sizes withChannel = sizes;
        withChannel.insert(withChannel.begin(), 1);
        const Message label =
            wanted == "HW" ? NL_TR("Fixes", "Read {layer} as an image with one channel")
                           : NL_TR("Fixes", "Read {layer} as {axes}, with one channel").with("axes", "C" + wanted);
        proposals.push_back({.label = label.withName("layer", giver.path),
                             .model = setAttribute(rereading(examination, input, "C" + wanted).model, giver.layer->id,
                                                   "shape", Value::arrayOf(withChannel))});
    }
}

Proposals proposeAxes(const Examination& examination, const Problem& problem, LayerIndex source)
{
    const AnalysedLayer& giver = examination.layer(source);
    const Shape& shape = *examination.layer(examination.layer(problem.layer).inputs[problem.port]).shape;
    Proposals proposals;
    proposeOtherRank(examination, problem, shape, proposals);
    if (giver.type->family == Family::Input)
        proposeRereading(examination, source, problem.wantedAxes, proposals);
    else if (giver.type->family == Family::Recurrent)
        proposals.push_back(examination.setting(source, "output", "sequence"));
    else
        proposals.push_back(examination.removal(source));
    const auto side = std::int64_t(std::llround(std::sqrt(double(shape.elements()))));
    if (shape.rank() == 1 && side * side == shape.elements())
        proposals.push_back(examination.insertion(
            NL_TR("Fixes", "Reshape {source} to a {side}×{side} image").with("side", side), problem.layer, 0, "Reshape",
            Value::object({{"shape", Value::array({1, side, side})}, {"axes", "CHW"}})));
    return proposals;
}

} // namespace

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

void explainNoRoom(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const Origins trail = trailOf(examination, problem.origins.back());
    const Origins windows = resizers(examination, trail);
    const Message axis = roleName(trail.back()->role);
    diagnostic.trail = explainSize(examination.analysis, problem.origins.back());

    LayerIndex cause = problem.layer;
    if (windows.size() > 1) {
        const SizeOrigin& last = *windows[windows.size() - 2];
        cause = last.layer;
        const Message shrank = windows.size() == 2
                                   ? NL_TR("Diagnosis", "The {axis} shrank {from} → {to} in {last}.")
                                   : NL_TR("Diagnosis", "The {axis} shrank {from} → {to} between {first} and {last}.");
        diagnostic.details.push_back(
            shrank.with("axis", axis)
                .with("from", examination.analysis.graph.origins[windows.front()->from.front()].size)
                .with("to", last.size)
                .withName("first", examination.layer(windows.front()->layer).path)
                .withName("last", examination.layer(last.layer).path));
    }
    const AnalysedLayer& start = examination.layer(trail.front()->layer);
    if (const auto axes = likelierAxes(start)) {
        cause = trail.front()->layer;
        const Message misread =
            axes == "HWC"
                ? NL_TR("Diagnosis", "{input} is declared as {channels} channels of {map}, which looks like a "
                                     "channels-last image.")
                : NL_TR("Diagnosis", "{input} is declared as {channels} channels of {map}, which looks like a "
                                     "channels-first image.");
        diagnostic.details.push_back(misread.withName("input", start.path)
                                         .with("channels", start.shape->size('C'))
                                         .with("map", start.shape->without('C').sizesText()));
    }
    const SizeOrigin& failure = *trail.back();
    diagnostic.details.push_back(NL_TR("Diagnosis", "The {axis} here would be {arithmetic} {size}.")
                                     .with("axis", axis)
                                     .with("arithmetic", diagnostic.trail.back().arithmetic)
                                     .with("size", failure.window.outputSize(*diagnostic.trail.back().before)));
    diagnostic.trail.back().size = failure.window.outputSize(*diagnostic.trail.back().before);
    examination.report(std::move(diagnostic), problem.layer, cause).propose = [&examination, &problem] {
        return proposeRoom(examination, problem);
    };
}

void explainMismatch(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    // Of two sizes that differ, the one decided later is the likelier mistake.
    const auto decidedBy = [&](OriginId side, OriginId other) {
        const Origins windows = resizers(examination, ownPart(examination, side, other));
        const Origins own = ownPart(examination, side, other);
        const auto isWindow = [](const SizeOrigin* step) { return step->kind == SizeOrigin::Kind::Window; };
        const auto setter = std::find_if_not(own.rbegin(), own.rend(), isWindow);
        return std::max(windows.empty() ? none : windows.back()->layer, setter == own.rend() ? none : (*setter)->layer);
    };
    OriginId later = problem.origins[0];
    OriginId earlier = problem.origins[1];
    if (decidedBy(earlier, later) > decidedBy(later, earlier))
        std::swap(later, earlier);
    if (roundedAway(examination, ownPart(examination, earlier, later)))
        std::swap(later, earlier);
    const SizeOrigin* rounding = roundedAway(examination, ownPart(examination, later, earlier));
    const LayerIndex cause = rounding ? rounding->layer : decidedBy(later, earlier);
    if (cause != none) {
        const SizeOrigin& origin = examination.analysis.graph.origins[later];
        diagnostic.trail = explainSize(examination.analysis, later);
        const Message sentence =
            rounding ? NL_TR("Diagnosis", "{cause} rounds off a {axis} of {size}, which enlarging cannot undo.")
                     : NL_TR("Diagnosis", "The {axis} of {size} comes from {cause}.");
        const std::int64_t size =
            rounding ? examination.analysis.graph.origins[rounding->from.front()].size : origin.size;
        diagnostic.details.push_back(sentence.with("axis", roleName(origin.role))
                                         .with("size", Shape{{size}, "C"}.sizesText())
                                         .withName("cause", examination.layer(cause).path));
    }
    examination.report(std::move(diagnostic), problem.layer, cause == none ? problem.layer : cause).propose =
        [&examination, &problem, later, earlier] { return proposeMatch(examination, problem, later, earlier); };
}

void explainWrongAxes(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const LayerIndex source = axesSource(examination, examination.layer(problem.layer).inputs[problem.port]);
    diagnostic.details.push_back(
        NL_TR("Diagnosis", "Those axes come from {cause}.").withName("cause", examination.layer(source).path));
    examination.report(std::move(diagnostic), problem.layer, source).propose = [&examination, &problem, source] {
        return proposeAxes(examination, problem, source);
    };
}

} // namespace netloom
