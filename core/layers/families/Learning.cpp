#include "layers/families/Learning.h"

#include "layers/Pretrained.h"
#include "layers/RuleSchema.h"
#include "layers/families/Families.h"

#include <cmath>

namespace netloom {
namespace {

using Draw = Initialiser::Kind;

/// The numbers along one of a weight's first two axes, and all its taps.
double fan(const Sizes& sizes, std::size_t axis)
{
    return double(sizes[axis]) * double(product(std::span(sizes).subspan(2)));
}

Initialiser chosenInitialiser(const std::string& scheme, const Sizes& sizes, const Initialiser& usual)
{
    constexpr double smallScale = 0.05;
    if (scheme == "xavier")
        return xavierInitialiser(sizes);
    if (scheme == "he")
        return {.kind = Draw::Normal, .scale = std::sqrt(2 / fan(sizes, 1))};
    if (scheme == "normal")
        return {.kind = Draw::Normal, .scale = smallScale};
    if (scheme == "uniform")
        return {.kind = Draw::Uniform, .scale = smallScale};
    if (scheme == "orthogonal")
        return {.kind = Draw::Orthogonal, .scale = 1};
    return scheme == "zeros" ? Initialiser() : usual;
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
        pretrainedAttribute(),
    };
    for (Attribute& attribute : schema)
        attribute.group = NL_TR("Layers", "Learning");
    for (Attribute& attribute : ruleAttributes("")) {
        attribute.section = attribute.key.substr(0, attribute.key.find('.'));
        schema.push_back(std::move(attribute));
    }
    for (Attribute& attribute : schema)
        attribute.advanced = true;
    return schema;
}

Initialiser usualInitialiser(const Sizes& weightSizes)
{
    return {.kind = Draw::Uniform, .scale = 1 / std::sqrt(fan(weightSizes, 1))};
}

Initialiser xavierInitialiser(const Sizes& weightSizes)
{
    return {.kind = Draw::Uniform, .scale = std::sqrt(6 / (fan(weightSizes, 0) + fan(weightSizes, 1)))};
}

ValueId addWeight(Lowering& layer, std::string name, Sizes sizes, const Initialiser& usual)
{
    const Initialiser initialiser = chosenInitialiser(layer.ownerSettings()["init"].text(), sizes, usual);
    return layer.addParameter({.name = std::move(name), .sizes = std::move(sizes), .initialiser = initialiser});
}

ValueId addBias(Lowering& layer, std::string name, std::int64_t size, const Initialiser& usual)
{
    return layer.addParameter(
        {.kind = Parameter::Kind::Bias,
         .name = std::move(name),
         .sizes = {size},
         .initialiser = layer.ownerSettings()["init"].text() == "default" ? usual : Initialiser()});
}

ValueId addFactor(Lowering& layer, std::int64_t size, double usual)
{
    const double start = layer.ownerSettings()["init"].text() == "zeros" ? 0 : usual;
    return layer.addParameter({.name = "weight", .sizes = {size}, .initialiser = {.scale = start}});
}

std::vector<ValueId> withWeightAndBias(Lowering& layer, ValueId value, const Sizes& weightSizes, std::int64_t biasSize,
                                       const std::string& prefix)
{
    const Initialiser usual = usualInitialiser(weightSizes);
    std::vector inputs{value, addWeight(layer, prefix + "weight", weightSizes, usual)};
    if (biasSize > 0)
        inputs.push_back(addBias(layer, prefix + "bias", biasSize, usual));
    return inputs;
}

std::int64_t biasSize(const Lowering& layer, std::int64_t outputs)
{
    return layer.ownerSettings()["bias"].flag() ? outputs : 0;
}

ValueId failToShare(Lowering& layer, const std::string& key)
{
    return layer.fail(
        {.code = code::badShare,
         .message =
             NL_TR("Layers", "{layer} cannot share parameters with a layer that has another {key}.").with("key", key),
         .attribute = key,
         .suggestions = {{key, layer.ownerSettings()[key]}}});
}

Message finishSummary(const Settings& settings)
{
    if (const std::string& activation = settings["activation"].text(); activation != "none")
        return Message::verbatim(activation);
    return settings["bias"].flag() ? Message() : NL_TR("Layers", "no bias");
}

} // namespace netloom
