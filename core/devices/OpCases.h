#pragma once

#include "devices/Trial.h"

namespace netloom {

/// One op at small, awkward sizes, in float32.
struct OpCase {
    std::string name;
    KernelRequest request;
};

/// Every op, with each setting that changes how it is computed. They are for `runKernel`.
std::vector<OpCase> opCases();

} // namespace netloom
