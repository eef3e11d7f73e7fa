#pragma once

#include "engine/Engine.h"

namespace netloom {

/// The outputs of every rank that had samples, in their order. All ranks must call it, with the share that they ran.
std::vector<std::vector<Engine::Output>> gatherOutputs(Ranks* ranks, const Batch& share,
                                                       std::vector<Engine::Output> outputs);

} // namespace netloom
