#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

/// The axes that a layer's settings "by axis" go by.
std::string spatialAxes(const Site& site)
{
    const std::string axes = site.inputShape().ordered("DHW").axes;
    return axes.empty() ? "T" : axes;
}

Sizes byAxis(const Site& site, std::string_view key)
{
    Sizes sizes = site.layer.settings().perAxis(key);
    sizes.resize(spatialAxes(site).size(), sizes.front());
    return sizes;
}

bool meetsVaryingEnd(const Site& site)
{
    return spatialAxes(site) == "T" && site.input().varies();
}

/// `function` writes the call on a batch with one axis of channels and then the spatial axes, as PyTorch wants.
LayerCode spatially(const Site& site, bool readsPastEnd, const std::function<std::string(const std::string&)>& function)
{
    const std::string spatial = spatialAxes(site);
    const std::string others = without(site.input().axes, spatial);
    if (others.size() > 1) {
        const Term input = site.input().arranged("TC" + spatial);
        return {.result =
                    input.as(function(input.code + ".flatten(1, 2)") + ".unflatten(1, (-1, " + site.channels() + "))")};
    }
    const Term input = site.input().arranged((others.empty() ? "C" : others) + spatial);
    if (readsPastEnd && meetsVaryingEnd(site))
        return sampleBySample(site, "lambda x: " + function("x"), {input});
    return {.result = input.as(function(input.code))};
}

LayerCode writeAdaptivePool(const Site& site)
{
    const Sizes sizes = byAxis(site, "size");
    return spatially(site, true, [&](const std::string& input) {
        return call("F.adaptive_avg_pool" + std::to_string(sizes.size()) + "d", {input, perAxis(sizes)});
    });
}

LayerCode writeUpsample(const Site& site)
{
    static const Lines linearModes{"linear", "bilinear", "trilinear"};
    const Sizes factors = byAxis(site, "factor");
    const bool blends = site["mode"].text() == "linear";
    const LayerCode code = spatially(site, blends, [&](const std::string& input) {
        return call("F.interpolate", {input, "scale_factor=" + perAxis(factors),
                                      blends ? "mode=" + literal(linearModes[factors.size() - 1]) : ""});
    });
    return meetsVaryingEnd(site) && !blends ? relengthened(site, code, {.scale = factors.front()}) : code;
}

/// The cells that Pad adds or Crop takes away, for each spatial axis.
struct Margins {
    explicit Margins(const Site& site) : before(byAxis(site, "before")), after(byAxis(site, "after"))
    {
        const std::string axes = site.inputs.size() > 1 ? spatialAxes(site) : "";
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            const std::int64_t change =
                std::abs(site.layer.shape->size(axes[axis]) - site.inputShape().size(axes[axis]));
            if (!site.layer.settings().given("before"))
                before[axis] = change / 2;
            after[axis] = change - before[axis];
        }
    }

    Sizes before;
    Sizes after;
};

std::string modeOption(const Site& site)
{
    const std::string& mode = site["mode"].text();
    return mode == "reflect" ? R"(mode="reflect")" : mode == "edge" ? R"(mode="replicate")" : "";
}

bool matchesVaryingLength(const Site& site)
{
    return site.inputs.size() > 1 && spatialAxes(site) == "T" && (site.input().varies() || site.inputs[1].varies());
}

LayerCode matchedInLength(const Site& site, std::int64_t sign)
{
    const std::string before =
        site.layer.settings().given("before") ? "before=" + literal(sign * byAxis(site, "before").front()) : "";
    return sampleBySample(site, "lambda x, other: " + call("matched_length", {"x", "other", before, modeOption(site)}),
                          {site.input().arranged("CT"), site.inputs[1].arranged("CT")});
}

LayerCode writePad(const Site& site)
{
    if (matchesVaryingLength(site))
        return matchedInLength(site, 1);
    const Margins margins(site);
    const std::string mode = modeOption(site);
    if (!meetsVaryingEnd(site) || !mode.empty())
        return spatially(site, true,
                         [&](const std::string& input) { return padded(input, margins.before, margins.after, mode); });
    const Term input = site.input().arranged(without(site.input().axes, "T") + "T").masked();
    return relengthened(site, {.result = input.as(padded(input.code, margins.before, margins.after))},
                        {.offset = margins.before.front() + margins.after.front()});
}

LayerCode writeCrop(const Site& site)
{
    if (matchesVaryingLength(site))
        return matchedInLength(site, -1);
    const Margins margins(site);
    const std::string axes = spatialAxes(site);
    std::map<char, std::string> kept;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        kept[axes[axis]] = between(margins.before[axis], margins.after[axis]);
    return relengthened(site, {.result = site.input().sliced(kept)},
                        {.offset = axes == "T" ? -margins.before.front() - margins.after.front() : 0});
}

} // namespace

Writers resizingWriters()
{
    return {
        {"AdaptiveAvgPool", writeAdaptivePool}, {"Upsample", writeUpsample}, {"Pad", writePad}, {"Crop", writeCrop}};
}

} // namespace netloom::pytorch
