#pragma once

#include "backend/Backend.h"

namespace netloom {

/// One op at small, awkward sizes, in float32.
struct OpCase {
    std::string name;
    KernelRequest request;
};

/// Every op, with each setting that changes how it is computed. They read the controls of `runKernel`.
std::vector<OpCase> opCases();

/// A kernel's operands on the host, in memory order.
struct KernelValues {
    std::vector<Tensor> inputs;
    Tensor outputGradient;
    Tensor output;
    /// Empty where none is wanted.
    std::vector<Tensor> inputGradients;
};

/// Fitting inputs and an output gradient. They are the same numbers whatever the request's precision.
KernelValues sampleValues(const KernelRequest& request);

KernelRequest inDoubles(KernelRequest request);

/// Runs forward, then backward if a gradient is wanted. Memory starts as NaN, so anything left unwritten shows.
[[nodiscard]] Failure runKernel(Backend& backend, const KernelRequest& request, KernelValues& values);

} // namespace netloom
