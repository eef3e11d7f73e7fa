#pragma once

#include "gpu/Recipe.h"

namespace netloom::gpu {

/// cuDNN's classic calls: convolution, pooling, batch norm, activation, softmax, LRN and RNNs.
std::unique_ptr<Library> makeClassicCudnn(Device& device);

} // namespace netloom::gpu
