#pragma once

#include "graph/Model.h"
#include "layers/RuleSchema.h"

namespace netloom {

/// An optimiser and a schedule, and the paths of the layers that have them as their own.
struct RuleSettings {
    Settings optimizer;
    Settings schedule;
    std::vector<std::string> layers;
    /// Holds what the two read, where a block's settings went into that.
    std::shared_ptr<const Layer> firstLayer;
};

/// The model's own rule first, then one for each different pair that layers have. The model must outlive the result.
std::vector<RuleSettings> rulesOf(const Model& model);

} // namespace netloom
