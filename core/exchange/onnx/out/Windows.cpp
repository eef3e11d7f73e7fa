#include "backend/Taps.h"
#include "exchange/onnx/out/Operators.h"

namespace netloom::onnx::out {
namespace {

constexpr std::size_t mostPooledAxes = 3;

Sizes each(const Window& window, std::int64_t WindowAxis::* member)
{
    Sizes sizes;
    for (const WindowAxis& axis : window)
        sizes.push_back(axis.*member);
    return sizes;
}

NodeAttributes attributesOf(const Window& window, const NodeAttributes& more = {})
{
    Sizes pads = each(window, &WindowAxis::before);
    for (const WindowAxis& axis : window)
        pads.push_back(axis.after);
    NodeAttributes attributes{{"kernel_shape", each(window, &WindowAxis::kernel)},
                              {"strides", each(window, &WindowAxis::stride)},
                              {"pads", pads}};
    attributes.insert(attributes.end(), more.begin(), more.end());
    return attributes;
}

Placed underWindow(Site& site, ValueId value, const Window& window)
{
    std::string order = "NC";
    for (const WindowAxis& axis : window)
        order += axis.role;
    return site.arranged(value, order);
}

Placed convolved(Site& site, const Op& step, const std::string& type, const Window& window, NodeAttributes more)
{
    const Placed x = underWindow(site, step.inputs[0], window);
    Names inputs{x.name};
    for (const ValueId value : std::span(step.inputs).subspan(1))
        inputs.push_back(site.parameter(value));
    more.push_back({"dilations", each(window, &WindowAxis::dilation)});
    return {site.node(type, inputs, attributesOf(window, more)), x.axes};
}

/// How far a pool that rounds up may reach beyond its padding.
std::int64_t overhang(const WindowAxis& axis, std::int64_t size)
{
    if (size == varyingSize)
        return axis.roundUp ? std::min(axis.stride - 1, axis.kernel - 1 - axis.after) : 0;
    const std::int64_t end = (axis.outputSize(size) - 1) * axis.stride + axis.kernel;
    return std::max<std::int64_t>(end - axis.before - size - axis.after, 0);
}

/// Whether plain rounding up gives the pool's size. In this operator set it keeps a window that starts in the padding.
bool fitsCeilMode(const WindowAxis& axis, std::int64_t size)
{
    if (size == varyingSize)
        return axis.after + axis.stride <= axis.kernel;
    const std::int64_t slack = size + axis.before + axis.after - axis.kernel;
    return slack >= 0 && (slack + axis.stride - 1) / axis.stride + 1 == axis.outputSize(size);
}

/// For each place of the input, its share in each place of the output.
std::string adaptiveShares(Site& site, const op::Resample& resample, std::int64_t size, std::int64_t count)
{
    requireRoom(product(Sizes{size, count, sizeof(float)}));
    Tensor shares(DataType::Float32, {size, count});
    for (std::int64_t place = 0; place < count; ++place) {
        const Taps taps = tapsOf(resample, place, size, count);
        for (std::int64_t tap = 0; tap < taps.count; ++tap)
            shares.set((taps.first + tap) * count + place, taps.share(tap));
    }
    return site.constant("shares", std::move(shares));
}

/// The same for a length that is known only when the file runs. Step t counts for place p where the two overlap, which
/// is where -count < t · count - p · length < length.
std::string adaptiveShares(Site& site, const std::string& length, std::int64_t count)
{
    const std::string steps = site.node("Unsqueeze", {site.placesUpTo(length), site.integers("axes", {1})});
    const std::string counted = site.integers("count", {count});
    const std::string offsets =
        site.node("Sub", {site.node("Mul", {steps, counted}), site.node("Mul", {site.placesUpTo(counted), length})});
    const std::string overlaps = site.node("And", {site.node("Greater", {offsets, site.integers("least", {-count})}),
                                                   site.node("Less", {offsets, length})});
    const std::string ones = site.node("Cast", {overlaps}, {{"to", floatCode}});
    return site.node("Div", {ones, site.node("ReduceSum", {ones, site.integers("axes", {0})})});
}

Placed averagedAlong(Site& site, const Op& step)
{
    const auto& resample = std::get<op::Resample>(step.kind);
    const std::int64_t size = site.shape(step.inputs[0]).size(resample.role);
    const std::int64_t count = site.shape(step.output).size(resample.role);
    Placed x = site.asItLies(step.inputs[0]);
    if (count == size)
        return x;
    if (count == 1)
        return {site.node("ReduceMean", {x.name}, {{"axes", Sizes{x.axis(resample.role)}}}), x.axes};
    std::erase(x.axes, resample.role);
    x = site.arranged(step.inputs[0], x.axes + resample.role);
    return {site.node("MatMul", {x.name, size == varyingSize ? adaptiveShares(site, site.sizeOf(x, 'T'), count)
                                                             : adaptiveShares(site, resample, size, count)}),
            x.axes};
}

} // namespace

Placed written(Site& site, const Op& step, const op::Conv& conv)
{
    return convolved(site, step, "Conv", conv.window, {{"group", conv.groups}});
}

Placed written(Site& site, const Op& step, const op::ConvTranspose& conv)
{
    Window window = conv.window;
    Sizes extra;
    for (WindowAxis& axis : window) {
        // Equal padding at both ends is the usual form, but the extra cells must be fewer than the stride.
        const bool evensOut = axis.after < axis.before && axis.before - axis.after < axis.stride;
        extra.push_back(evensOut ? axis.before - axis.after : std::max<std::int64_t>(-axis.after, 0));
        axis.after += extra.back();
    }
    return convolved(site, step, "ConvTranspose", window, {{"group", conv.groups}, {"output_padding", extra}});
}

Placed written(Site& site, const Op& step, const op::Pool& pool)
{
    const Shape& shape = site.shape(step.inputs[0]);
    const auto any = [&](auto test) { return std::ranges::any_of(pool.window, test); };
    const bool hangsOver = any([&](const WindowAxis& axis) { return overhang(axis, shape.size(axis.role)) > 0; });
    const bool isAverage = pool.reduction == op::Reduction::Average;
    const bool countsPadding =
        isAverage && pool.countPadding && any([](const WindowAxis& axis) { return axis.before + axis.after > 0; });
    // ONNX Runtime counts the overhang along with the padding, so padding that counts then has a node of its own.
    const bool padsFirst = hangsOver && countsPadding;
    const bool roundsUp = hangsOver && !padsFirst &&
                          !any([&](const WindowAxis& axis) { return !fitsCeilMode(axis, shape.size(axis.role)); });

    Placed x = underWindow(site, step.inputs[0], pool.window);
    Window window = pool.window;
    if (padsFirst)
        x = padded(site, x, window);
    for (WindowAxis& axis : window) {
        const std::int64_t beyond = roundsUp ? 0 : overhang(axis, shape.size(axis.role));
        axis.before = padsFirst ? 0 : axis.before;
        axis.after = (padsFirst ? 0 : axis.after) + beyond;
    }
    NodeAttributes more{{"ceil_mode", std::int64_t(roundsUp)}};
    if (isAverage)
        more.push_back({"count_include_pad", std::int64_t(countsPadding && !padsFirst)});
    return {site.node(isAverage ? "AveragePool" : "MaxPool", {x.name}, attributesOf(window, more)), x.axes};
}

Placed written(Site& site, const Op& step, const op::GlobalPool& pool)
{
    Placed x = site.asItLies(step.inputs[0]);
    const bool isAverage = pool.reduction == op::Reduction::Average;
    Sizes axes;
    for (const char role : x.axes)
        if (role != 'N' && role != 'C')
            axes.push_back(x.axis(role));
    if (axes.empty())
        return x;
    if (x.axis('C') == 1 && axes.size() <= mostPooledAxes)
        return {site.node("Flatten", {site.node(isAverage ? "GlobalAveragePool" : "GlobalMaxPool", {x.name})}), "NC"};
    return {site.node(isAverage ? "ReduceMean" : "ReduceMax", {x.name}, {{"axes", axes}, {"keepdims", 0}}), "NC"};
}

Placed writtenAdaptivePool(Site& site, std::span<const Op> steps)
{
    const Shape& input = site.shape(site.input());
    const Shape& output = *site.layer().shape;
    Window window;
    bool divides = !input.varies();
    for (const char role : input.ordered("TDHW").axes) {
        const std::int64_t share = input.size(role) / output.size(role);
        window.push_back({.role = role, .kernel = share, .stride = share});
        divides &= input.size(role) % output.size(role) == 0;
    }
    if (divides && window.size() <= mostPooledAxes) {
        const Placed x = underWindow(site, site.input(), window);
        const bool isGlobal = output.without('C').elements() == 1;
        return {isGlobal ? site.node("GlobalAveragePool", {x.name})
                         : site.node("AveragePool", {x.name}, attributesOf(window)),
                x.axes};
    }
    for (const Op& step : steps)
        site.place(step.output, averagedAlong(site, step));
    return site.asItLies(steps.back().output);
}

} // namespace netloom::onnx::out
