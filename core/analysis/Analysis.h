#pragma once

#include "analysis/Expansion.h"
#include "layers/Catalogue.h"

namespace netloom {

struct AnalysedLayer {
    enum class State {
        Sound,
        Failed,  ///< It has a problem of its own.
        Waiting, ///< An input's shape is unknown, so nothing more can be said about it.
    };

    /// As it runs: the copy of a block's layer has its settings filled in, and an id of its own.
    std::shared_ptr<const Layer> layer;
    /// The layer of the model that an edit must change.
    LayerId source = LayerId::None;
    ScopeIndex scope = rootScope;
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

struct AnalysedLayers {
    /// Inputs before their consumers, and otherwise in file order.
    std::vector<AnalysedLayer> layers;
    std::unordered_map<LayerId, LayerIndex> indexOf;

    const AnalysedLayer* find(LayerId id) const;
    const AnalysedLayer* find(std::string_view path) const;
    /// `none` if no layer has the path.
    LayerIndex indexAt(std::string_view path) const;
    /// The layers, losses aside, that feed nothing.
    std::vector<LayerIndex> looseEnds() const;
};

/// The layers that run. A block's stand in the place of its use, which is listed only if it has a problem of its own.
struct Analysis : AnalysedLayers {
    std::vector<Scope> scopes;
    /// Whole only if there are no errors.
    OpGraph graph;
    std::vector<Problem> problems;
    /// The network's results.
    std::vector<LayerIndex> outputs;

    std::int64_t parameters() const { return graph.learnableCount(); }
    bool hasErrors() const;
    /// The layer that gives the value of one of a scope's layers: its copy, a port's source or a block's output.
    LayerIndex carrierOf(ScopeIndex scope, LayerId source) const;
};

/// Shapes, ops and problems in one pass. It takes any model, never throws and touches no file.
Analysis analyse(const Model& model);

} // namespace netloom
