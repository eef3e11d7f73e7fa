#pragma once

#include "engine/Selection.h"

namespace netloom {

/// Chooses kernels, orders the passes, inserts copies and gradient sums, and lays out memory. It allocates no values,
/// so a plan also serves as a forecast. `update` gives the rules and their controls.
Plan makePlan(const SizedGraph& sized, Placement& placement, const op::Update& update);

/// How many of the store's planes such a step uses.
inline int planesOf(const PlanKey& key, const op::Update& update)
{
    return key.mode != Mode::Train ? 1 : (key.parts > 1 ? 3 : 2) + update.stateCount();
}

} // namespace netloom
