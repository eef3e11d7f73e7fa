#include "layers/families/Families.h"
#include "layers/families/Learning.h"
#include "layers/families/Sources.h"

namespace netloom {
namespace {

ValueId lowerDense(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    const std::int64_t units = layer["units"].integer();
    TracedShape shape = layer.traced(layer.input());
    const std::vector<ValueId> inputs =
        withWeightAndBias(layer, layer.input(), {units, shape.shape.size('C')}, biasSize(layer, units));
    shape.set(layer.graph(), layer.settingOrigin('C', units, "units"));
    return activated(layer, layer.emit(op::Linear{}, inputs, shape));
}

Message denseSummary(const Settings& settings, std::size_t)
{
    return listed({NL_TR_N("Layers", "%n unit(s)").counted(settings["units"].integer()), finishSummary(settings)});
}

ValueId lowerEmbedding(Lowering& layer)
{
    const TracedShape input = layer.traced(layer.input());
    if (layer.type(layer.input()) != DataType::Int32)
        return layer.fail({.code = code::wrongType,
                           .message = NL_TR("Layers", "{layer} looks up indices, but it gets numbers to compute with."),
                           .port = 0});
    if (input.shape.size('C') > 1)
        return layer.fail({.code = code::wrongAxes,
                           .message = NL_TR("Layers", "{layer} adds the axis C, but {shape} already has one. Indices "
                                                      "in a row belong along T.")
                                          .with("shape", input.shape.text()),
                           .port = 0,
                           .wantedAxes = "T"});
    const Sizes sizes{layer["vocabulary"].integer(), layer["width"].integer()};
    limitIndices(layer, layer.input(), sizes[0], true);
    TracedShape shape = input.without('C');
    shape.set(layer.graph(), layer.settingOrigin('C', sizes[1], "width"));
    const ValueId table = addWeight(layer, "weight", sizes, {.kind = Initialiser::Kind::Normal, .scale = 1});
    return layer.emit(op::Lookup{}, {layer.input(), table}, shape);
}

Message embeddingSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "{vocabulary} × {width}")
        .with("vocabulary", settings["vocabulary"].integer())
        .with("width", settings["width"].integer());
}

ValueId lowerScale(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    const std::int64_t channels = layer.shape(layer.input()).size('C');
    std::vector inputs{layer.input(), addFactor(layer, channels)};
    if (biasSize(layer, channels) > 0)
        inputs.push_back(addBias(layer, "bias", channels));
    return layer.emit(op::Scale{}, inputs);
}

Message scaleSummary(const Settings& settings, std::size_t)
{
    return settings["bias"].flag() ? NL_TR("Layers", "factor and bias") : NL_TR("Layers", "no bias");
}

} // namespace

std::vector<LayerType> linearLayers()
{
    const Attribute units =
        countAttribute("units", NL_TR("Layers", "Units"), NL_TR("Layers", "How many values it gives."), 10);
    const Schema table{countAttribute("vocabulary", NL_TR("Layers", "Vocabulary"),
                                      NL_TR("Layers", "How many different indices there are. They count from 0."),
                                      1000),
                       countAttribute("width", NL_TR("Layers", "Width"),
                                      NL_TR("Layers", "How many channels it gives for each index."), 32)};
    return {
        {.name = "Dense",
         .family = Family::Linear,
         .help = NL_TR("Layers", "Joins every channel to every unit, at each position."),
         .stem = "dense",
         .attributes = joinSchemas({{units}, activationAttributes(), {biasAttribute()}, learningAttributes()}),
         .summary = denseSummary,
         .lower = lowerDense},
        {.name = "Embedding",
         .family = Family::Linear,
         .help = NL_TR("Layers", "Turns each index, such as a token's, into a learned row of channels."),
         .stem = "embed",
         .firstIndexPort = 0,
         .attributes = joinSchemas({table, learningAttributes()}),
         .summary = embeddingSummary,
         .lower = lowerEmbedding},
        {.name = "Scale",
         .family = Family::Linear,
         .help = NL_TR("Layers", "Multiplies each channel by a learned factor."),
         .stem = "scale",
         .attributes = joinSchemas({{biasAttribute()}, learningAttributes()}),
         .summary = scaleSummary,
         .lower = lowerScale},
    };
}

} // namespace netloom
