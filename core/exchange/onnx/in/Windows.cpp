#include "exchange/onnx/in/Reader.h"
#include "ops/Window.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

constexpr std::int64_t mostCells = 1 << 20;

/// A window and the stage that it slides over.
struct Slide {
    StageId input = -1;
    Window window;
    std::string roles;
};

Value each(const Window& window, std::int64_t WindowAxis::* member)
{
    Value sizes = Value::array();
    for (const WindowAxis& axis : window)
        sizes.append(axis.*member);
    return sizes;
}

Window declaredWindow(const Node& node, const Sizes& kernel)
{
    const std::size_t rank = kernel.size();
    require(rank >= 1 && rank <= 3);
    const Sizes strides = node.integers("strides", Sizes(rank, 1));
    const Sizes dilations = node.integers("dilations", Sizes(rank, 1));
    const Sizes pads = node.integers("pads", Sizes(2 * rank));
    Window window;
    for (std::size_t axis = 0; axis < rank; ++axis) {
        const auto sizes = {kernel[axis], strides.at(axis), dilations.at(axis), pads.at(axis) + 1,
                            pads.at(axis + rank) + 1};
        require(std::min(sizes) >= 1 && std::max(sizes) <= mostCells);
        window.push_back({spatialRoles(rank)[axis], kernel[axis], strides[axis], dilations[axis], pads[axis],
                          pads[axis + rank], node.integer("ceil_mode", 0) != 0});
    }
    return window;
}

Slide slideOf(Reader& reader, const Sizes& kernel)
{
    Slide slide{.window = declaredWindow(reader.node(), kernel), .roles = "NC" + spatialRoles(kernel.size())};
    slide.input = arranged(reader.net, reader.view(0), slide.roles).stage;
    const std::string automatic = reader.node().text("auto_pad", "");
    for (WindowAxis& axis : slide.window) {
        if (automatic.starts_with("SAME") && reader.node().type != "ConvTranspose")
            axis = axis.paddedSame(reader.net[slide.input].shape.size(axis.role));
        if (automatic == "SAME_LOWER")
            std::swap(axis.before, axis.after);
    }
    return slide;
}

Shape slidShape(const Net& net, const Slide& slide)
{
    Shape shape = net[slide.input].shape;
    for (const WindowAxis& axis : slide.window)
        shape = shape.with(axis.role, std::max<std::int64_t>(axis.outputSize(shape.size(axis.role)), 0));
    return shape;
}

/// The attributes that give the window's padding, if Netloom has any. `endMatters` where padding at the end is counted.
std::optional<Value> paddingOf(const Net& net, const Slide& slide, bool isPool, bool endMatters = false)
{
    const Stage& input = net[slide.input];
    const auto holdsFor = [&](const auto& rewritten) {
        return std::ranges::all_of(slide.window, [&](const WindowAxis& axis) {
            const std::int64_t size = input.shape.size(axis.role);
            const WindowAxis ours = rewritten(axis, size);
            const auto agreesAt = [&](std::int64_t more) {
                return ours.outputSize(size + more) == axis.outputSize(size + more);
            };
            const bool mayRound = axis.roundUp || ours.roundUp;
            return ours.before == axis.before && (!isPool || ours.before < ours.kernel) &&
                   (!endMatters || !mayRound || ours.after == axis.after) &&
                   std::ranges::all_of(progression(input.varies || input.isBlind ? axis.stride : 1), agreesAt);
        });
    };
    const auto even = [](bool roundsUp) {
        return [roundsUp](WindowAxis axis, std::int64_t) {
            axis.after = axis.before;
            axis.roundUp = roundsUp;
            return axis;
        };
    };
    const Value padding = each(slide.window, &WindowAxis::before);
    const bool roundsUp = slide.window[0].roundUp;
    if (roundsUp && isPool && holdsFor(even(true)))
        return Value::object({{"padding", padding}, {"rounding", "ceil"}});
    if (holdsFor(even(false)))
        return Value::object({{"padding", padding}});
    if (holdsFor([&](const WindowAxis& axis, std::int64_t size) {
            return input.varies ? axis.paddedSameForAnySize() : axis.paddedSame(size);
        }))
        return Value::object({{"padding", "same"}});
    if (isPool && holdsFor(even(true)))
        return Value::object({{"padding", padding}, {"rounding", "ceil"}});
    return std::nullopt;
}

/// The same window with the margins of the Pad before it as its own, if that fills in a number from `least` to `most`.
std::optional<Slide> withPadInside(const Net& net, Slide slide, double least, double most)
{
    const Stage& pad = net[slide.input];
    const bool suits = pad.scalars.size() == 1 && pad.scalars[0] >= least && pad.scalars[0] <= most;
    if (pad.type != "Pad" || !suits || pad.isBlind)
        return std::nullopt;
    for (std::size_t index = 0; index < slide.window.size(); ++index) {
        slide.window[index].before += pad.attributes["before"].items().at(index).integer();
        slide.window[index].after += pad.attributes["after"].items().at(index).integer();
    }
    slide.input = pad.inputs[0];
    return slide;
}

