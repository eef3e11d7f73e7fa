#pragma once

#include "checkup/Checks.h"
#include "graph/Model.h"

namespace netloom::checkup {

/// Each layer's badge, such as "cuDNN fused".
using Badges = std::map<std::string, std::string>;

/// Trains on the model's own data for that many steps, on the GPU and on the CPU, and compares the losses. Where
/// rounding cannot make a gradient jump, it compares the weights too. Every layer must run on the GPU.
Badges compareRuns(const Model& model, std::int64_t steps, Rig& rig, Finding& finding);

} // namespace netloom::checkup
