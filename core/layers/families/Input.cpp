#include "layers/families/Families.h"

#include <algorithm>
#include <array>

namespace netloom {
namespace {

/// Likely roles for a list of sizes, the likeliest first.
std::vector<Suggestion> guessedAxes(const Value::Array& sizes)
{
    const std::array<std::string, 5> spatial{"", "T", "HW", "DHW", "TDHW"};
    const std::string& others = spatial[sizes.size() - 1];
    const std::int64_t first = sizes.front().integer();
    const std::int64_t last = sizes.back().integer();
    std::vector<Suggestion> guesses{{"axes", "C" + others}, {"axes", others + "C"}};
    if (first < 1 || (last >= 1 && last < first))
        std::swap(guesses[0], guesses[1]);
    return guesses;
}

std::optional<std::vector<double>> perChannel(Lowering& layer, const std::string& key, double absent,
                                              std::int64_t channels)
{
    const Value& given = layer[key];
    if (!given.isArray())
        return std::vector{given.isNull() ? absent : given.number()};
    if (std::ssize(given.items()) != channels && given.items().size() != 1) {
        layer.fail({.code = code::badValue,
                    .message = NL_TR_N("Layers", "{layer} has %n channel(s), but its {key} lists {count} numbers.")
                                   .counted(channels)
                                   .with("key", key)
                                   .with("count", given.items().size()),
                    .attribute = key});
        return std::nullopt;
    }
    std::vector<double> numbers(given.items().size());
    std::ranges::transform(given.items(), numbers.begin(), &Value::number);
    return numbers;
}

ValueId standardised(Lowering& layer, ValueId value)
{
    if (layer.graph().values[value].type != DataType::Float32)
        return layer.fail({.code = code::badValue,
                           .message = NL_TR("Layers", "{layer} holds indices, which cannot have a mean or std."),
                           .attribute = layer.settings().given("mean") ? "mean" : "std"});
    const std::int64_t channels = layer.shape(value).size('C');
    const auto mean = perChannel(layer, "mean", 0, channels);
    const auto deviation = perChannel(layer, "std", 1, channels);
    if (!mean || !deviation)
        return none;
    return layer.emit(op::Standardise{.mean = *mean, .deviation = *deviation}, {value}, layer.traced(value));
}

ValueId lowerInput(Lowering& layer)
{
    const auto axes = declaredAxes(layer);
    if (!axes)
        return none;
    TracedShape shape;
    for (std::size_t index = 0; index < axes->size(); ++index) {
        const Value& entry = layer["shape"].items()[index];
        const std::int64_t size = entry.isNull() ? varyingSize : entry.integer();
        if (size == varyingSize && (*axes)[index] != 'T')
            return layer.fail({.code = code::varyingLength,
                               .message = NL_TR("Layers", "{layer} leaves its {axis} open, but only a T axis may "
                                                          "vary. The batch is not part of a shape.")
                                              .with("axis", roleName((*axes)[index])),
                               .attribute = "shape"});
        shape.set(layer.graph(), layer.settingOrigin((*axes)[index], size, "shape"));
    }
    if (shape.shape.elements() > mostElements)
        return layer.fail({.code = code::tooLarge,
                           .message = NL_TR("Layers", "{layer} would give {shape}, which no machine can hold.")
                                          .with("shape", shape.shape.sizesText()),
                           .attribute = "shape"});

    const auto kind = layer["dtype"].text() == "index" ? Feed::Kind::Indices : Feed::Kind::Values;
    const ValueId value = inMemoryOrder(layer, layer.addFeed({.kind = kind, .field = layer.path()}, shape));
    return layer.settings().given("mean") || layer.settings().given("std") ? standardised(layer, value) : value;
}

Message inputSummary(const Settings& settings, std::size_t)
{
    const std::string& axes = settings["axes"].text();
    if (settings["dtype"].text() == "index")
        return NL_TR("Layers", "indices");
    if (std::ranges::any_of(settings["shape"].items(), &Value::isNull))
        return NL_TR("Layers", "any length");
    if (settings["shape"].items().size() == 1)
        return NL_TR_N("Layers", "%n value(s)").counted(settings["shape"].items()[0].integer());
    if (axes.starts_with('C'))
        return NL_TR("Layers", "channels first");
    return axes.ends_with('C') ? NL_TR("Layers", "channels last") : Message::verbatim(axes);
}

} // namespace

std::optional<std::string> declaredAxes(Lowering& layer)
{
    const Value::Array& sizes = layer["shape"].items();
    const bool given = layer.settings().given("axes");
    std::string axes = given ? layer["axes"].text() : "C";
    if (axes.size() == sizes.size())
        return axes;
    const Message message =
        given
            ? NL_TR_N("Layers", "{layer} has %n size(s) in its shape, but its axes are {axes}: give one letter a size.")
            : NL_TR_N("Layers", "{layer} has %n size(s) in its shape, so it needs axes to say what each one is.");
    layer.fail({.code = given ? code::badValue : code::missingAttribute,
                .message = message.counted(std::ssize(sizes)).with("axes", axes),
                .attribute = "axes",
                .suggestions = guessedAxes(sizes)});
    return std::nullopt;
}

ValueId inMemoryOrder(Lowering& layer, ValueId feed)
{
    if (layer.shape(feed).isChannelsLast())
        return feed;
    return layer.emit(op::Reorder{}, {feed}, layer.traced(feed), layer.graph().values[feed].type);
}

std::vector<LayerType> inputLayers()
{
    const Message sample = NL_TR("Layers", "Sample");
    const Message scaling = NL_TR("Layers", "Scaling");
    return {{
        .name = "Input",
        .family = Family::Input,
        .help = NL_TR("Layers", "Where data enters. It reads the field of its own name, or all that is not a target."),
        .stem = "input",
        .leastInputs = 0,
        .mostInputs = 0,
        .attributes = {{.key = "shape",
                        .kind = Kind::Sizes,
                        .label = NL_TR("Layers", "Shape"),
                        .help = NL_TR("Layers", "The sizes of one sample, without the batch. Null lets T vary."),
                        .group = sample,
                        .starter = Value::array({1, 28, 28}),
                        .required = true},
                       {.key = "axes",
                        .kind = Kind::Axes,
                        .label = NL_TR("Layers", "Axes"),
                        .help = NL_TR("Layers", "One letter a size: C channels, T time, D depth, H height, W width."),
                        .group = sample,
                        .starter = "CHW"},
                       {.key = "dtype",
                        .kind = Kind::Choice,
                        .label = NL_TR("Layers", "Holds"),
                        .help = NL_TR("Layers", "Numbers to compute with, or indices such as class numbers."),
                        .group = sample,
                        .fallback = "float",
                        .choices = {"float", "index"}},
                       {.key = "mean",
                        .kind = Kind::Numbers,
                        .label = NL_TR("Layers", "Mean"),
                        .help = NL_TR("Layers", "Subtracted from the data, one number a channel."),
                        .group = scaling,
                        .advanced = true},
                       {.key = "std",
                        .kind = Kind::Numbers,
                        .label = NL_TR("Layers", "Deviation"),
                        .help = NL_TR("Layers", "The data is divided by it, one number a channel."),
                        .group = scaling,
                        .least = 1e-30,
                        .advanced = true}},
        .summary = inputSummary,
        .lower = lowerInput,
    }};
}

} // namespace netloom
