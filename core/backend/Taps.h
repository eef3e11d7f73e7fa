#pragma once

#include "ops/Ops.h"

namespace netloom {

/// The neighbouring places of a Resample's input that make one place of its output.
struct Taps {
    std::int64_t first = 0;
    std::int64_t count = 1;
    double firstShare = 1;
    /// The share of each tap after the first.
    double laterShare = 0;

    constexpr double share(std::int64_t tap) const { return tap == 0 ? firstShare : laterShare; }
};

/// The input's place for the output's first, which may lie outside it.
constexpr std::int64_t shiftStart(const op::Resample& shift, std::int64_t inputSize, std::int64_t outputSize)
{
    using Origin = op::Resample::Origin;
    if (shift.origin == Origin::Start)
        return shift.start;
    if (shift.origin == Origin::End)
        return shift.start + inputSize > 0 ? shift.start + inputSize : 0;
    return shift.start + (inputSize - outputSize) / (shift.origin == Origin::Centred ? 2 : 1);
}

constexpr Taps shiftedTaps(const op::Resample& shift, std::int64_t place, std::int64_t inputSize,
                           std::int64_t outputSize)
{
    using Edge = op::Resample::Edge;
    const std::int64_t source = shiftStart(shift, inputSize, outputSize) + place * shift.step;
    const std::int64_t last = inputSize - 1;
    if (source >= 0 && source <= last)
        return {.first = source};
    if (shift.edge == Edge::Zeros)
        return {.count = 0};
    if (shift.edge == Edge::Repeat || last == 0)
        return {.first = source < 0 ? 0 : last};
    const std::int64_t phase = (source < 0 ? -source : source) % (2 * last);
    return {.first = phase <= last ? phase : 2 * last - phase};
}

/// The sizes are those of one sample, without padding.
constexpr Taps tapsOf(const op::Resample& resample, std::int64_t place, std::int64_t inputSize, std::int64_t outputSize)
{
    using Kind = op::Resample::Kind;
    const std::int64_t step = resample.step;
    switch (resample.kind) {
    case Kind::Shift:
        return shiftedTaps(resample, place, inputSize, outputSize);
    case Kind::Tile:
        return {.first = place % inputSize};
    case Kind::Shuffle:
        return {.first = place % step * (inputSize / step) + place / step};
    case Kind::Nearest:
        return {.first = place / step};
    case Kind::Linear: {
        // In halves of an output cell, from the centre of the first input cell.
        const std::int64_t offset = 2 * place + 1 - step;
        const std::int64_t first = offset < 0 ? 0 : offset / (2 * step);
        if (offset < 0 || first == inputSize - 1)
            return {.first = first};
        const double beyond = double(offset % (2 * step)) / double(2 * step);
        return {.first = first, .count = 2, .firstShare = 1 - beyond, .laterShare = beyond};
    }
    case Kind::Total:
        return {.count = inputSize, .laterShare = 1};
    case Kind::Adaptive:
        break;
    }
    const std::int64_t first = place * inputSize / outputSize;
    const std::int64_t count = ((place + 1) * inputSize + outputSize - 1) / outputSize - first;
    return {.first = first, .count = count, .firstShare = 1 / double(count), .laterShare = 1 / double(count)};
}

} // namespace netloom
