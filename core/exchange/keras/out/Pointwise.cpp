#include "base/Text.h"
#include "exchange/Floats.h"
#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {
namespace {

/// A list of so many numbers, or one alone. `power` follows each.
std::string perChannel(std::vector<double> numbers, std::size_t count, const std::string& power = {})
{
    numbers.resize(count, numbers.front());
    Lines items;
    for (const double number : numbers)
        items.push_back(literal(number) + power);
    return count == 1 ? items.front() : "[" + joined(items) + "]";
}

/// Its input is the `keras.Input`.
Term writeStandardising(const Site& site)
{
    const auto* scaling = site.op<op::Standardise>();
    if (scaling == nullptr)
        return site.input();
    const auto areEqual = [](const std::vector<double>& all) {
        return std::ranges::count(all, all.front()) == std::ssize(all);
    };
    const bool isUniform = areEqual(scaling->mean) && areEqual(scaling->deviation);
    const Term input = isUniform ? site.input() : site.channelsLast();
    const std::size_t count = isUniform ? 1 : input.shape.size('C');
    return site.then(input, {"layers.Normalization",
                             {isUniform ? "axis=None" : "", "mean=" + perChannel(scaling->mean, count),
                              "variance=" + perChannel(scaling->deviation, count, "**2")},
                             "standardised"});
}

Term writeDense(const Site& site)
{
    return activating(site, site.channelsLast(),
                      {.kind = "layers.Dense",
                       .arguments = learning(site, {site.integer("units"), site.biasOption()}, {"kernel"}),
                       .converter = "kernel_weights"});
}

Term writeEmbedding(const Site& site)
{
    // An old C of size 1 goes by a spare role until it is dropped.
    Shape shape = site.input().shape;
    std::ranges::replace(shape.axes, 'C', 'I');
    const Lines sizes{site.integer("vocabulary"), site.integer("width")};
    return site.network.add(
        site.index,
        {.kind = "layers.Embedding", .arguments = learning(site, sizes, {"embeddings"}), .converter = "plain_weights"},
        {site.input()}, shape.with('C', site["width"].integer()));
}

/// A layer with a factor for each channel, which Keras calls `tensors`.
Term withFactors(const Site& site, std::string kind, Lines arguments, const Lines& tensors)
{
    return site.then(site.channelsLast(), {.kind = std::move(kind),
                                           .arguments = learning(site, std::move(arguments), tensors, Drawn::AsFactors),
                                           .converter = "plain_weights"});
}

Term writeScale(const Site& site)
{
    return withFactors(site, "Scale", {site.biasOption()}, {});
}

Term writePrelu(const Site& site)
{
    const bool byChannel = site.owned("channels").flag();
    Sizes shared;
    for (std::int64_t axis = 1; axis <= std::ssize(site.channelsLast().shape.axes) - (byChannel ? 1 : 0); ++axis)
        shared.push_back(axis);
    const bool startsAtZero = site.owned("init").text() == "zeros";
    return withFactors(site, "layers.PReLU",
                       {startsAtZero ? "" : "keras.initializers.Constant(0.25)",
                        keyword("shared_axes", literal(Value::arrayOf(shared)), "[]")},
                       {"alpha"});
}

Term writeSoftmax(const Site& site)
{
    if (site["log"].flag())
        return site.then(site.channelsLast(), {"layers.Activation", {R"("log_softmax")"}});
    const Term input = site.input().shape.has('C') ? site.input() : site.channelsLast();
    return site.then(input,
                     {"layers.Softmax", {keyword("axis", literal(input.axis('C')), literal(input.shape.rank()))}});
}

Term writeDropout(const Site& site)
{
    const Shape& shape = site.input().shape;
    Lines sizes{"None"};
    for (const char role : shape.axes)
        sizes.push_back(role == 'C' ? literal(shape.size(role)) : "1");
    const bool byChannel = site["channels"].flag() && shape.axes != "C";
    return site.then(site.input(),
                     {"layers.Dropout", {site.number("rate"), byChannel ? "noise_shape=" + tupleOf(sizes) : ""}});
}

Term writeNoise(const Site& site)
{
    if (site["deviation"].number() <= 1)
        return site.then(site.input(), {"layers.GaussianNoise", {site.number("deviation")}});
    // Keras refuses a deviation above 1.
    const Term small = site.then(site.input(), {"layers.Rescaling", {"1 / " + site.number("deviation")}, "down"});
    const Term noisy = site.then(small, {"layers.GaussianNoise", {"1.0"}});
    return site.then(noisy, {"layers.Rescaling", {site.number("deviation")}, "up"});
}

std::string epsilonOption(const Site& site)
{
    return "epsilon=" + site.number("epsilon");
}

Term writeBatchNorm(const Site& site)
{
    const double kept = asTyped(float(1 - site.owned("momentum").number()));
    return withFactors(site, "layers.BatchNormalization", {"momentum=" + literal(kept), epsilonOption(site)},
                       {"gamma"});
}

Term writeLayerNorm(const Site& site)
{
    return withFactors(site, "layers.LayerNormalization", {epsilonOption(site)}, {"gamma"});
}

Term writeRmsNorm(const Site& site)
{
    if (site.owned("l1").number() > 0 || site.owned("l2").number() > 0 || site.owned("init").text() == "zeros")
        site.notes.push_back(NL_TR("Export", "Keras's RMSNormalization takes no init, l1 or l2, so {layer} has none.")
                                 .withName("layer", site.layer.path));
    return site.then(
        site.channelsLast(),
        {.kind = "layers.RMSNormalization", .arguments = {epsilonOption(site)}, .converter = "plain_weights"});
}

Term writeGroupNorm(const Site& site)
{
    return withFactors(site, "layers.GroupNormalization", {site.integer("groups"), epsilonOption(site)}, {"gamma"});
}

Term writeInstanceNorm(const Site& site)
{
    if (site.owned("affine").flag())
        return withFactors(site, "layers.GroupNormalization", {"groups=-1", epsilonOption(site)}, {"gamma"});
    return site.then(site.channelsLast(),
                     {"layers.GroupNormalization", {"groups=-1", epsilonOption(site), "center=False", "scale=False"}});
}

Term writeResponseNorm(const Site& site)
{
    return site.then(site.channelsLast(), {"LocalResponseNormalization",
                                           {site.integer("size"), "alpha=" + site.number("alpha"),
                                            "beta=" + site.number("beta"), "k=" + site.number("k")}});
}

} // namespace

Writers pointwiseWriters()
{
    return {{"Input", writeStandardising},
            {"Dense", writeDense},
            {"Embedding", writeEmbedding},
            {"Scale", writeScale},
            {"Activation", [](const Site& site) { return activated(site, site.input(), "function", ""); }},
            {"PReLU", writePrelu},
            {"Softmax", writeSoftmax},
            {"Dropout", writeDropout},
            {"GaussianNoise", writeNoise},
            {"BatchNorm", writeBatchNorm},
            {"LayerNorm", writeLayerNorm},
            {"RMSNorm", writeRmsNorm},
            {"GroupNorm", writeGroupNorm},
            {"InstanceNorm", writeInstanceNorm},
            {"LRN", writeResponseNorm}};
}

} // namespace netloom::keras::out
