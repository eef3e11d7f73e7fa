#pragma once

#include "base/Tensor.h"
#include "devices/Devices.h"

namespace netloom {

struct SelfTestResult {
    /// The op and its settings: "Conv, grouped".
    std::string name;
    bool passed = false;
    /// The largest difference from the reference, relative to the largest value.
    double error = 0;
    /// Why it could not run, if so.
    Message reason;
};

/// The largest difference over the largest wanted value. Infinite if either holds a NaN.
double relativeError(const Tensor& found, const Tensor& wanted);

/// Compares every op of a back end, forward and backward, with the reference in double precision.
std::vector<SelfTestResult> selfTest(Backend& backend);

} // namespace netloom
