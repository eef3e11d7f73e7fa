#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Formula.h"

namespace netloom {
namespace {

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
    for (const char role : mergedAxes(layer, layer.inputs())) {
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
            merged.length = source.length;
    }
    return merged;
}

std::vector<ValueId> alignedInputs(Lowering& layer, const TracedShape& merged)
{
    std::vector<ValueId> inputs = layer.inputs();
    for (int port = 0; port < std::ssize(inputs); ++port)
        inputs[port] = alignedTo(layer, port, merged.length);
    return inputs;
}

/// The first input times `first`, and each other one times `others`.
ValueId lowerSum(Lowering& layer, const Message& mismatch, double first, double others)
{
    const auto shape = linedUp(layer, mismatch);
    if (!shape)
        return none;
    op::Add sum;
    if (first != 1 || others != 1) {
        sum.factors.assign(layer.inputs().size(), others);
        sum.factors.front() = first;
    }
    return layer.emit(sum, alignedInputs(layer, *shape), *shape);
}

Message cannotLineUp()
{
    return NL_TR("Layers",
                 "{layer} cannot line up {first} and {second}: the {axis} is {firstSize} against {secondSize}.");
}

ValueId lowerAdd(Lowering& layer)
{
    return lowerSum(
        layer,
        NL_TR("Layers", "{layer} cannot add {first} and {second}: the {axis} is {firstSize} against {secondSize}."), 1,
        1);
}

ValueId lowerAverage(Lowering& layer)
{
    const double share = 1 / double(layer.inputs().size());
    return lowerSum(layer, cannotLineUp(), share, share);
}

ValueId lowerPairwise(Lowering& layer, op::Combine::Kind kind)
{
    const auto shape = linedUp(layer, cannotLineUp());
    if (!shape)
        return none;
    const std::vector<ValueId> inputs = alignedInputs(layer, *shape);
    ValueId value = inputs.front();
    for (const ValueId next : std::span(inputs).subspan(1))
        value = layer.emit(op::Combine{.kind = kind}, {value, next}, *shape);
    return value;
}

/// Each sample's parts meet at a place of its own, so both are shifted into the joined length, and added.
ValueId joinedInTime(Lowering& layer, ValueId first, ValueId second, TracedShape shape)
{
    LengthRule rule;
    for (const ValueId part : {first, second}) {
        const TracedShape traced = layer.traced(part);
        if (traced.shape.varies())
            rule.from.push_back(traced.length);
        else
            rule.formula.offset += traced.shape.size('T');
    }
    const std::int64_t size = rule.from.empty() ? rule.formula.offset : varyingSize;
    const OriginId origin = layer.settingOrigin('T', size, "shape");
    shape.length = rule.from.empty() ? none : layer.addLength(rule);
    const auto shifted = [&](ValueId part, op::Resample::Origin from) {
        TracedShape longer = layer.traced(part);
        longer.set(layer.graph(), origin);
        longer.length = shape.length;
        return resampled(layer, {.role = 'T', .origin = from}, part, longer);
    };
    shape.set(layer.graph(), origin);
    return layer.emit(op::Add{},
                      {shifted(first, op::Resample::Origin::Start), shifted(second, op::Resample::Origin::EndsAlign)},
                      shape);
}

ValueId lowerConcat(Lowering& layer)
{
    const char role = layer["axis"].text().front();
    SizeOrigin sum{.kind = SizeOrigin::Kind::Sum, .role = role};
    bool varies = false;
    for (const ValueId value : layer.inputs()) {
        const ValueInfo& input = layer.graph().values[value];
        varies |= input.shape.size(role) == varyingSize;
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
             .suggestions = {{"axis", mergedAxes(layer, layer.inputs()).substr(0, 1)}}});

    auto shape = linedUp(
        layer,
        NL_TR("Layers", "{layer} cannot join {first} and {second}: the {axis} is {firstSize} against {secondSize}."),
        role);
    if (!shape)
        return none;
    if (varies) {
        ValueId value = layer.input();
        for (const ValueId next : std::span(layer.inputs()).subspan(1))
            value = joinedInTime(layer, value, next, *shape);
        return value;
    }
    shape->set(layer.graph(), layer.addOrigin(sum));
    return layer.emit(op::Concat{.role = role}, alignedInputs(layer, *shape), *shape);
}

Message inputCount(const Settings&, std::size_t count)
{
    return NL_TR_N("Layers", "%n input(s)").counted(std::int64_t(count));
}

Message concatSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "along {role}").with("role", settings["axis"].text());
}

LayerType merge(std::string name, std::string stem, Message help, decltype(LayerType::lower) lower)
{
    return {.name = std::move(name),
            .family = Family::Merge,
            .help = std::move(help),
            .stem = std::move(stem),
            .leastInputs = 2,
            .mostInputs = LayerType::anyNumber,
            .summary = inputCount,
            .lower = std::move(lower)};
}

} // namespace

std::string mergedAxes(const Lowering& layer, std::span<const ValueId> values)
{
    std::string axes;
    for (const ValueId value : values)
        for (const char role : layer.shape(value).axes)
            if (axes.find(role) == std::string::npos)
                axes += role;
    for (const ValueId value : values)
        if (layer.shape(value).rank() == axes.size())
            return layer.shape(value).axes;
    return axes;
}

ValueId failMismatch(Lowering& layer, const Message& message, char role)
{
    return failBetween(layer, message, 0, 1, role);
}

std::vector<LayerType> mergeLayers()
{
    LayerType concat =
        merge("Concat", "concat", NL_TR("Layers", "Joins its inputs end to end along one axis."), lowerConcat);
    concat.attributes = {axisAttribute(NL_TR("Layers", "The role of the axis that grows."), "C")};
    concat.summary = concatSummary;
    return {
        merge("Add", "add",
              NL_TR("Layers", "Adds its inputs, lined up by axis role. Missing and size-1 axes are repeated."),
              lowerAdd),
        merge("Subtract", "subtract", NL_TR("Layers", "Takes its other inputs from the first, lined up by axis role."),
              [](Lowering& layer) { return lowerSum(layer, cannotLineUp(), 1, -1); }),
        merge("Multiply", "multiply", NL_TR("Layers", "Multiplies its inputs value by value, lined up by axis role."),
              [](Lowering& layer) { return lowerPairwise(layer, op::Combine::Kind::Multiply); }),
        merge("Average", "average", NL_TR("Layers", "Gives the mean of its inputs, lined up by axis role."),
              lowerAverage),
        merge("Maximum", "maximum",
              NL_TR("Layers", "Keeps the largest of its inputs at each place, lined up by axis role."),
              [](Lowering& layer) { return lowerPairwise(layer, op::Combine::Kind::Maximum); }),
        concat,
        formulaLayer(),
    };
}

} // namespace netloom
