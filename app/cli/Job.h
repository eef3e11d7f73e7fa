#pragma once

#include "ranks/Ranks.h"

/// This process as one of several that mpirun or srun has started.
namespace netloom::cli {

/// Meets the other ranks, after which only their leader prints. Null for a process on its own. It starts threads, so
/// it must come after Interrupts. Throws an Error.
Ranks* joinJob();

/// Waits for the other ranks, or with a failure, ends them all. Gives the status to exit with.
int leaveJob(int status, const std::string& failure);

} // namespace netloom::cli
