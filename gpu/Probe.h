#pragma once

#include "backend/Plugin.h"
#include "gpu/Nvidia.h"

namespace netloom::gpu {

/// Whether cuDNN can run here, and if not, the first thing that stands in the way.
Probe probeMachine(const Nvidia& nvidia);

/// What that would say where there is no driver, less the details.
Probe probeWithoutDriver();

} // namespace netloom::gpu
