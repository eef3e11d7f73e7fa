#pragma once

#include "backend/Backend.h"

namespace netloom {

/// oneDNN and our own vector kernels. The thread count, 0 for one a core, holds for the calling thread alone.
std::unique_ptr<Backend> makeCpuBackend(int threads = 0);

/// What 0 threads stands for.
int defaultThreadCount();
/// "2.6.3".
std::string oneDnnVersion();

} // namespace netloom
