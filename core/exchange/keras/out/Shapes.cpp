#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {
namespace {

/// A step that reads its input in the model's order, and gives the layer's own shape.
Term reordering(const Site& site, Step step)
{
    const Term input = site.input(site.analysis.layers[site.layer.inputs.front()].shape->axes);
    return site.network.add(site.index, std::move(step), {input}, *site.layer.shape);
}

Term writePermute(const Site& site)
{
    Sizes places;
    for (const char role : site.layer.shape->axes)
        places.push_back(site.input().axis(role));
    const Step step =
        std::ranges::is_sorted(places) ? Step{"layers.Identity"} : Step{"layers.Permute", {tupleOf(places)}};
    return site.network.add(site.index, step, {site.input()}, *site.layer.shape);
}

Term writeSlice(const Site& site)
{
    const Term& input = site.input();
    const Term part = site.resizing(
        input,
        {"Slice",
         {"axis=" + literal(input.axis(site["axis"].text().front())), keyword("start", site.integer("start"), "0"),
          site["stop"].isNull() ? "" : "stop=" + site.integer("stop"), keyword("step", site.integer("step"), "1")}});
    // Keras cannot tell that one step is left whatever the length.
    const bool becomesFixed = input.shape.varies() && !part.shape.varies();
    return becomesFixed ? site.then(part, {"layers.Reshape", {tupleOf(part.shape.sizes)}, "step"}) : part;
}

Term writeRepeat(const Site& site)
{
    const char role = site["axis"].text().front();
    const Shape& shape = *site.layer.shape;
    if (site.input().shape.axes == "C" && shape.axes == std::string{role, 'C'})
        return site.network.add(site.index, {"layers.RepeatVector", {site.integer("count")}}, {site.input()}, shape);
    const Term input = site.input().shape.has(role) ? site.input() : site.input(shape.axes);
    return site.resizing(input, {"Tile", {"axis=" + literal(input.axis(role)), "count=" + site.integer("count")}});
}

/// The inputs in the order of the first that has every axis, so that this need not move.
std::vector<Term> linedUp(const Site& site)
{
    const auto whole =
        std::ranges::find(site.inputs, site.layer.shape->rank(), [](const Term& one) { return one.shape.rank(); });
    const std::string& order = whole == site.inputs.end() ? site.layer.shape->axes : whole->shape.axes;
    std::vector<Term> parts = site.inputs;
    for (Term& part : parts)
        part = site.network.arranged(part, order);
    return parts;
}

Term merged(const Site& site, const std::vector<Term>& parts, Step step)
{
    step.takesList = true;
    return site.network.add(site.index, std::move(step), parts, site.result(parts.front().shape.axes));
}

Term writeMerge(const Site& site)
{
    std::vector<Term> parts = linedUp(site);
    if (site.layer.type->name == "Subtract" && parts.size() > 2)
        parts = {parts.front(), merged(site, {parts.begin() + 1, parts.end()}, {.kind = "layers.Add", .part = "rest"})};
    return merged(site, parts, {"layers." + site.layer.type->name});
}

Term writeConcat(const Site& site)
{
    const char role = site["axis"].text().front();
    const std::vector<Term> parts = linedUp(site);
    const Term& first = parts.front();
    const std::string axis = literal(first.axis(role));
    if (std::ranges::all_of(parts,
                            [&](const Term& part) { return part.shape.without(role) == first.shape.without(role); }))
        return merged(site, parts, {"layers.Concatenate", {keyword("axis", axis, literal(first.shape.rank()))}});
    return merged(site, parts, {"BroadcastConcatenate", {"axis=" + axis}});
}

/// A layer whose settings go by spatial axis.
struct Spatial {
    explicit Spatial(const Site& layer) : site(layer), axes(layer.input().shape.ordered("DHW").axes)
    {
        axes = axes.empty() ? "T" : axes;
    }

    Sizes setting(std::string_view key) const
    {
        Sizes sizes = site.layer.settings().perAxis(key);
        sizes.resize(axes.size(), sizes.front());
        return sizes;
    }

    /// Keras's layers take the spatial axes and the channels, and no more.
    bool suitsKeras() const { return without(site.input().shape.axes, axes + "C").empty(); }
    Term stock(const std::string& stem, Lines arguments) const
    {
        return site.resizing(site.input(axes + "C"), {ranked(stem, axes.size()), std::move(arguments)});
    }

    /// A helper takes an entry for each of the input's axes, as they lie.
    template <class Entry>
    std::vector<Entry> spread(const std::vector<Entry>& entries, const Entry& otherwise) const
    {
        std::vector<Entry> all(site.input().shape.rank(), otherwise);
        for (std::size_t index = 0; index < axes.size(); ++index)
            all[site.input().axis(axes[index]) - 1] = entries[index];
        return all;
    }

