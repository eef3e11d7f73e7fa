#pragma once

#include "data/Dataset.h"
#include "diagnosis/Diagnostic.h"
#include "engine/Engine.h"

/// From a model to an engine: what training, evaluation and the benchmark all do first.
namespace netloom {

Error errorFor(const Diagnostic& diagnostic);

/// The model's ops. Throws an Error for its first error.
OpGraph lowerSound(const Model& model);
/// Also throws if it has no loss.
OpGraph lowerWithLoss(const Model& model);

/// Binding checks an Input's indices as a whole. This throws an Error for those of a part that is sliced off.
void checkSlicedIndices(const OpGraph& graph, const Dataset& data);

/// Turns class weights that the model gives by name into lists. A class that is not named weighs 1.
void applyClassNames(OpGraph& graph, const Model& model, const Preprocessing& preprocessing);

EngineOptions engineOptions(const Model& model, std::vector<std::shared_ptr<Backend>> backends);

} // namespace netloom
