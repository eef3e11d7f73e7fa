#pragma once

#include "cpu/Kernels.h"

/// Our own way to run a convolution or a transposed one. `makeKernel` gives oneDNN's.
namespace netloom::cpu {

/// Over one or two axes, in one group, and faster than oneDNN's for this shape. It also takes a chain that starts with
/// the Reorder of an input whose channels come first, or ends in a max pool whose windows lie side by side.
bool suitsBandedConvolution(const KernelRequest& request);
KernelPointer makeBandedConvolution(const KernelRequest& request);

} // namespace netloom::cpu