    /// The cells that Pad adds or Crop takes away.
    Margins margins() const
    {
        const Sizes before = setting("before");
        const Sizes after = setting("after");
        Margins all;
        for (std::size_t index = 0; index < axes.size(); ++index) {
            const std::int64_t change =
                std::abs(site.layer.shape->size(axes[index]) - site.input().shape.size(axes[index]));
            const std::int64_t first = site.layer.settings().given("before") ? before[index] : change / 2;
            all.push_back(site.inputs.size() > 1 ? std::pair(first, change - first)
                                                 : std::pair(before[index], after[index]));
        }
        return all;
    }

    bool matchesVaryingLength() const
    {
        return site.inputs.size() > 1 && axes == "T" && (site.input().shape.varies() || site.inputs[1].shape.varies());
    }

    Term matched(std::int64_t sign, const std::string& mode) const
    {
        const bool isPlaced = site.layer.settings().given("before");
        return merged(site, {site.input("TC"), site.network.arranged(site.inputs[1], "TC")},
                      {"MatchLength", {isPlaced ? "before=" + literal(sign * setting("before").front()) : "", mode}});
    }

    const Site& site;
    std::string axes;
};

Term writePad(const Site& site)
{
    const Spatial spatial(site);
    const std::string mode = keyword("mode", literal(site["mode"]), R"("zeros")");
    if (spatial.matchesVaryingLength())
        return spatial.matched(1, mode);
    if (mode.empty() && spatial.suitsKeras())
        return spatial.stock("ZeroPadding", {stockMargins(spatial.margins())});
    return site.resizing(site.input(), {"Pad", {pairsOf(spatial.spread(spatial.margins(), {})), mode}});
}

Term writeCrop(const Site& site)
{
    const Spatial spatial(site);
    if (spatial.matchesVaryingLength())
        return spatial.matched(-1, "");
    const Margins margins = spatial.margins();
    if (spatial.suitsKeras())
        return spatial.stock("Cropping", {stockMargins(margins)});
    Term term = site.input();
    for (std::size_t index = 0; index < margins.size(); ++index)
        term = site.resizing(term, {"Slice",
                                    {"axis=" + literal(term.axis(spatial.axes[index])),
                                     keyword("start", literal(margins[index].first), "0"),
                                     keyword("stop", literal(-margins[index].second), "0")},
                                    index + 1 < margins.size() ? std::to_string(index + 1) : ""});
    return term;
}

Term writeUpsample(const Site& site)
{
    const Spatial spatial(site);
    const Sizes factors = spatial.setting("factor");
    const bool blends = site["mode"].text() == "linear";
    if (spatial.suitsKeras() && (!blends || factors.size() == 2))
        return spatial.stock("UpSampling", {perAxis(factors), blends ? R"(interpolation="bilinear")" : ""});
    return site.resizing(
        site.input(), {"Upsample", {tupleOf(spatial.spread<std::int64_t>(factors, 1)), blends ? "linear=True" : ""}});
}

Term writeAdaptivePool(const Site& site)
{
    const Spatial spatial(site);
    Sizes kernel;
    Lines sizes;
    for (const char role : spatial.axes) {
        const std::int64_t from = site.input().shape.size(role);
        const std::int64_t to = site.layer.shape->size(role);
        if (from != varyingSize && from % to == 0)
            kernel.push_back(from / to);
        sizes.push_back(literal(to));
    }
    if (spatial.suitsKeras() && kernel.size() == sizes.size())
        return spatial.stock("AveragePooling", {perAxis(kernel)});
    return site.resizing(site.input(),
                         {"AdaptiveAveragePooling", {tupleOf(spatial.spread<std::string>(sizes, "None"))}});
}

} // namespace

Writers shapeWriters()
{
    return {
        {"Flatten", [](const Site& site) { return reordering(site, {"layers.Flatten"}); }},
        {"Reshape",
         [](const Site& site) { return reordering(site, {"layers.Reshape", {tupleOf(site.layer.shape->sizes)}}); }},
        {"Permute", writePermute},
        {"Slice", writeSlice},
        {"Repeat", writeRepeat},
        {"ChannelShuffle",
         [](const Site& site) { return site.then(site.channelsLast(), {"ChannelShuffle", {site.integer("groups")}}); }},
        {"Pad", writePad},
        {"Crop", writeCrop},
        {"Upsample", writeUpsample},
        {"AdaptiveAvgPool", writeAdaptivePool},
        {"Add", writeMerge},
        {"Subtract", writeMerge},
        {"Multiply", writeMerge},
        {"Average", writeMerge},
        {"Maximum", writeMerge},
        {"Concat", writeConcat}};
}

} // namespace netloom::keras::out
