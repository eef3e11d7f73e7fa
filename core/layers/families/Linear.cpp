#include "layers/families/Families.h"
#include "layers/families/Learning.h"

namespace netloom {
namespace {

ValueId lowerDense(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    const std::int64_t units = layer["units"].integer();
    TracedShape shape = layer.traced(layer.input());
    const std::vector<ValueId> inputs = withWeightAndBias(layer, {units, shape.shape.size('C')});
    shape.set(layer.graph(), layer.settingOrigin('C', units, "units"));
    return activated(layer, layer.emit(op::Linear{}, inputs, shape));
}

Message denseSummary(const Settings& settings, std::size_t)
{
    return listed({NL_TR_N("Layers", "%n unit(s)").counted(settings["units"].integer()), finishSummary(settings)});
}

} // namespace

std::vector<LayerType> linearLayers()
{
    const Attribute units{.key = "units",
                          .label = NL_TR("Layers", "Units"),
                          .help = NL_TR("Layers", "How many values it gives."),
                          .group = NL_TR("Layers", "Output"),
                          .starter = 10,
                          .required = true,
                          .least = 1,
                          .most = mostUnits};
    return {{
        .name = "Dense",
        .family = Family::Linear,
        .help = NL_TR("Layers", "Joins every channel to every unit, at each position."),
        .stem = "dense",
        .attributes = joinSchemas({{units}, activationAttributes(), {biasAttribute()}, learningAttributes()}),
        .summary = denseSummary,
        .lower = lowerDense,
    }};
}

} // namespace netloom
