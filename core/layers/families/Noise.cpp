#include "base/Random.h"
#include "layers/families/Families.h"

namespace netloom {
namespace {

ValueId lowerDropout(Lowering& layer)
{
    const bool channels = layer["channels"].flag();
    if (channels && !layer.requireRoles("C", false))
        return none;
    const op::Dropout dropout{
        .rate = layer.addControl(layer["rate"].number()), .stream = Draws::hash(layer.path()), .channels = channels};
    return layer.emit(dropout, {layer.input()});
}

Message dropoutSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "drops {percent}%").with("percent", settings["rate"].number() * 100);
}

ValueId lowerNoise(Lowering& layer)
{
    const op::Noise noise{.deviation = layer.addControl(layer["deviation"].number()),
                          .stream = Draws::hash(layer.path())};
    return layer.emit(noise, {layer.input()});
}

Message noiseSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "deviation {deviation}").with("deviation", settings["deviation"].number());
}

} // namespace

ValueId withDropout(Lowering& layer, ValueId value, const std::string& part)
{
    const double rate = layer["dropout"].number();
    if (rate == 0)
        return value;
    return layer.emit(op::Dropout{.rate = layer.addControl(rate), .stream = Draws::hash(layer.path() + "." + part)},
                      {value});
}

std::vector<LayerType> noiseLayers()
{
    const Message group = NL_TR("Layers", "Noise");
    return {
        {.name = "Dropout",
         .family = Family::Noise,
         .help = NL_TR("Layers", "Zeroes a random share of values in training, against overfitting."),
         .stem = "drop",
         .attributes = {{.key = "rate",
                         .kind = Kind::Number,
                         .label = NL_TR("Layers", "Rate"),
                         .help = NL_TR("Layers", "The share that is dropped."),
                         .group = group,
                         .fallback = 0.5,
                         .least = 0,
                         .most = 1},
                        {.key = "channels",
                         .kind = Kind::Flag,
                         .label = NL_TR("Layers", "By channel"),
                         .help = NL_TR("Layers", "Drop whole channels instead of single values."),
                         .group = group,
                         .fallback = false}},
         .summary = dropoutSummary,
         .lower = lowerDropout},
        {.name = "GaussianNoise",
         .family = Family::Noise,
         .help = NL_TR("Layers", "Adds random numbers to each value in training, against overfitting."),
         .stem = "noise",
         .attributes = {{.key = "deviation",
                         .kind = Kind::Number,
                         .label = NL_TR("Layers", "Deviation"),
                         .help = NL_TR("Layers", "The standard deviation of the noise."),
                         .group = group,
                         .fallback = 0.1,
                         .least = 0}},
         .summary = noiseSummary,
         .lower = lowerNoise},
    };
}

} // namespace netloom
