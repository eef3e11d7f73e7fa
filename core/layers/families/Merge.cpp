#include "layers/families/Families.h"

namespace netloom {
namespace {

/// The axes of the first input that has them all; failing that, all axes in order of appearance.
std::string mergedAxes(const Lowering& layer)
{
    std::string axes;
    for (const ValueId input : layer.inputs())
        for (const char role : layer.shape(input).axes)
            if (axes.find(role) == std::string::npos)
                axes += role;
    for (const ValueId input : layer.inputs())
        if (layer.shape(input).rank() == axes.size())
            return layer.shape(input).axes;
    return axes;
}

ValueId failBetween(Lowering& layer, const Message& message, std::size_t firstPort, std::size_t port, char role)
{
    const ValueInfo& first = layer.graph().values[layer.inputs()[firstPort]];
    const ValueInfo& second = layer.graph().values[layer.inputs()[port]];
    const auto size = [&](const ValueInfo& value) { return Shape{{value.shape.size(role)}, "C"}.sizesText(); };
    return layer.fail({.code = code::shapeMismatch,
                       .message = message.with("first", first.shape.text())
                                      .with("second", second.shape.text())
                                      .with("axis", roleName(role))
                                      .with("firstSize", size(first))
                                      .with("secondSize", size(second)),
                       .port = int(port),
                       .origins = {first.origin(role), second.origin(role)}});
}

/// Lines the inputs up by role and broadcasts them. They may differ freely along `except`.
std::optional<TracedShape> linedUp(Lowering& layer, const Message& mismatch, char except = 0)
{
    TracedShape merged;
    for (const char role : mergedAxes(layer)) {
        std::optional<std::size_t> deciding;
        const auto sizeAt = [&](std::size_t port) { return layer.shape(layer.inputs()[port]).size(role); };
        for (std::size_t port = 0; port < layer.inputs().size(); ++port) {
            if (!layer.shape(layer.inputs()[port]).has(role))
                continue;
            if (!deciding || (sizeAt(*deciding) == 1 && sizeAt(port) != 1)) {
                deciding = port;
            } else if (role != except && sizeAt(port) != 1 && sizeAt(port) != sizeAt(*deciding)) {
                failBetween(layer, mismatch, *deciding, port, role);
                return std::nullopt;
            }
        }
        const ValueInfo& source = layer.graph().values[layer.inputs()[*deciding]];
        merged.set(layer.graph(), source.origin(role));
        if (role == 'T')
            merged.lengthFeed = source.lengthFeed;
    }
    return merged;
}

ValueId lowerAdd(Lowering& layer)
{
    const auto shape = linedUp(
        layer,
        NL_TR("Layers", "{layer} cannot add {first} and {second}: the {axis} is {firstSize} against {secondSize}."));
    return shape ? layer.emit(op::Add{}, layer.inputs(), *shape) : none;
}

ValueId lowerConcat(Lowering& layer)
{
    const char role = layer["axis"].text().front();
    SizeOrigin sum{.kind = SizeOrigin::Kind::Sum, .role = role};
    for (std::size_t port = 0; port < layer.inputs().size(); ++port) {
        const ValueInfo& input = layer.graph().values[layer.inputs()[port]];
        if (input.shape.size(role) == varyingSize)
            return layer.fail({.code = code::varyingLength,
                               .message = NL_TR("Layers", "{layer} cannot join along a length that varies."),
                               .attribute = "axis"});
        sum.size += input.shape.size(role);
        if (input.shape.has(role))
            sum.from.push_back(input.origin(role));
    }
    if (sum.from.empty())
        return layer.fail(
            {.code = code::wrongAxes,
             .message = NL_TR("Layers", "{layer} joins along {role}, but none of its inputs has that axis.")
                            .with("role", layer["axis"].text()),
             .attribute = "axis",
             .suggestions = {{"axis", mergedAxes(layer).substr(0, 1)}}});

    auto shape = linedUp(
        layer,
        NL_TR("Layers", "{layer} cannot join {first} and {second}: the {axis} is {firstSize} against {secondSize}."),
        role);
    if (!shape)
        return none;
    shape->set(layer.graph(), layer.addOrigin(sum));
    return layer.emit(op::Concat{.role = role}, layer.inputs(), *shape);
}

Message inputCount(const Settings&, std::size_t count)
{
    return NL_TR_N("Layers", "%n input(s)").counted(std::int64_t(count));
}

Message concatSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "along {role}").with("role", settings["axis"].text());
}

} // namespace

ValueId failMismatch(Lowering& layer, const Message& message, char role)
{
    return failBetween(layer, message, 0, 1, role);
}

std::vector<LayerType> mergeLayers()
{
    return {
        {.name = "Add",
         .family = Family::Merge,
         .help = NL_TR("Layers", "Adds its inputs, lined up by axis role. Missing and size-1 axes are repeated."),
         .stem = "add",
         .leastInputs = 2,
         .mostInputs = LayerType::anyNumber,
         .summary = inputCount,
         .lower = lowerAdd},
        {.name = "Concat",
         .family = Family::Merge,
         .help = NL_TR("Layers", "Joins its inputs end to end along one axis."),
         .stem = "concat",
         .leastInputs = 2,
         .mostInputs = LayerType::anyNumber,
         .attributes = {{.key = "axis",
                         .kind = Kind::Choice,
                         .label = NL_TR("Layers", "Axis"),
                         .help = NL_TR("Layers", "The role of the axis that grows."),
                         .group = NL_TR("Layers", "Output"),
                         .fallback = "C",
                         .choices = {"C", "T", "D", "H", "W"}}},
         .summary = concatSummary,
         .lower = lowerConcat},
    };
}

} // namespace netloom
