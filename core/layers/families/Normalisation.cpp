#include "layers/families/Families.h"
#include "layers/families/Learning.h"

namespace netloom {
namespace {

ValueId lowerBatchNorm(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    const Sizes sizes{layer.shape(layer.input()).size('C')};
    const Settings& owner = layer.ownerSettings();
    const auto constant = [&](Parameter::Kind kind, const char* name, double start) {
        return layer.addParameter({.kind = kind, .name = name, .sizes = sizes, .initialiser = {.scale = start}});
    };
    // The other initialisers are about fan-in and fan-out, which a scale does not have.
    const std::vector<ValueId> inputs{
        layer.input(), constant(Parameter::Kind::Weight, "weight", owner["init"].text() == "zeros" ? 0 : 1),
        constant(Parameter::Kind::Bias, "bias", 0), constant(Parameter::Kind::Statistic, "running_mean", 0),
        constant(Parameter::Kind::Statistic, "running_var", 1)};
    layer.addParameter({.kind = Parameter::Kind::Counter, .name = "num_batches_tracked"});

    const op::BatchNorm norm{
        .epsilon = layer["epsilon"].number(), .momentum = owner["momentum"].number(), .frozen = owner["frozen"].flag()};
    return layer.emit(norm, inputs, layer.traced(layer.input()));
}

Message batchNormSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "momentum {momentum}").with("momentum", settings["momentum"].number());
}

} // namespace

std::vector<LayerType> normalisationLayers()
{
    const Message group = NL_TR("Layers", "Statistics");
    const Schema statistics{{.key = "momentum",
                             .kind = Kind::Number,
                             .label = NL_TR("Layers", "Momentum"),
                             .help = NL_TR("Layers", "The new batch's share in the running statistics."),
                             .group = group,
                             .fallback = 0.1,
                             .least = 0,
                             .most = 1},
                            {.key = "epsilon",
                             .kind = Kind::Number,
                             .label = NL_TR("Layers", "Epsilon"),
                             .help = NL_TR("Layers", "Added to the variance, so that it is never zero."),
                             .group = group,
                             .fallback = 1e-5,
                             .least = 0}};
    return {{
        .name = "BatchNorm",
        .family = Family::Normalisation,
        .help = NL_TR("Layers", "Standardises each channel over the batch, then scales and shifts it."),
        .stem = "bn",
        .attributes = joinSchemas({statistics, learningAttributes()}),
        .summary = batchNormSummary,
        .lower = lowerBatchNorm,
    }};
}

} // namespace netloom
