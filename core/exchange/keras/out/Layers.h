#pragma once

#include "exchange/keras/out/Network.h"

#include <algorithm>

namespace netloom::keras::out {

/// What the writer of one layer sees.
struct Site {
    const Analysis& analysis;
    LayerIndex index = none;
    const AnalysedLayer& layer;
    std::vector<Term> inputs;
    Network& network;
    std::vector<Message>& notes;

    const Value& operator[](std::string_view key) const { return layer.settings()[key]; }
    /// A setting for its parameters, which is the owner's where it shares.
    const Value& owned(std::string_view key) const { return analysis.layers[layer.owner].settings()[key]; }
    std::string integer(std::string_view key) const { return literal((*this)[key].integer()); }
    std::string number(std::string_view key) const { return literal((*this)[key].number()); }
    std::string biasOption() const { return keyword("use_bias", literal(owned("bias")), "True"); }

    const Term& input() const { return inputs.front(); }
    Term input(const std::string& order) const { return network.arranged(input(), order); }
    Term channelsLast() const { return input(without(input().shape.axes, "C") + "C"); }
    /// The layer's own sizes along these axes.
    Shape result(const std::string& order) const;

    /// A step that keeps the shape.
    Term then(const Term& term, Step step) const { return network.add(index, std::move(step), {term}, term.shape); }
    /// A step that keeps the order of the axes, and gives them the layer's own sizes.
    Term resizing(const Term& term, Step step) const
    {
        return network.add(index, std::move(step), {term}, result(term.shape.axes));
    }

    /// The first op of this kind that the layer lowers to, or null.
    template <class Kind>
    const Kind* op() const
    {
        for (const Op& one : analysis.graph.ops)
            if (one.layer == index && std::holds_alternative<Kind>(one.kind))
                return &std::get<Kind>(one.kind);
        return nullptr;
    }
};

/// By layer type. A result may have a spare axis of size 1.
using Writers = std::map<std::string, std::function<Term(const Site&)>>;
Writers pointwiseWriters();
Writers windowWriters();
Writers shapeWriters();
Writers sequenceWriters();

/// `layers.Conv2D` for "Conv" and 2.
std::string ranked(const std::string& stem, std::size_t rank);
/// What Keras calls one of our functions.
std::string functionName(const std::string& function);
/// Adds the step with the layer's `activation`: as its argument where it can, or else as a layer of its own.
Term activating(const Site& site, const Term& input, Step step);
/// Applies the function that the attribute `key` names, unless that is `none`.
Term activated(const Site& site, const Term& input, std::string_view key, const std::string& part);

/// What `init` does to a tensor of weights: a norm's factors follow only `zeros`.
enum class Drawn { Freely, AsFactors };
/// The arguments, then those for `init`, `l1` and `l2`: of a stock layer for each of `tensors`, or else of a helper.
Lines learning(const Site& site, Lines arguments, const Lines& tensors, Drawn drawn = Drawn::Freely);

/// The cells before and after, for each of some axes.
using Margins = std::vector<std::pair<std::int64_t, std::int64_t>>;
bool isEmpty(const Margins& margins);
std::string pairsOf(const Margins& margins);
/// The same in the shortest form that Keras's padding and cropping layers take.
std::string stockMargins(const Margins& margins);

} // namespace netloom::keras::out
