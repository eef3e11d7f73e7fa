#pragma once

#include "engine/Engine.h"
#include "graph/Model.h"

namespace netloom::test {

/// A small image network with branches, broadcasts, shared weights and two losses.
Model branchingModel();

/// The model's ops. Throws if it has errors.
OpGraph graphOf(const Model& model);

Batch batchOfStep(const OpGraph& graph, std::int64_t step, std::int64_t samples = 4);
/// Lets the engine make those batches again. The graph must outlive it.
EngineOptions replayable(EngineOptions options, const OpGraph& graph);

/// Computes and commits once on each of the next `steps` of those batches.
void trainSteps(Engine& engine, int steps, std::int64_t samples = 4);

/// "conv1 cuda>cpu; * cuda>cuda; ", where * is the whole network.
std::string summaryOf(const std::vector<StepDown>& events);

/// Both must have the same tensors, each within `tolerance` of the other, relative to its largest value.
void expectClose(const Weights& found, const Weights& wanted, double tolerance);

} // namespace netloom::test
