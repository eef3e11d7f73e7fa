#pragma once

#include "backend/Backend.h"

#include <array>

/// Running one kernel on its own, on made-up values.
namespace netloom {

/// The step data of every such run.
namespace trial {

inline constexpr std::int64_t samples = 3;
inline constexpr std::int64_t indexLimit = 6;

enum Control { DropRate, Divisor, LearningRate, WeightDecay, GradientScale };
inline constexpr std::array controls{0.3, 5.0, 0.05, 0.02, 0.8};

enum LengthRow { Usual, Halved, Doubled, ThreeMore, Unrelated };
inline constexpr std::array<std::int32_t, 5 * samples> lengths{7, 3, 5, 4, 2, 3, 14, 6, 10, 10, 6, 8, 1, 6, 4};
inline constexpr std::array<std::int64_t, 5> paddedLengths{8, 4, 16, 11, 6};

} // namespace trial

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
