#pragma once

#include "backend/Backend.h"
#include "ops/OpGraph.h"

namespace netloom {

/// A value or its gradient, as it lies in memory while a step runs.
struct Seen {
    ValueId value = none;
    const Operand& operand;
    Lengths lengths;
    /// By sample, position and channel, unless the operand is in its declared order.
    std::span<float> numbers;

    /// One sample's numbers, without the padding.
    std::span<float> ofSample(std::int64_t sample) const
    {
        const std::int64_t count = operand.shape.elements();
        return numbers.subspan(sample * count,
                               operand.declaredOrder ? count : lengths.positions(sample) * operand.channels());
    }
};

/// Is shown every float value of a batch as it is made, and then each gradient as it is complete.
struct Watcher {
    std::function<void(const Seen&)> value = [](const Seen&) {};
    /// When a step explains an output, this must fill in that output's gradient, which comes first.
    std::function<void(const Seen&)> gradient = [](const Seen&) {};
};

} // namespace netloom
