#include "exchange/dl4j/reading/Translation.h"

#include <algorithm>

namespace netloom::dl4j {
namespace {

Sizes joinedSizes(Sizes first, const Sizes& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A convolution's or a pool's. A 1-D layer lists two numbers for each, of which the second means nothing.
Value windowOf(const Part& layer, std::int64_t usualKernel, std::int64_t usualStride)
{
    const auto list = [&](const char* key, std::int64_t usual) {
        return Value::arrayOf(layer.sizes(key, spatialRank(layer), usual));
    };
    const std::string mode = layer.word("convolutionmode");
    return Value::object({{"kernel", list("kernelsize", usualKernel)},
                          {"stride", list("stride", usualStride)},
                          {"padding", mode == "same"     ? "same"
                                      : mode == "causal" ? 0
                                                         : list("padding", 0)}});
}

/// Along a length that varies, Netloom's `same` pads alike whatever the length, and DL4J's does not.
void compareSame(const LayerSite& site, const Flow& added)
{
    const std::optional<Shape> shape = site.translation.draft.shapeOf(added.layer);
    if (shape && shape->varies() && site.layer().word("convolutionmode") == "same" &&
        site.layer().sizes("stride", 1, 1).front() > 1 && site.layer().sizes("kernelsize", 1, 1).front() > 2)
        site.translation.approximated(added.layer, "ConvolutionMode.Same", "same");
}

/// The bias comes first in the file.
void takeWeights(const LayerSite& site, const Flow& added, const Sizes& kernel)
{
    const Part& layer = site.layer();
    const std::int64_t channels = site.inputWidth();
    const std::int64_t multiplier = layer.integer("depthmultiplier", 1);
    const bool isDepthwise = layer.kind().starts_with("depthwise");
    const bool isSeparable = layer.kind().starts_with("separable");
    const std::int64_t filters = isDepthwise ? channels * multiplier : layer.integer("nout");
    if (layer.flag("hasbias", true))
        site.keep(added, isSeparable ? "pointwise.bias" : "bias", site.take({filters}));
    const auto keepByChannel = [&](const char* part, std::optional<Tensor> tensor) {
        if (tensor)
            tensor->resize(joinedSizes({channels * multiplier, 1}, kernel));
        site.keep(added, part, std::move(tensor));
    };
    if (isSeparable) {
        keepByChannel("depthwise.weight",
                      permuted(site.take(joinedSizes({multiplier, channels}, kernel)), {1, 0, 2, 3}));
        site.keep(added, "pointwise.weight", site.take({filters, channels * multiplier, 1, 1}));
    } else if (isDepthwise) {
        keepByChannel("weight", permuted(site.take(joinedSizes(kernel, {channels, multiplier})), {2, 3, 0, 1}));
    } else if (layer.is({"deconvolution3d"})) {
        site.keep(added, "weight", permuted(site.take(joinedSizes(kernel, {filters, channels})), {4, 3, 0, 1, 2}));
    } else if (kernel.size() == 1 && layer["rnndataformat"].isText()) {
        // 1.0.0-M1 reversed the axes. Older files lack this key, but for those of 1.0.0-beta7.
        site.keep(added, "weight", permuted(site.take({kernel.front(), channels, filters}), {2, 1, 0}));
        if (site.translation.coefficients.exist())
            site.translation.draft.note(ImportNote::Kind::Assumed, "",
                                        NL_TR("Import",
                                              "The weights of 1-D convolutions are read as DL4J 1.0.0-M1 and "
                                              "later store them. Those of 1.0.0-beta7 would be out of order."));
    } else {
        const bool isTransposed = layer.is({"deconvolution2d"});
        site.keep(added, "weight",
                  site.take(joinedSizes(isTransposed ? Sizes{channels, filters} : Sizes{filters, channels}, kernel)));
    }
}

Flow convolution(LayerSite site)
{
    const Part& layer = site.layer();
    const std::size_t rank = spatialRank(layer);
    const Sizes kernel = layer.sizes("kernelsize", rank, 5);
    const Sizes dilation = layer.sizes("dilation", rank, 1);
    const std::string suffix = std::to_string(rank) + "D";
    std::string type = "Conv" + suffix;
    Value attributes = Value::object({{"filters", layer.integer("nout")}});
    if (layer.is({"deconvolution2d", "deconvolution3d"})) {
        type = "ConvTranspose" + suffix;
    } else if (layer.is({"depthwiseconvolution2d", "separableconvolution2d"})) {
        type = layer.is({"separableconvolution2d"}) ? "SeparableConv2D" : "DepthwiseConv2D";
        attributes.set("multiplier", layer.integer("depthmultiplier", 1));
        if (type == "DepthwiseConv2D")
            attributes.erase("filters");
    } else if (!layer.kind().starts_with("convolution")) {
        return site.placeholder();
    }
    const Value window = windowOf(layer, 5, 1);
    for (const auto& [key, value] : window.members())
        attributes.set(key, value);
    attributes.set("dilation", Value::arrayOf(dilation));
    attributes.set("bias", layer.flag("hasbias", true));
    if (layer.word("convolutionmode") == "causal")
        site.input = site.translation.then(site.input, site.vertex.name + "_pad", "Pad",
                                           Value::object({{"before", dilation.front() * (kernel.front() - 1)}}));
    const Flow added = site.addLearner(type, attributes);
    compareSame(site, added);
    takeWeights(site, added, kernel);
    return site.activated(added);
}

Flow pool(const LayerSite& site)
{
    const Part& layer = site.layer();
    const std::size_t rank = spatialRank(layer);
    const std::string reduction = layer["poolingtype"].isText() ? layer.word("poolingtype") : "max";
    if ((reduction != "max" && reduction != "avg") || std::ranges::max(layer.sizes("dilation", rank, 1)) > 1 ||
        layer.word("convolutionmode") == "causal")
        return site.placeholder();
    Value attributes = windowOf(layer, 1, 2);
    const bool pads = attributes["padding"].isText() || std::ranges::max(layer.sizes("padding", rank, 0)) > 0;
    if (reduction == "avg" && pads)
        attributes.set("count_padding", rank < 3 && layer.flag("avgpoolincludepadindivisor", true));
    Flow added = site.add((reduction == "max" ? "MaxPool" : "AvgPool") + std::to_string(rank) + "D", attributes);
    compareSame(site, added);
    return added;
}

/// DL4J lists both ends of each axis in turn.
Flow ends(const LayerSite& site, const std::string& type, const char* key)
{
    const Sizes cells = site.layer().sizes(key, 2 * spatialRank(site.layer()), 0);
    Value before = Value::array();
    Value after = Value::array();
    for (std::size_t place = 0; place < cells.size(); ++place)
        (place % 2 == 0 ? before : after).append(cells[place]);
    return site.add(type, Value::object({{"before", before}, {"after", after}}));
}

} // namespace

Flow translateSpatial(const LayerSite& site)
{
    const Part& layer = site.layer();
    const std::string& kind = layer.kind();
    if (kind.starts_with("zeropadding"))
        return ends(site, "Pad", "padding");
    if (kind.starts_with("cropping"))
        return ends(site, "Crop", "cropping");
    if (kind.starts_with("upsampling"))
        return site.add("Upsample",
                        Value::object({{"factor", Value::arrayOf(layer.sizes("size", spatialRank(layer), 2))}}));
    return kind.find("convolution") == std::string::npos ? pool(site) : convolution(site);
}

} // namespace netloom::dl4j
