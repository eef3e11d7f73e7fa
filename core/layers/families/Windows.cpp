#include "layers/families/Windows.h"

#include "base/Text.h"
#include "layers/families/Axes.h"
#include "layers/families/Families.h"

#include <algorithm>

namespace netloom {

Schema windowAttributes(const std::string& axes, bool pooling)
{
    Schema schema{
        {.key = "kernel",
         .label = NL_TR("Layers", "Kernel"),
         .help = NL_TR("Layers", "The size of the window."),
         .starter = pooling ? 2 : 3,
         .required = true,
         .least = 1},
        {.key = "stride",
         .label = NL_TR("Layers", "Stride"),
         .help = NL_TR("Layers", "How far the window moves at a time."),
         .fallback = pooling ? Value() : Value(1),
         .fallbackKey = pooling ? "kernel" : "",
         .least = 1},
        {.key = "padding",
         .label = NL_TR("Layers", "Padding"),
         .help = NL_TR("Layers", "Cells added at each end. \"same\" gives the size over the stride, rounded up."),
         .fallback = 0,
         .choices = {"same"},
         .least = 0},
    };
    for (Attribute& attribute : schema) {
        attribute.kind = Kind::PerAxis;
        attribute.group = NL_TR("Layers", "Window");
        attribute.most = mostWindow;
        attribute.axes = axes;
    }
    return schema;
}

Window declaredWindow(const Lowering& layer, const std::string& axes)
{
    const Sizes kernel = layer.settings().perAxis("kernel");
    const Sizes stride = layer.settings().perAxis("stride");
    const Sizes padding = layer.settings().perAxis("padding");
    const Sizes dilation = layer.settings().perAxis("dilation");
    Window window;
    for (std::size_t index = 0; index < axes.size(); ++index)
        window.push_back({.role = axes[index],
                          .kernel = kernel[index],
                          .stride = stride[index],
                          .dilation = dilation.empty() ? 1 : dilation[index],
                          .before = padding[index],
                          .after = padding[index],
                          .roundUp = layer["rounding"].text() == "ceil"});
    return window;
}

std::optional<SlidWindow> slideWindow(Lowering& layer, const std::string& axes)
{
    if (!layer.requireRoles("C" + axes, true))
        return std::nullopt;
    const ValueInfo input = layer.graph().values[layer.input()];

    SlidWindow slid{.window = declaredWindow(layer, axes), .output = layer.traced(layer.input())};
    Sizes reach;
    std::vector<OriginId> cramped;
    for (WindowAxis& axis : slid.window) {
        const std::int64_t size = input.shape.size(axis.role);
        if (layer["padding"].isText())
            axis = size == varyingSize ? axis.paddedSameForAnySize() : axis.paddedSame(size);
        if (size == varyingSize) {
            slid.output = resized(layer, slid.output, axis.role, axis.lengthFormula(), {});
            continue;
        }
        const OriginId origin = layer.addOrigin({.kind = SizeOrigin::Kind::Window,
                                                 .role = axis.role,
                                                 .size = std::max<std::int64_t>(axis.outputSize(size), 0),
                                                 .from = {input.origin(axis.role)},
                                                 .window = axis});
        if (axis.outputSize(size) < 1)
            cramped.push_back(origin);
        slid.output.set(layer.graph(), origin);
        reach.push_back(axis.reach());
    }
    if (cramped.empty())
        return slid;

    layer.attempted = slid.output.shape;
    const Message message =
        axes == "T" ? NL_TR("Layers", "{layer} has no room: its window of {window} meets a length of {map}.")
                    : NL_TR("Layers", "{layer} has no room: its {window} window meets a {map} map.");
    layer.fail({.code = code::noRoom,
                .message = message.with("window", crossed(reach)).with("map", input.shape.ordered(axes).sizesText()),
                .origins = cramped});
    return std::nullopt;
}

std::string compactSizes(const Sizes& sizes)
{
    const bool allEqual = std::ranges::count(sizes, sizes.front()) == std::ssize(sizes);
    return crossed(std::span(sizes).first(allEqual ? 1 : sizes.size()));
}

} // namespace netloom
