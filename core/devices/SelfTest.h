#pragma once

#include "devices/Devices.h"
#include "devices/OpCases.h"

namespace netloom {

/// About a hundred roundings of a float32.
inline constexpr double selfTestTolerance = 1e-5;

struct SelfTestResult {
    /// The op and its settings: "Conv, grouped".
    std::string name;
    bool passed = false;
    /// The largest difference from the reference, relative to the largest value.
    double error = 0;
    /// Why it could not run, if so.
    Message reason;
    /// The rung that could not run, or else the one with that error: "rung 2: cuDNN, FWD_ALGO_FFT".
    std::string rung;
};

/// The largest difference over the largest wanted value. Infinite if either holds a NaN.
double relativeError(const Tensor& found, const Tensor& wanted);

/// Compares one op, or an op and a ReLU as one kernel, with the reference in double precision: forward and backward,
/// and on each rung that the back end could fall back to.
SelfTestResult testOp(Backend& backend, const OpCase& opCase, const Tuning& tuning = {},
                      double tolerance = selfTestTolerance);

/// The same for every op.
std::vector<SelfTestResult> selfTest(Backend& backend, const Tuning& tuning = {});

} // namespace netloom
