#pragma once

#include "analysis/Analysis.h"
#include "exchange/pytorch/Python.h"

namespace netloom::pytorch {

/// What the writer of one layer sees.
struct Site {
    const Analysis& analysis;
    const AnalysedLayer& layer;
    /// Its variable in `forward`.
    std::string name;
    /// The attribute that holds its module: the owner's, where it shares.
    std::string module;
    /// For a loss, the last is always its target.
    std::vector<Term> inputs;
    Identifiers& identifiers;

    const Value& operator[](std::string_view key) const { return layer.settings()[key]; }
    const AnalysedLayer& owner() const { return analysis.layers[layer.owner]; }
    bool shares() const { return &owner() != &layer; }
    const Shape& inputShape(std::size_t port = 0) const { return *analysis.layers[layer.inputs[port]].shape; }
};

struct LayerCode {
    /// Its result. For a loss, the unweighted mean.
    Term result;
    /// What `__init__` assigns to the layer's attribute, if it has one.
    std::string module;
    /// Further lines of `__init__`.
    Lines setup;
};

/// Throws an Error for a type that PyTorch code cannot be written for.
LayerCode writeLayer(const Site& site);

LayerCode writeConvolution(const Site& site);
LayerCode writeMaxPool(const Site& site);
LayerCode writeAveragePool(const Site& site);

/// Applies the function that the attribute `key` names, unless that is `none`.
Term activated(const Site& site, std::string_view key, Term term);
/// The lines that draw a weight and a bias as the layer's `init` asks.
Lines initialisation(const Site& site);

} // namespace netloom::pytorch
