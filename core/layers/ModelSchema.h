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

} // namespace netloom
