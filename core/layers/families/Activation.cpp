#include "layers/families/Families.h"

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
            .onlyWithKey = std::move(functionKey),
            .onlyWithValue = "leaky_relu"};
}

ValueId applyFunction(Lowering& layer, ValueId value, std::string_view name)
{
    const auto entry = std::ranges::find(op::functionNames, name);
    if (value == none || entry == op::functionNames.end())
        return value;
    const op::Activation activation{.function = op::Function(entry - op::functionNames.begin()),
                                    .slope = layer["slope"].number()};
    return layer.emit(activation, {value}, layer.traced(value));
}

ValueId lowerSoftmax(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    return layer.emit(op::Softmax{.log = layer["log"].flag()}, {layer.input()}, layer.traced(layer.input()));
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
        {.name = "Softmax",
         .family = Family::Activation,
         .help = NL_TR("Layers", "Turns the channels into shares that add up to 1."),
         .stem = "softmax",
         .attributes = {{.key = "log",
                         .kind = Kind::Flag,
                         .label = NL_TR("Layers", "Logarithm"),
                         .help = NL_TR("Layers", "Give the logarithm of each share."),
                         .group = NL_TR("Layers", "Output"),
                         .fallback = false}},
         .summary = softmaxSummary,
         .lower = lowerSoftmax},
    };
}

} // namespace netloom
