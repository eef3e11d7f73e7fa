#include "exchange/pytorch/Layers.h"

#include <algorithm>

namespace netloom::pytorch {
namespace {

/// A layer's window, as its lowering worked it out, and its input as PyTorch wants it.
struct Sliding {
    explicit Sliding(const Site& site) : shape(site.inputShape())
    {
        for (const char role : allRoles)
            if (role != 'C' && shape.has(role))
                window.push_back(
                    site.analysis.graph.origins[site.analysis.graph.values[site.layer.value].origin(role)].window);
        std::string order = "C";
        for (const WindowAxis& axis : window)
            order += axis.role;
        input = site.inputs.front().arranged(order);
    }

    Sizes each(std::int64_t WindowAxis::* setting) const
    {
        Sizes sizes;
        for (const WindowAxis& axis : window)
            sizes.push_back(axis.*setting);
        return sizes;
    }
    std::string text(std::int64_t WindowAxis::* setting) const { return perAxis(each(setting)); }
    /// "2d".
    std::string suffix() const { return std::to_string(window.size()) + "d"; }

    /// The cells after the end that the last window covers.
    std::int64_t reachBeyond(const WindowAxis& axis) const
    {
        const std::int64_t size = shape.size(axis.role);
        return std::max<std::int64_t>(0, (axis.outputSize(size) - 1) * axis.stride + axis.reach() - size - axis.before);
    }

    /// Wraps `code` in `F.pad`, with the cells before and after that `amounts` gives for each axis.
    std::string padded(const std::string& code, const std::function<Sizes(const WindowAxis&)>& amounts,
                       const std::string& value = "") const
    {
        Sizes all;
        for (const WindowAxis& axis : window) {
            const Sizes pair = amounts(axis);
            all.insert(all.begin(), pair.begin(), pair.end());
        }
        return std::ranges::count(all, 0) == std::ssize(all)
                   ? code
                   : call("F.pad", {code, tuple(all), keyword("value", value)});
    }

    /// PyTorch's pools pad both ends alike, and by half a window at the most.
    bool poolPadsItself() const
    {
        return std::ranges::all_of(
            window, [](const WindowAxis& axis) { return axis.before == axis.after && 2 * axis.before <= axis.kernel; });
    }

    std::string pool(const std::string& kind, const std::string& code, Lines options = {}) const
    {
        const std::string kernel = text(&WindowAxis::kernel);
        options.insert(options.begin(), {code, kernel, keyword("stride", text(&WindowAxis::stride), kernel)});
        return call("F." + kind + "_pool" + suffix(), options);
    }

    Lines ownPadding() const
    {
        return {keyword("padding", text(&WindowAxis::before), "0"),
                keyword("ceil_mode", literal(window.front().roundUp), "False")};
    }

    std::string paddedToCover(const std::string& value) const
    {
        return padded(input.code, [&](const WindowAxis& axis) { return Sizes{axis.before, reachBeyond(axis)}; }, value);
    }

    Shape shape;
    Window window;
    Term input;
};

} // namespace

LayerCode writeConvolution(const Site& site)
{
    const Sliding sliding(site);
    const std::string input =
        sliding.padded(sliding.input.code, [](const WindowAxis& axis) { return Sizes{0, axis.after - axis.before}; });
    Lines options{keyword("stride", sliding.text(&WindowAxis::stride), "1"),
                  keyword("padding", sliding.text(&WindowAxis::before), "0"),
                  keyword("dilation", sliding.text(&WindowAxis::dilation), "1"),
                  keyword("groups", literal(site["groups"].integer()), "1")};
    const auto result = [&](const std::string& code) {
        return activated(site, "activation", {.code = code, .axes = sliding.input.axes});
    };
    if (site.shares()) {
        options.insert(options.begin(), {input, site.module + ".weight", site.module + ".bias"});
        return {.result = result(call("F.conv" + sliding.suffix(), options))};
    }
    options.insert(options.begin(), {literal(sliding.shape.size('C')), literal(site["filters"].integer()),
                                     sliding.text(&WindowAxis::kernel)});
    options.push_back(keyword("bias", literal(site["bias"]), "True"));
    return {.result = result(call(site.module, {input})),
            .module = call("nn.Conv" + sliding.suffix(), options),
            .setup = initialisation(site)};
}

LayerCode writeMaxPool(const Site& site)
{
    const Sliding sliding(site);
    const std::string code = sliding.poolPadsItself() ? sliding.pool("max", sliding.input.code, sliding.ownPadding())
                                                      : sliding.pool("max", sliding.paddedToCover("-torch.inf"));
    return {.result = {.code = code, .axes = sliding.input.axes}};
}

LayerCode writeAveragePool(const Site& site)
{
    const Sliding sliding(site);
    const bool countsPadding = site["count_padding"].flag();
    if (sliding.poolPadsItself()) {
        Lines options = sliding.ownPadding();
        options.push_back(keyword("count_include_pad", literal(countsPadding), "True"));
        return {.result = {.code = sliding.pool("avg", sliding.input.code, options), .axes = sliding.input.axes}};
    }
    std::string code = sliding.pool("avg", sliding.paddedToCover(""));
    if (!countsPadding || sliding.window.front().roundUp) {
        // Dividing by the same pool over ones and zeros leaves out the cells that do not count.
        Sizes counted{1, 1};
        for (const WindowAxis& axis : sliding.window)
            counted.push_back(sliding.shape.size(axis.role) + (countsPadding ? axis.before + axis.after : 0));
        const std::string ones = site.inputs.front().code + ".new_ones" + tuple(counted);
        code += " / " + sliding.pool("avg", sliding.padded(ones, [&](const WindowAxis& axis) {
            const std::int64_t beyond = sliding.reachBeyond(axis);
            return countsPadding ? Sizes{0, std::max<std::int64_t>(0, beyond - axis.after)}
                                 : Sizes{axis.before, beyond};
        }));
    }
    return {.result = {.code = code, .axes = sliding.input.axes}};
}

} // namespace netloom::pytorch
