#include "exchange/dl4j/writing/Site.h"

#include "base/Text.h"

#include <fmt/format.h>

#include <array>

namespace netloom::dl4j {
namespace {

/// A list of places is written out, and Java limits the size of a method.
constexpr std::int64_t mostPlaces = 4096;

Term writeReshape(const Site& site)
{
    const Term input = site.graph.arranged(site.input(), site.inputShape().axes);
    if (site.shape().sizes == site.inputShape().sizes)
        return {input.vertex, site.shape().axes};
    if (site.shape().varies() || site.inputShape().varies())
        throw site.lacksShape();
    return {site.addVertex(input, "new ReshapeVertex(-1, " + listed(site.shape().sizes) + ")").vertex,
            site.shape().axes};
}

Term writeSlice(const Site& site)
{
    const Term& input = site.input();
    const char role = site["axis"].text().front();
    const std::int64_t size = site.inputShape().size(role);
    const std::int64_t step = site["step"].integer();
    // Masks would no longer fit.
    if (size == varyingSize)
        throw site.lacksShape();
    const std::int64_t given = site["start"].integer();
    const std::int64_t start = given < 0 ? std::max<std::int64_t>(size + given, 0) : given;
    const std::int64_t last = start + (site.shape().size(role) - 1) * step;
    if (input.dimension(role) == 1 && step == 1 && input.axes.size() <= 3)
        return site.addVertex(input, "new SubsetVertex(" + listed({start, last}) + ")");
    Lines ranges(input.axes.size() + 1, "SDIndex.all()");
    ranges[input.dimension(role)] = "SDIndex.interval(" + listed({start, std::min(step, size), last + 1}) + ")";
    return site.add(input, site.graph.lambda("Slice", {"x.get(" + joined(ranges) + ")"}));
}

std::string tiling(JavaGraph& graph, const Sizes& counts)
{
    return graph.lambda("Tile", {"sd.tile(x, 1, " + listed(counts) + ")"});
}

Term writeRepeat(const Site& site)
{
    const char role = site["axis"].text().front();
    const std::int64_t count = site["count"].integer();
    if (site.inputShape().size(role) == varyingSize)
        throw site.lacksShape();
    if (site.input().axes == "C" && role == 'T')
        return {site.add(site.input(), built("RepeatVector", listed({count}))).vertex, "CT"};
    const Term input =
        site.inputShape().has(role) ? site.input() : site.graph.arranged(site.input(), site.shape().axes);
    Sizes counts(input.axes.size(), 1);
    counts[input.dimension(role) - 1] = count;
    return site.add(input, tiling(site.graph, counts));
}

/// `source` says which of the input's places along `role` each of the result's takes.
std::string gathering(const Site& site, char role, const std::function<std::int64_t(std::int64_t)>& source)
{
    if (site.shape().size(role) == varyingSize || site.shape().size(role) > mostPlaces)
        throw site.lacksShape();
    Sizes places;
    for (std::int64_t place = 0; place < site.shape().size(role); ++place)
        places.push_back(source(place));
    return fmt::format("sd.gather(x, new int[] {{{}}}, {})", listed(places), site.input().dimension(role));
}

Term writeShuffle(const Site& site)
{
    const std::int64_t groups = site["groups"].integer();
    const auto source = [&](std::int64_t place) {
        return place % groups * (site.channels() / groups) + place / groups;
    };
    return site.add(site.input(), site.graph.lambda("ChannelShuffle", {gathering(site, 'C', source)}));
}

Term writeMargins(const Site& site)
{
    const std::string axes = site.spatialAxes();
    Sizes before = site.byAxis("before");
    Sizes after = site.byAxis("after");
    for (std::size_t axis = 0; site.inputs.size() > 1 && axis < axes.size(); ++axis) {
        if (axes == "T" && (site.inputShape().varies() || site.inputShape(1).varies()))
            throw site.lacksShape();
        const std::int64_t change = std::abs(site.shape().size(axes[axis]) - site.inputShape().size(axes[axis]));
        if (!site.layer.settings().given("before"))
            before[axis] = change / 2;
        after[axis] = change - before[axis];
    }
    const bool crops = site.layer.type->name == "Crop";
    if (crops || site["mode"].text() == "zeros")
        return withMargins(site, site.laidOut(axes, axes.size() == 2), before, after, crops);

    const bool reflects = site["mode"].text() == "reflect";
    Lines lines;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const std::int64_t last = site.inputShape().size(axes[axis]) - 1;
        const auto source = [&](std::int64_t place) {
            const std::int64_t inside = place - before[axis];
            return reflects ? last - std::abs(last - std::abs(inside)) : std::clamp<std::int64_t>(inside, 0, last);
        };
        lines.push_back((axis + 1 < axes.size() ? "x = " : "") + gathering(site, axes[axis], source));
    }
    return site.add(site.input(), site.graph.lambda(reflects ? "ReflectionPad" : "EdgePad", lines));
}

Term writeUpsample(const Site& site)
{
    if (site["mode"].text() != "nearest")
        throw site.lacks("mode");
    const Sizes factors = site.byAxis("factor");
    const Term input = site.laidOut(site.spatialAxes(), factors.size() > 1);
    const bool isEven = std::ranges::min(factors) == std::ranges::max(factors);
    const std::string size = isEven ? listed({factors.front()}) : "new int[] {" + listed(factors) + "}";
    return site.add(input,
                    built(fmt::format("Upsampling{}D", factors.size()), "", chained("size", size) + formatCall(input)));
}

/// A merge's inputs with the same axes, and repeated to the same sizes along all but `joinedRole`.
Lines linedUp(const Site& site, const std::string& axes, char joinedRole = 0)
{
    Lines vertices;
    for (std::size_t port = 0; port < site.inputs.size(); ++port) {
        Term term = site.graph.arranged(site.inputs[port], axes);
        Sizes counts;
        for (const char role : axes) {
            const bool fits = role == joinedRole || site.inputShape(port).size(role) == site.shape().size(role);
            counts.push_back(fits ? 1 : site.shape().size(role));
        }
        // Only a MergeVertex cannot repeat its inputs itself.
        if (joinedRole && std::ranges::min(counts) == varyingSize)
            throw site.lacksShape();
        if (joinedRole && std::ranges::max(counts) > 1)
            term = site.add(term, tiling(site.graph, counts), "tiled");
        // DL4J tells a vertex's inputs apart by their names.
        if (std::ranges::count(vertices, term.vertex) > 0)
            term = site.add(term, "new ActivationLayer(Activation.IDENTITY)", "again");
        vertices.push_back(term.vertex);
    }
    return vertices;
}

Term writeElementWise(const Site& site)
{
    const std::string& type = site.layer.type->name;
    const auto vertex = [](const std::string& op) { return "new ElementWiseVertex(ElementWiseVertex.Op." + op + ")"; };
    const bool keepsFirst = site.inputShape().rank() == site.shape().rank();
    const std::string axes = keepsFirst ? site.shape().ordered(site.input().axes).axes : site.shape().axes;
    Lines inputs = linedUp(site, axes);
    if (type == "Subtract" && inputs.size() > 2) {
        const std::string sum = site.name("sum");
        site.graph.addVertex(sum, vertex("Add"), Lines(inputs.begin() + 1, inputs.end()));
        inputs = {inputs.front(), sum};
    }
    site.graph.addVertex(site.name(),
                         vertex(type == "Multiply"  ? "Product"
                                : type == "Maximum" ? "Max"
                                                    : type),
                         inputs);
    return {site.name(), axes};
}

/// A MergeVertex joins along the first axis.
Term writeConcat(const Site& site)
{
    const char role = site["axis"].text().front();
    if (site.shape().size(role) == varyingSize)
        throw site.lacksShape();
    const std::string axes = role + site.shape().without(role).ordered("CTDHW").axes;
    site.graph.addVertex(site.name(), "new MergeVertex()", linedUp(site, axes, role));
    return {site.name(), axes};
}

} // namespace

