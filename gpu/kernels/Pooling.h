#pragma once

#include "gpu/kernels/Step.h"

#include <array>

/// The pooling that cuDNN cannot express: masked, global, unevenly padded or rounded up.
namespace netloom::gpu::kernels {

struct PoolAxis {
    Index inputSize = 1;
    Index outputSize = 1;
    WindowAxis window;

    constexpr Index start(Index place) const { return place * window.stride - window.before; }
    /// What hangs over the padded end never counts.
    constexpr Index cells(Index place, Index end, bool countPadding) const
    {
        return atMost(start(place) + window.kernel, end + (countPadding ? window.after : 0)) -
               (countPadding ? start(place) : atLeast(start(place), 0));
    }
};

struct PoolShape {
    using Triple = std::array<Index, 3>;

    /// Only the last can vary.
    std::array<PoolAxis, 3> axes;
    Index channels = 1;
    Mask inputMask;
    Mask outputMask;
    bool countPadding = false;

    NL_DEVICE Index inputPositions() const { return axes[0].inputSize * axes[1].inputSize * axes[2].inputSize; }
    NL_DEVICE Index outputPositions() const { return axes[0].outputSize * axes[1].outputSize * axes[2].outputSize; }
    NL_DEVICE Triple endsOf(Index sample) const
    {
        return {axes[0].inputSize, axes[1].inputSize,
                inputMask.lengths ? inputMask.positions(sample) : axes[2].inputSize};
    }
    NL_DEVICE float cells(const Triple& place, const Triple& ends) const
    {
        Index count = 1;
        for (int axis = 0; axis < 3; ++axis)
            count *= axes[axis].cells(place[axis], ends[axis], countPadding);
        return float(count);
    }
};

/// One item an element of y.
struct Pool {
    PoolShape shape;
    In x;
    Out y;
    /// Each maximum's position in its sample. Null for an average.
    Array<Index> winners;

    NL_DEVICE void operator()(Index item) const
    {
        const auto& axes = shape.axes;
        const Index row = item / shape.channels;
        const Index sample = row / shape.outputPositions();
        const PoolShape::Triple place{row / axes[2].outputSize / axes[1].outputSize % axes[0].outputSize,
                                      row / axes[2].outputSize % axes[1].outputSize, row % axes[2].outputSize};
        const PoolShape::Triple ends = shape.endsOf(sample);
        const In channel = x + (sample * shape.inputPositions() * shape.channels + item % shape.channels);
        const auto along = [&](int axis, const auto& visit) {
            const WindowAxis& window = axes[axis].window;
            for (Index tap = 0, at = axes[axis].start(place[axis]); tap < window.kernel && at < ends[axis];
                 ++tap, at += window.dilation)
                if (at >= 0)
                    visit(at);
        };
        double sum = 0;
        float largest = 0;
        Index winner = -1;
        const auto take = [&](Index position) {
            const float value = channel[position * shape.channels];
            if (!winners) {
                sum += value;
            } else if (winner < 0 || value > largest || std::isnan(value)) {
                largest = value;
                winner = position;
            }
        };
        if (shape.outputMask.isReal(row))
            along(0, [&](Index d) {
                along(1, [&](Index h) {
                    along(2, [&](Index w) { take((d * axes[1].inputSize + h) * axes[2].inputSize + w); });
                });
            });
        y[item] = winners ? largest : sum == 0 ? 0 : float(sum) / shape.cells(place, ends);
        if (winners)
            winners[item] = winner;
    }
};
NL_KERNEL(Pool)

/// One item an element of dx, which gathers from the windows over it.
struct PoolGradient {
    PoolShape shape;
    In dy;
    Out dx;
    Array<const Index> winners;

    NL_DEVICE void operator()(Index item) const
    {
        const auto& axes = shape.axes;
        const Index position = item / shape.channels % shape.inputPositions();
        const Index sample = item / shape.channels / shape.inputPositions();
        const PoolShape::Triple at{position / axes[2].inputSize / axes[1].inputSize,
                                   position / axes[2].inputSize % axes[1].inputSize, position % axes[2].inputSize};
        const PoolShape::Triple ends = shape.endsOf(sample);
        const auto along = [&](int axis, const auto& visit) {
            const WindowAxis& window = axes[axis].window;
            for (Index place = atMost((at[axis] + window.before) / window.stride, axes[axis].outputSize - 1);
                 place >= 0; --place) {
                const Index distance = at[axis] - axes[axis].start(place);
                if (distance / window.dilation >= window.kernel)
                    break;
                if (distance % window.dilation == 0)
                    visit(place);
            }
        };
        float sum = 0;
        const auto take = [&](const PoolShape::Triple& place) {
            const Index row = sample * shape.outputPositions() +
                              (place[0] * axes[1].outputSize + place[1]) * axes[2].outputSize + place[2];
            const Index element = row * shape.channels + item % shape.channels;
            if (shape.outputMask.isReal(row) && (!winners || winners[element] == position))
                sum += winners ? dy[element] : dy[element] / shape.cells(place, ends);
        };
        if (at[2] < ends[2])
            along(0, [&](Index d) { along(1, [&](Index h) { along(2, [&](Index w) { take({d, h, w}); }); }); });
        dx[item] = sum;
    }
};
NL_KERNEL(PoolGradient)

} // namespace netloom::gpu::kernels
