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
    return layer.emit(dropout, {layer.input()}, layer.traced(layer.input()));
}

Message dropoutSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "drops {percent}%").with("percent", settings["rate"].number() * 100);
}

} // namespace

std::vector<LayerType> noiseLayers()
{
    const Message group = NL_TR("Layers", "Noise");
    return {{
        .name = "Dropout",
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
        .lower = lowerDropout,
    }};
}

} // namespace netloom
