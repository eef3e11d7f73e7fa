#pragma once

#include "engine/Engine.h"
#include "graph/Model.h"

namespace netloom {

/// Tiny networks around one layer, `it`, behind a learned layer so that its input gradient counts too. They come from
/// the catalogue: every type, on every kind of input that it takes, with each of its choices and flags in turn. A list
/// adds the awkward numbers.
const std::vector<Model>& layerSamples();

/// The sample's input and layer, for a failure's trace.
std::string sampleName(const Model& sample);

/// Four random samples, of lengths that each of those networks takes.
Batch batchFor(const OpGraph& graph);

} // namespace netloom
