#pragma once

#include "diagnosis/Diagnosis.h"

/// Rules find problems and propose repairs. They need not check a proposal: each is tried on a copy.
namespace netloom {

struct Proposal {
    Message label;
    Model model;
    /// Of the proposals with the same non-empty name here, only the best is offered.
    std::string alternatives;
    bool automatic = true;
    /// There is evidence that this was meant, so it goes before smaller changes.
    bool likely = false;
};

using Proposals = std::vector<Proposal>;

struct Finding {
    Diagnostic diagnostic;
    /// The likeliest first. Called only when fixes are wanted, while the Examination still lives.
    std::function<Proposals()> propose;
};

struct Examination {
    const Model& model;
    const Analysis& analysis;
    const Facts& facts;
    /// False on a keystroke.
    bool mayTakeTime = false;
    std::vector<Finding> findings;

    const AnalysedLayer& layer(LayerIndex index) const { return analysis.layers[index]; }
    /// The layer of the model that an edit must change. In a block, the edit holds for every use.
    LayerId id(LayerIndex index) const { return layer(index).source; }
    const Graph& graphOf(LayerIndex index) const { return model.graph(analysis.scopes[layer(index).scope].block); }
    /// Whether a finding so far shows on the layer, or has it as its cause.
    bool shows(LayerIndex index) const;
    bool blames(LayerIndex index) const;

    /// Records a diagnostic that shows on `shown`, whose path fills the message's `layer`. Either index may be `none`.
    Finding& report(Diagnostic diagnostic, LayerIndex shown, LayerIndex cause);
    /// Sets an attribute in `base`, or the setting of the block's use that gives it.
    Model changed(Model base, LayerIndex index, const std::string& key, const Value& value) const;
    /// Wires two layers in `base`, through a port or a block's output if need be. It changes nothing where the
    /// graph of `place` has no such layer, or the wire would close a loop.
    Model wired(Model base, LayerIndex source, LayerIndex place, LayerId consumer, std::size_t port) const;
    /// "Set filters of conv1 to 32". With `none`, the key is one of the model's settings.
    Proposal setting(LayerIndex index, const std::string& key, const Value& value) const;
    /// Takes a layer out and joins its wires.
    Proposal removal(LayerIndex index) const;
    Proposal wiring(LayerIndex source, LayerIndex consumer, std::size_t port) const;
    /// Puts a new layer on the wire into `consumer`. The label may use `layer` and `source`, the wire's two ends.
    Proposal insertion(const Message& label, LayerIndex consumer, std::size_t port, std::string_view type,
                       const Value& attributes = Value::object()) const;
};

/// Applies every rule. The findings come errors first, without those that are silenced or only repeat another.
void examine(Examination& examination);

/// Gives analysis's own problems their causes and repairs.
void explainProblems(Examination& examination);
/// For a use of a block that is unknown or cannot run.
Proposals proposeForBlock(const Examination& examination, const Problem& problem);
/// Networks that run, but not as meant.
void findSilentMistakes(Examination& examination);
/// Data and weights files that cannot be read or do not fit.
void checkFiles(Examination& examination);

} // namespace netloom
