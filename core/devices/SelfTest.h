#pragma once

#include "backend/Backend.h"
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

/// Compares every op of a back end, forward and backward and on each rung that it could fall back to, with the
/// reference in double precision.
std::vector<SelfTestResult> selfTest(Backend& backend, const Tuning& tuning = {});

} // namespace netloom
