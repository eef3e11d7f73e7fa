#include "exchange/onnx/out/Operators.h"

#include <numbers>

namespace netloom::onnx::out {
namespace {

std::string activated(Site& site, const std::string& x, const op::Activation& activation)
{
    using enum op::Function;
    switch (activation.function) {
    case Relu:
        return site.node("Relu", {x});
    case Relu6:
        return site.node("Clip", {x, site.number("min", 0), site.number("max", 6)});
    case LeakyRelu:
        return site.node("LeakyRelu", {x}, {{"alpha", float(activation.slope)}});
    case Elu:
        return site.node("Elu", {x});
    case Selu:
        return site.node("Selu", {x});
    case Gelu: {
        // Runtimes know these five nodes, in this order, and fuse them.
        const std::string erf = site.node("Erf", {site.node("Div", {x, site.number("root2", std::numbers::sqrt2)})});
        const std::string twice = site.node("Mul", {x, site.node("Add", {erf, site.number("one", 1)})});
        return site.node("Mul", {twice, site.number("half", 0.5)});
    }
    case Silu:
        return site.node("Mul", {x, site.node("Sigmoid", {x})});
    case Mish:
        return site.node("Mul", {x, site.node("Tanh", {site.node("Softplus", {x})})});
    case HardSwish:
        return site.node("HardSwish", {x});
    case HardSigmoid:
        return site.node("HardSigmoid", {x}, {{"alpha", 1.0F / 6}, {"beta", 0.5F}});
    case Softplus:
        return site.node("Softplus", {x});
    case Sigmoid:
        return site.node("Sigmoid", {x});
    case Tanh:
        break;
    }
    return site.node("Tanh", {x});
}

/// The order of the first value that has all the axes, which then needs no transposing.
std::string mergedOrder(Site& site, const std::vector<ValueId>& values, const Shape& merged)
{
    for (const ValueId value : values)
        if (site.shape(value).rank() == merged.rank())
            return site.asItLies(value).axes;
    return "N" + merged.axes;
}

/// Applies an operator that takes two inputs to all of the op's, from the left.
Placed chained(Site& site, const Op& step, const std::string& type)
{
    Placed result = site.arranged(step.inputs.front(), mergedOrder(site, step.inputs, site.shape(step.output)));
    for (const ValueId next : std::span(step.inputs).subspan(1))
        result.name = site.node(type, {result.name, site.arranged(next, result.axes).name});
    return result;
}

/// ONNX's Concat does not broadcast, so a part must first fill the other axes.
std::string spread(Site& site, const std::vector<ValueId>& parts, ValueId part, const std::string& order, char joined)
{
    const Placed x = site.arranged(part, order);
    const Shape& whole = *site.layer().shape;
    Sizes sizes;
    for (const char role : order)
        sizes.push_back(role == joined || site.shape(part).size(role) == whole.size(role) ? 1 : whole.size(role));
    if (std::ranges::count(sizes, 1) == std::ssize(sizes))
        return x.name;
    const auto open = std::ranges::find(sizes, varyingSize);
    if (open == sizes.end())
        return site.node("Expand", {x.name, site.integers("shape", sizes)});

    const ValueId sequence = *std::ranges::find_if(parts, [&](ValueId other) { return site.shape(other).varies(); });
    Names pieces{site.integers("shape", Sizes(sizes.begin(), open)), site.sizeOf(site.asItLies(sequence), 'T')};
    if (open + 1 != sizes.end())
        pieces.push_back(site.integers("shape", Sizes(open + 1, sizes.end())));
    return site.node("Expand", {x.name, site.node("Concat", pieces, {{"axis", 0}})});
}

} // namespace

Placed written(Site& site, const Op& step, const op::Linear&)
{
    Placed x = site.channelsLast(step.inputs[0]);
    const ValueId weight = step.inputs[1];
    const bool hasBias = step.inputs.size() > 2;
    if (x.axes == "NC") {
        Names inputs{x.name, site.parameter(weight)};
        if (hasBias)
            inputs.push_back(site.parameter(step.inputs[2]));
        return {site.node("Gemm", inputs, {{"transB", 1}}), x.axes};
    }
    constexpr std::array<std::size_t, 2> swapped{1, 0};
    x.name = site.node("MatMul", {x.name, site.derived(weight, "_transposed", site.known(weight).permuted(swapped))});
    if (hasBias)
        x.name = site.node("Add", {x.name, site.parameter(step.inputs[2])});
    return x;
}

Placed written(Site& site, const Op& step, const op::Lookup&)
{
    std::string order = site.asItLies(step.inputs[0]).axes;
    std::erase(order, 'C');
    return {site.node("Gather", {site.parameter(step.inputs[1]), site.arranged(step.inputs[0], order).name}),
            order + "C"};
}

Placed scaled(Site& site, const Op& step, Placed x)
{
    const Sizes sizes = perChannel(x, site.shape(step.output).size('C'));
    for (std::size_t port = 1; port < step.inputs.size(); ++port)
        x.name = site.node(port == 1 ? "Mul" : "Add", {x.name, site.parameter(step.inputs[port], sizes)});
    return x;
}

Placed written(Site& site, const Op& step, const op::Scale&)
{
    return scaled(site, step, site.asItLies(step.inputs[0]));
}

Placed written(Site& site, const Op& step, const op::Standardise& standardise)
{
    const Placed x = site.asItLies(step.inputs[0]);
    const auto listed = [&](const std::string& purpose, const std::vector<double>& numbers) {
        return site.constant(purpose, floats(numbers, perChannel(x, std::ssize(numbers))));
    };
    const std::string centred = site.node("Sub", {x.name, listed("mean", standardise.mean)});
    return {site.node("Div", {centred, listed("std", standardise.deviation)}), x.axes};
}

Placed written(Site& site, const Op& step, const op::Activation& activation)
{
    const Placed x = site.asItLies(step.inputs[0]);
    return {activated(site, x.name, activation), x.axes};
}

Placed written(Site& site, const Op& step, const op::Map& map)
{
    using enum op::Map::Kind;
    const Placed x = site.asItLies(step.inputs[0]);
    if (map.kind == Fill)
        return {site.node("Expand", {site.number("number", map.number), site.node("Shape", {x.name})}), x.axes};
    if (map.kind == Exp || map.kind == Log || map.kind == Abs || (map.kind == Power && map.number == 0.5))
        return {site.node(map.kind == Exp   ? "Exp"
                          : map.kind == Log ? "Log"
                          : map.kind == Abs ? "Abs"
                                            : "Sqrt",
                          {x.name}),
                x.axes};
    return {site.node(map.kind == Shift   ? "Add"
                      : map.kind == Times ? "Mul"
                                          : "Pow",
                      {x.name, site.number("number", map.number)}),
            x.axes};
}

Placed written(Site& site, const Op& step, const op::Prelu&)
{
    const Placed x = site.asItLies(step.inputs[0]);
    const ValueId slopes = step.inputs[1];
    return {site.node("PRelu", {x.name, site.parameter(slopes, perChannel(x, site.known(slopes).elements()))}), x.axes};
}

Placed written(Site& site, const Op& step, const op::Softmax& softmax)
{
    const Placed x = site.asItLies(step.inputs[0]);
    return {site.node(softmax.log ? "LogSoftmax" : "Softmax", {x.name}, {{"axis", x.axis('C')}}), x.axes};
}

Placed written(Site& site, const Op& step, const op::Add& add)
{
    // Layers give factors only to subtract or to average.
    if (add.factors.empty() || add.factors.back() == -1)
        return chained(site, step, add.factors.empty() ? "Add" : "Sub");
    const std::string order = mergedOrder(site, step.inputs, site.shape(step.output));
    Names terms;
    for (const ValueId value : step.inputs)
        terms.push_back(site.arranged(value, order).name);
    return {site.node("Mean", terms), order};
}

Placed written(Site& site, const Op& step, const op::Combine& combine)
{
    using enum op::Combine::Kind;
    static const std::map<op::Combine::Kind, std::string> types{
        {Multiply, "Mul"}, {Maximum, "Max"}, {Minimum, "Min"}, {Divide, "Div"}, {Power, "Pow"}};
    return chained(site, step, types.at(combine.kind));
}

Placed writtenConcat(Site& site)
{
    const char role = site.layer().settings()["axis"].text().front();
    std::vector<ValueId> parts(site.layer().inputs.size());
    for (std::size_t port = 0; port < parts.size(); ++port)
        parts[port] = site.input(port);
    Placed result{.axes = mergedOrder(site, parts, *site.layer().shape)};
    Names inputs;
    for (const ValueId part : parts)
        inputs.push_back(spread(site, parts, part, result.axes, role));
    result.name = site.node("Concat", inputs, {{"axis", result.axis(role)}});
    return result;
}

} // namespace netloom::onnx::out
