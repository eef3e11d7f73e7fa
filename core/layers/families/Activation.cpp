#include "layers/families/Families.h"
#include "layers/families/Learning.h"

#include <algorithm>

namespace netloom {
namespace {

std::vector<std::string> withFunctionNames(std::vector<std::string> names)
{
    names.insert(names.end(), op::functionNames.begin(), op::functionNames.end());
    return names;
}

Attribute slopeAttribute(std::string functionKey)
{
    return {.key = "slope",
            .kind = Kind::Number,
            .label = NL_TR("Layers", "Slope"),
            .help = NL_TR("Layers", "The factor for values below zero."),
            .group = NL_TR("Layers", "Output"),
            .fallback = 0.01,
            .dependsOn = std::move(functionKey),
            .onlyWith = {"leaky_relu"}};
}

ValueId applyFunction(Lowering& layer, ValueId value, std::string_view name)
{
    const auto entry = std::ranges::find(op::functionNames, name);
    if (value == none || entry == op::functionNames.end())
        return value;
    const op::Activation activation{.function = op::Function(entry - op::functionNames.begin()),
                                    .slope = layer["slope"].number()};
    return layer.emit(activation, {value});
}

ValueId lowerPrelu(Lowering& layer)
{
    constexpr double startingSlope = 0.25;
    const bool channels = layer.ownerSettings()["channels"].flag();
    if (channels && !layer.requireRoles("C", false))
        return none;
    const ValueId slopes = addFactor(layer, channels ? layer.shape(layer.input()).size('C') : 1, startingSlope);
    return layer.emit(op::Prelu{}, {layer.input(), slopes});
}

Message preluSummary(const Settings& settings, std::size_t)
{
    return settings["channels"].flag() ? NL_TR("Layers", "a slope a channel") : NL_TR("Layers", "one slope");
}

ValueId lowerSoftmax(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    return layer.emit(op::Softmax{.log = layer["log"].flag()}, {layer.input()});
}

Message softmaxSummary(const Settings& settings, std::size_t)
{
    return settings["log"].flag() ? NL_TR("Layers", "log shares") : NL_TR("Layers", "shares of 1");
}

} // namespace

Schema activationAttributes()
{
    return {{.key = "activation",
             .kind = Kind::Choice,
             .label = NL_TR("Layers", "Activation"),
             .help = NL_TR("Layers", "A function applied to each value that the layer gives."),
             .group = NL_TR("Layers", "Output"),
             .fallback = "none",
             .choices = withFunctionNames({"none"})},
            slopeAttribute("activation")};
}

ValueId activated(Lowering& layer, ValueId value)
{
    return applyFunction(layer, value, layer["activation"].text());
}

std::vector<LayerType> activationLayers()
{
    return {
        {.name = "Activation",
         .family = Family::Activation,
         .help = NL_TR("Layers", "Applies a function to each value, so that the network can learn more than lines."),
         .stem = "relu",
         .attributes = {{.key = "function",
                         .kind = Kind::Choice,
                         .label = NL_TR("Layers", "Function"),
                         .help = NL_TR("Layers", "The function to apply."),
                         .group = NL_TR("Layers", "Output"),
                         .starter = "relu",
                         .required = true,
                         .choices = withFunctionNames({})},
                        slopeAttribute("function")},
         .listedBy = "function",
         .summary = [](const Settings& settings,
                       std::size_t) { return Message::verbatim(settings["function"].text()); },
         .lower = [](Lowering& layer) { return applyFunction(layer, layer.input(), layer["function"].text()); }},
        {.name = "PReLU",
         .family = Family::Activation,
         .help = NL_TR("Layers", "A leaky ReLU that learns its slope below zero."),
         .stem = "prelu",
         .attributes =
             joinSchemas({{flagAttribute("channels", NL_TR("Layers", "By channel"),
                                         NL_TR("Layers", "Learn a slope for each channel instead of one for all."))},
                          learningAttributes()}),
         .summary = preluSummary,
         .lower = lowerPrelu},
        {.name = "Softmax",
         .family = Family::Activation,
         .help = NL_TR("Layers", "Turns the channels into shares that add up to 1."),
         .stem = "softmax",
         .attributes = {flagAttribute("log", NL_TR("Layers", "Logarithm"),
                                      NL_TR("Layers", "Give the logarithm of each share."))},
         .summary = softmaxSummary,
         .lower = lowerSoftmax},
    };
}

} // namespace netloom
