#include "backend/Taps.h"
#include "exchange/onnx/out/Operators.h"

namespace netloom::onnx::out {
namespace {

using Edge = op::Resample::Edge;

const op::Resample& resampleOf(const Op& step)
{
    return std::get<op::Resample>(step.kind);
}

/// Whether a Pad or a Crop follows a second input along an axis that varies in one of the two.
bool matchesAtRunTime(const Site& site, const Op& step)
{
    return site.layer().inputs.size() > 1 && resampleOf(step).role == 'T' &&
           (site.shape(step.inputs[0]).varies() || site.shape(step.output).varies());
}

/// The cells that a step of a Pad adds, or that one of a Crop takes.
WindowAxis marginsOf(const Site& site, const Op& step)
{
    const op::Resample& shift = resampleOf(step);
    const std::int64_t from = site.shape(step.inputs[0]).size(shift.role);
    const std::int64_t to = site.shape(step.output).size(shift.role);
    const std::int64_t before = std::abs(shiftStart(shift, from, to));
    return {.role = shift.role,
            .before = before,
            .after =
                from == varyingSize ? site.layer().settings().perAxis("after").front() : std::abs(to - from) - before};
}

/// Lists of one number, which are worked out when the file runs.
struct Match {
    std::string size;
    std::string wanted;
    std::string spare;
    std::string before;
};

Match matchOf(Site& site, const Placed& x, const op::Resample& shift, bool grows)
{
    Match match{.size = site.sizeOf(x, 'T'), .wanted = site.sizeOf(site.asItLies(site.input(1)), 'T')};
    match.spare = site.node("Sub", {grows ? match.wanted : match.size, grows ? match.size : match.wanted});
    match.before = shift.origin == op::Resample::Origin::Centred
                       ? site.node("Div", {match.spare, site.integers("two", {2})})
                       : site.integers("before", {std::abs(shift.start)});
    return match;
}

std::string modeOf(Edge edge)
{
    return edge == Edge::Reflect ? "reflect" : edge == Edge::Repeat ? "edge" : "constant";
}

Placed paddedToMatch(Site& site, const Placed& x, const op::Resample& shift)
{
    const Match match = matchOf(site, x, shift, true);
    if (shift.edge == Edge::Reflect) {
        // The margins may be wider than the sequence, and ONNX's Pad reflects only once.
        const std::string one = site.integers("one", {1});
        const std::string last = site.node("Sub", {match.size, one});
        const std::string period = site.node("Max", {site.node("Add", {last, last}), one});
        const std::string places = site.node("Sub", {site.placesUpTo(match.wanted), match.before});
        const std::string phases = site.node("Mod", {places, period});
        const std::string sources = site.node("Min", {phases, site.node("Sub", {period, phases})});
        return {site.node("Gather", {x.name, sources}, {{"axis", x.axis('T')}}), x.axes};
    }
    Names pads;
    for (const std::string& margin : {match.before, site.node("Sub", {match.spare, match.before})})
        for (const char role : x.axes)
            pads.push_back(role == 'T' ? margin : site.integers("zero", {0}));
    return {site.node("Pad", {x.name, site.node("Concat", pads, {{"axis", 0}})}, {{"mode", modeOf(shift.edge)}}),
            x.axes};
}

/// ONNX's Pad reflects only once, so wide margins grow in rounds, each of which ends on a mirror image's edge.
Placed reflected(Site& site, Placed x, WindowAxis margins, std::int64_t size)
{
    if (size == 1)
        return padded(site, x, {margins}, "edge");
    for (std::int64_t most = size - 1; margins.before + margins.after > 0; most *= 2) {
        const WindowAxis round{
            .role = margins.role, .before = std::min(margins.before, most), .after = std::min(margins.after, most)};
        x = padded(site, x, {round}, "reflect");
        margins.before -= round.before;
        margins.after -= round.after;
    }
    return x;
}

Placed repeated(Site& site, const Op& step, char role)
{
    const ValueId input = step.inputs[0];
    const Placed x =
        site.shape(input).has(role) ? site.asItLies(input) : site.arranged(input, "N" + site.shape(step.output).axes);
    Sizes repeats(x.axes.size(), 1);
    repeats[x.axis(role)] = site.layer().settings()["count"].integer();
    return {site.node("Tile", {x.name, site.integers("repeats", repeats)}), x.axes};
}

Placed shuffled(Site& site, const Op& step, std::int64_t groups)
{
    const Placed x = site.channelsFirst(step.inputs[0]);
    const Shape& shape = site.shape(step.output);
    Sizes sizes{0, groups, shape.size('C') / groups};
    Sizes order{0, 2, 1};
    for (const char role : x.axes.substr(2)) {
        sizes.push_back(shape.size(role));
        order.push_back(std::ssize(order));
    }
    const std::string grouped = site.node("Reshape", {x.name, site.integers("shape", sizes)});
    return site.reshaped(site.node("Transpose", {grouped}, {{"perm", order}}), shape, x.axes);
}

/// The shifts inside other layers. Those that only mask a value, or line its length up, have nothing to do here.
Placed shifted(Site& site, const Op& step, const op::Resample& shift)
{
    const ValueInfo& input = site.ops().values[step.inputs[0]];
    const ValueInfo& output = site.ops().values[step.output];
    const std::int64_t size = output.shape.size(shift.role);
    std::int64_t gain = size - input.shape.size(shift.role);
    if (output.length != input.length && site.layer().type->family != Family::Merge)
        gain = site.ops().lengths[output.length].formula.offset;
    Placed x = site.asItLies(step.inputs[0]);
    if (gain > 0)
        return padded(site, x, {{.role = shift.role, .after = gain}});
    if (gain < 0)
        x.name = site.sliced(x.name, x.axis(shift.role), shift.start, shift.start + size);
    return x;
}

} // namespace

Placed padded(Site& site, Placed x, const Window& margins, const std::string& mode)
{
    Sizes pads(2 * x.axes.size());
    for (const WindowAxis& axis : margins) {
        pads[x.axis(axis.role)] = axis.before;
        pads[x.axis(axis.role) + x.axes.size()] = axis.after;
    }
    if (std::ranges::max(pads) > 0)
        x.name = site.node("Pad", {x.name, site.integers("pads", pads)}, {{"mode", mode}});
    return x;
}

Placed written(Site& site, const Op& step, const op::Reorder&)
{
    const Shape& input = site.shape(step.inputs[0]);
    const Shape& output = site.shape(step.output);
    if (input == output)
        return site.asItLies(step.inputs[0]);
    const Placed x = site.arranged(step.inputs[0], "N" + input.axes);
    return output.axes == "C" ? Placed{site.node("Flatten", {x.name}), "NC"}
                              : site.reshaped(x.name, output, "N" + output.axes);
}

Placed written(Site& site, const Op& step, const op::Resample& resample)
{
    if (resample.kind == op::Resample::Kind::Tile)
        return repeated(site, step, resample.role);
    if (resample.kind == op::Resample::Kind::Shuffle)
        return shuffled(site, step, resample.step);
    if (resample.kind == op::Resample::Kind::Shift)
        return shifted(site, step, resample);
    // What is left are a formula's sums and means.
    const Placed x = site.asItLies(step.inputs[0]);
    const Sizes axes{x.axis(resample.role)};
    return {resample.kind == op::Resample::Kind::Total ? site.node("ReduceSum", {x.name, site.integers("axes", axes)})
                                                       : site.node("ReduceMean", {x.name}, {{"axes", axes}}),
            x.axes};
}

Placed writtenSlice(Site& site)
{
    const Settings settings = site.layer().settings();
    const Placed x = site.asItLies(site.input());
    return {
        site.node("Slice", {x.name, site.integers("starts", {settings["start"].integer()}),
                            site.integers("ends", {settings.given("stop") ? settings["stop"].integer() : INT64_MAX}),
                            site.integers("axes", {x.axis(settings["axis"].text().front())}),
                            site.integers("steps", {settings["step"].integer()})}),
        x.axes};
}

Placed writtenPad(Site& site, std::span<const Op> steps)
{
    Placed x = site.asItLies(site.input());
    const op::Resample& first = resampleOf(steps.front());
    if (matchesAtRunTime(site, steps.front()))
        return paddedToMatch(site, x, first);
    Window together;
    for (const Op& step : steps) {
        const WindowAxis margins = marginsOf(site, step);
        const std::int64_t size = site.shape(site.input()).size(margins.role);
        if (first.edge == Edge::Reflect && size != varyingSize && std::max(margins.before, margins.after) >= size)
            x = reflected(site, x, margins, size);
        else
            together.push_back(margins);
    }
    return padded(site, x, together, modeOf(first.edge));
}

Placed writtenCrop(Site& site, std::span<const Op> steps)
{
    const Placed x = site.asItLies(site.input());
    if (matchesAtRunTime(site, steps.front())) {
        const Match match = matchOf(site, x, resampleOf(steps.front()), false);
        const std::string end = site.node("Add", {match.before, match.wanted});
        return {site.node("Slice", {x.name, match.before, end, site.integers("axes", {x.axis('T')})}), x.axes};
    }
    Sizes starts;
    Sizes ends;
    Sizes axes;
    for (const Op& step : steps) {
        const WindowAxis margins = marginsOf(site, step);
        starts.push_back(margins.before);
        ends.push_back(margins.after > 0 ? -margins.after : INT64_MAX);
        axes.push_back(x.axis(margins.role));
    }
    return {site.node("Slice", {x.name, site.integers("starts", starts), site.integers("ends", ends),
                                site.integers("axes", axes)}),
            x.axes};
}

Placed writtenUpsample(Site& site, std::span<const Op> steps)
{
    const Shape& shape = site.shape(site.input());
    const bool isLinear = resampleOf(steps.front()).kind == op::Resample::Kind::Linear;
    const Placed x = site.arranged(site.input(), "NC" + shape.ordered("TDHW").axes);
    // Runtimes interpolate along three axes at most, so a fourth goes in with the channels.
    const bool folds = isLinear && x.axes == "NCTDHW";
    const Placed source = folds ? site.reshaped(x.name, shape.with('C', varyingSize), "NCDHW") : x;
    std::vector<double> scales(source.axes.size(), 1);
    for (const Op& step : steps)
        scales[source.axis(resampleOf(step).role)] = double(resampleOf(step).step);
    const NodeAttributes attributes =
        isLinear ? NodeAttributes{{"mode", "linear"}, {"coordinate_transformation_mode", "half_pixel"}}
                 : NodeAttributes{{"mode", "nearest"},
                                  {"coordinate_transformation_mode", "asymmetric"},
                                  {"nearest_mode", "floor"}};
    const std::string resized = site.node(
        "Resize", {source.name, "", site.constant("scales", floats(scales, {std::ssize(scales)}))}, attributes);
    return folds ? site.reshaped(resized, *site.layer().shape, x.axes) : Placed{resized, x.axes};
}

} // namespace netloom::onnx::out
