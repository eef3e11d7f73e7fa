#pragma once

#include "checkup/LayerSamples.h"
#include "engine/Engine.h"

/// What every back end must pass.
namespace netloom::test {

/// Every op, on each of its rungs, against the reference.
void expectSelfTestPasses(Backend& backend, const Tuning& tuning = {});
/// A step and a prediction of every sample of every layer, with nothing to fall back on, against the reference.
void expectEveryLayerRunsOn(const std::shared_ptr<Backend>& backend);

/// The reference in double precision.
EngineOptions exact();
/// All gradients as one tensor, since on its own a gradient that should be zero has no scale to be judged by.
Tensor allGradients(Engine& engine);

} // namespace netloom::test
