#include "layers/families/Families.h"
#include "layers/families/Learning.h"

#include <cfloat>

namespace netloom {
namespace {

std::int64_t channelsOf(const Lowering& layer)
{
    return layer.shape(layer.input()).size('C');
}

std::vector<ValueId> withFactorAndBias(Lowering& layer)
{
    return {layer.input(), addFactor(layer, channelsOf(layer)), addBias(layer, "bias", channelsOf(layer))};
}

ValueId lowerBatchNorm(Lowering& layer)
{
    const Settings& owner = layer.ownerSettings();
    std::vector<ValueId> inputs = withFactorAndBias(layer);
    for (const auto& [name, start] : {std::pair("running_mean", 0.0), std::pair("running_var", 1.0)})
        inputs.push_back(layer.addParameter({.kind = Parameter::Kind::Statistic,
                                             .name = name,
                                             .sizes = {channelsOf(layer)},
                                             .initialiser = {.scale = start}}));
    layer.addParameter({.kind = Parameter::Kind::Counter, .name = "num_batches_tracked"});

    const op::BatchNorm norm{
        .epsilon = layer["epsilon"].number(), .momentum = owner["momentum"].number(), .frozen = owner["frozen"].flag()};
    return layer.emit(norm, inputs);
}

Message batchNormSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "momentum {momentum}").with("momentum", settings["momentum"].number());
}

ValueId lowerLayerNorm(Lowering& layer)
{
    return layer.emit(op::LayerNorm{.epsilon = layer["epsilon"].number()}, withFactorAndBias(layer));
}

ValueId lowerRmsNorm(Lowering& layer)
{
    return layer.emit(op::LayerNorm{.epsilon = layer["epsilon"].number(), .centred = false},
                      {layer.input(), addFactor(layer, channelsOf(layer))});
}

ValueId lowerGroupNorm(Lowering& layer)
{
    if (!requireDivisor(layer, "groups",
                        NL_TR_N("Layers", "{layer} cannot split its %n channel(s) into {parts} equal groups.")))
        return none;
    return layer.emit(op::GroupNorm{.groups = layer["groups"].integer(), .epsilon = layer["epsilon"].number()},
                      withFactorAndBias(layer));
}

ValueId lowerInstanceNorm(Lowering& layer)
{
    const Shape shape = layer.shape(layer.input());
    if (!shape.varies() && shape.elements() == channelsOf(layer))
        return layer.fail(
            {.code = code::wrongAxes,
             .message = NL_TR("Layers", "{layer} standardises each channel over its positions, but {shape} "
                                        "has only one.")
                            .with("shape", shape.text()),
             .port = 0,
             .wantedAxes = "CHW"});
    return layer.emit(op::GroupNorm{.groups = channelsOf(layer), .epsilon = layer["epsilon"].number()},
                      layer.ownerSettings()["affine"].flag() ? withFactorAndBias(layer) : layer.inputs());
}

ValueId lowerResponseNorm(Lowering& layer)
{
    const op::ResponseNorm norm{.size = layer["size"].integer(),
                                .alpha = layer["alpha"].number(),
                                .beta = layer["beta"].number(),
                                .k = layer["k"].number()};
    return layer.emit(norm, {layer.input()});
}

Schema responseAttributes()
{
    const Message group = NL_TR("Layers", "Statistics");
    const auto number = [&](std::string key, Message label, Message help, double fallback, double least) {
        return Attribute{.key = std::move(key),
                         .kind = Kind::Number,
                         .label = std::move(label),
                         .help = std::move(help),
                         .group = group,
                         .fallback = fallback,
                         .least = least};
    };
    return {{.key = "size",
             .label = NL_TR("Layers", "Size"),
             .help = NL_TR("Layers", "How many neighbouring channels it takes the mean square of."),
             .group = group,
             .fallback = 5,
             .least = 1,
             .most = mostWindow},
            number("alpha", NL_TR("Layers", "Alpha"), NL_TR("Layers", "The factor of the mean square."), 1e-4, 0),
            number("beta", NL_TR("Layers", "Beta"), NL_TR("Layers", "The power of the divisor."), 0.75, 0),
            number("k", NL_TR("Layers", "K"), NL_TR("Layers", "Added to the divisor, so that it is never zero."), 1,
                   1e-12)};
}

LayerType norm(std::string name, std::string stem, Message help, Schema attributes,
               decltype(LayerType::summary) summary, ValueId (*lower)(Lowering&))
{
    return {.name = std::move(name),
            .family = Family::Normalisation,
            .help = std::move(help),
            .stem = std::move(stem),
            .attributes = std::move(attributes),
            .summary = std::move(summary),
            .lower = [lower](Lowering& layer) { return layer.requireRoles("C", false) ? lower(layer) : none; }};
}

} // namespace

std::vector<LayerType> normalisationLayers()
{
    const Message group = NL_TR("Layers", "Statistics");
    const Attribute momentum{.key = "momentum",
                             .kind = Kind::Number,
                             .label = NL_TR("Layers", "Momentum"),
                             .help = NL_TR("Layers", "The new batch's share in the running statistics."),
                             .group = group,
                             .fallback = 0.1,
                             .least = 0,
                             .most = 1};
    const Attribute affine{.key = "affine",
                           .kind = Kind::Flag,
                           .label = NL_TR("Layers", "Affine"),
                           .help = NL_TR("Layers", "Learn a factor and a bias for each channel."),
                           .group = group,
                           .fallback = false};
    Attribute groups = countAttribute("groups", NL_TR("Layers", "Groups"),
                                      NL_TR("Layers", "How many equal groups the channels fall into."), 1, mostWindow);
    groups.group = group;
    const auto learned = [](const Schema& own) { return joinSchemas({own, learningAttributes()}); };
    const auto overChannels = fixedSummary(NL_TR("Layers", "over channels"));
    return {
        norm("BatchNorm", "bn", NL_TR("Layers", "Standardises each channel over the batch, then scales and shifts it."),
             learned({momentum, epsilonAttribute()}), batchNormSummary, lowerBatchNorm),
        norm("LayerNorm", "norm",
             NL_TR("Layers", "Standardises the channels at each position, then scales and shifts them."),
             learned({epsilonAttribute()}), overChannels, lowerLayerNorm),
        norm("RMSNorm", "norm",
             NL_TR("Layers", "Divides the channels at each position by their root mean square, then scales them."),
             learned({epsilonAttribute(FLT_EPSILON)}), overChannels, lowerRmsNorm),
        norm(
            "GroupNorm", "norm",
            NL_TR("Layers", "Standardises groups of channels within each sample, so small batches do no harm."),
            learned({groups, epsilonAttribute()}),
            [](const Settings& settings, std::size_t) {
                return NL_TR_N("Layers", "%n group(s)").counted(settings["groups"].integer());
            },
            lowerGroupNorm),
        norm("InstanceNorm", "norm", NL_TR("Layers", "Standardises each channel of each sample over its positions."),
             learned({affine, epsilonAttribute()}), fixedSummary(NL_TR("Layers", "over positions")), lowerInstanceNorm),
        norm(
            "LRN", "lrn", NL_TR("Layers", "Damps each value by the size of its neighbouring channels, as in AlexNet."),
            responseAttributes(),
            [](const Settings& settings, std::size_t) {
                return NL_TR_N("Layers", "%n channel(s)").counted(settings["size"].integer());
            },
            lowerResponseNorm),
    };
}

} // namespace netloom
