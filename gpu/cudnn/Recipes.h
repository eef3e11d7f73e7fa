#pragma once

#include "gpu/cudnn/Algorithms.h"

/// Each gives nothing for a request that cuDNN's classic calls cannot express.
namespace netloom::gpu::classic {

/// For a Conv, alone or before a ReLU, and for a ConvTranspose.
Recipes convolutionRecipes(Device& device, const KernelRequest& request, AlgorithmCache& cache);

Recipes recipesFor(const op::Pool& pool, Device& device, const KernelRequest& request);
Recipes recipesFor(const op::BatchNorm& norm, Device& device, const KernelRequest& request);
Recipes recipesFor(const op::ResponseNorm& norm, Device& device, const KernelRequest& request);
Recipes recipesFor(const op::Activation& activation, Device& device, const KernelRequest& request);
Recipes recipesFor(const op::Softmax& softmax, Device& device, const KernelRequest& request);
Recipes recipesFor(const op::Recurrent& recurrent, Device& device, const KernelRequest& request);

} // namespace netloom::gpu::classic
