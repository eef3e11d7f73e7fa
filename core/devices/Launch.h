#pragma once

#include "ranks/Ranks.h"

namespace netloom {

/// This process's place among those that mpirun or srun has started, by the environment.
struct Launch {
    int rank = 0;
    int ranks = 1;

    /// A process on its own if NETLOOM_RANKS is `off`.
    static Launch ofThisProcess();
};

/// Loads MPI and meets the other ranks. Throws an Error.
std::unique_ptr<Ranks> joinRanks(const Launch& launch);

} // namespace netloom
