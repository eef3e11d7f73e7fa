#include "exchange/onnx/out/Operators.h"

namespace netloom::onnx::out {
namespace {

/// The tensor, and then the op's parameters.
Names withParameters(Site& site, const Op& step, const std::string& x)
{
    Names inputs{x};
    for (const ValueId value : std::span(step.inputs).subspan(1))
        inputs.push_back(site.parameter(value));
    return inputs;
}

std::string instanceNorm(Site& site, const std::string& x, const op::GroupNorm& norm)
{
    const auto filled = [&](const std::string& purpose, double number) {
        return site.constant(purpose, floats(std::vector(norm.groups, number), {norm.groups}));
    };
    return site.node("InstanceNormalization", {x, filled("ones", 1), filled("zeros", 0)},
                     {{"epsilon", float(norm.epsilon)}});
}

/// The mean square of each channel's neighbours, by pooling along C as if it were an image's height.
std::string meanSquares(Site& site, const Placed& x, const Shape& shape, std::int64_t size)
{
    const std::string image =
        site.node("Reshape", {site.node("Mul", {x.name, x.name}), site.integers("shape", {0, 1, shape.size('C'), -1})});
    const std::string means = site.node(
        "AveragePool", {image},
        {{"kernel_shape", Sizes{size, 1}}, {"pads", Sizes{size / 2, 0, (size - 1) / 2, 0}}, {"count_include_pad", 1}});
    return site.reshaped(means, shape, x.axes).name;
}

} // namespace

Placed written(Site& site, const Op& step, const op::BatchNorm& norm)
{
    const Placed x = site.channelsFirst(step.inputs[0]);
    return {site.node("BatchNormalization", withParameters(site, step, x.name),
                      {{"epsilon", float(norm.epsilon)}, {"momentum", float(1 - norm.momentum)}}),
            x.axes};
}

Placed written(Site& site, const Op& step, const op::LayerNorm& norm)
{
    const Placed x = site.channelsLast(step.inputs[0]);
    if (norm.centred)
        return {site.node("LayerNormalization", withParameters(site, step, x.name),
                          {{"axis", -1}, {"epsilon", float(norm.epsilon)}}),
                x.axes};
    const std::string squares = site.node("Pow", {x.name, site.number("two", 2)});
    const std::string mean = site.node("ReduceMean", {squares}, {{"axes", Sizes{-1}}});
    const std::string root = site.node("Sqrt", {site.node("Add", {mean, site.number("epsilon", norm.epsilon)})});
    return scaled(site, step, {site.node("Div", {x.name, root}), x.axes});
}

Placed written(Site& site, const Op& step, const op::GroupNorm& norm)
{
    const Placed x = site.channelsFirst(step.inputs[0]);
    const Shape& shape = site.shape(step.output);
    if (step.inputs.size() == 1)
        return {instanceNorm(site, x.name, norm), x.axes};
    if (norm.groups == shape.size('C') && shape.elements() != norm.groups)
        return {
            site.node("InstanceNormalization", withParameters(site, step, x.name), {{"epsilon", float(norm.epsilon)}}),
            x.axes};
    const std::string groups = site.node("Reshape", {x.name, site.integers("shape", {0, norm.groups, -1})});
    return scaled(site, step, site.reshaped(instanceNorm(site, groups, norm), shape, x.axes));
}

Placed written(Site& site, const Op& step, const op::ResponseNorm& norm)
{
    const Placed x = site.channelsFirst(step.inputs[0]);
    const Shape& shape = site.shape(step.output);
    // ONNX Runtime's LRN takes only images, odd sizes, and an alpha and a beta above 0.
    if (norm.size % 2 == 0 || float(norm.alpha) == 0 || float(norm.beta) == 0) {
        const std::string share =
            site.node("Mul", {meanSquares(site, x, shape, norm.size), site.number("alpha", norm.alpha)});
        const std::string base = site.node("Add", {share, site.number("k", norm.k)});
        return {site.node("Div", {x.name, site.node("Pow", {base, site.number("beta", norm.beta)})}), x.axes};
    }
    const NodeAttributes attributes{
        {"size", norm.size}, {"alpha", float(norm.alpha)}, {"beta", float(norm.beta)}, {"bias", float(norm.k)}};
    std::string order = x.axes;
    for (const char role : {'H', 'W'})
        if (order.size() < 4 && !x.has(role))
            order += role;
    if (order.size() == 4)
        return {site.node("LRN", {site.arranged(step.inputs[0], order).name}, attributes), order};
    const std::string image = site.node("Reshape", {x.name, site.integers("shape", {0, shape.size('C'), -1, 1})});
    return site.reshaped(site.node("LRN", {image}, attributes), shape, x.axes);
}

} // namespace netloom::onnx::out
