#include "layers/families/Axes.h"
#include "layers/families/Families.h"

namespace netloom {
namespace {

std::string rangeText(const Settings& settings)
{
    const std::int64_t step = settings["step"].integer();
    return std::to_string(settings["start"].integer()) + ":" +
           (settings.given("stop") ? std::to_string(settings["stop"].integer()) : "") +
           (step == 1 ? "" : ":" + std::to_string(step));
}

ValueId failEmpty(Lowering& layer, char role)
{
    return layer.fail({.code = code::badValue,
                       .message = NL_TR("Layers", "{layer} keeps nothing: {range} is empty along {role} of {shape}.")
                                      .with("range", rangeText(layer.settings()))
                                      .with("role", std::string(1, role))
                                      .with("shape", layer.shape(layer.input()).text()),
                       .attribute = "start",
                       .suggestions = {{.key = "start", .discards = true}, {.key = "stop", .discards = true}}});
}

ValueId sliceFixed(Lowering& layer, char role)
{
    const TracedShape input = layer.traced(layer.input());
    const std::int64_t size = input.shape.size(role);
    const auto place = [&](std::int64_t given) {
        return std::clamp<std::int64_t>(given < 0 ? given + size : given, 0, size);
    };
    const std::int64_t start = place(layer["start"].integer());
    const std::int64_t stop = layer.settings().given("stop") ? place(layer["stop"].integer()) : size;
    const std::int64_t step = layer["step"].integer();
    if (stop <= start)
        return failEmpty(layer, role);
    return resampled(layer, {.role = role, .start = start, .step = step}, layer.input(),
                     resized(layer, input, role, {.offset = stop - start + step - 1 - size, .divisor = step},
                             "[" + rangeText(layer.settings()) + "]"));
}

ValueId sliceVarying(Lowering& layer)
{
    const std::int64_t start = layer["start"].integer();
    const std::int64_t stop = layer["stop"].integer();
    const std::int64_t step = layer["step"].integer();
    const bool stopsFromStart = layer.settings().given("stop") && stop >= 0;
    if (start < 0 && stopsFromStart)
        return layer.fail(
            {.code = code::varyingLength,
             .message = NL_TR("Layers", "{layer} starts from the end of a length that varies, so its stop "
                                        "must count from the end too."),
             .attribute = "stop"});

    LengthFormula formula{.offset = std::min<std::int64_t>(stop, 0) - std::max<std::int64_t>(start, 0) + step - 1,
                          .divisor = step};
    if (start < 0 || stopsFromStart)
        formula.most = (stop - start + step - 1) / step;
    if (formula.most < 1)
        return failEmpty(layer, 'T');
    // The rule is added even where the size is fixed, because it refuses samples that are too short.
    TracedShape shape = resized(layer, layer.traced(layer.input()), 'T', formula, {});
    if (formula.most == 1)
        shape.set(layer.graph(), layer.settingOrigin('T', 1, "start"));
    const auto origin = start < 0 ? op::Resample::Origin::End : op::Resample::Origin::Start;
    return resampled(layer, {.role = 'T', .origin = origin, .start = start, .step = step}, layer.input(), shape);
}

ValueId lowerSlice(Lowering& layer)
{
    const std::string& axis = layer["axis"].text();
    const Shape input = layer.shape(layer.input());
    if (!input.has(axis.front()))
        return layer.fail({.code = code::wrongAxes,
                           .message = NL_TR("Layers", "{layer} slices along {role}, but {shape} has no such axis.")
                                          .with("role", axis)
                                          .with("shape", input.text()),
                           .attribute = "axis",
                           .suggestions = {{"axis", input.axes.substr(0, 1)}}});
    return input.size(axis.front()) == varyingSize ? sliceVarying(layer) : sliceFixed(layer, axis.front());
}

Message sliceSummary(const Settings& settings, std::size_t)
{
    return Message::verbatim(settings["axis"].text() + " " + rangeText(settings));
}

Schema sliceAttributes()
{
    const auto place = [](std::string key, Message label, Message help, Value fallback) {
        return Attribute{.key = std::move(key),
                         .label = std::move(label),
                         .help = std::move(help),
                         .group = NL_TR("Layers", "Output"),
                         .fallback = std::move(fallback),
                         .least = -mostUnits,
                         .most = mostUnits};
    };
    Attribute step = place("step", NL_TR("Layers", "Step"), NL_TR("Layers", "2 keeps every second place."), 1);
    step.least = 1;
    step.most = mostWindow;
    return {
        axisAttribute(NL_TR("Layers", "The role of the axis to cut."), "C"),
        place("start", NL_TR("Layers", "Start"), NL_TR("Layers", "The first place to keep, from 0. -1 is the last."),
              0),
        place("stop", NL_TR("Layers", "Stop"), NL_TR("Layers", "The first place to leave out. Empty for the end."), {}),
        step};
}

/// The axes with a new one after those that come before it in memory, or else first. A new C goes last.
std::string withNewAxis(std::string axes, char role)
{
    const std::size_t last = axes.find_last_of(allRoles.substr(0, allRoles.find(role)));
    return axes.insert(role == 'C' ? axes.size() : last == std::string::npos ? 0 : last + 1, 1, role);
}

ValueId lowerRepeat(Lowering& layer)
{
    const char role = layer["axis"].text().front();
    const std::int64_t count = layer["count"].integer();
    TracedShape shape = layer.traced(layer.input());
    if (shape.shape.has(role)) {
        shape = resized(layer, shape, role, {.scale = count}, " × " + std::to_string(count));
    } else {
        const std::string order = withNewAxis(shape.shape.axes, role);
        shape.set(layer.graph(), layer.settingOrigin(role, count, "count"));
        shape = shape.ordered(order);
    }
    return resampled(layer, {.role = role, .kind = op::Resample::Kind::Tile}, layer.input(), shape);
}

Message repeatSummary(const Settings& settings, std::size_t)
{
    return NL_TR("Layers", "{count}× along {role}")
        .with("count", settings["count"].integer())
        .with("role", settings["axis"].text());
}

ValueId lowerShuffle(Lowering& layer)
{
    if (!layer.requireRoles("C", false) ||
        !requireDivisor(layer, "groups",
                        NL_TR_N("Layers", "{layer} cannot split its %n channel(s) into {parts} equal groups.")))
        return none;
    return layer.emit(op::Resample{.kind = op::Resample::Kind::Shuffle, .step = layer["groups"].integer()},
                      {layer.input()});
}

Message shuffleSummary(const Settings& settings, std::size_t)
{
    return NL_TR_N("Layers", "%n group(s)").counted(settings["groups"].integer());
}

} // namespace

std::vector<LayerType> slicingLayers()
{
    return {
        {.name = "Slice",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Keeps a range of places along one axis, as a slice does in Python."),
         .stem = "slice",
         .firstIndexPort = 0,
         .attributes = sliceAttributes(),
         .summary = sliceSummary,
         .lower = lowerSlice},
        {.name = "Repeat",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Lays copies of its input end to end along one axis, which it adds if it is missing."),
         .stem = "repeat",
         .attributes = {axisAttribute(NL_TR("Layers", "The role of the axis that grows."), "T"),
                        countAttribute("count", NL_TR("Layers", "Count"), NL_TR("Layers", "How many copies it gives."),
                                       2, mostWindow)},
         .summary = repeatSummary,
         .lower = lowerRepeat},
        {.name = "ChannelShuffle",
         .family = Family::Shape,
         .help = NL_TR("Layers", "Interleaves groups of channels, so that the next grouped convolution mixes them."),
         .stem = "shuffle",
         .attributes = {countAttribute("groups", NL_TR("Layers", "Groups"),
                                       NL_TR("Layers", "How many equal groups the channels fall into."), 2,
                                       mostWindow)},
         .summary = shuffleSummary,
         .lower = lowerShuffle},
    };
}

} // namespace netloom
