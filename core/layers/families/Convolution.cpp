#include "base/Text.h"
#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Learning.h"
#include "layers/families/Windows.h"

#include <numeric>

namespace netloom {
namespace {

bool checkGroups(Lowering& layer, std::int64_t channels, std::int64_t filters, std::int64_t groups)
{
    if (channels % groups == 0 && filters % groups == 0)
        return true;
    Problem problem{.code = code::groupsDoNotDivide,
                    .attribute = "groups",
                    .suggestions = {{"groups", divisorUpTo(std::gcd(channels, filters), groups)}}};
    if (channels % groups != 0) {
        problem.message = NL_TR_N("Layers", "{layer} cannot split its %n input channel(s) into {groups} equal groups.")
                              .counted(channels);
        problem.origins = {layer.graph().values[layer.input()].origin('C')};
    } else {
        problem.message =
            NL_TR_N("Layers", "{layer} cannot split its %n filter(s) into {groups} equal groups.").counted(filters);
        problem.suggestions.push_back({"filters", (filters / groups + 1) * groups});
    }
    problem.message = problem.message.with("groups", groups);
    layer.fail(std::move(problem));
    return false;
}

Sizes withTaps(Sizes sizes, const Window& window)
{
    for (const WindowAxis& axis : window)
        sizes.push_back(axis.kernel);
    return sizes;
}

/// Convolves the layer's input into `slid.output`, which already has its channels.
ValueId convolved(Lowering& layer, const SlidWindow& slid, std::int64_t groups, bool bias,
                  const std::string& prefix = "")
{
    const std::int64_t filters = slid.output.shape.size('C');
    const Sizes sizes = withTaps({filters, layer.shape(layer.input()).size('C') / groups}, slid.window);
    // Only a window that is padded at its end reads past a sample's.
    const ValueId input = slid.window.front().after > 0 ? masked(layer, layer.input()) : layer.input();
    return layer.emit(op::Conv{.window = slid.window, .groups = groups},
                      withWeightAndBias(layer, input, sizes, bias ? biasSize(layer, filters) : 0, prefix), slid.output);
}

ValueId lowerConvolution(Lowering& layer, const std::string& axes)
{
    auto slid = slideWindow(layer, axes);
    const std::int64_t filters = layer["filters"].integer();
    const std::int64_t groups = layer["groups"].integer();
    if (layer.attempted)
        layer.attempted = layer.attempted->with('C', filters);
    if (!slid || !checkGroups(layer, layer.shape(layer.input()).size('C'), filters, groups))
        return none;
    slid->output.set(layer.graph(), layer.settingOrigin('C', filters, "filters"));
    return activated(layer, convolved(layer, *slid, groups, true));
}

ValueId eachChannelConvolved(Lowering& layer, bool bias, const std::string& prefix)
{
    auto slid = slideWindow(layer, "HW");
    if (!slid)
        return none;
    const std::int64_t multiplier = layer["multiplier"].integer();
    slid->output = resized(layer, slid->output, 'C', {.scale = multiplier}, " × " + std::to_string(multiplier));
    return convolved(layer, *slid, layer.shape(layer.input()).size('C'), bias, prefix);
}

ValueId lowerDepthwise(Lowering& layer)
{
    return activated(layer, eachChannelConvolved(layer, true, ""));
}

ValueId lowerSeparable(Lowering& layer)
{
    const ValueId spread = eachChannelConvolved(layer, false, "depthwise.");
    const std::int64_t filters = layer["filters"].integer();
    TracedShape shape = layer.traced(spread);
    const std::vector<ValueId> inputs = withWeightAndBias(layer, spread, {filters, shape.shape.size('C'), 1, 1},
                                                          biasSize(layer, filters), "pointwise.");
    shape.set(layer.graph(), layer.settingOrigin('C', filters, "filters"));
    return activated(layer, layer.emit(op::Conv{.window = {{.role = 'H'}, {.role = 'W'}}}, inputs, shape));
}

/// The window of the convolution that leads from a transposed one's output back to its input.
std::optional<Window> transposedWindow(Lowering& layer, const std::string& axes)
{
    Window window = declaredWindow(layer, axes);
    const Sizes extra = layer.settings().perAxis("output_padding");
    for (std::size_t index = 0; index < window.size(); ++index) {
        WindowAxis& axis = window[index];
        if (layer["padding"].isText()) {
            const bool varies = layer.shape(layer.input()).size(axis.role) == varyingSize;
            axis.before = std::max<std::int64_t>(axis.reach() - (varies ? 1 : axis.stride), 0) / 2;
            axis.after = axis.reach() - axis.stride - axis.before;
        } else if (extra[index] < std::max(axis.stride, axis.dilation)) {
            axis.after -= extra[index];
        } else {
            layer.fail(
                {.code = code::badValue,
                 .message = NL_TR("Layers", "{layer} has an output_padding of {padding}, but it must be less than "
                                            "the stride or the dilation.")
                                .with("padding", extra[index]),
                 .attribute = "output_padding",
                 .suggestions = {{"output_padding", Value()}}});
            return std::nullopt;
        }
    }
    return window;
}

ValueId lowerTransposed(Lowering& layer, const std::string& axes)
{
    const std::int64_t channels = layer.shape(layer.input()).size('C');
    const std::int64_t filters = layer["filters"].integer();
    const std::int64_t groups = layer["groups"].integer();
    if (!layer.requireRoles("C" + axes, true) || !checkGroups(layer, channels, filters, groups))
        return none;
    auto window = transposedWindow(layer, axes);
    if (!window)
        return none;

    ValueId input = masked(layer, layer.input());
    TracedShape shape = layer.traced(input);
    for (WindowAxis& axis : *window) {
        const std::int64_t gain = axis.reach() - axis.stride - axis.before - axis.after;
        const std::string change = gain == 0 ? "" : (gain > 0 ? " + " : " − ") + std::to_string(std::abs(gain));
        shape = resized(layer, shape, axis.role, {.scale = axis.stride, .offset = gain},
                        " × " + std::to_string(axis.stride) + change);
        if (shape.shape.size(axis.role) == 0)
            return layer.fail(
                {.code = code::badValue,
                 .message = NL_TR("Layers", "{layer} has so much padding that it cuts its whole {axis} away.")
                                .with("axis", roleName(axis.role)),
                 .attribute = "padding",
                 .suggestions = {{"padding", 0}}});
        // An output padding of whole strides makes room for more windows, which zeros must feed.
        if (const std::int64_t more = -axis.after / axis.stride; more > 0) {
            input = resampled(layer, {.role = axis.role}, input,
                              resized(layer, layer.traced(input), axis.role, {.offset = more}, {}));
            axis.after += more * axis.stride;
        }
    }
    shape.set(layer.graph(), layer.settingOrigin('C', filters, "filters"));
    const std::vector<ValueId> inputs =
        withWeightAndBias(layer, input, withTaps({channels, filters / groups}, *window), biasSize(layer, filters));
    return activated(layer, layer.emit(op::ConvTranspose{.window = *window, .groups = groups}, inputs, shape));
}

/// `mark` stands before a stride: "/" where it shrinks and "↑" where it enlarges.
Message summaryOf(const Settings& settings, const std::string& mark)
{
    const std::string stride = compactSizes(settings.perAxis("stride"));
    const std::string filters = settings.given("filters") ? std::to_string(settings["filters"].integer()) + " × " : "";
    const std::string window =
        filters + crossed(settings.perAxis("kernel")) + (stride == "1" ? "" : " " + mark + stride);
    return listed({Message::verbatim(window), finishSummary(settings)});
}

Attribute filtersAttribute()
{
    return countAttribute("filters", NL_TR("Layers", "Filters"), NL_TR("Layers", "How many channels it gives."), 16);
}

Attribute windowSetting(std::string key, Message label, Message help, std::int64_t least, std::string axes = {})
{
    return {.key = std::move(key),
            .kind = axes.empty() ? Kind::Integer : Kind::PerAxis,
            .label = std::move(label),
            .help = std::move(help),
            .group = NL_TR("Layers", "Window"),
            .fallback = least,
            .least = double(least),
            .most = mostWindow,
            .axes = std::move(axes)};
}

Attribute groupsAttribute()
{
    return windowSetting("groups", NL_TR("Layers", "Groups"),
                         NL_TR("Layers", "Splits channels and filters into groups that do not mix."), 1);
}

/// `first` and `last` stand around the attributes that every convolution has.
LayerType convolution(std::string name, const std::string& axes, Message help, const Schema& first, const Schema& last,
                      decltype(LayerType::lower) lower)
{
    const Attribute dilation =
        windowSetting("dilation", NL_TR("Layers", "Dilation"),
                      NL_TR("Layers", "The distance between the cells that the window reads."), 1, axes);
    return {.name = std::move(name),
            .family = Family::Convolution,
            .help = std::move(help),
            .stem = "conv",
            .attributes = joinSchemas({first,
                                       activationAttributes(),
                                       {biasAttribute()},
                                       windowAttributes(axes, false),
                                       {dilation},
                                       last,
                                       learningAttributes()}),
            .summary = [](const Settings& settings, std::size_t) { return summaryOf(settings, "/"); },
            .lower = std::move(lower)};
}

LayerType plain(std::string name, const std::string& axes, Message help)
{
    return convolution(std::move(name), axes, std::move(help), {filtersAttribute()}, {groupsAttribute()},
                       [axes](Lowering& layer) { return lowerConvolution(layer, axes); });
}

LayerType transposed(std::string name, const std::string& axes, Message help)
{
    const Attribute extra =
        windowSetting("output_padding", NL_TR("Layers", "Extra cells"),
                      NL_TR("Layers", "Added at the end of the output, to reach an exact size."), 0, axes);
    LayerType type =
        convolution(std::move(name), axes, std::move(help), {filtersAttribute()}, {extra, groupsAttribute()},
                    [axes](Lowering& layer) { return lowerTransposed(layer, axes); });
    type.stem = "up";
    type.summary = [](const Settings& settings, std::size_t) { return summaryOf(settings, "↑"); };
    std::ranges::find(type.attributes, "padding", &Attribute::key)->help =
        NL_TR("Layers", "Cells cut from each end of the output. \"same\" gives the size times the stride.");
    return type;
}

} // namespace

std::vector<LayerType> convolutionLayers()
{
    Attribute multiplier = windowSetting("multiplier", NL_TR("Layers", "Multiplier"),
                                         NL_TR("Layers", "How many filters each input channel has."), 1);
    multiplier.group = NL_TR("Layers", "Output");
    return {
        plain("Conv1D", "T", NL_TR("Layers", "Slides learned filters along a sequence.")),
        plain("Conv2D", "HW", NL_TR("Layers", "Slides learned filters over the height and width.")),
        plain("Conv3D", "DHW", NL_TR("Layers", "Slides learned filters through the depth, height and width.")),
        transposed("ConvTranspose1D", "T",
                   NL_TR("Layers", "Lengthens a sequence by spreading each step through learned filters.")),
        transposed("ConvTranspose2D", "HW",
                   NL_TR("Layers", "Enlarges an image by spreading each cell through learned filters.")),
        transposed("ConvTranspose3D", "DHW",
                   NL_TR("Layers", "Enlarges a volume by spreading each cell through learned filters.")),
        convolution("DepthwiseConv2D", "HW", NL_TR("Layers", "Filters each channel of an image on its own."),
                    {multiplier}, {}, lowerDepthwise),
        convolution(
            "SeparableConv2D", "HW",
            NL_TR("Layers", "Filters each channel on its own, then mixes them: like Conv2D, with far fewer weights."),
            {filtersAttribute(), multiplier}, {}, lowerSeparable),
    };
}

} // namespace netloom
