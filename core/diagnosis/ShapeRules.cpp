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

/// Brings one input of a merge down to the other's height and width, and across to its channels.
void proposeAdapter(const Examination& examination, const Problem& problem, std::size_t port, std::size_t otherPort,
                    Proposals& proposals)
{
    const AnalysedLayer& merge = examination.layer(problem.layer);
    const Shape& have = *examination.layer(merge.inputs[port]).shape;
    const Shape& want = *examination.layer(merge.inputs[otherPort]).shape;
    const std::int64_t stride = std::llround(double(have.size('H')) / double(want.size('H')));
    if (stride < 1 || !have.has('H'))
        return;
    if (stride > 1)
        proposals.push_back(examination.insertion(NL_TR("Fixes", "Pool {source} before {layer}"), problem.layer, port,
                                                  "AvgPool2D", Value::object({{"kernel", stride}})));
    proposals.push_back(
        examination.insertion(NL_TR("Fixes", "Project {source} with a 1×1 convolution"), problem.layer, port, "Conv2D",
                              Value::object({{"filters", want.size('C')}, {"kernel", 1}, {"stride", stride}})));
    proposals.back().alternatives = "projection";
}

Proposals proposeMatch(const Examination& examination, const Problem& problem, OriginId later, OriginId earlier)
{
    const std::vector<SizeOrigin>& origins = examination.analysis.graph.origins;
    Proposals proposals;
    Origins windows;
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

Proposals proposeAxes(const Examination& examination, const Problem& problem, LayerIndex source)
{
    const AnalysedLayer& giver = examination.layer(source);
    const Shape& shape = *examination.layer(examination.layer(problem.layer).inputs.front()).shape;
    Proposals proposals;
    if (giver.type->family != Family::Input) {
        proposals.push_back(examination.removal(source));
    } else if (!giver.shape->varies()) {
        for (const char* axes : {"CHW", "HWC"})
            proposals.push_back(rereading(examination, source, axes));
        if (giver.shape->rank() == 2) {
            const Value sizes = Value::array({1, giver.shape->sizes[0], giver.shape->sizes[1]});
            proposals.push_back(
                {.label = NL_TR("Fixes", "Read {layer} as an image with one channel").withName("layer", giver.path),
                 .model = setAttribute(rereading(examination, source, "CHW").model, giver.layer->id, "shape", sizes)});
        }
    }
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
    const LayerIndex cause = decidedBy(later, earlier);
    if (cause != none) {
        const SizeOrigin& origin = examination.analysis.graph.origins[later];
        diagnostic.trail = explainSize(examination.analysis, later);
        diagnostic.details.push_back(NL_TR("Diagnosis", "The {axis} of {size} comes from {cause}.")
                                         .with("axis", roleName(origin.role))
                                         .with("size", Shape{{origin.size}, "C"}.sizesText())
                                         .withName("cause", examination.layer(cause).path));
    }
    examination.report(std::move(diagnostic), problem.layer, cause == none ? problem.layer : cause).propose =
        [&examination, &problem, later, earlier] { return proposeMatch(examination, problem, later, earlier); };
}

void explainWrongAxes(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const LayerIndex source = axesSource(examination, examination.layer(problem.layer).inputs.front());
    diagnostic.details.push_back(
        NL_TR("Diagnosis", "Those axes come from {cause}.").withName("cause", examination.layer(source).path));
    examination.report(std::move(diagnostic), problem.layer, source).propose = [&examination, &problem, source] {
        return proposeAxes(examination, problem, source);
    };
}

} // namespace netloom
