#include "diagnosis/ShapeRules.h"

#include "graph/Edits.h"
#include "ops/Lengths.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace netloom {
namespace {

/// The steps of the first trail after it parts from the second.
Origins ownPart(const Examination& examination, OriginId origin, OriginId other)
{
    Origins trail = trailOf(examination, origin);
    trail.erase(trail.begin(), std::ranges::mismatch(trail, trailOf(examination, other)).in1);
    return trail;
}

/// An input's shape, with a varying length as it would be for an example.
Shape shapeAt(const Examination& examination, const Problem& problem, std::size_t port)
{
    const OpGraph& graph = examination.analysis.graph;
    const ValueInfo& value = graph.values[examination.layer(examination.layer(problem.layer).inputs[port]).value];
    if (!value.shape.varies())
        return value.shape;
    return value.shape.with('T', std::max<std::int64_t>(lengthsFrom(graph, exampleLength)[value.length], 1));
}

/// Brings one input of a merge down to the other's spatial sizes, and across to its channels.
void proposeAdapter(const Examination& examination, const Problem& problem, std::size_t port, std::size_t otherPort,
                    Proposals& proposals)
{
    const Shape have = shapeAt(examination, problem, port);
    const Shape want = shapeAt(examination, problem, otherPort);
    const Shape space = have.ordered("TDHW");
    const std::string rank = std::to_string(space.rank()) + "D";
    const std::int64_t stride =
        space.rank() == 0 ? 1 : std::llround(double(space.sizes[0]) / double(want.size(space.axes[0])));
    if (space.rank() == 0)
        proposals.push_back(examination.insertion(NL_TR("Fixes", "Project {source} with a Dense"), problem.layer, port,
                                                  "Dense", Value::object({{"units", want.size('C')}})));
    if (stride < 1 || !findLayerType("Conv" + rank))
        return;
    Value pool = Value::object({{"kernel", stride}});
    if (!problem.lengths.empty())
        pool.set("padding", "same");
    if (stride > 1)
        proposals.push_back(examination.insertion(NL_TR("Fixes", "Pool {source} before {layer}"), problem.layer, port,
                                                  "AvgPool" + rank, pool));
    proposals.push_back(examination.insertion(
        NL_TR("Fixes", "Project {source} with a 1×1 convolution"), problem.layer, port, "Conv" + rank,
        Value::object({{"filters", want.size('C')}, {"kernel", 1}, {"stride", stride}})));
    proposals.back().alternatives = "projection";

    // Windows without padding leave the other path a few cells short of any stride.
    const std::int64_t within = space.sizes[0] / want.size(space.axes[0]);
    if (within < 1 || space.ordered(want.axes).rank() < space.rank())
        return;
    const AnalysedLayer& merge = examination.layer(problem.layer);
    Proposal cropped = examination.insertion(
        NL_TR("Fixes", "Project {source} with a 1×1 convolution, and crop it to {other}")
            .withName("other", examination.layer(merge.inputs[otherPort]).path),
        problem.layer, port, "Conv" + rank,
        Value::object({{"filters", want.size('C')}, {"kernel", 1}, {"stride", std::max(within, stride)}}));
    const LayerId crop = nextId(cropped.model);
    cropped.model = insertBefore(cropped.model, merge.source, port,
                                 {.name = freeName(examination.graphOf(problem.layer), "crop"), .type = "Crop"});
    cropped.model = examination.wired(cropped.model, merge.inputs[otherPort], problem.layer, crop, 1);
    cropped.alternatives = "projection";
    proposals.push_back(cropped);
    if (within < stride) {
        cropped.model = setAttribute(cropped.model, nextId(examination.model), "stride", within);
        proposals.push_back(std::move(cropped));
    }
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

/// Pads or crops an input to the other's size, as U-Nets do, `port` first. A loss's target is never changed.
void proposeTrimming(const Examination& examination, const Problem& problem, std::size_t port, Proposals& proposals)
{
    const AnalysedLayer& layer = examination.layer(problem.layer);
    for (const std::size_t changed : {port, problem.port - port}) {
        const LayerIndex other = layer.inputs[problem.port - changed];
        if (layer.type->family != Family::Merge && (changed != 0 || !layer.type->isLoss()))
            continue;
        for (const auto& [type, label] : {std::pair("Pad", NL_TR("Fixes", "Pad {source} to the size of {other}")),
                                          std::pair("Crop", NL_TR("Fixes", "Crop {source} to the size of {other}"))}) {
            Proposal proposal = examination.insertion(label.withName("other", examination.layer(other).path),
                                                      problem.layer, changed, type);
            proposal.model =
                examination.wired(std::move(proposal.model), other, problem.layer, nextId(examination.model), 1);
            proposal.alternatives = "trimming";
            proposals.push_back(std::move(proposal));
        }
    }
}

/// Makes a transposed convolution or an Upsample on the way to `port` reach the other input's size.
void proposeEnlarging(const Examination& examination, const Problem& problem, LayerIndex index, std::size_t port,
                      Proposals& proposals)
{
    const AnalysedLayer& layer = examination.layer(index);
    const bool transposed = findAttribute(layer.type->attributes, "output_padding");
    const std::string key = transposed ? "output_padding" : "factor";
    if (!findAttribute(layer.type->attributes, key))
        return;
    const Shape whole = shapeAt(examination, problem, port);
    const Shape have = whole.ordered(whole.ordered("DHW").rank() > 0 ? "DHW" : "T");
    const Shape want = shapeAt(examination, problem, problem.port - port);
    Sizes setting = layer.settings().perAxis(key);
    setting.resize(std::max<std::size_t>(have.rank(), 1), setting.front());
    for (std::size_t axis = 0; axis < have.rank(); ++axis) {
        const std::int64_t wanted = want.size(have.axes[axis]);
        setting[axis] =
            transposed ? setting[axis] + wanted - have.sizes[axis] : setting[axis] * wanted / have.sizes[axis];
    }
    const bool allEqual = std::ranges::count(setting, setting.front()) == std::ssize(setting);
    proposals.push_back(examination.setting(index, key, allEqual ? Value(setting.front()) : Value::arrayOf(setting)));
    if (transposed)
        proposals.push_back(examination.setting(index, "padding", "same"));
}

/// What is left once no setting helps: a new layer before the merge or loss.
void proposeNewLayers(const Examination& examination, const Problem& problem, std::size_t port, Proposals& proposals)
{
    const auto cells = [&](std::size_t which) {
        return double(shapeAt(examination, problem, which).without('C').elements());
    };
    // Beyond this, trimming would throw away or invent a large part of each sample.
    constexpr double mostTrimmed = 1.6;
    if (std::max(cells(0) / cells(problem.port), cells(problem.port) / cells(0)) < mostTrimmed)
        proposeTrimming(examination, problem, port, proposals);
    if (examination.layer(problem.layer).type->family == Family::Merge) {
        proposeAdapter(examination, problem, problem.port, 0, proposals);
        proposeAdapter(examination, problem, 0, problem.port, proposals);
    }
}

Proposals proposeMatch(const Examination& examination, const Problem& problem, OriginId later, OriginId earlier)
{
    const std::vector<SizeOrigin>& origins = examination.analysis.graph.origins;
    Proposals proposals;
    Origins windows;
    const auto portOf = [&](OriginId side) { return std::size_t(side == problem.origins[1] ? problem.port : 0); };
    for (const auto& [side, other] : {std::pair(later, earlier), std::pair(earlier, later)}) {
        if (side == none)
            continue;
        const SizeOrigin& origin = origins[side];
        if (origin.kind == SizeOrigin::Kind::Setting && origin.attribute != "shape")
            proposals.push_back(
                examination.setting(origin.layer, origin.attribute, other == none ? 1 : origins[other].size));
        const Origins own = ownPart(examination, side, other);
        for (const SizeOrigin* step : own | std::views::reverse)
            if (step->kind == SizeOrigin::Kind::Formula)
                proposeEnlarging(examination, problem, step->layer, portOf(side), proposals);
        std::ranges::copy(resizers(examination, own), std::back_inserter(windows));
    }
    proposeSamePadding(examination, windows, proposals);
    if (roundedAway(examination, ownPart(examination, later, earlier)))
        proposeTrimming(examination, problem, portOf(later), proposals);
    proposeNewLayers(examination, problem, portOf(later), proposals);
    return proposals;
}

/// The layers that changed one varying length after it parted from another, the last first.
std::vector<LayerIndex> lengthChangers(const OpGraph& graph, LengthId length, LengthId other)
{
    const auto before = [&](LengthId rule) {
        return graph.lengths[rule].from.empty() ? none : graph.lengths[rule].from.front();
    };
    std::vector<LayerIndex> layers;
    // A rule always comes after those that it is made from.
    while (length != other && length != none) {
        if (length < other) {
            other = before(other);
        } else {
            layers.push_back(graph.lengths[length].layer);
            length = before(length);
        }
    }
    return layers;
}

void explainLengths(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const OpGraph& graph = examination.analysis.graph;
    const auto [earlier, later] = std::minmax(problem.lengths[0], problem.lengths[1]);
    const std::vector<LayerIndex> changers = lengthChangers(graph, later, earlier);
    const std::size_t port = later == problem.lengths[1] ? problem.port : 0;
    diagnostic.details.push_back(NL_TR("Diagnosis", "The length was last changed by {cause}.")
                                     .withName("cause", examination.layer(changers.front()).path));
    examination.report(std::move(diagnostic), problem.layer, changers.front()).propose = [&examination, &problem,
                                                                                          changers, port] {
        Proposals proposals;
        Model padded = examination.model;
        for (const LayerIndex index : changers) {
            proposeEnlarging(examination, problem, index, port, proposals);
            if (!findAttribute(examination.layer(index).type->attributes, "padding"))
                continue;
            padded = examination.changed(std::move(padded), index, "padding", "same");
            Proposal proposal = examination.setting(index, "padding", "same");
            if (index != changers.front())
                proposal = {.label = NL_TR("Fixes", "Give same padding to the layers from {first} to {last}")
                                         .withName("first", examination.layer(index).path)
                                         .withName("last", examination.layer(changers.front()).path),
                            .model = padded};
            proposal.alternatives = "padding";
            proposals.push_back(std::move(proposal));
        }
        proposeNewLayers(examination, problem, port, proposals);
        return proposals;
    };
}

} // namespace

void explainMismatch(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    if (!problem.lengths.empty()) {
        explainLengths(examination, problem, std::move(diagnostic));
        return;
    }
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

} // namespace netloom
