#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Windows.h"

namespace netloom {
namespace {

using Edge = op::Resample::Edge;

/// A Pad, which grows, or a Crop, along one axis.
struct Margins {
    bool grows = true;
    char role = 0;
    std::int64_t before = 0;
    std::int64_t after = 0;
};

bool checkReflection(Lowering& layer, const TracedShape& input, const Margins& margins)
{
    const std::int64_t least = std::max(margins.before, margins.after) + 1;
    const std::int64_t size = input.shape.size(margins.role);
    if (size == varyingSize)
        layer.requireLength(LengthCheck::Kind::AtLeast, input.length, constantLength(layer, least));
    else if (size < least)
        layer.fail({.code = code::badValue,
                    .message = NL_TR("Layers", "{layer} cannot reflect {cells} cells out of a {axis} of {size}.")
                                   .with("cells", least - 1)
                                   .with("axis", roleName(margins.role))
                                   .with("size", size),
                    .attribute = "mode",
                    .suggestions = {{"mode", "edge"}}});
    return !layer.failed();
}

ValueId withMargins(Lowering& layer, ValueId value, const Margins& margins, Edge edge)
{
    const TracedShape input = layer.traced(value);
    const auto [grows, role, before, after] = margins;
    if (before + after == 0 || (edge == Edge::Reflect && !checkReflection(layer, input, margins)))
        return value;
    const std::string sign = grows ? " + " : " − ";
    const TracedShape shape = resized(layer, input, role, {.offset = grows ? before + after : -before - after},
                                      sign + std::to_string(before) + sign + std::to_string(after));
    if (shape.shape.size(role) == 0)
        return layer.fail(
            {.code = code::badValue,
             .message = NL_TR("Layers", "{layer} cuts {cells} cells from a {axis} of {size}, which leaves none.")
                            .with("cells", before + after)
                            .with("axis", roleName(role))
                            .with("size", input.shape.size(role)),
             .attribute = before > after ? "before" : "after"});
    return resampled(layer, {.role = role, .edge = edge, .start = grows ? -before : before}, value, shape);
}

/// Gives one axis the size that the second input has.
ValueId matched(Lowering& layer, ValueId value, const Margins& margins, Edge edge)
{
    const char role = margins.role;
    TracedShape shape = layer.traced(value);
    const TracedShape model = layer.traced(layer.inputs()[1]);
    const TracedShape& smaller = margins.grows ? shape : model;
    const TracedShape& larger = margins.grows ? model : shape;
    const bool smallerVaries = smaller.shape.size(role) == varyingSize;
    const bool varies = smallerVaries || larger.shape.size(role) == varyingSize;
    if (!model.shape.has(role) || (!varies && smaller.shape.size(role) > larger.shape.size(role)))
        return failMismatch(
            layer,
            margins.grows
                ? NL_TR("Layers",
                        "{layer} cannot pad {first} to match {second}: the {axis} is {firstSize} against {secondSize}.")
                : NL_TR(
                      "Layers",
                      "{layer} cannot crop {first} to match {second}: the {axis} is {firstSize} against {secondSize}."),
            role);
    if (const std::int64_t spare = larger.shape.size(role) - smaller.shape.size(role);
        !varies && margins.before > spare)
        return layer.fail(
            {.code = code::badValue,
             .message =
                 NL_TR("Layers", "{layer} has before {before}, but the {axis} of its inputs differs by only {spare}.")
                     .with("before", margins.before)
                     .with("axis", roleName(role))
                     .with("spare", spare),
             .attribute = "before",
             .suggestions = {{"before", Value()}}});
    if (varies) {
        const LengthId needed =
            layer.addLength({.from = {lengthAlong(layer, smaller, role)}, .formula = {.offset = margins.before}});
        if (smallerVaries)
            layer.requireLength(LengthCheck::Kind::AtMost, needed, lengthAlong(layer, larger, role));
        else
            layer.requireLength(LengthCheck::Kind::AtLeast, larger.length, needed);
    }
    shape.set(layer.graph(), layer.graph().values[layer.inputs()[1]].origin(role));
    if (role == 'T')
        shape.length = model.length;
    const auto origin = layer.settings().given("before") ? op::Resample::Origin::Start : op::Resample::Origin::Centred;
    return resampled(
        layer,
        {.role = role, .origin = origin, .edge = edge, .start = margins.grows ? -margins.before : margins.before},
        value, shape);
}

ValueId lowerMargins(Lowering& layer, bool grows)
{
    const std::string axes = spatialAxes(layer);
    const Sizes before = perSpatialAxis(layer, "before", axes);
    const Sizes after = perSpatialAxis(layer, "after", axes);
    const std::string& mode = layer["mode"].text();
    const Edge edge = mode == "reflect" ? Edge::Reflect : mode == "edge" ? Edge::Repeat : Edge::Zeros;
    ValueId value = layer.input();
    for (std::size_t index = 0; index < axes.size() && !layer.failed(); ++index) {
        const Margins margins{.grows = grows, .role = axes[index], .before = before[index], .after = after[index]};
        value =
            layer.inputs().size() > 1 ? matched(layer, value, margins, edge) : withMargins(layer, value, margins, edge);
    }
    return value;
}

Message marginsSummary(const Settings& settings, std::size_t inputCount)
{
    if (inputCount > 1)
        return NL_TR("Layers", "to 2nd input");
    return NL_TR("Layers", "{before} and {after}")
        .with("before", compactSizes(settings.perAxis("before")))
        .with("after", compactSizes(settings.perAxis("after")));
}

ValueId lowerUpsample(Lowering& layer)
{
    const std::string axes = spatialAxes(layer);
    const Sizes factors = perSpatialAxis(layer, "factor", axes);
    const auto kind = layer["mode"].text() == "linear" ? op::Resample::Kind::Linear : op::Resample::Kind::Nearest;
    ValueId value = layer.input();
    // The innermost axis first, while there is least to move in short runs.
    for (std::size_t index = factors.size(); index-- > 0 && !layer.failed();)
        if (const std::int64_t factor = factors[index]; factor > 1)
            value = resampled(
                layer, {.role = axes[index], .kind = kind, .step = factor}, value,
                resized(layer, layer.traced(value), axes[index], {.scale = factor}, " × " + std::to_string(factor)));
    return value;
}

Message upsampleSummary(const Settings& settings, std::size_t)
{
    return Message::verbatim("×" + compactSizes(settings.perAxis("factor")) + ", " + settings["mode"].text());
}

Attribute bySpatialAxis(std::string key, Message label, Message help, std::int64_t fallback, double least)
{
    return {.key = std::move(key),
            .kind = Kind::PerAxis,
            .label = std::move(label),
            .help = std::move(help),
            .group = NL_TR("Layers", "Output"),
            .fallback = fallback,
            .least = least,
            .most = mostWindow};
}

} // namespace

std::vector<LayerType> resizingLayers()
{
    const Attribute before =
        bySpatialAxis("before", NL_TR("Layers", "Before"),
                      NL_TR("Layers", "The cells at the start: one number, or one a spatial axis."), 0, 0);
    const Attribute after =
        bySpatialAxis("after", NL_TR("Layers", "After"),
                      NL_TR("Layers", "The cells at the end: one number, or one a spatial axis."), 0, 0);
    return {
        {.name = "Pad",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Adds cells around its input. With a second input, it pads to that one's size."),
         .stem = "pad",
         .mostInputs = 2,
         .firstIndexPort = 1,
         .attributes = {before, after,
                        choiceAttribute(
                            "mode", NL_TR("Layers", "Mode"),
                            NL_TR("Layers", "What the new cells hold: zeros, a mirror image, or the nearest cell."),
                            {"zeros", "reflect", "edge"})},
         .summary = marginsSummary,
         .lower = [](Lowering& layer) { return lowerMargins(layer, true); }},
        {.name = "Crop",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Cuts cells from the edges. With a second input, it crops to that one's size."),
         .stem = "crop",
         .mostInputs = 2,
         .firstIndexPort = 0,
         .attributes = {before, after},
         .summary = marginsSummary,
         .lower = [](Lowering& layer) { return lowerMargins(layer, false); }},
        {.name = "Upsample",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Enlarges its input by a whole factor, with nothing to learn."),
         .stem = "up",
         .attributes = {bySpatialAxis("factor", NL_TR("Layers", "Factor"),
                                      NL_TR("Layers", "How many times larger: one number, or one a spatial axis."), 2,
                                      1),
                        choiceAttribute("mode", NL_TR("Layers", "Mode"),
                                        NL_TR("Layers", "Repeat the nearest cell, or blend between neighbours."),
                                        {"nearest", "linear"})},
         .summary = upsampleSummary,
         .lower = lowerUpsample},
    };
}

} // namespace netloom
