#pragma once

#include "backend/Taps.h"
#include "gpu/kernels/Step.h"

namespace netloom::gpu::kernels {

/// Both values as (lines, places, inner), with the resampled axis in the middle.
struct Lines {
    op::Resample resample;
    Index inputSize = 1;
    Index outputSize = 1;
    Index inner = 1;
    /// Read only along T, where a line is a sample.
    Mask inputMask;
    Mask outputMask;

    NL_DEVICE Index realInput(Index line) const { return resample.role == 'T' ? inputMask.steps(line) : inputSize; }
    NL_DEVICE Index realOutput(Index line) const { return resample.role == 'T' ? outputMask.steps(line) : outputSize; }
};

/// One item an element of y.
template <class Element>
struct Resample {
    Lines lines;
    Array<const Element> x;
    Array<Element> y;

    NL_DEVICE void operator()(Index item) const
    {
        const Index line = item / lines.inner / lines.outputSize;
        const Index place = item / lines.inner % lines.outputSize;
        const Index real = lines.realOutput(line);
        const Taps taps = place < real ? tapsOf(lines.resample, place, lines.realInput(line), real) : Taps{.count = 0};
        Element sum = 0;
        for (Index tap = 0; tap < taps.count; ++tap)
            sum += Element(taps.share(tap)) *
                   x[(line * lines.inputSize + taps.first + tap) * lines.inner + item % lines.inner];
        y[item] = sum;
    }
};
using ResampleValues = Resample<float>;
NL_KERNEL(ResampleValues)
using ResampleIndices = Resample<std::int32_t>;
NL_KERNEL(ResampleIndices)

/// Calls `visit(first, end, step)` with runs of output places that do not overlap, and that include every place which
/// reads `source`. They may reach outside the output.
template <class Visit>
NL_DEVICE void forEachRunNear(const op::Resample& resample, Index source, Index inputSize, Index outputSize,
                              Visit visit)
{
    using Kind = op::Resample::Kind;
    const Index step = resample.step;
    const auto only = [&](Index place) { visit(place, place + 1, 1); };
    switch (resample.kind) {
    case Kind::Shift: {
        const Index start = shiftStart(resample, inputSize, outputSize);
        if (resample.edge != op::Resample::Edge::Zeros && step != 1)
            return visit(0, outputSize, 1);
        only((source - start) / step);
        if (resample.edge != op::Resample::Edge::Zeros) {
            visit(0, -start, 1);
            visit(inputSize - start, outputSize, 1);
        }
        return;
    }
    case Kind::Tile:
        return visit(source, outputSize, inputSize);
    case Kind::Shuffle:
        return only(source % (inputSize / step) * step + source / (inputSize / step));
    case Kind::Nearest:
        return visit(source * step, (source + 1) * step, 1);
    case Kind::Linear:
        return visit((source - 1) * step, (source + 2) * step, 1);
    case Kind::Total:
        return only(0);
    case Kind::Adaptive:
        return visit(source * outputSize / inputSize - 1, (source + 1) * outputSize / inputSize + 2, 1);
    }
}

/// One item an element of dx.
struct ResampleGradient {
    Lines lines;
    In dy;
    Out dx;

    NL_DEVICE void operator()(Index item) const
    {
        const Index line = item / lines.inner / lines.inputSize;
        const Index source = item / lines.inner % lines.inputSize;
        const Index inputSize = lines.realInput(line);
        const Index outputSize = lines.realOutput(line);
        float sum = 0;
        const auto gather = [&](Index first, Index end, Index step) {
            for (Index place = atLeast(first, 0); place < atMost(end, outputSize); place += step) {
                const Taps taps = tapsOf(lines.resample, place, inputSize, outputSize);
                if (source >= taps.first && source < taps.first + taps.count)
                    sum += float(taps.share(source - taps.first)) *
                           dy[(line * lines.outputSize + place) * lines.inner + item % lines.inner];
            }
        };
        if (source < inputSize)
            forEachRunNear(lines.resample, source, inputSize, outputSize, gather);
        dx[item] = sum;
    }
};
NL_KERNEL(ResampleGradient)

} // namespace netloom::gpu::kernels
