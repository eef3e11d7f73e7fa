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
};

using Proposals = std::vector<Proposal>;

struct Finding {
    Diagnostic diagnostic;
    /// The least change first. Called only when fixes are wanted, while the Examination still lives.
    std::function<Proposals()> propose;
};

struct Examination {
    const Model& model;
    const Analysis& analysis;
    const Facts& facts;
    std::vector<Finding> findings;

    const AnalysedLayer& layer(LayerIndex index) const { return analysis.layers[index]; }
    LayerId id(LayerIndex index) const { return layer(index).layer->id; }

    /// Records a diagnostic that shows on `shown`, whose path fills the message's `layer`. Either index may be `none`.
    Finding& report(Diagnostic diagnostic, LayerIndex shown, LayerIndex cause);
    /// "Set filters of conv1 to 32". With `none`, the key is one of the model's settings.
    Proposal setting(LayerIndex index, const std::string& key, const Value& value) const;
    /// Takes a layer out and joins its wires.
    Proposal removal(LayerIndex index) const;
    Proposal wiring(LayerIndex source, LayerIndex consumer, std::size_t port) const;
    /// Puts a new layer on the wire into `consumer`. The label may use `layer` and `source`, the wire's two ends.
    Proposal insertion(const Message& label, LayerIndex consumer, std::size_t port, std::string_view type,
                       const Value& attributes = Value::object()) const;
};

/// Gives analysis's own problems their causes and repairs.
void explainProblems(Examination& examination);
/// Networks that run, but not as meant.
void findSilentMistakes(Examination& examination);
/// Data and weights files that cannot be read or do not fit.
void checkFiles(Examination& examination);

} // namespace netloom
