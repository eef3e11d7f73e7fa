#pragma once

#include "data/Source.h"
#include "graph/Model.h"

namespace netloom {

/// Whether its weights are a published network's, and its loss reads a Dense layer that can be replaced.
bool canFineTune(const Model& model);

/// Takes back what `fineTuned` chose for earlier data.
Model withoutFit(Model model);

/// Such a network, made ready for the source that it names as `data.train`: a new last layer and loss, an Input of a
/// size that suits, and the training settings that it leaves open. With no `target`, the likeliest is taken. Throws an
/// Error if the source has nothing of the network's kind.
Model fineTuned(Model model, const SourceSummary& source, const std::string& target = {});

} // namespace netloom