/// An average whose zeros come from a Pad, and whose own padding is only what a window that rounds up hangs over.
std::optional<Slide> asRoundingUp(const Net& net, const Slide& slide)
{
    Slide rounding = slide;
    for (WindowAxis& axis : rounding.window) {
        if (axis.before > 0)
            return std::nullopt;
        axis.after = 0;
        axis.roundUp = true;
    }
    const std::optional<Slide> inside = withPadInside(net, rounding, 0, 0);
    const bool agrees = inside && !net[slide.input].varies && slidShape(net, *inside) == slidShape(net, slide);
    return agrees && paddingOf(net, *inside, true, true) ? inside : std::nullopt;
}

/// Puts the window's padding into a Pad.
void padOutside(Net& net, Slide& slide, const char* mode)
{
    Stage pad{.type = "Pad",
              .inputs = {slide.input},
              .attributes = Value::object({{"before", each(slide.window, &WindowAxis::before)},
                                           {"after", each(slide.window, &WindowAxis::after)},
                                           {"mode", mode}}),
              .shape = net[slide.input].shape,
              .name = net.nameInHand + "_pad"};
    for (WindowAxis& axis : slide.window) {
        pad.shape = pad.shape.with(axis.role, pad.shape.size(axis.role) + axis.before + axis.after);
        axis.before = axis.after = 0;
    }
    slide.input = net.add(std::move(pad));
}

Stage windowStage(const Net& net, const std::string& kind, const Slide& slide, const Value& padding)
{
    Stage stage{.type = kind + std::to_string(slide.window.size()) + "D",
                .inputs = {slide.input},
                .attributes = Value::object({{"kernel", each(slide.window, &WindowAxis::kernel)},
                                             {"stride", each(slide.window, &WindowAxis::stride)}}),
                .shape = slidShape(net, slide)};
    for (const auto& [key, value] : padding.members())
        stage.attributes.set(key, value);
    return stage;
}

void addFilters(const Reader& reader, Stage& stage, const Slide& slide, std::int64_t filters, std::int64_t groups)
{
    stage.attributes.set("filters", filters);
    stage.attributes.set("dilation", each(slide.window, &WindowAxis::dilation));
    stage.attributes.set("groups", groups);
    stage.attributes.set("bias", reader.has(2));
    stage.shape = stage.shape.with('C', filters);
    stage.weights["weight"] = reader.constant(1);
    if (reader.has(2))
        stage.weights["bias"] = reader.constant(2).reshaped({filters});
}

Sizes kernelOf(const Constant& weight)
{
    require(weight.rank() >= 3 && weight.count() > 0);
    return {weight.sizes.begin() + 2, weight.sizes.end()};
}

void readConv(Reader& reader)
{
    Net& net = reader.net;
    const Constant& weight = reader.constant(1);
    Slide slide = slideOf(reader, kernelOf(weight));
    if (const auto inside = withPadInside(net, slide, 0, 0); inside && paddingOf(net, *inside, false))
        slide = *inside;
    if (!paddingOf(net, slide, false))
        padOutside(net, slide, "zeros");
    const std::int64_t groups = reader.node().integer("group", 1);
    Stage stage = windowStage(net, "Conv", slide, paddingOf(net, slide, false).value());
    addFilters(reader, stage, slide, weight.sizes[0], groups);
    if (stage.is("Conv2D") && groups > 1 && groups == net[slide.input].shape.size('C') &&
        weight.sizes[0] % groups == 0) {
        stage.type = "DepthwiseConv2D";
        stage.attributes.erase("filters");
        stage.attributes.erase("groups");
        stage.attributes.set("multiplier", weight.sizes[0] / groups);
    }
    reader.give(viewOf(net, net.add(std::move(stage)), slide.roles));
}

