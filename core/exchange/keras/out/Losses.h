#pragma once

#include "exchange/keras/out/Layers.h"

namespace netloom::keras::out {

/// The model's losses, as `compile` takes them.
struct Objective {
    /// Keras gives each loss an output to itself. If the model's own cannot serve, training has these instead.
    std::vector<int> ownOutputs;
    /// One for each output that training has; `None` where that has no target.
    Lines losses;
    Lines weights;
    /// What `y` holds, in order.
    Lines targets;
    /// The losses that get their target through `y`, although they may have a second input.
    std::set<LayerIndex> fedByY;
    std::string metric;
    /// By loss, for those that weigh classes by name.
    Value classNames;
};

/// Takes the site of each loss.
Objective writeLosses(const std::vector<Site>& sites, const Value& preprocessing);

/// "image (batch, C=3, H=32, W=32)".
std::string shapeNote(const std::string& name, const Shape& shape);

} // namespace netloom::keras::out
