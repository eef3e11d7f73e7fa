#pragma once

#include "graph/Model.h"
#include "layers/RuleSchema.h"

namespace netloom {

/// The model's own settings, keyed by dotted path: `name`, `weights`, `data.…` and `training.…`.
const Schema& modelSchema();

/// The model must outlive the result.
inline Settings modelSettings(const Model& model)
{
    return {modelSchema(), model.root.properties};
}

/// An optimiser and a schedule, and the layers that have them as their own.
struct RuleSettings {
    Settings optimizer;
    Settings schedule;
    std::vector<std::string> layers;
};

/// The model's own rule first, then one for each different pair that layers have. The model must outlive the result.
std::vector<RuleSettings> rulesOf(const Model& model);

} // namespace netloom