void readConvTranspose(Reader& reader)
{
    Net& net = reader.net;
    const Node& node = reader.node();
    const Constant& weight = reader.constant(1);
    Slide slide = slideOf(reader, kernelOf(weight));
    const std::size_t rank = slide.window.size();
    const std::string automatic = node.text("auto_pad", "");
    const Sizes wanted = node.integers("output_shape");
    const Sizes given = node.integers("output_padding", Sizes(rank));
    Shape uncut = net[slide.input].shape;
    Shape shape = uncut;
    bool isEven = true;
    bool isSame = true;
    Sizes extra;
    for (std::size_t index = 0; index < rank; ++index) {
        // From here on, `after` is less the output padding.
        WindowAxis& axis = slide.window[index];
        const std::int64_t size = shape.size(axis.role);
        const std::int64_t full = (size - 1) * axis.stride + axis.reach();
        axis.after -= given.at(index);
        if (!wanted.empty() || automatic.starts_with("SAME")) {
            const std::int64_t cut =
                full - (wanted.empty() ? size * axis.stride : wanted.at(wanted.size() - rank + index));
            const std::int64_t total = std::max<std::int64_t>(cut + given[index], 0);
            axis.before = automatic == "SAME_UPPER" ? total / 2 : total - total / 2;
            axis.after = cut - axis.before;
        }
        extra.push_back(axis.before - axis.after);
        isEven &= extra.back() >= 0 && extra.back() < std::max(axis.stride, axis.dilation);
        isSame &=
            axis.before + axis.after == axis.reach() - axis.stride &&
            axis.before == std::max<std::int64_t>(axis.reach() - (net[slide.input].varies ? 1 : axis.stride), 0) / 2;
        uncut = uncut.with(axis.role, full + std::max<std::int64_t>(-axis.after, 0));
        shape = shape.with(axis.role, std::max<std::int64_t>(full - axis.before - axis.after, 0));
    }
    Value padding = Value::object({{"padding", "same"}});
    if (isEven)
        padding = Value::object(
            {{"padding", each(slide.window, &WindowAxis::before)}, {"output_padding", Value::arrayOf(extra)}});
    const bool isCropped = !isEven && !isSame;
    for (std::size_t index = 0; isCropped && index < rank; ++index) {
        extra[index] = std::max<std::int64_t>(-slide.window[index].after, 0);
        slide.window[index].after += extra[index];
        padding = Value::object({{"output_padding", Value::arrayOf(extra)}});
    }
    Stage stage = windowStage(net, "ConvTranspose", slide, padding);
    stage.shape = isCropped ? uncut : shape;
    const std::int64_t groups = node.integer("group", 1);
    require(groups >= 1 && groups <= weight.sizes[0]);
    const std::int64_t filters = weight.sizes[1] * groups;
    addFilters(reader, stage, slide, filters, groups);
    StageId result = net.add(std::move(stage));
    if (isCropped)
        result = net.add({.type = "Crop",
                          .inputs = {result},
                          .attributes = Value::object({{"before", each(slide.window, &WindowAxis::before)},
                                                       {"after", each(slide.window, &WindowAxis::after)}}),
                          .shape = shape.with('C', filters),
                          .name = net.nameInHand + "_crop"});
    reader.give(viewOf(net, result, slide.roles));
}

/// Keras pools an array of ones, to find how much of each window is padding.
Constant averagedConstant(const Node& node, Constant all)
{
    const Window window = declaredWindow(node, node.integers("kernel_shape"));
    for (std::size_t index = 0; index < window.size(); ++index) {
        const WindowAxis& axis = window[index];
        require(axis.before + axis.after == 0 && !axis.roundUp && axis.dilation == 1 &&
                all.count() * axis.kernel < mostComputed);
        Sizes sizes = all.sizes;
        const std::int64_t size = sizes.at(index + 2);
        const std::int64_t count = sizes[index + 2] = axis.outputSize(size);
        const std::int64_t inner = product(std::span(sizes).subspan(index + 3));
        all = generated(sizes, false, [&](std::int64_t place) {
            const std::int64_t first = place / inner / count * size + place / inner % count * axis.stride;
            double sum = 0;
            for (std::int64_t tap = first; tap < first + axis.kernel; ++tap)
                sum += all.at(tap * inner + place % inner);
            return sum / double(axis.kernel);
        });
    }
    return all;
}

void readPool(Reader& reader)
{
    constexpr double veryLow = -1e30;
    Net& net = reader.net;
    const bool isAverage = reader.node().type == "AveragePool";
    if (isAverage && reader.isConstant(0)) {
        reader.give(averagedConstant(reader.node(), reader.constant(0)));
        return;
    }
    Slide slide = slideOf(reader, reader.node().integers("kernel_shape"));
    require(std::ranges::all_of(slide.window, [](const WindowAxis& axis) { return axis.dilation == 1; }));
    const bool isPadded =
        std::ranges::any_of(slide.window, [](const WindowAxis& axis) { return axis.before + axis.after > 0; });
    bool counts = isAverage && (!isPadded || reader.node().integer("count_include_pad", 0) != 0);
    const auto inside = isAverage ? withPadInside(net, slide, 0, 0) : withPadInside(net, slide, -HUGE_VAL, veryLow);
    if (inside && counts == isAverage && !slide.window[0].roundUp && paddingOf(net, *inside, true, counts))
        slide = *inside;
    std::optional<Value> padding = paddingOf(net, slide, true, counts);
    if (const auto rounding = !padding && isAverage && !counts ? asRoundingUp(net, slide) : std::nullopt) {
        slide = *rounding;
        counts = true;
        padding = paddingOf(net, slide, true, counts);
    }
    if (!padding && counts == isAverage) {
        // Repeating the edge changes no window's largest value.
        const Shape shape = slidShape(net, slide);
        padOutside(net, slide, isAverage ? "zeros" : "edge");
        require(slidShape(net, slide) == shape);
        padding = paddingOf(net, slide, true, counts);
    }
    Stage stage = windowStage(net, isAverage ? "AvgPool" : "MaxPool", slide, padding.value());
    if (stage.attributes["stride"] == stage.attributes["kernel"])
        stage.attributes.erase("stride");
    if (isAverage)
        stage.attributes.set("count_padding", counts);
    reader.give(viewOf(net, net.add(std::move(stage)), slide.roles));
}

} // namespace

Operators windowOperators()
{
    return {{"Conv", readConv}, {"ConvTranspose", readConvTranspose}, {"MaxPool", readPool}, {"AveragePool", readPool}};
}

} // namespace netloom::onnx::in
