#include "exchange/dl4j/writing/Site.h"

#include <array>
#include <utility>

namespace netloom::dl4j {
namespace {

/// A layer's window, and its input as DL4J wants it.
struct Sliding {
    Sliding(const Site& of, Window slid) : site(of), window(std::move(slid))
    {
        for (const WindowAxis& axis : window)
            positions += axis.role;
    }

    Sizes each(std::int64_t WindowAxis::* setting) const
    {
        Sizes sizes;
        for (const WindowAxis& axis : window)
            sizes.push_back(axis.*setting);
        return sizes;
    }
    bool all(std::int64_t WindowAxis::* setting, std::int64_t value) const
    {
        return std::ranges::count(window, value, setting) == std::ssize(window);
    }
    bool isEven() const { return each(&WindowAxis::before) == each(&WindowAxis::after); }

    /// Whether the windows lie where those of ConvolutionMode.Same do.
    bool isLikeSame() const
    {
        return std::ranges::all_of(window, [&](const WindowAxis& axis) {
            const std::int64_t size = site.inputShape().size(axis.role);
            if (size == varyingSize)
                return site["padding"].isText() && (axis.stride == 1 || axis.reach() <= 2);
            const WindowAxis same = axis.paddedSame(size);
            return same.before == axis.before && site.shape().size(axis.role) == (size + axis.stride - 1) / axis.stride;
        });
    }

    std::string calls(bool isSame, bool pads) const
    {
        const auto unless = [&](const char* method, std::int64_t WindowAxis::* setting, std::int64_t usual) {
            return all(setting, usual) ? "" : chained(method, listed(each(setting)));
        };
        // The 3-D layers do not agree on their default mode.
        const std::string mode = isSame ? "ConvolutionMode.Same" : window.size() == 3 ? "ConvolutionMode.Truncate" : "";
        return chained("kernelSize", listed(each(&WindowAxis::kernel))) +
               chained("stride", listed(each(&WindowAxis::stride))) +
               (pads ? unless("padding", &WindowAxis::before, 0) : "") + unless("dilation", &WindowAxis::dilation, 1) +
               (mode.empty() ? "" : chained("convolutionMode", mode));
    }

    Term padded() const
    {
        return withMargins(site, site.laidOut(positions, false), each(&WindowAxis::before), each(&WindowAxis::after),
                           false, "padded");
    }

