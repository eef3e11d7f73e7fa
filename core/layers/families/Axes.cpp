#include "layers/families/Axes.h"

#include "layers/families/Sources.h"
#include "ops/Lengths.h"

namespace netloom {

std::string spatialAxes(Lowering& layer)
{
    const Shape shape = layer.shape(layer.input());
    if (std::string axes = shape.ordered("DHW").axes; !axes.empty())
        return axes;
    if (shape.has('T'))
        return "T";
    layer.fail({.code = code::wrongAxes,
                .message = NL_TR("Layers", "{layer} needs one of the axes T, D, H and W, but it gets {shape}.")
                               .with("shape", shape.text()),
                .port = 0,
                .wantedAxes = "CHW"});
    return {};
}

Sizes perSpatialAxis(Lowering& layer, const std::string& key, const std::string& axes)
{
    Sizes sizes = layer.settings().perAxis(key);
    if (sizes.size() == 1 || sizes.size() == axes.size()) {
        sizes.resize(axes.size(), sizes.front());
        return sizes;
    }
    layer.fail(
        {.code = code::badValue,
         .message = NL_TR_N("Layers", "{layer} lists %n number(s) for {key}, but it works along {axes}: give one "
                                      "number, or one an axis.")
                        .counted(std::ssize(sizes))
                        .with("key", key)
                        .with("axes", axes),
         .attribute = key,
         .suggestions = {{.key = key, .value = sizes.back(), .discards = true}}});
    return {};
}

TracedShape resized(Lowering& layer, TracedShape shape, char role, const LengthFormula& formula,
                    const std::string& arithmetic)
{
    const std::int64_t size = shape.shape.size(role);
    if (size == varyingSize) {
        shape.length = layer.addLength({.from = {shape.length}, .formula = formula});
        return shape;
    }
    // Left unbounded, so that a size that is too large is reported, not cut.
    LengthFormula unbounded = formula;
    unbounded.most = INT64_MAX;
    if (unbounded(size) != size)
        shape.set(layer.graph(), layer.addOrigin({.kind = SizeOrigin::Kind::Formula,
                                                  .role = role,
                                                  .size = unbounded(size),
                                                  .from = {shape.origins[shape.shape.axes.find(role)]},
                                                  .arithmetic = std::to_string(size) + arithmetic}));
    return shape;
}

LengthId constantLength(Lowering& layer, std::int64_t length)
{
    return layer.addLength({.formula = {.offset = length}});
}

LengthId lengthAlong(Lowering& layer, const TracedShape& shape, char role)
{
    const std::int64_t size = shape.shape.size(role);
    return size == varyingSize ? shape.length : constantLength(layer, size);
}

ValueId resampled(Lowering& layer, const op::Resample& resample, ValueId value, TracedShape shape)
{
    return layer.emit(resample, {value}, std::move(shape), layer.type(value));
}

ValueId masked(Lowering& layer, ValueId value)
{
    if (!layer.shape(value).varies() || feedBehind(layer.graph(), value) != none)
        return value;
    return resampled(layer, {.role = 'T'}, value, layer.traced(value));
}

ValueId alignedTo(Lowering& layer, int port, LengthId length)
{
    return alignedTo(layer, port, length, layer.inputs()[port]);
}

ValueId alignedTo(Lowering& layer, int port, LengthId length, ValueId value)
{
    TracedShape shape = layer.traced(value);
    if (!shape.shape.varies() || shape.length == length)
        return value;
    if (!mayBeEqual(layer.graph(), length, shape.length)) {
        const Sizes lengths = lengthsFrom(layer.graph(), exampleLength);
        return layer.fail(
            {.code = code::shapeMismatch,
             .message = NL_TR("Layers", "{layer} lines up sequences whose lengths differ: from {example} steps "
                                        "of data, it gets {first} and {second}.")
                            .with("example", exampleLength)
                            .with("first", lengths[length])
                            .with("second", lengths[shape.length]),
             .port = port,
             .lengths = {length, shape.length}});
    }
    layer.requireLength(LengthCheck::Kind::Equal, shape.length, length);
    shape.length = length;
    return resampled(layer, {.role = 'T'}, value, shape);
}

ValueId channelPart(Lowering& layer, ValueId value, std::int64_t index, std::int64_t count)
{
    TracedShape shape = layer.traced(value);
    shape.shape = shape.shape.with('C', shape.shape.size('C') / count);
    return resampled(layer, {.start = index * shape.shape.size('C')}, value, shape);
}

} // namespace netloom
