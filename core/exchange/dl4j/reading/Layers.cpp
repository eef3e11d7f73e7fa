#include "exchange/dl4j/reading/Translation.h"

#include "exchange/Floats.h"

#include <algorithm>
#include <cmath>

namespace netloom::dl4j {
namespace {

/// Without the rounding of the subtraction: 0.1, and not 0.09999999999999998.
double oneMinus(double share)
{
    return asTyped(float(1 - share));
}

/// DL4J applies a layer's dropout to its input, and states the share that is kept.
Flow withNoise(const LayerSite& site, const std::string& name)
{
    const Translation& translation = site.translation;
    const Part noise(site.layer()["idropout"]);
    const double kept = noise.exists() ? noise.number("p", 0.5) : site.layer().number("dropout", 0);
    if (site.wrappers.isFrozen || site.vertex.isFrozen || kept <= 0 || kept == 1)
        return site.input;
    if (site.vertex.surroundings.flag("usedropconnect", false)) {
        translation.dropped("", "useDropConnect");
        return site.input;
    }
    Flow noisy;
    if (noise.is({"gaussiannoise"})) {
        noisy = translation.then(site.input, name, "GaussianNoise",
                                 Value::object({{"deviation", noise.number("stddev", 0.1)}}));
    } else {
        const Value attributes =
            Value::object({{"rate", noise.number("rate", oneMinus(kept))}, {"channels", noise.is({"spatialdropout"})}});
        noisy = translation.then(site.input, name, "Dropout", attributes);
        if (noise.exists() && !noise.is({"dropout", "spatialdropout"}))
            translation.approximated(noisy.layer, noise.name(), "Dropout");
    }
    if (!noise["pschedule"].isNull() || !noise["stddevschedule"].isNull() || !noise["rateschedule"].isNull())
        translation.dropped(noisy.layer, "ISchedule");
    return noisy;
}

/// Without its activation. DL4J stores (nIn, nOut) by columns, which is PyTorch's layout.
Flow linear(LayerSite site)
{
    Translation& translation = site.translation;
    const std::optional<Shape> shape = translation.draft.shapeOf(site.input.layer);
    // The file lacks the preprocessor that an input type would have added.
    if (shape && shape->has('W') && site.inputWidth() != shape->size('C'))
        site.input = translation.then(translation.inOwnOrder(site.input), site.vertex.name + "_flatten", "Flatten");

    const std::int64_t units = site.layer().integer("nout");
    const bool hasBias = site.layer().flag("hasbias", true);
    const bool hasNorm = site.layer().flag("haslayernorm", false);
    const Flow dense = site.addLearner("Dense", Value::object({{"units", units}, {"bias", hasBias && !hasNorm}}));
    site.keep(dense, "weight", site.take({units, site.inputWidth()}));
    Flow result = hasNorm ? translation.then(dense, site.vertex.name + "_norm", "LayerNorm") : dense;
    std::optional<Tensor> bias = hasBias ? site.take({units}) : std::nullopt;
    if (hasNorm) {
        translation.learners.push_back(translation.learners.back());
        translation.learners.back().layer = result.layer;
        std::optional<Tensor> gain = site.take({units});
        if (gain && !hasBias)
            bias = Tensor(DataType::Float32, {units});
        site.keep(result, "weight", std::move(gain));
    }
    site.keep(result, "bias", std::move(bias));
    return result;
}

Flow dense(const LayerSite& site)
{
    return site.activated(linear(site));
}

Flow autoEncoder(const LayerSite& site)
{
    const Flow encoder = linear(site);
    site.take({site.inputWidth()});
    site.translation.approximated(encoder.layer, site.layer().name(), "Dense");
    return site.activated(encoder);
}

Flow output(const LayerSite& site)
{
    const Flow logits = linear(site);
    if (site.layer().is({"centerlossoutput"})) {
        site.take({site.layer().integer("nout"), site.inputWidth()});
        site.translation.approximated(logits.layer, site.layer().name(), "Dense");
    }
    return translateLoss(site, logits);
}

Flow embedding(const LayerSite& site)
{
    const std::int64_t words = site.layer().integer("nin");
    const std::int64_t width = site.layer().integer("nout");
    Flow table = site.addLearner("Embedding", Value::object({{"vocabulary", words}, {"width", width}}));
    table.channelsLast = site.layer().isChannelsLast().value_or(false);
    std::optional<Tensor> rows = permuted(site.take({width, words}), {1, 0});
    // A bias does nothing that the rows cannot.
    if (site.layer().flag("hasbias", site.layer().is({"embedding"})))
        if (const std::optional<Tensor> bias = site.take({width}))
            for (std::int64_t index = 0; index < rows->elements(); ++index)
                rows->values<float>()[index] += bias->values<float>()[index % width];
    site.keep(table, "weight", std::move(rows));
    return site.activated(table);
}

Flow scale(const LayerSite& site)
{
    const Flow scaled = site.addLearner("Scale", Value::object());
    for (const char* part : {"weight", "bias"})
        site.keep(scaled, part, site.take({site.inputWidth()}));
    return site.activated(scaled);
}

/// DL4J never applies the activation that a batch norm lists.
Flow batchNorm(const LayerSite& site)
{
    const Part& layer = site.layer();
    Flow norm = site.addLearner("BatchNorm", Value::object({{"momentum", oneMinus(layer.number("decay", 0.9))},
                                                            {"epsilon", layer.number("eps", 1e-5)}}));
    const Sizes channels{site.inputWidth()};
    const bool isLocked = layer.flag("lockgammabeta", false);
    if (isLocked)
        site.translation.dropped(norm.layer, "lockGammaBeta");
    else
        for (const char* part : {"weight", "bias"})
            site.keep(norm, part, site.take(channels));
    site.keep(norm, "running_mean", site.take(channels));
    std::optional<Tensor> variance = site.take(channels);
    if (!variance)
        return norm;
    if (layer.flag("uselogstd", false))
        for (float& number : variance->values<float>())
            number = float(std::pow(100.0, number));
    site.keep(norm, "running_var", std::move(variance));
    if (isLocked)
        for (const bool isFactor : {true, false}) {
            Tensor constant(DataType::Float32, channels);
            std::ranges::fill(constant.values<float>(), isFactor ? layer.number("gamma", 1) : layer.number("beta", 0));
            site.keep(norm, isFactor ? "weight" : "bias", std::move(constant));
        }
    return norm;
}

/// DL4J's window always has a middle, and its alpha multiplies the sum rather than the mean.
Flow responseNorm(const LayerSite& site)
{
    const Part& layer = site.layer();
    const std::int64_t size = layer.integer("n", 5) / 2 * 2 + 1;
    return site.add("LRN", Value::object({{"size", size},
                                          {"alpha", asTyped(float(layer.number("alpha", 1e-4) * double(size)))},
                                          {"beta", layer.number("beta", 0.75)},
                                          {"k", layer.number("k", 2)}}));
}

Flow prelu(const LayerSite& site)
{
    const Part& layer = site.layer();
    Sizes slopes = layer.sizes("inputshape", layer["inputshape"].items().size(), 1);
    for (const std::int64_t axis : layer.sizes("sharedaxes", layer["sharedaxes"].items().size(), 0))
        if (axis >= 1 && axis <= std::ssize(slopes))
            slopes[axis - 1] = 1;
    if (slopes.empty() || std::ranges::min(slopes) < 1) {
        site.translation.coefficients.losePlace();
        return site.placeholder();
    }
    const std::int64_t channels = site.input.channelsLast ? slopes.back() : slopes.front();
    Flow added = site.addLearner("PReLU", Value::object({{"channels", channels > 1}}));
    std::optional<Tensor> weight = site.take({product(slopes)});
    if (product(slopes) == channels)
        site.keep(added, "weight", std::move(weight));
    else
        site.translation.approximated(added.layer, "sharedAxes", "channels");
    return added;
}

Flow globalPool(const LayerSite& site)
{
    const Part& layer = site.layer();
    const std::string reduction = layer["poolingtype"].isText() ? layer.word("poolingtype") : "max";
    const std::optional<Shape> shape = site.translation.draft.shapeOf(site.input.layer);
    const std::size_t pooled = layer["poolingdimensions"].items().size();
    if ((reduction != "max" && reduction != "avg") || (shape && pooled > 0 && pooled + 1 < shape->rank()))
        return site.placeholder();
    Flow pool = site.add(reduction == "max" ? "GlobalMaxPool" : "GlobalAvgPool");
    if (!shape || layer.flag("collapsedimensions", true))
        return pool;
    const std::string axes = axesOfRank(shape->rank(), pool.channelsLast);
    Sizes sizes(axes.size(), 1);
    sizes[axes.find('C')] = -1;
    return site.translation.then(pool, site.vertex.name + "_reshape", "Reshape",
                                 Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", axes}}));
}

Flow repeat(const LayerSite& site)
{
    const std::int64_t count = site.layer().integer("n", site.layer().integer("repetitionfactor", 1));
    return {site.add("Repeat", Value::object({{"count", count}})).layer, site.layer().isChannelsLast().value_or(false)};
}

Flow selfAttention(const LayerSite& site)
{
    const Part& layer = site.layer();
    if (!layer.flag("projectinput", false) || layer.integer("nout") != site.inputWidth())
        return site.placeholder();
    site.translation.coefficients.losePlace();
    Flow added = site.addLearner("Attention", Value::object({{"heads", layer.integer("nheads", 1)}}));
    site.translation.approximated(added.layer, layer.name(), "Attention");
    return added;
}

Flow lossAlone(const LayerSite& site)
{
    return translateLoss(site, site.input);
}

Flow translateBare(const LayerSite& site)
{
    static const std::map<std::string, Flow (*)(const LayerSite&)> translators{
        {"dense", dense},
        {"autoencoder", autoEncoder},
        {"output", output},
        {"rnnoutput", output},
        {"centerlossoutput", output},
        {"loss", lossAlone},
        {"rnnloss", lossAlone},
        {"cnnloss", lossAlone},
        {"cnn3dloss", lossAlone},
        {"embedding", embedding},
        {"embeddingsequence", embedding},
        {"elementwisemultiplication", scale},
        {"elementwisemult", scale},
        {"batchnormalization", batchNorm},
        {"localresponsenormalization", responseNorm},
        {"prelu", prelu},
        {"globalpooling", globalPool},
        {"repeatvector", repeat},
        {"selfattention", selfAttention},
        {"activation", [](const LayerSite& one) { return one.activated(one.input); }},
        {"dropout", [](const LayerSite& one) { return one.input; }},
        {"mask", [](const LayerSite& one) { return one.input; }}};
    if (spatialRank(site.layer()) > 0)
        return translateSpatial(site);
    const auto found = translators.find(site.layer().kind());
    return found == translators.end() ? site.placeholder() : found->second(site);
}

} // namespace

Flow translateLayer(Translation& translation, const Vertex& vertex, const Flow& input)
{
    LayerSite site{.translation = translation, .vertex = vertex, .wrappers = Unwrapped(vertex.part), .input = input};
    site.input = withNoise(site, site.layer().is({"dropout"}) ? vertex.name : vertex.name + "_dropout");
    if (site.wrappers.masksZeros)
        translation.dropped("", "MaskZeroLayer");
    if (site.layer().is({"lstm", "graveslstm", "gravesbidirectionallstm", "simplernn"}))
        return translateRecurrent(site);
    if (!site.wrappers.directions.empty()) {
        translation.coefficients.losePlace();
        return site.placeholder();
    }
    const Flow result = translateBare(site);
    return site.wrappers.endsSequence ? translation.lastStep(result, vertex.name + "_last") : result;
}

} // namespace netloom::dl4j
