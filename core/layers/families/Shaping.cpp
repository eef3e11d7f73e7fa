#include "base/Json.h"
#include "base/Text.h"
#include "layers/families/Axes.h"
#include "layers/families/Families.h"

#include <algorithm>

namespace netloom {
namespace {

ValueId lowerFlatten(Lowering& layer)
{
    const TracedShape input = layer.traced(layer.input());
    if (input.shape.varies())
        return layer.fail({.code = code::varyingLength,
                           .message = NL_TR("Layers", "{layer} cannot flatten {shape}, because its length varies.")
                                          .with("shape", input.shape.text()),
                           .port = 0});
    if (input.shape.axes == "C")
        return layer.input();
    TracedShape shape;
    shape.set(
        layer.graph(),
        layer.addOrigin(
            {.kind = SizeOrigin::Kind::Product, .role = 'C', .size = input.shape.elements(), .from = input.origins}));
    return layer.emit(op::Reorder{}, {layer.input()}, shape, layer.type(layer.input()));
}

/// A varying length must stay the T axis, with the same number of values before and after it.
bool keepsLength(const Shape& input, const Shape& output)
{
    const auto before = [](const Shape& shape) { return product(std::span(shape.sizes).first(shape.axes.find('T'))); };
    return input.varies() == output.varies() && (!input.varies() || before(input) == before(output));
}

ValueId failCount(Lowering& layer, const Shape& input, const Shape& wanted)
{
    Problem problem{.code = code::reshapeCount,
                    .message = NL_TR_N("Layers", "{layer} cannot arrange the %n value(s) of {input} as {wanted}.")
                                   .counted(input.elements())
                                   .with("input", input.sizesText())
                                   .with("wanted", toJson(layer["shape"])),
                    .attribute = "shape"};
    const std::size_t channelAxis = wanted.has('C') ? wanted.axes.find('C') : 0;
    for (std::size_t turn = 0; turn < wanted.rank(); ++turn) {
        Value::Array sizes = layer["shape"].items();
        sizes[(channelAxis + turn) % wanted.rank()] = -1;
        problem.suggestions.push_back({"shape", sizes});
    }
    return layer.fail(std::move(problem));
}

ValueId lowerReshape(Lowering& layer)
{
    const auto axes = declaredAxes(layer);
    if (!axes)
        return none;
    const TracedShape input = layer.traced(layer.input());
    Shape wanted{.axes = *axes};
    for (const Value& size : layer["shape"].items())
        wanted.sizes.push_back(size.isNull() ? varyingSize : size.integer());

    // An open T keeps a varying length. One other open size takes whatever is left.
    const Shape fixed = input.shape.varies() && wanted.varies() ? wanted.without('T') : wanted;
    Sizes known = fixed.sizes;
    if (std::erase(known, varyingSize) > 1)
        return layer.fail({.code = code::badValue,
                           .message = NL_TR("Layers", "{layer} leaves more than one size open. Only one may be -1."),
                           .attribute = "shape"});
    for (const char role : fixed.axes)
        if (fixed.size(role) == varyingSize)
            wanted = wanted.with(role, input.shape.elements() / product(known));

    if (!keepsLength(input.shape, wanted))
        return layer.fail({.code = code::varyingLength,
                           .message = NL_TR("Layers", "{layer} gets {shape}, whose length varies. Its shape must keep "
                                                      "that length as an open T axis in the same place.")
                                          .with("shape", input.shape.text()),
                           .attribute = "shape"});
    if (wanted.elements() != input.shape.elements())
        return failCount(layer, input.shape, wanted);

    TracedShape shape{.length = input.length};
    for (const char role : wanted.axes)
        shape.set(layer.graph(), layer.settingOrigin(role, wanted.size(role), "shape"));
    return layer.emit(op::Reorder{}, {layer.input()}, shape, layer.type(layer.input()));
}

Message reshapeSummary(const Settings& settings, std::size_t)
{
    std::vector<std::string> sizes;
    for (const Value& size : settings["shape"].items())
        sizes.push_back(size.integer() > 0 ? toJson(size) : "?");
    return NL_TR("Layers", "to {shape}").with("shape", joined(sizes, "×"));
}

ValueId lowerPermute(Lowering& layer)
{
    const TracedShape input = layer.traced(layer.input());
    const std::string& order = layer["axes"].text();
    if (!std::ranges::is_permutation(order, input.shape.axes)) {
        std::string mended = input.shape.ordered(order).axes;
        std::ranges::copy_if(input.shape.axes, std::back_inserter(mended),
                             [&](char role) { return order.find(role) == std::string::npos; });
        return layer.fail(
            {.code = code::badValue,
             .message = NL_TR("Layers", "{layer} lists the axes {axes}, but it gets {shape}. It must name "
                                        "each of those once; a Reshape can rename them.")
                            .with("axes", order)
                            .with("shape", input.shape.text()),
             .attribute = "axes",
             .suggestions = {{"axes", mended}}});
    }
    // Memory order goes by role, so the numbers stay where they are.
    if (layer.type(layer.input()) == DataType::Int32)
        return resampled(layer, {}, layer.input(), input.ordered(order));
    return layer.emit(op::Add{}, {layer.input()}, input.ordered(order));
}

Message permuteSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "to {shape}").with("shape", settings["axes"].text());
}

} // namespace

std::vector<LayerType> shapeLayers()
{
    const Message group = NL_TR("Layers", "Output");
    return {
        {.name = "Flatten",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Lines up all values along one axis, in the input's axis order."),
         .stem = "flatten",
         .firstIndexPort = 0,
         .summary = fixedSummary(NL_TR("Layers", "to one axis")),
         .lower = lowerFlatten},
        {.name = "Reshape",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Reads the same values, in the same order, as another shape. It moves no axes."),
         .stem = "reshape",
         .firstIndexPort = 0,
         .attributes = {{.key = "shape",
                         .kind = Kind::Sizes,
                         .label = NL_TR("Layers", "Shape"),
                         .help = NL_TR("Layers", "The new sizes. One may be -1, for whatever is left."),
                         .group = group,
                         .starter = Value::array(Value::Array(1, -1)),
                         .required = true},
                        {.key = "axes",
                         .kind = Kind::Axes,
                         .label = NL_TR("Layers", "Axes"),
                         .help = NL_TR("Layers", "One letter a size: C channels, T time, D depth, H height, W width."),
                         .group = group}},
         .summary = reshapeSummary,
         .lower = lowerReshape},
        {.name = "Permute",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Puts the axes in another order. Only Flatten, Reshape and the outputs notice."),
         .stem = "permute",
         .firstIndexPort = 0,
         .attributes = {{.key = "axes",
                         .kind = Kind::Axes,
                         .label = NL_TR("Layers", "Axes"),
                         .help = NL_TR("Layers", "The letters of the input's axes, in their new order."),
                         .group = group,
                         .starter = "HWC",
                         .required = true}},
         .summary = permuteSummary,
         .lower = lowerPermute},
    };
}

} // namespace netloom
