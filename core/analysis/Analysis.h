#pragma once

#include "layers/Catalogue.h"
#include "layers/Problem.h"

#include <unordered_map>

namespace netloom {

struct AnalysedLayer {
    enum class State {
        Sound,
        Failed,  ///< It has a problem of its own.
        Waiting, ///< An input's shape is unknown, so nothing more can be said about it.
    };

    std::shared_ptr<const Layer> layer;
    /// What diagnostics, weights and events call it.
    std::string path;
    /// Null for an unknown type.
    const LayerType* type = nullptr;
    /// One for each wire; `none` where it dangles.
    std::vector<LayerIndex> inputs;
    /// The layer whose parameters it uses: itself unless it shares.
    LayerIndex owner = none;
    State state = State::Waiting;
    /// Known for a sound layer. A loss has no axes.
    std::optional<Shape> shape;
    /// What a failed layer would have given, where that can be said: 1×224×0.
    std::optional<Shape> attempted;
    ValueId value = none;
    /// The learnable numbers that it owns.
    std::int64_t parameters = 0;

    /// Needs a known type.
    Settings settings() const { return {type->attributes, layer->attributes}; }
    /// The settings that matter, for its node.
    Message summary() const { return type ? type->summary(settings(), inputs.size()) : Message(); }
};

struct Analysis {
    /// Inputs before their consumers, and otherwise in file order.
    std::vector<AnalysedLayer> layers;
    std::unordered_map<LayerId, LayerIndex> indexOf;
    /// Whole only if there are no errors.
    OpGraph graph;
    std::vector<Problem> problems;
    /// The network's results.
    std::vector<LayerIndex> outputs;

    const AnalysedLayer* find(LayerId id) const;
    const AnalysedLayer* find(std::string_view path) const;
    std::int64_t parameters() const { return graph.learnableCount(); }
    bool hasErrors() const;
    /// The layers, losses aside, that feed nothing.
    std::vector<LayerIndex> looseEnds() const;
};

/// Shapes, ops and problems in one pass. It takes any model, never throws and touches no file.
Analysis analyse(const Model& model);

} // namespace netloom
