#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {
namespace {

/// Layers that share parameters can be one Keras layer only if that leaves their different functions out.
bool sharersAgree(const Site& site)
{
    return std::ranges::all_of(site.analysis.layers, [&](const AnalysedLayer& other) {
        return other.owner != site.layer.owner || other.settings()["activation"] == site["activation"];
    });
}

std::string regulariser(double l1, double l2)
{
    if (l1 > 0 && l2 > 0)
        return call("keras.regularizers.L1L2", {literal(l1), literal(l2)});
    if (l1 > 0)
        return call("keras.regularizers.L1", {literal(l1)});
    return l2 > 0 ? call("keras.regularizers.L2", {literal(l2)}) : "";
}

} // namespace

Shape Site::result(const std::string& order) const
{
    Shape shape;
    for (const char role : order)
        shape = shape.with(role, layer.shape->size(role));
    return shape;
}

std::string ranked(const std::string& stem, std::size_t rank)
{
    return "layers." + stem + std::to_string(rank) + "D";
}

std::string functionName(const std::string& function)
{
    static const std::map<std::string, std::string> others{
        {"hardswish", "hard_silu"}, {"hardsigmoid", "hard_sigmoid"}, {"none", "linear"}};
    return literal(others.contains(function) ? others.at(function) : function);
}

Term activating(const Site& site, const Term& input, Step step)
{
    const std::string& function = site["activation"].text();
    if (function == "none" || function == "leaky_relu" || !sharersAgree(site))
        return activated(site, site.resizing(input, std::move(step)), "activation", function);
    step.arguments.push_back(keyword("activation", functionName(function)));
    return site.resizing(input, std::move(step));
}

Term activated(const Site& site, const Term& input, std::string_view key, const std::string& part)
{
    const std::string& function = site[key].text();
    if (function == "leaky_relu")
        return site.then(
            input, {site["slope"].number() < 0 ? "SignedLeakyReLU" : "layers.LeakyReLU", {site.number("slope")}, part});
    return function == "none" ? input : site.then(input, {"layers.Activation", {functionName(function)}, part});
}

Lines learning(const Site& site, Lines arguments, const Lines& tensors, Drawn drawn)
{
    static const std::map<std::string, std::string> initialisers{
        {"xavier", "glorot_uniform"},  {"he", "he_normal"},          {"normal", "random_normal"},
        {"uniform", "random_uniform"}, {"orthogonal", "orthogonal"}, {"zeros", "zeros"}};
    const std::string& scheme = site.owned("init").text();
    const bool applies = drawn == Drawn::Freely ? initialisers.contains(scheme) : scheme == "zeros";
    const std::string initialiser = applies ? literal(initialisers.at(scheme)) : "";
    const double l1 = site.owned("l1").number();
    // Keras adds l2 · w² to the loss, and so twice l2 · w to the gradient.
    const double l2 = site.owned("l2").number() / 2;
    if (tensors.empty())
        arguments.insert(arguments.end(),
                         {keyword("initializer", initialiser), keyword("l1", literal(l1), literal(0.0)),
                          keyword("l2", literal(l2), literal(0.0))});
    for (const std::string& tensor : tensors)
        arguments.insert(arguments.end(), {keyword(tensor + "_initializer", initialiser),
                                           keyword(tensor + "_regularizer", regulariser(l1, l2))});
    return arguments;
}

bool isEmpty(const Margins& margins)
{
    return std::ranges::count(margins, Margins::value_type()) == std::ssize(margins);
}

std::string pairsOf(const Margins& margins)
{
    Lines pairs;
    for (const auto& [before, after] : margins)
        pairs.push_back(tupleOf(Sizes{before, after}));
    return tupleOf(pairs);
}

std::string stockMargins(const Margins& margins)
{
    const auto [before, after] = margins.front();
    if (before == after && std::ranges::count(margins, margins.front()) == std::ssize(margins))
        return literal(before);
    return margins.size() == 1 ? tupleOf(Sizes{before, after}) : pairsOf(margins);
}

} // namespace netloom::keras::out
