#pragma once

#include "data/Source.h"
#include "graph/Model.h"

namespace netloom {

/// A network that fits a source and trains on it as it is. `base` names the source as `data.train`, with any options
/// for reading it, and gives the result its folder. With no `target`, the likeliest is taken; a series with none is
/// forecast. Throws an Error if there is nothing to predict or nothing to learn from.
Model modelFromData(const Model& base, const SourceSummary& source, const std::string& target = {});

} // namespace netloom
