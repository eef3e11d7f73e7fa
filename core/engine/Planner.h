#pragma once

#include "engine/Selection.h"

namespace netloom {

/// Chooses kernels, orders the passes, inserts copies and gradient sums, and lays out memory. It allocates no values,
/// so a plan also serves as a forecast. `update` gives the rules and their controls.
Plan makePlan(const SizedGraph& sized, Placement& placement, const op::Update& update);

} // namespace netloom
