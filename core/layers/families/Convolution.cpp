#include "base/Text.h"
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
    const std::int64_t common = std::gcd(channels, filters);
    std::int64_t fitting = std::min(groups, common);
    while (common % fitting != 0)
        --fitting;

    Problem problem{.code = code::groupsDoNotDivide, .attribute = "groups", .suggestions = {{"groups", fitting}}};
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

ValueId lowerConvolution(Lowering& layer, const std::string& axes)
{
    auto slid = slideWindow(layer, axes);
    const std::int64_t channels = layer.shape(layer.input()).size('C');
    const std::int64_t filters = layer["filters"].integer();
    const std::int64_t groups = layer["groups"].integer();
    if (layer.attempted)
        layer.attempted = layer.attempted->with('C', filters);
    if (!slid || !checkGroups(layer, channels, filters, groups))
        return none;

    Sizes weightSizes{filters, channels / groups};
    for (const WindowAxis& axis : slid->window)
        weightSizes.push_back(axis.kernel);
    slid->output.set(layer.graph(), layer.settingOrigin('C', filters, "filters"));
    const op::Conv conv{.window = slid->window, .groups = groups};
    return activated(layer, layer.emit(conv, withWeightAndBias(layer, weightSizes), slid->output));
}

Message convolutionSummary(const Settings& settings, std::size_t)
{
    const std::string stride = compactSizes(settings.perAxis("stride"));
    const std::string window = std::to_string(settings["filters"].integer()) + " × " +
                               crossed(settings.perAxis("kernel")) + (stride == "1" ? "" : " /" + stride);
    return listed({Message::verbatim(window), finishSummary(settings)});
}

LayerType convolution(std::string name, const std::string& axes, Message help)
{
    const Attribute filters{.key = "filters",
                            .label = NL_TR("Layers", "Filters"),
                            .help = NL_TR("Layers", "How many channels it gives."),
                            .group = NL_TR("Layers", "Output"),
                            .starter = 16,
                            .required = true,
                            .least = 1,
                            .most = mostUnits};
    const Attribute dilation{.key = "dilation",
                             .kind = Kind::PerAxis,
                             .label = NL_TR("Layers", "Dilation"),
                             .help = NL_TR("Layers", "The distance between the cells that the window reads."),
                             .group = NL_TR("Layers", "Window"),
                             .fallback = 1,
                             .least = 1,
                             .most = mostWindow,
                             .axes = axes};
    const Attribute groups{.key = "groups",
                           .label = NL_TR("Layers", "Groups"),
                           .help = NL_TR("Layers", "Splits channels and filters into groups that do not mix."),
                           .group = NL_TR("Layers", "Window"),
                           .fallback = 1,
                           .least = 1,
                           .most = mostWindow};
    return {.name = std::move(name),
            .family = Family::Convolution,
            .help = std::move(help),
            .stem = "conv",
            .attributes = joinSchemas({{filters},
                                       activationAttributes(),
                                       {biasAttribute()},
                                       windowAttributes(axes, false),
                                       {dilation, groups},
                                       learningAttributes()}),
            .summary = convolutionSummary,
            .lower = [axes](Lowering& layer) { return lowerConvolution(layer, axes); }};
}

} // namespace

std::vector<LayerType> convolutionLayers()
{
    return {convolution("Conv2D", "HW", NL_TR("Layers", "Slides learned filters over the height and width."))};
}

} // namespace netloom
