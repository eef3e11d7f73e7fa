#pragma once

#include "gpu/kernels/Body.h"

#include <array>

/// What has to be done to values before cuDNN takes them, or after it gives them.
namespace netloom::gpu::kernels {

/// Pads with zeros and crops. One item an element of `to`.
struct Reframe {
    In from;
    Out to;
    Index channels = 1;
    std::array<Index, 3> fromSizes{1, 1, 1};
    std::array<Index, 3> toSizes{1, 1, 1};
    /// Where `from` starts in `to`.
    std::array<Index, 3> starts{};

    NL_DEVICE void operator()(Index item) const
    {
        Index source = item % channels;
        Index stride = channels;
        Index rest = item / channels;
        bool inside = true;
        for (int axis = 2; axis >= 0; --axis) {
            const Index place = rest % toSizes[axis] - starts[axis];
            inside = inside && place >= 0 && place < fromSizes[axis];
            source += place * stride;
            stride *= fromSizes[axis];
            rest /= toSizes[axis];
        }
        to[item] = inside ? from[source + rest * stride] : 0;
    }
};
NL_KERNEL(Reframe)

/// Rounds to the nearest bfloat16, and a tie to the even one. One item an element.
struct ToBfloat16 {
    Array<const std::uint32_t> from;
    Array<std::uint16_t> to;

    NL_DEVICE void operator()(Index item) const
    {
        const std::uint32_t bits = from[item];
        const bool isNan = (bits & 0x7FFFFFFF) > 0x7F800000;
        to[item] = std::uint16_t(isNan ? 0x7FC0 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16);
    }
};
NL_KERNEL(ToBfloat16)

/// One item an element.
struct FromBfloat16 {
    Array<const std::uint16_t> from;
    Array<std::uint32_t> to;

    NL_DEVICE void operator()(Index item) const { to[item] = std::uint32_t(from[item]) << 16; }
};
NL_KERNEL(FromBfloat16)

/// Several copies in one launch. One item an element, counted through all of them.
struct CopyPieces {
    struct Piece {
        In from;
        Out to;
        /// The item after its last.
        Index end = 0;
    };
    /// A matrix and a bias, for input and state, for each gate of an LSTM in both directions.
    std::array<Piece, 32> pieces;

    NL_DEVICE void operator()(Index item) const
    {
        Index start = 0;
        int piece = 0;
        while (item >= pieces[piece].end)
            start = pieces[piece++].end;
        pieces[piece].to[item - start] = pieces[piece].from[item - start];
    }
};
NL_KERNEL(CopyPieces)

/// From (outer, inner, width) to (inner, outer, width). One item an element.
struct SwapOuterAxes {
    In from;
    Out to;
    Index outer = 1;
    Index inner = 1;
    Index width = 1;

    NL_DEVICE void operator()(Index item) const
    {
        const Index row = item / width;
        to[item] = from[(row % outer * inner + row / outer) * width + item % width];
    }
};
NL_KERNEL(SwapOuterAxes)

/// One item an element of (samples, steps, width).
struct ClearPadding {
    Out values;
    Array<const std::int32_t> lengths;
    Index steps = 1;
    Index width = 1;

    NL_DEVICE void operator()(Index item) const
    {
        if (item / width % steps >= lengths[item / width / steps])
            values[item] = 0;
    }
};
NL_KERNEL(ClearPadding)

/// Turns what cuDNN's batch norm saved into the batch's share of the running statistics. One item a channel.
struct ShareOfStatistics {
    In mean;
    In inverseDeviation;
    /// Null where it is not wanted.
    Out meanShare;
    Out varianceShare;
    double epsilon = 0;
    double momentum = 0;
    /// From the biased variance to the unbiased.
    double correction = 1;

    NL_DEVICE void operator()(Index channel) const
    {
        const double inverse = inverseDeviation[channel];
        const double variance = 1 / (inverse * inverse) - epsilon;
        if (meanShare)
            meanShare[channel] = float(momentum * mean[channel]);
        if (varianceShare)
            varianceShare[channel] = float(momentum * correction * (variance < 0 ? 0 : variance));
    }
};
NL_KERNEL(ShareOfStatistics)

} // namespace netloom::gpu::kernels
