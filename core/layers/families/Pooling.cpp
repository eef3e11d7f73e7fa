#include "base/Text.h"
#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Windows.h"

#include <algorithm>

namespace netloom {
namespace {

ValueId lowerPool(Lowering& layer, op::Reduction reduction, const std::string& axes)
{
    const auto slid = slideWindow(layer, axes);
    if (!slid)
        return none;
    if (std::ranges::any_of(slid->window, [](const WindowAxis& axis) { return axis.before >= axis.kernel; })) {
        Value halves = Value::array();
        for (const WindowAxis& axis : slid->window)
            halves.append(std::min(axis.before, axis.kernel / 2));
        return layer.fail({.code = code::badValue,
                           .message = NL_TR("Layers", "{layer} pads by a whole window or more, so some windows would "
                                                      "hold nothing but padding."),
                           .attribute = "padding",
                           .suggestions = {{"padding", halves}}});
    }
    const op::Pool pool{.reduction = reduction, .window = slid->window, .countPadding = layer["count_padding"].flag()};
    return layer.emit(pool, {layer.input()}, slid->output);
}

Message poolSummary(const Settings& settings, std::size_t)
{
    const Sizes kernel = settings.perAxis("kernel");
    const Sizes stride = settings.perAxis("stride");
    return listed(
        {Message::verbatim(crossed(kernel)),
         stride == kernel ? Message() : NL_TR("Layers", "stride {stride}").with("stride", compactSizes(stride))});
}

LayerType pool(std::string name, op::Reduction reduction, const std::string& axes, Message help)
{
    Schema attributes = windowAttributes(axes, true);
    attributes.push_back({.key = "rounding",
                          .kind = Kind::Choice,
                          .label = NL_TR("Layers", "Rounding"),
                          .help = NL_TR("Layers", "Ceil keeps a last window that hangs over the edge."),
                          .group = NL_TR("Layers", "Window"),
                          .fallback = "floor",
                          .choices = {"floor", "ceil"}});
    if (reduction == op::Reduction::Average)
        attributes.push_back({.key = "count_padding",
                              .kind = Kind::Flag,
                              .label = NL_TR("Layers", "Count padding"),
                              .help = NL_TR("Layers", "Padded cells count as zeros in the average."),
                              .group = NL_TR("Layers", "Window"),
                              .fallback = true});
    return {.name = std::move(name),
            .family = Family::Pooling,
            .help = std::move(help),
            .stem = "pool",
            .attributes = std::move(attributes),
            .summary = poolSummary,
            .lower = [=](Lowering& layer) { return lowerPool(layer, reduction, axes); }};
}

ValueId lowerGlobalPool(Lowering& layer, op::Reduction reduction)
{
    if (!layer.requireRoles("C", false))
        return none;
    TracedShape shape;
    shape.set(layer.graph(), layer.graph().values[layer.input()].origin('C'));
    return layer.emit(op::GlobalPool{.reduction = reduction}, {layer.input()}, shape);
}

LayerType globalPool(std::string name, op::Reduction reduction, Message help)
{
    return {.name = std::move(name),
            .family = Family::Pooling,
            .help = std::move(help),
            .stem = "pool",
            .summary = fixedSummary(NL_TR("Layers", "one a channel")),
            .lower = [=](Lowering& layer) { return lowerGlobalPool(layer, reduction); }};
}

ValueId lowerAdaptivePool(Lowering& layer)
{
    const std::string axes = spatialAxes(layer);
    const Sizes sizes = perSpatialAxis(layer, "size", axes);
    ValueId value = layer.input();
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        TracedShape shape = layer.traced(value);
        shape.set(layer.graph(), layer.settingOrigin(axes[index], sizes[index], "size"));
        value = resampled(layer, {.role = axes[index], .kind = op::Resample::Kind::Adaptive}, value, shape);
    }
    return value;
}

LayerType adaptivePool()
{
    Attribute size =
        countAttribute("size", NL_TR("Layers", "Size"),
                       NL_TR("Layers", "The size that it gives: one number, or one a spatial axis."), 1, mostWindow);
    size.kind = Kind::PerAxis;
    return {.name = "AdaptiveAvgPool",
            .family = Family::Pooling,
            .help = NL_TR("Layers", "Averages down to a chosen size, whatever size it gets."),
            .stem = "pool",
            .attributes = {size},
            .summary =
                [](const Settings& settings, std::size_t) {
                    return NL_TR("Layers", "to {shape}").with("shape", crossed(settings.perAxis("size")));
                },
            .lower = lowerAdaptivePool};
}

} // namespace

std::vector<LayerType> poolingLayers()
{
    using enum op::Reduction;
    return {
        pool("MaxPool1D", Max, "T", NL_TR("Layers", "Keeps the largest value in each window along a sequence.")),
        pool("MaxPool2D", Max, "HW", NL_TR("Layers", "Keeps the largest value in each window of an image.")),
        pool("MaxPool3D", Max, "DHW", NL_TR("Layers", "Keeps the largest value in each window of a volume.")),
        pool("AvgPool1D", Average, "T", NL_TR("Layers", "Keeps the average of each window along a sequence.")),
        pool("AvgPool2D", Average, "HW", NL_TR("Layers", "Keeps the average of each window of an image.")),
        pool("AvgPool3D", Average, "DHW", NL_TR("Layers", "Keeps the average of each window of a volume.")),
        globalPool("GlobalAvgPool", Average, NL_TR("Layers", "Averages each channel over all its positions.")),
        globalPool("GlobalMaxPool", Max, NL_TR("Layers", "Keeps each channel's largest value.")),
        adaptivePool(),
    };
}

} // namespace netloom