    const Site& site;
    Window window;
    std::string positions;
};

std::string convolutionCalls(const Site& site)
{
    return (site["bias"].flag() ? "" : chained("hasBias", "false")) + site.activationCall() + learningCalls(site);
}

/// DL4J has no groups, so each is a layer of its own on a subset of the channels.
Term inGroups(const Site& site, const Term& input, std::int64_t groups, const char* type, const std::string& calls)
{
    const std::int64_t width = site.channels() / groups;
    const std::string widths =
        chained("nIn", listed({width})) + chained("nOut", listed({site.shape().size('C') / groups}));
    const std::string code = site.frozenIfSo(built(type, "", calls + widths + convolutionCalls(site)));
    if (groups == 1)
        return site.add(input, code);
    Lines parts;
    for (std::int64_t group = 0; group < groups; ++group) {
        const std::string number = std::to_string(group + 1);
        const std::string subset = "new SubsetVertex(" + listed({group * width, (group + 1) * width - 1}) + ")";
        parts.push_back(site.add(site.addVertex(input, subset, "in" + number), code, "group" + number).vertex);
    }
    site.graph.addVertex(site.name(), "new MergeVertex()", parts);
    return {site.name(), input.axes};
}

Term writeConvolution(const Site& site)
{
    const op::Conv& conv = site.op<op::Conv>();
    const Sliding sliding(site, conv.window);
    const std::size_t rank = conv.window.size();
    const bool isSeparable = site.layer.type->name == "SeparableConv2D";
    const bool isByChannel = isSeparable || site.layer.type->name == "DepthwiseConv2D" ||
                             (rank == 2 && conv.groups > 1 && conv.groups == site.channels());
    const bool isSame = site["padding"].isText() && sliding.isLikeSame();
    const bool padsItself = isSame || sliding.isEven();
    // With its channels last, DL4J's 1-D convolution lays out its gradient differently from its weights.
    const bool mayBeLast = rank > 1 && (isByChannel || conv.groups == 1);
    const Term input = padsItself ? site.laidOut(sliding.positions, mayBeLast) : sliding.padded();
    // SeparableConvolution2D has no default format.
    const std::string calls = sliding.calls(isSame, !isSame && padsItself) +
                              (isSeparable ? chained("dataFormat", formatOf(input)) : formatCall(input));
    if (!isByChannel) {
        constexpr std::array types{"Convolution1DLayer", "ConvolutionLayer", "Convolution3D"};
        return site.activated(inGroups(site, input, conv.groups, types[rank - 1], calls));
    }
    const std::int64_t multiplier = isSeparable ? site["multiplier"].integer() : site.shape().size('C') / conv.groups;
    return site.activated(inGroups(site, input, 1, isSeparable ? "SeparableConvolution2D" : "DepthwiseConvolution2D",
                                   calls + chained("depthMultiplier", listed({multiplier}))));
}

Term writeTransposed(const Site& site)
{
    const op::ConvTranspose& conv = site.op<op::ConvTranspose>();
    Sliding sliding(site, conv.window);
    const bool isSame = site["padding"].isText();
    // Cells can be cut from DL4J's result, but those beyond it would lack the bias.
    const Sizes extra = site.layer.settings().perAxis("output_padding");
    if (!isSame && !std::ranges::equal(extra, sliding.each(&WindowAxis::before), std::less_equal()))
        throw site.lacks("output_padding");
    const bool cutsItself = isSame || sliding.isEven();
    Term input = site.laidOut(sliding.positions, cutsItself && conv.groups == 1 && conv.window.size() > 1);
    const Sizes before = sliding.each(&WindowAxis::before);
    const Sizes after = sliding.each(&WindowAxis::after);
    // A sequence goes through as an image of width 1.
    if (conv.window.size() == 1) {
        if (site.shape().varies())
            throw site.lacksShape();
        sliding.window.push_back({.role = 'W'});
        input = site.graph.arranged(input, "CTW");
    }
    const Term result =
        inGroups(site, input, conv.groups, conv.window.size() == 3 ? "Deconvolution3D" : "Deconvolution2D",
                 sliding.calls(isSame, !isSame && cutsItself) + formatCall(input));
    if (cutsItself)
        return site.activated(result);
    const Term whole = site.graph.arranged(result, "C" + sliding.positions);
    return site.activated(withMargins(site, whole, before, after, true, "cropped"));
}

Term pooled(const Site& site, const Sliding& sliding, const Term& input, bool isMax, const std::string& calls)
{
    constexpr std::array types{"Subsampling1DLayer", "SubsamplingLayer", "Subsampling3DLayer"};
    return site.add(input, built(types[sliding.window.size() - 1], isMax ? "PoolingType.MAX" : "PoolingType.AVG",
                                 calls + formatCall(input)));
}

Term writePool(const Site& site)
{
    const op::Pool& pool = site.op<op::Pool>();
    const Sliding sliding(site, pool.window);
    const std::size_t rank = pool.window.size();
    const bool isMax = pool.reduction == op::Reduction::Max;
    const bool countsCells = !isMax && pool.countPadding && !sliding.all(&WindowAxis::after, 0);
    const bool overhangs = std::ranges::any_of(pool.window, [&](WindowAxis axis) {
        const std::int64_t size = site.inputShape().size(axis.role);
        const bool roundsUp = std::exchange(axis.roundUp, false);
        return roundsUp &&
               (size == varyingSize ? axis.stride > 1 : axis.outputSize(size) != site.shape().size(axis.role));
    });
    const bool isSame = overhangs || (site["padding"].isText() && sliding.isLikeSame());
    if (overhangs && (countsCells || !sliding.isLikeSame()))
        throw site.lacks("rounding");
    if (countsCells && (rank == 3 || (!isSame && !sliding.isEven())))
        return pooled(site, sliding, sliding.padded(), isMax, sliding.calls(false, false));
    if (!isSame && !sliding.isEven())
        throw site.lacks("padding");
    return pooled(site, sliding, site.laidOut(sliding.positions, rank > 1), isMax,
                  sliding.calls(isSame, !isSame) + (countsCells ? chained("avgPoolIncludePadInDivisor", "true") : ""));
}

Term writeAdaptivePool(const Site& site)
{
    Window window;
    for (const char role : site.spatialAxes()) {
        const std::int64_t size = site.inputShape().size(role);
        const std::int64_t share = size / site.shape().size(role);
        if (size == varyingSize || share * site.shape().size(role) != size)
            throw site.lacks("size");
        window.push_back({.role = role, .kernel = share, .stride = share});
    }
    const Sliding sliding(site, window);
    return pooled(site, sliding, site.laidOut(sliding.positions, window.size() > 1), false,
                  sliding.calls(false, false));
}

Term writeGlobalPool(const Site& site)
{
    const std::string positions = site.inputShape().ordered("TDHW").axes;
    const Term input = site.laidOut(positions, positions.size() == 2);
    const std::string code =
        built("GlobalPoolingLayer", site.layer.type->name == "GlobalMaxPool" ? "PoolingType.MAX" : "PoolingType.AVG",
              input.isChannelsLast() ? chained("poolingDimensions", "1, 2") : "");
    return positions.empty() ? input : Term{site.add(input, code).vertex, "C"};
}

} // namespace

Writers windowWriters()
{
    Writers writers{{"DepthwiseConv2D", writeConvolution},
                    {"SeparableConv2D", writeConvolution},
                    {"AdaptiveAvgPool", writeAdaptivePool},
                    {"GlobalAvgPool", writeGlobalPool},
                    {"GlobalMaxPool", writeGlobalPool}};
    for (const std::string rank : {"1D", "2D", "3D"})
        writers.insert({{"Conv" + rank, writeConvolution},
                        {"ConvTranspose" + rank, writeTransposed},
                        {"MaxPool" + rank, writePool},
                        {"AvgPool" + rank, writePool}});
    return writers;
}

} // namespace netloom::dl4j