Term withMargins(const Site& site, const Term& term, const Sizes& before, const Sizes& after, bool crops,
                 const std::string& ending)
{
    constexpr std::array padders{"ZeroPadding1DLayer", "ZeroPaddingLayer", "ZeroPadding3DLayer"};
    constexpr std::array croppers{"Cropping1D", "Cropping2D", "Cropping3D"};
    Sizes ends;
    for (std::size_t axis = 0; axis < before.size(); ++axis)
        ends.insert(ends.end(), {before[axis], after[axis]});
    return site.add(term, built((crops ? croppers : padders)[before.size() - 1], listed(ends), formatCall(term)),
                    ending);
}

Writers shapeWriters()
{
    return {{"Flatten", writeReshape},
            {"Reshape", writeReshape},
            // Axes are moved only when something needs them to be.
            {"Permute", [](const Site& site) { return site.input(); }},
            {"Slice", writeSlice},
            {"Repeat", writeRepeat},
            {"ChannelShuffle", writeShuffle},
            {"Pad", writeMargins},
            {"Crop", writeMargins},
            {"Upsample", writeUpsample},
            {"Add", writeElementWise},
            {"Subtract", writeElementWise},
            {"Multiply", writeElementWise},
            {"Average", writeElementWise},
            {"Maximum", writeElementWise},
            {"Concat", writeConcat}};
}

} // namespace netloom::dl4j
