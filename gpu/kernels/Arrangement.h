#pragma once

#include "gpu/kernels/Step.h"

#include <array>

/// Ops that line values up with each other.
namespace netloom::gpu::kernels {

/// A way through a tensor: gives the offset of each element that is counted.
struct Walk {
    /// The samples and five roles; the innermost first.
    std::array<Index, 6> sizes{};
    std::array<Index, 6> strides{};
    Index rank = 0;

    NL_DEVICE Index operator()(Index count) const
    {
        Index offset = 0;
        for (int axis = 0; axis + 1 < rank; ++axis) {
            offset += count % sizes[axis] * strides[axis];
            count /= sizes[axis];
        }
        return rank == 0 ? 0 : offset + count * strides[rank - 1];
    }
};

/// Moves floats and indices alike. One item an element.
struct Rearrange {
    Array<const std::uint32_t> from;
    Array<std::uint32_t> to;
    Walk source;
    Walk target;

    NL_DEVICE void operator()(Index item) const { to[target(item)] = from[source(item)]; }
};
NL_KERNEL(Rearrange)

/// See `Gather`. One item an element of `to`.
struct GatherSamples {
    Array<const std::uint32_t> from;
    Array<std::uint32_t> to;
    Array<const Gather::Sample> list;
    Index lines = 1;
    Index lineElements = 1;

    NL_DEVICE void operator()(Index item) const
    {
        const Index line = item / lineElements;
        const Index place = item % lineElements;
        const Gather::Sample sample = list[line / lines];
        to[item] = place < sample.lineElements ? from[sample.offset + line % lines * sample.lineElements + place] : 0;
    }
};
NL_KERNEL(GatherSamples)

struct Merged {
    In values;
    /// From the output's elements to its own.
    Walk walk;
    float factor = 1;

    NL_DEVICE float operator[](Index element) const { return values[walk(element)]; }
};

/// One item an element of y, which may be the first operand. The second may be null.
struct AddPair {
    Merged first;
    Merged second;
    Out y;

    NL_DEVICE void operator()(Index item) const
    {
        y[item] = first.factor * first[item] + (second.values ? second.factor * second[item] : 0);
    }
};
NL_KERNEL(AddPair)

/// One item an element of y.
struct CombinePair {
    Merged first;
    Merged second;
    Out y;
    op::Combine::Kind kind = op::Combine::Kind::Multiply;

    NL_DEVICE void operator()(Index item) const
    {
        const float left = first[item];
        const float right = second[item];
        y[item] = kind == op::Combine::Kind::Multiply ? left * right : left > right || std::isnan(left) ? left : right;
    }
};
NL_KERNEL(CombinePair)

/// The gradient of one input of a merge.
struct MergeGradient {
    In dy;
    Out dx;
    /// From the input's elements to the first that each gave in the output, and from there to its other copies.
    Walk first;
    Walk copies;
    Index copyCount = 1;
    float factor = 1;
    /// The other input of a product or a maximum.
    Merged other;
    /// This input, for a maximum.
    In x;

    NL_DEVICE float term(Index item, Index copy) const
    {
        const Index element = first(item) + copies(copy);
        if (!other.values)
            return factor * dy[element];
        if (!x)
            return dy[element] * other[element];
        return dy[element] * (x[item] > other[element] ? 1 : x[item] == other[element] ? 0.5F : 0);
    }
};

/// For an input that was not broadcast. One item an element of it.
struct PassGradient {
    MergeGradient merge;

    NL_DEVICE void operator()(Index item) const { merge.dx[item] = merge.term(item, 0); }
};
NL_KERNEL(PassGradient)

/// For one that was. One item an element of it.
struct CollectGradient {
    MergeGradient merge;

    NL_DEVICE void operator()(Index item, const Team& team) const
    {
        const double sum = team.sum(merge.copyCount, [&](Index copy) { return double(merge.term(item, copy)); });
        team.once([&] { merge.dx[item] = float(sum); });
    }
};
NL_KERNEL(CollectGradient)

} // namespace netloom::gpu::kernels
