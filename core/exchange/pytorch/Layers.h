#pragma once

#include "analysis/Analysis.h"
#include "exchange/pytorch/Python.h"

#include <algorithm>
#include <map>

/// Where T varies, the written code keeps each batch just as long as its longest sample, so equal lengths mean equal
/// sizes. The padding holds finite numbers that mean nothing.
namespace netloom::pytorch {

/// What the writer of one layer sees.
struct Site {
    const Analysis& analysis;
    LayerIndex index = none;
    const AnalysedLayer& layer;
    /// Its variable in `forward`.
    std::string name;
    /// The attribute that holds its module. It may be that of the layer whose parameters it shares.
    std::string module;
    /// For a loss, the last is always its target.
    std::vector<Term> inputs;
    Identifiers& identifiers;

    const Value& operator[](std::string_view key) const { return layer.settings()[key]; }
    /// A setting for its parameters, which is the owner's where it shares.
    const Value& owned(std::string_view key) const { return analysis.layers[layer.owner].settings()[key]; }
    const Term& input() const { return inputs.front(); }
    const Shape& inputShape(std::size_t port = 0) const { return *analysis.layers[layer.inputs[port]].shape; }
    std::string channels(std::size_t port = 0) const { return literal(inputShape(port).size('C')); }
    std::string integer(std::string_view key) const { return literal((*this)[key].integer()); }
    std::string number(std::string_view key) const { return literal((*this)[key].number()); }

    /// The first op of this kind that the layer lowers to.
    template <class Kind>
    const Kind& op() const
    {
        const auto isIt = [&](const Op& one) { return one.layer == index && std::holds_alternative<Kind>(one.kind); };
        return std::get<Kind>(std::ranges::find_if(analysis.graph.ops, isIt)->kind);
    }
};

struct LayerCode {
    /// Its result, which may have a spare axis of size 1. For a loss, the unweighted mean.
    Term result;
    /// The result's code gives its lengths too, as a pair.
    bool givesLength = false;
    /// Lines of `forward` that come before the result's.
    Lines preamble;
    /// What `__init__` assigns to the layer's attribute, if it has one.
    std::string module;
    /// Further lines of `__init__`.
    Lines setup;
    /// The method that stands in for a module, if it has one.
    std::string method;
    /// For a loss, what its mean divides by.
    std::string count;
    /// For a loss that weighs classes by name, the argument that lists the names.
    std::string classes;
};

/// Throws an Error for a type that PyTorch code cannot be written for.
LayerCode writeLayer(const Site& site);

/// By layer type.
using Writers = std::map<std::string, std::function<LayerCode(const Site&)>>;
Writers pointwiseWriters();
Writers windowWriters();
Writers normWriters();
Writers shapeWriters();
Writers resizingWriters();
Writers sequenceWriters();
Writers lossWriters();
Writers formulaWriters();

/// Applies the function that the attribute `key` names, unless that is `none`.
Term activated(const Site& site, std::string_view key, Term term);
/// The layer's `module`, called on `input`.
LayerCode throughModule(const Site& site, const Term& input, std::string module);
/// The same for a module that comes in 1d to 3d, and takes channels first. It sees further axes as part of its last.
LayerCode throughRankedModule(const Site& site, const std::string& stem, const Lines& arguments);
/// Puts the result's lengths, if it has any, through a formula.
LayerCode relengthened(const Site& site, LayerCode code, const LengthFormula& formula);
/// Calls the Python `function` on each sample's real steps. The inputs must have the same axes, and it keeps them.
LayerCode sampleBySample(const Site& site, const std::string& function, const std::vector<Term>& inputs);

} // namespace netloom::pytorch
