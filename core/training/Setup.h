#pragma once

#include "data/Preprocessing.h"
#include "diagnosis/Diagnostic.h"
#include "engine/Engine.h"

/// From a model to an engine: what training, evaluation and the benchmark all do first.
namespace netloom {

Error errorFor(const Diagnostic& diagnostic);

/// The model's ops. Throws an Error for its first error, or if it has no loss.
OpGraph lowerWithLoss(const Model& model);

/// Turns class weights that the model gives by name into lists. A class that is not named weighs 1.
void applyClassNames(OpGraph& graph, const Model& model, const Preprocessing& preprocessing);

EngineOptions engineOptions(const Model& model, std::vector<std::shared_ptr<Backend>> backends);

} // namespace netloom
