#pragma once

#include "gpu/Nvidia.h"
#include "gpu/loader/Places.h"

namespace netloom::gpu {

/// cuBLAS is slow to load, and of no use without a driver except to be reported on.
enum class Wanted { WhatCanWork, Everything };

/// Opens one cuDNN, and the runtime and cuBLAS of the CUDA that it was built for. They stay loaded.
Nvidia loadNvidia(Places places, Wanted wanted);

bool driverIsInstalled();

/// The library folders of the toolkit that this was built with.
Place toolkitOfThisBuild();

} // namespace netloom::gpu
