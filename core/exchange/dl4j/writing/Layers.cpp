#include "exchange/dl4j/writing/Site.h"

#include <fmt/format.h>

namespace netloom::dl4j {
namespace {

constexpr const char* ones = "WeightInit.ONES";

std::string biasCall(bool hasBias)
{
    return hasBias ? "" : chained("hasBias", "false");
}

Term writeInput(const Site& site)
{
    Term input{site.layer.path, site.shape().axes};
    std::string code = "x";
    for (const auto& [key, method] : {std::pair("mean", "sub"), std::pair("std", "div")}) {
        const Value& given = site[key];
        std::vector<double> numbers;
        for (const Value& number : given.isNumber() ? Value::Array{given} : given.items())
            numbers.push_back(number.number());
        Sizes sizes(input.axes.size() + 1, 1);
        sizes[input.dimension('C')] = std::ssize(numbers);
        if (numbers.size() == 1)
            code += chained(method, real(numbers.front()));
        else if (!numbers.empty())
            code += chained(method, "sd.constant(" + floatArray(numbers) + ".reshape(" + listed(sizes) + "))");
    }
    return code == "x" ? input : site.add(input, site.graph.lambda("Standardise", {code}), "standardised");
}

/// Adds a layer that works on `C` at every position. `layerFor` gives its code for a vector or for an image.
Term atEveryPosition(const Site& site, const std::function<std::string(const Term&)>& layerFor)
{
    const Shape others = site.inputShape().ordered("TDHW");
    if (others.rank() > 1 && others.varies())
        throw site.lacksShape();
    const Term input =
        site.input().axes == others.axes + "C" ? site.input() : site.graph.arranged(site.input(), "C" + others.axes);
    if (others.rank() == 1)
        return site.add(input,
                        site.frozenIfSo("new TimeDistributed(" + layerFor({"", "C"}) + ", " + formatOf(input) + ")"));
    if (others.rank() <= 2)
        return site.add(input, site.frozenIfSo(layerFor(input)));

    const auto reshape = [&](std::int64_t channels, Sizes sizes) {
        sizes.insert(input.isChannelsLast() ? sizes.end() : sizes.begin(), channels);
        return "new ReshapeVertex(-1, " + listed(sizes) + ")";
    };
    Term image = site.addVertex(input, reshape(site.channels(), {others.elements(), 1}), "image");
    image.axes = input.isChannelsLast() ? "HWC" : "CHW";
    const Term done = site.add(image, site.frozenIfSo(layerFor(image)));
    return site.addVertex({done.vertex, input.axes}, reshape(site.shape().size('C'), others.sizes), "volume");
}

Term writeDense(const Site& site)
{
    const std::string calls =
        site.widths() + biasCall(site["bias"].flag()) + site.activationCall() + learningCalls(site);
    return site.activated(atEveryPosition(site, [&](const Term& term) {
        return term.axes == "C" ? built("DenseLayer", "", calls)
                                : built("ConvolutionLayer", "1, 1", formatCall(term) + calls);
    }));
}

Term writeEmbedding(const Site& site)
{
    const std::string positions = site.shape().without('C').axes;
    if (positions.size() > 1)
        throw site.lacksShape();
    const std::string calls = chained("nIn", listed({site["vocabulary"].integer()})) +
                              chained("nOut", listed({site["width"].integer()})) +
                              learningCalls(site, "new NormalDistribution(0, 1)");
    const Term result{"", positions + "C"};
    const std::string code = positions.empty()
                                 ? built("EmbeddingLayer", "", calls)
                                 : built("EmbeddingSequenceLayer", "", formatCall(result, "outputDataFormat") + calls);
    const Term input = site.graph.arranged(site.input(), positions.empty() ? "C" : positions);
    return {site.add(input, site.frozenIfSo(code)).vertex, result.axes};
}

Term scaled(const Site& site, bool hasBias)
{
    return atEveryPosition(site, [&](const Term& term) {
        if (term.axes != "C")
            return built("DepthwiseConvolution2D", "1, 1",
                         formatCall(term) + site.widths() + biasCall(hasBias) + learningCalls(site, ones));
        // It always has a bias, which stays 0 if it never learns.
        return built("ElementWiseMultiplicationLayer", "",
                     site.widths() + (hasBias ? "" : chained("biasUpdater", "new Sgd(0.0)")) +
                         learningCalls(site, ones));
    });
}

Term writeBatchNorm(const Site& site)
{
    if (site["l1"].number() > 0 || site["l2"].number() > 0)
        site.graph.note(NL_TR("Export", "DL4J applies no penalty to a batch norm."));
    const std::string calls = site.widths() + chained("decay", real(1 - site["momentum"].number())) +
                              chained("eps", real(site["epsilon"].number())) + learningCalls(site);
    return atEveryPosition(site,
                           [&](const Term& term) { return built("BatchNormalization", "", formatCall(term) + calls); });
}

/// LayerNorm, RMSNorm, GroupNorm and InstanceNorm: SameDiff normalises, and a layer of DL4J's scales.
Term writeNorm(const Site& site)
{
    const std::string& type = site.layer.type->name;
    const bool isByPosition = type == "LayerNorm" || type == "RMSNorm";
    const Shape first = site.inputShape().ordered("CTDHW");
    if (type == "GroupNorm" && first.varies())
        throw site.lacksShape();
    const Term input = isByPosition ? site.input() : site.graph.arranged(site.input(), first.axes);
    Sizes dimensions{isByPosition ? input.dimension('C') : 2};
    while (type == "InstanceNorm" && dimensions.size() + 1 < first.rank())
        dimensions.push_back(dimensions.back() + 1);

    Lines lines;
    const std::int64_t groups = site["groups"].integer();
    if (type == "GroupNorm")
        lines.push_back("x = x.reshape(" + listed({-1, groups, first.elements() / groups}) + ")");
    if (type != "RMSNorm")
        lines.push_back("x = x.sub(x.mean(true, " + listed(dimensions) + "))");
    lines.push_back(fmt::format("x.div(sd.math().sqrt(sd.math().square(x).mean(true, {}).add({})))", listed(dimensions),
                                real(site["epsilon"].number())));
    if (type == "GroupNorm")
        lines.back() += chained("reshape", "-1, " + listed(first.sizes));
    if (type == "InstanceNorm" && !site["affine"].flag())
        return site.add(input, site.graph.lambda(type, lines));
    Site rest = site;
    rest.inputs = {site.add(input, site.graph.lambda(type, lines), "normalised")};
    return scaled(rest, type != "RMSNorm");
}

Term writeResponseNorm(const Site& site)
{
    const double size = site["size"].number();
    if (site["size"].integer() % 2 == 0)
        throw site.lacks("size");
    const std::string calls = chained("n", real(size)) + chained("k", real(site["k"].number())) +
                              chained("alpha", real(site["alpha"].number() / size)) +
                              chained("beta", real(site["beta"].number()));
    const Term input = site.laidOut(site.inputShape().has('T') ? "TW" : "HW", true);
    return site.add(input, built("LocalResponseNormalization", "", formatCall(input) + calls));
}

Term writeActivation(const Site& site)
{
    return site.add(site.input(), activationLayer(site.graph, site["function"].text(), site["slope"].number()));
}

Term writePRelu(const Site& site)
{
    Sizes sizes;
    Sizes shared;
    for (const char role : site.input().axes) {
        sizes.push_back(std::max<std::int64_t>(site.shape().size(role), 1));
        if (role != 'C' || !site["channels"].flag())
            shared.push_back(std::ssize(sizes));
    }
    const std::string calls = chained("inputShape", listed(sizes)) +
                              (shared.empty() ? "" : chained("sharedAxes", listed(shared))) +
                              learningCalls(site, "new WeightInitConstant(0.25)");
    return site.add(site.input(), site.frozenIfSo(built("PReLULayer", "", calls)));
}

Term writeSoftmax(const Site& site)
{
    const bool isLog = site["log"].flag();
    if (site.input().axes == "C" && !isLog)
        return site.add(site.input(), "new ActivationLayer(Activation.SOFTMAX)");
    const std::string code =
        fmt::format("sd.nn().{}(x, {})", isLog ? "logSoftmax" : "softmax", site.input().dimension('C'));
    return site.add(site.input(), site.graph.lambda(isLog ? "LogSoftmax" : "Softmax", {code}));
}

/// DL4J states the share that is kept.
Term writeDropout(const Site& site)
{
    if (site["rate"].number() >= 1)
        throw site.lacks("rate");
    const std::string kept = real(1 - site["rate"].number());
    if (!site["channels"].flag() || site.shape().rank() == 1)
        return site.add(site.input(), "new DropoutLayer(" + kept + ")");
    return site.add(site.laidOut(site.shape().ordered("TDHW").axes, false),
                    "new DropoutLayer(new SpatialDropout(" + kept + "))");
}

Term writeNoise(const Site& site)
{
    return site.add(site.input(), "new DropoutLayer(new GaussianNoise(" + real(site["deviation"].number()) + "))");
}

Term writeRecurrent(const Site& site)
{
    static const std::map<std::string, std::string> modes{
        {"concat", "CONCAT"}, {"sum", "ADD"}, {"average", "AVERAGE"}, {"multiply", "MUL"}};
    const bool isPlain = site.layer.type->name == "RNN";
    const bool goesBothWays = site["bidirectional"].text() != "no";
    const std::int64_t units = site["units"].integer();
    const std::int64_t depth = site["layers"].integer();
    if (depth > 1 && site["dropout"].number() >= 1)
        throw site.lacks("dropout");
    Term term = site.laidOut("T", true);
    for (std::int64_t level = 1; level <= depth; ++level) {
        const bool givesState = level == depth && site["output"].text() == "last";
        const std::int64_t width = level == 1 ? site.channels() : goesBothWays ? 2 * units : units;
        std::string calls = chained("nIn", listed({width})) + chained("nOut", listed({units})) + formatCall(term) +
                            chained("activation", activationOf(isPlain ? site["activation"].text() : "tanh", 0));
        if (level > 1 && site["dropout"].number() > 0)
            calls += chained("dropOut", real(1 - site["dropout"].number()));
        std::string code =
            built(isPlain ? "SimpleRnn" : "LSTM", "", calls + learningCalls(site, "", givesState && goesBothWays));
        if (givesState)
            code = "new LastTimeStep(" + code + ")";
        if (goesBothWays)
            code = fmt::format("new Bidirectional(Bidirectional.Mode.{}, {})",
                               modes.at(level == depth ? site["bidirectional"].text() : "concat"), code);
        term = site.add(term, site.frozenIfSo(code), level == depth ? "" : std::to_string(level));
        if (givesState)
            term.axes = "C";
    }
    return term;
}

} // namespace

Writers plainWriters()
{
    return {
        {"Input", writeInput},           {"Dense", writeDense},
        {"Embedding", writeEmbedding},   {"Scale", [](const Site& site) { return scaled(site, site["bias"].flag()); }},
        {"BatchNorm", writeBatchNorm},   {"LayerNorm", writeNorm},
        {"RMSNorm", writeNorm},          {"GroupNorm", writeNorm},
        {"InstanceNorm", writeNorm},     {"LRN", writeResponseNorm},
        {"Activation", writeActivation}, {"PReLU", writePRelu},
        {"Softmax", writeSoftmax},       {"Dropout", writeDropout},
        {"GaussianNoise", writeNoise},   {"RNN", writeRecurrent},
        {"LSTM", writeRecurrent}};
}

} // namespace netloom::dl4j
