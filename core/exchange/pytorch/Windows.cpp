#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

/// A layer's window, as its lowering worked it out, and its input as PyTorch wants it.
struct Sliding {
    Sliding(const Site& site, Window slid) : window(std::move(slid))
    {
        std::string order = "C";
        for (const WindowAxis& axis : window)
            order += axis.role;
        input = site.input().arranged(order);
    }

    template <class Setting>
    Sizes each(Setting setting) const
    {
        Sizes sizes;
        for (const WindowAxis& axis : window)
            sizes.push_back(std::invoke(setting, axis));
        return sizes;
    }
    std::string text(std::int64_t WindowAxis::* setting) const { return perAxis(each(setting)); }
    /// "2d".
    std::string suffix() const { return std::to_string(window.size()) + "d"; }

    std::string convolution(const std::string& kind, Lines sizes, const std::string& groups, const std::string& bias,
                            const std::string& more = "") const
    {
        sizes.insert(sizes.end(), {text(&WindowAxis::kernel), keyword("stride", text(&WindowAxis::stride), "1"),
                                   keyword("padding", text(&WindowAxis::before), "0"), more,
                                   keyword("dilation", text(&WindowAxis::dilation), "1"),
                                   keyword("groups", groups, "1"), keyword("bias", bias, "True")});
        return call(kind + suffix(), sizes);
    }

    std::string pool(const std::string& kind, const std::string& code, Lines options = {}) const
    {
        const std::string kernel = text(&WindowAxis::kernel);
        options.insert(options.begin(), {code, kernel, keyword("stride", text(&WindowAxis::stride), kernel)});
        return call("F." + kind + "_pool" + suffix(), options);
    }

    Sizes noCells() const { return Sizes(window.size(), 0); }

    Window window;
    Term input;
};

/// PyTorch pads both ends alike, and leaves this many cells at the end to us.
std::int64_t oddCells(const WindowAxis& axis)
{
    return std::max<std::int64_t>(axis.after - axis.before, 0);
}

LayerCode writeConvolution(const Site& site)
{
    const op::Conv& conv = site.op<op::Conv>();
    const Sliding sliding(site, conv.window);
    const std::string bias = literal(site.owned("bias"));
    const std::string groups = literal(conv.groups);
    const std::string filters = literal(site.layer.shape->size('C'));
    std::string module = sliding.convolution("nn.Conv", {site.channels(), filters}, groups, bias);
    if (site.layer.type->name == "SeparableConv2D") {
        const std::string spread = literal(conv.groups * site["multiplier"].integer());
        const Lines parts{"depthwise=" + sliding.convolution("nn.Conv", {site.channels(), spread}, groups, "False"),
                          "pointwise=" + call("nn.Conv2d", {spread, filters, "1", keyword("bias", bias, "True")})};
        module = call("nn.Sequential", {call("OrderedDict", parts)});
    }
    const Term input = conv.window.front().after > 0 ? sliding.input.masked() : sliding.input;
    LayerCode code =
        throughModule(site, input.as(padded(input.code, sliding.noCells(), sliding.each(oddCells))), module);
    code.result = activated(site, "activation", code.result);
    return relengthened(site, code, conv.window.front().lengthFormula());
}

LayerCode writeTransposed(const Site& site)
{
    const Sliding sliding(site, site.op<op::ConvTranspose>().window);
    const bool same = site["padding"].isText();
    const Sizes extra =
        same ? sliding.each([](const WindowAxis& axis) { return axis.before + oddCells(axis) - axis.after; })
             : site.layer.settings().perAxis("output_padding");
    LayerCode code = throughModule(site, sliding.input.masked(),
                                   sliding.convolution("nn.ConvTranspose", {site.channels(), site.integer("filters")},
                                                       site.integer("groups"), literal(site.owned("bias")),
                                                       keyword("output_padding", perAxis(extra), "0")));
    std::map<char, std::string> kept;
    for (const WindowAxis& axis : sliding.window)
        kept[axis.role] = between(0, oddCells(axis));
    code.result = activated(site, "activation", code.result.sliced(kept));
    const WindowAxis& time = sliding.window.front();
    const std::int64_t gain = same ? 0 : time.reach() - time.stride - 2 * time.before + extra.front();
    return relengthened(site, code, {.scale = time.stride, .offset = gain});
}

