#pragma once

#include "exchange/dl4j/reading/Coefficients.h"
#include "exchange/dl4j/reading/Network.h"

namespace netloom::dl4j {

/// What a vertex gives.
struct Flow {
    std::string layer;
    /// Its order in DL4J. The layer's own may differ until that matters.
    bool channelsLast = false;
};

/// A layer that has parameters, with what says how they learn.
struct Learner {
    std::string layer;
    Part part;
    Part surroundings;
    bool isFrozen = false;
};

/// An import under way.
struct Translation {
    const Network& network;
    Draft& draft;
    Coefficients coefficients;
    /// By the name of the vertex or input.
    std::map<std::string, Flow> flows;
    std::vector<Learner> learners;

    /// `theirs` and `ours` are names of settings or classes. `layer` is empty for the whole model.
    void approximated(const std::string& layer, const std::string& theirs, const std::string& ours) const;
    void dropped(const std::string& layer, const std::string& theirs) const;
    /// Adds a layer after a flow.
    Flow then(const Flow& flow, const std::string& name, const std::string& type,
              const Value& attributes = Value::object()) const;
    Flow placeholder(const Flow& flow, const std::string& name, const Part& part) const;
    /// With a Permute, if the layer's axes are not in DL4J's order.
    Flow inOwnOrder(const Flow& flow) const;
    Flow lastStep(const Flow& flow, const std::string& name) const;
};

/// One layer while it is translated.
struct LayerSite {
    Translation& translation;
    const Vertex& vertex;
    Unwrapped wrappers;
    Flow input;

    const Part& layer() const { return wrappers.layer; }
    Flow add(const std::string& type, const Value& attributes = Value::object()) const;
    Flow placeholder() const;
    /// Adds a layer that has parameters, and compares its `nIn` with what it gets.
    Flow addLearner(const std::string& type, const Value& attributes) const;
    /// The stated `nIn`, or else the input's channels.
    std::int64_t inputWidth() const;
    std::optional<Tensor> take(const Sizes& sizes) const { return translation.coefficients.take(sizes); }
    void keep(const Flow& owner, const std::string& part, std::optional<Tensor> tensor) const;
    Part activation() const;
    /// Applies the layer's activation, within `flow`'s layer where that can hold it.
    Flow activated(const Flow& flow) const;
};

Flow translateLayer(Translation& translation, const Vertex& vertex, const Flow& input);
/// Convolution, pooling, padding, cropping and upsampling.
Flow translateSpatial(const LayerSite& site);
Flow translateRecurrent(const LayerSite& site);
/// Adds the activation and the loss of an output layer, after its `logits`.
Flow translateLoss(const LayerSite& site, const Flow& logits);
Flow translateVertex(Translation& translation, const Vertex& vertex, const std::vector<Flow>& inputs);
/// `name` is that of the vertex that it belongs to.
Flow preprocessed(Translation& translation, const Part& preprocessor, const std::string& name, const Flow& input);
/// Starting weights, penalties, updaters, schedules and clipping.
void translateTraining(Translation& translation);

} // namespace netloom::dl4j
