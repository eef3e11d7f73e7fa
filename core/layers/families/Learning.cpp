#include "layers/families/Learning.h"

#include "layers/families/Families.h"

#include <cmath>

namespace netloom {
namespace {

Initialiser weightInitialiser(const std::string& scheme, double fanIn, double fanOut)
{
    using Draw = Initialiser::Kind;
    constexpr double smallScale = 0.05;
    if (scheme == "xavier")
        return {.kind = Draw::Uniform, .scale = std::sqrt(6 / (fanIn + fanOut))};
    if (scheme == "he")
        return {.kind = Draw::Normal, .scale = std::sqrt(2 / fanIn)};
    if (scheme == "normal")
        return {.kind = Draw::Normal, .scale = smallScale};
    if (scheme == "uniform")
        return {.kind = Draw::Uniform, .scale = smallScale};
    if (scheme == "orthogonal")
        return {.kind = Draw::Orthogonal, .scale = 1};
    if (scheme == "zeros")
        return {};
    return {.kind = Draw::Uniform, .scale = 1 / std::sqrt(fanIn)};
}

} // namespace

Attribute biasAttribute()
{
    return {.key = "bias",
            .kind = Kind::Flag,
            .label = NL_TR("Layers", "Bias"),
            .help = NL_TR("Layers", "Add a learned number to each output channel."),
            .group = NL_TR("Layers", "Output"),
            .fallback = true};
}

Schema learningAttributes()
{
    Schema schema{
        {.key = "init",
         .kind = Kind::Choice,
         .label = NL_TR("Layers", "Initialiser"),
         .help = NL_TR("Layers", "How the starting weights are drawn."),
         .fallback = "default",
         .choices = {"default", "xavier", "he", "normal", "uniform", "orthogonal", "zeros"}},
        {.key = "frozen",
         .kind = Kind::Flag,
         .label = NL_TR("Layers", "Frozen"),
         .help = NL_TR("Layers", "Keep the parameters as they are. Gradients still pass through."),
         .fallback = false},
        {.key = "l1",
         .kind = Kind::Number,
         .label = NL_TR("Layers", "L1"),
         .help = NL_TR("Layers", "Pulls each weight towards zero by a constant amount."),
         .fallback = 0,
         .least = 0},
        {.key = "l2",
         .kind = Kind::Number,
         .label = NL_TR("Layers", "L2"),
         .help = NL_TR("Layers", "Pulls each weight towards zero in proportion to its size."),
         .fallback = 0,
         .least = 0},
        {.key = "rate_multiplier",
         .kind = Kind::Number,
         .label = NL_TR("Layers", "Rate factor"),
         .help = NL_TR("Layers", "Multiplies the learning rate for this layer."),
         .fallback = 1,
         .least = 0},
        {.key = "share",
         .kind = Kind::LayerName,
         .label = NL_TR("Layers", "Share with"),
         .help = NL_TR("Layers", "Use the parameters of another layer of the same type.")},
    };
    for (Attribute& attribute : schema) {
        attribute.group = NL_TR("Layers", "Learning");
        attribute.advanced = true;
    }
    return schema;
}

std::vector<ValueId> withWeightAndBias(Lowering& layer, const Sizes& weightSizes)
{
    const std::string& scheme = layer.ownerSettings()["init"].text();
    const auto taps = double(product(std::span(weightSizes).subspan(2)));
    const Initialiser initialiser =
        weightInitialiser(scheme, double(weightSizes[1]) * taps, double(weightSizes[0]) * taps);

    std::vector<ValueId> inputs{layer.input()};
    inputs.push_back(layer.addParameter({.name = "weight", .sizes = weightSizes, .initialiser = initialiser}));
    if (layer.ownerSettings()["bias"].flag())
        inputs.push_back(layer.addParameter({.kind = Parameter::Kind::Bias,
                                             .name = "bias",
                                             .sizes = {weightSizes[0]},
                                             .initialiser = scheme == "default" ? initialiser : Initialiser()}));
    return inputs;
}

Message finishSummary(const Settings& settings)
{
    if (const std::string& activation = settings["activation"].text(); activation != "none")
        return Message::verbatim(activation);
    return settings["bias"].flag() ? Message() : NL_TR("Layers", "no bias");
}

} // namespace netloom