/// The cells after the end that let a pool which rounds down give as many windows as this one.
std::int64_t cellsToCover(const WindowAxis& axis)
{
    return axis.roundUp ? std::min(axis.after + axis.stride, axis.kernel) - 1 : axis.after;
}

std::string pooled(const Site& site, const op::Pool& pool, const Sliding& sliding, const std::string& input)
{
    const bool isMax = pool.reduction == op::Reduction::Max;
    // PyTorch pads both ends alike and by half a window at the most. Its 3-D average also wants room without that.
    const bool padsItself = std::ranges::all_of(pool.window, [&](const WindowAxis& axis) {
        const bool cramped = !isMax && pool.window.size() == 3 && site.inputShape().size(axis.role) < axis.kernel;
        return axis.before == axis.after && 2 * axis.before <= axis.kernel && !cramped;
    });
    const bool roundsUp = pool.window.front().roundUp;
    if (padsItself)
        return sliding.pool(isMax ? "max" : "avg", input,
                            {keyword("padding", sliding.text(&WindowAxis::before), "0"),
                             keyword("ceil_mode", literal(roundsUp), "False"),
                             isMax ? "" : keyword("count_include_pad", literal(pool.countPadding), "True")});

    const Sizes before = sliding.each(&WindowAxis::before);
    const Sizes cover = sliding.each(cellsToCover);
    if (isMax)
        return sliding.pool("max", padded(input, before, cover, "value=-torch.inf"));
    std::string average = sliding.pool("avg", padded(input, before, cover));
    if (pool.countPadding && !roundsUp)
        return average;
    // Dividing by the same pool over ones and zeros leaves out the cells that do not count.
    const std::string ones = "torch.ones_like(" + input + "[:1, :1])";
    const Sizes overhang = sliding.each([](const WindowAxis& axis) { return cellsToCover(axis) - axis.after; });
    const std::string counted =
        pool.countPadding
            ? padded(padded(ones, before, sliding.each(&WindowAxis::after), "value=1"), sliding.noCells(), overhang)
            : padded(ones, before, cover);
    return average + " / " + sliding.pool("avg", counted);
}

LayerCode writePool(const Site& site)
{
    const op::Pool& pool = site.op<op::Pool>();
    const Sliding sliding(site, pool.window);
    const Term& input = sliding.input;
    if (input.varies() && cellsToCover(pool.window.front()) > 0)
        return sampleBySample(site, "lambda x: " + pooled(site, pool, sliding, "x"), {input});
    return relengthened(site, {.result = input.as(pooled(site, pool, sliding, input.code))},
                        pool.window.front().lengthFormula());
}

LayerCode writeGlobalPool(const Site& site, op::Reduction reduction)
{
    const Term& input = site.input();
    Sizes dimensions;
    for (const char role : without(input.axes, "C"))
        dimensions.push_back(std::int64_t(input.axes.find(role)) + 1);
    if (dimensions.empty())
        return {.result = input};
    const std::string over = "(dim=" + perAxis(dimensions) + ")";
    std::string code = input.code + ".mean" + over;
    if (reduction == op::Reduction::Max) {
        code = input.masked("-torch.inf").code + ".amax" + over;
    } else if (input.varies()) {
        const std::int64_t cells = site.inputShape().without('C').elements();
        code = input.masked().code + ".sum" + over + " / " + input.length + "[:, None]" +
               (cells == 1 ? "" : " / " + literal(cells));
    }
    return {.result = {.code = code, .axes = "C"}};
}

} // namespace

Writers windowWriters()
{
    Writers writers{{"DepthwiseConv2D", writeConvolution},
                    {"SeparableConv2D", writeConvolution},
                    {"GlobalAvgPool", [](const Site& site) { return writeGlobalPool(site, op::Reduction::Average); }},
                    {"GlobalMaxPool", [](const Site& site) { return writeGlobalPool(site, op::Reduction::Max); }}};
    for (const std::string rank : {"1D", "2D", "3D"})
        writers.insert({{"Conv" + rank, writeConvolution},
                        {"ConvTranspose" + rank, writeTransposed},
                        {"MaxPool" + rank, writePool},
                        {"AvgPool" + rank, writePool}});
    return writers;
}

} // namespace netloom::pytorch
