#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {
namespace {

using Setting = std::int64_t WindowAxis::*;

Sizes each(const Window& window, Setting setting)
{
    Sizes sizes;
    for (const WindowAxis& axis : window)
        sizes.push_back(axis.*setting);
    return sizes;
}

bool exceedsOne(const Window& window, Setting setting)
{
    return std::ranges::max(each(window, setting)) > 1;
}

Term inputFor(const Site& site, const Window& window)
{
    std::string order;
    for (const WindowAxis& axis : window)
        order += axis.role;
    return site.input(order + "C");
}

/// The padding that lets a window which rounds down give the same results. Cells that no window meets are left out.
Margins marginsOf(const Window& window, const Shape& shape)
{
    Margins margins;
    for (const WindowAxis& axis : window) {
        const std::int64_t size = shape.size(axis.role);
        std::int64_t after = axis.roundUp ? std::min(axis.after + axis.stride, axis.kernel) - 1 : axis.after;
        if (size != varyingSize) {
            const std::int64_t met = (axis.outputSize(size) - 1) * axis.stride + axis.reach() - size - axis.before;
            after = std::max<std::int64_t>(met, 0);
        }
        margins.emplace_back(axis.before, after);
    }
    return margins;
}

/// Whether Keras's padding "same" gives the same windows.
bool isSame(const Window& window, const Shape& shape)
{
    return std::ranges::all_of(window, [&](const WindowAxis& axis) {
        const std::int64_t size = shape.size(axis.role);
        if (size == varyingSize)
            return axis.stride == 1 && axis.before == (axis.reach() - 1) / 2 &&
                   axis.before + axis.after == axis.reach() - 1;
        const WindowAxis same = axis.paddedSame(size);
        return axis.before == same.before && axis.outputSize(size) == same.outputSize(size);
    });
}

Term zeroPadded(const Site& site, const Term& input, const Margins& margins)
{
    return isEmpty(margins) ? input
                            : site.then(input, {ranked("ZeroPadding", margins.size()), {stockMargins(margins)}, "pad"});
}

Lines windowArguments(const Window& window, bool same)
{
    return {perAxis(each(window, &WindowAxis::kernel)),
            keyword("strides", perAxis(each(window, &WindowAxis::stride)), "1"), same ? R"(padding="same")" : "",
            keyword("dilation_rate", perAxis(each(window, &WindowAxis::dilation)), "1")};
}

Step convolutionStep(const Site& site, const Window& window, bool same)
{
    const std::string& type = site.layer.type->name;
    Lines arguments = windowArguments(window, same);
    if (type != "DepthwiseConv2D")
        arguments.insert(arguments.begin(), site.integer("filters"));
    arguments.push_back(type.starts_with("Conv") ? keyword("groups", site.integer("groups"), "1")
                                                 : keyword("depth_multiplier", site.integer("multiplier"), "1"));
    arguments.push_back(site.biasOption());
    const bool isSeparable = type == "SeparableConv2D";
    const Lines tensors =
        isSeparable ? Lines{"depthwise", "pointwise"} : Lines{type.starts_with("Conv") ? "kernel" : "depthwise"};
    return {.kind = "layers." + type,
            .arguments = learning(site, arguments, tensors),
            .converter = isSeparable ? "separable_weights" : "kernel_weights"};
}

Term writeConvolution(const Site& site)
{
    const Window& declared = site.op<op::Conv>()->window;
    // Keras cannot stride and dilate at once, and on TensorFlow a depthwise window needs equal strides.
    const bool stridesAfterwards =
        (exceedsOne(declared, &WindowAxis::stride) && exceedsOne(declared, &WindowAxis::dilation)) ||
        (!site.layer.type->name.starts_with("Conv") && declared.front().stride != declared.back().stride);
    Window window = declared;
    for (WindowAxis& axis : window)
        axis.stride = stridesAfterwards ? 1 : axis.stride;

    Term term = inputFor(site, window);
    const Margins margins = marginsOf(window, term.shape);
    const bool same = isSame(window, term.shape) && (!isEmpty(margins) || site["padding"].isText());
    term = activating(site, same ? term : zeroPadded(site, term, margins), convolutionStep(site, window, same));
    for (const WindowAxis& axis : declared)
        if (stridesAfterwards && axis.stride > 1)
            term = site.then(
                term, {"Slice", {"axis=" + literal(term.axis(axis.role)), "step=" + literal(axis.stride)}, "stride"});
    return term;
}

Term writeTransposed(const Site& site)
{
    const Window& window = site.op<op::ConvTranspose>()->window;
    const Sizes extra = site.layer.settings().perAxis("output_padding");
    const bool isStock = site["groups"].integer() == 1 &&
                         !(exceedsOne(window, &WindowAxis::stride) && exceedsOne(window, &WindowAxis::dilation));
    bool same = isStock;
    Margins added;
    Margins cut;
    for (std::size_t index = 0; index < window.size(); ++index) {
        const WindowAxis& axis = window[index];
        const std::int64_t overlap = axis.reach() - axis.stride;
        const std::int64_t after = site["padding"].isText() ? overlap - axis.before : axis.before - extra[index];
        same = same && axis.before == std::max<std::int64_t>(overlap, 0) / 2 && axis.before + after == overlap;
        // Keras's "valid" fills a last stride that the kernel does not. Cells beyond that need zeros to feed them.
        const std::int64_t spare = after + std::max<std::int64_t>(-overlap, 0);
        const std::int64_t more = spare < 0 ? (axis.stride - 1 - spare) / axis.stride : 0;
        added.emplace_back(0, more);
        cut.emplace_back(axis.before, spare + more * axis.stride);
    }
    same = same && (!isEmpty(cut) || site["padding"].isText());

    Term term = zeroPadded(site, inputFor(site, window), added);
    Step step{.converter = "kernel_weights"};
    if (isStock) {
        Lines arguments = windowArguments(window, same);
        arguments.insert(arguments.begin(), site.integer("filters"));
        arguments.push_back(site.biasOption());
        step.kind = ranked("Conv", window.size()) + "Transpose";
        step.arguments = learning(site, arguments, {"kernel"});
        term = activating(site, term, step);
    } else {
        step.kind = "GroupedConvTranspose";
        step.arguments = learning(site,
                                  {site.integer("filters"), tupleOf(each(window, &WindowAxis::kernel)),
                                   "strides=" + tupleOf(each(window, &WindowAxis::stride)),
                                   "dilation_rate=" + tupleOf(each(window, &WindowAxis::dilation)),
                                   keyword("groups", site.integer("groups"), "1"), site.biasOption()},
                                  {});
        term = activated(site, site.resizing(term, step), "activation", site["activation"].text());
    }
    return same || isEmpty(cut) ? term : site.then(term, {ranked("Cropping", cut.size()), {stockMargins(cut)}, "crop"});
}

Term writePool(const Site& site)
{
    const op::Pool& pool = *site.op<op::Pool>();
    const Window& window = pool.window;
    const bool isMax = pool.reduction == op::Reduction::Max;
    const Term input = inputFor(site, window);
    const Sizes kernel = each(window, &WindowAxis::kernel);
    const Sizes strides = each(window, &WindowAxis::stride);
    Step step{ranked(isMax ? "MaxPooling" : "AveragePooling", window.size()),
              {perAxis(kernel), keyword("strides", perAxis(strides), perAxis(kernel))}};

    Margins margins = marginsOf(window, input.shape);
    Margins counted(window.size());
    for (std::size_t index = 0; pool.countPadding && !isMax && index < window.size(); ++index)
        counted[index] = {window[index].before, std::min(window[index].after, margins[index].second)};
    if (counted == margins)
        return site.resizing(zeroPadded(site, input, margins), step);

    // On PyTorch, a 3-D average needs room for its window without the padding.
    const bool isCramped = !isMax && window.size() == 3 && std::ranges::any_of(window, [&](const WindowAxis& axis) {
        return input.shape.size(axis.role) < axis.kernel;
    });
    if (isEmpty(counted) && isSame(window, input.shape) && !isCramped) {
        step.arguments.emplace_back(R"(padding="same")");
        return site.resizing(input, step);
    }
    if (!isMax)
        return site.resizing(input, {"PaddedAveragePooling",
                                     {tupleOf(kernel), "strides=" + tupleOf(strides), "padding=" + pairsOf(margins),
                                      isEmpty(counted) ? "" : "counted=" + pairsOf(counted)}});
    margins.emplace_back(0, 0);
    return site.resizing(site.then(input, {"Pad", {pairsOf(margins), R"(mode="lowest")"}, "pad"}), step);
}

Term writeGlobalPool(const Site& site)
{
    constexpr std::size_t mostPositions = 3;
    Term input = site.channelsLast();
    const Shape channels = site.result("C");
    if (input.shape.rank() == 1)
        return site.then(input, {"layers.Identity"});
    if (input.shape.rank() - 1 > mostPositions) {
        const Shape steps{{varyingSize, channels.sizes.front()}, "TC"};
        input = site.network.add(site.index, {"layers.Reshape", {tupleOf(steps.sizes)}, "positions"}, {input}, steps);
    }
    const char* stem = site.layer.type->name == "GlobalMaxPool" ? "GlobalMaxPooling" : "GlobalAveragePooling";
    return site.network.add(site.index, {ranked(stem, input.shape.rank() - 1)}, {input}, channels);
}

} // namespace

Writers windowWriters()
{
    Writers writers{{"DepthwiseConv2D", writeConvolution},
                    {"SeparableConv2D", writeConvolution},
                    {"GlobalAvgPool", writeGlobalPool},
                    {"GlobalMaxPool", writeGlobalPool}};
    for (const std::string rank : {"1D", "2D", "3D"})
        writers.insert({{"Conv" + rank, writeConvolution},
                        {"ConvTranspose" + rank, writeTransposed},
                        {"MaxPool" + rank, writePool},
                        {"AvgPool" + rank, writePool}});
    return writers;
}

} // namespace netloom::keras::out
