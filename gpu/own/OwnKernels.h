#pragma once

#include "gpu/Recipe.h"

namespace netloom::gpu {

/// Our own kernels, with cuBLAS for matrix products: every op but convolutions and recurrent layers.
std::unique_ptr<Library> makeOwnKernels(Device& device);

} // namespace netloom::gpu
