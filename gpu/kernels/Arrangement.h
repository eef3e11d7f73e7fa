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
    Mask mask;
    Index channels = 1;

    NL_DEVICE void operator()(Index item) const
    {
        y[item] = mask.isReal(item / channels) ? op::combined(kind, first[item], second[item]) : 0;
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
    /// The rest is for a Combine: its other input, this one, and the output's mask.
    Merged other;
    In x;
    op::Combine::Kind kind = op::Combine::Kind::Multiply;
    bool isLeft = true;
    Mask mask;
    Index channels = 1;

    NL_DEVICE float term(Index item, Index copy) const
    {
        const Index element = first(item) + copies(copy);
        if (!other.values)
            return factor * dy[element];
        return mask.isReal(element / channels)
                   ? op::chained(dy[element], op::slopeOf(kind, isLeft, x[item], other[element]))
                   : 0;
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

/// Which steps of a sequence a list of indices picks.
struct Picks {
    Array<const std::int32_t> indices;
    Mask given;
    Mask picked;
    Index width = 1;
};

/// One item an element of y.
struct PickSteps {
    Picks picks;
    In x;
    Out y;

    NL_DEVICE void operator()(Index item) const
    {
        const Index row = item / picks.width;
        const Index sample = row / picks.picked.padded;
        const Index step = picks.indices[row];
        const bool isThere = picks.picked.isReal(row) && step >= 0 && step < picks.given.steps(sample);
        y[item] = isThere ? x[(sample * picks.given.padded + step) * picks.width + item % picks.width] : 0;
    }
};
NL_KERNEL(PickSteps)

/// One item an element of dx. Searching for its picks keeps the order of the sum fixed.
struct PickGradient {
    Picks picks;
    In dy;
    Out dx;

    NL_DEVICE void operator()(Index item) const
    {
        const Index sample = item / picks.width / picks.given.padded;
        const Index step = item / picks.width % picks.given.padded;
        const Index first = sample * picks.picked.padded;
        const Index count = step < picks.given.steps(sample) ? picks.picked.steps(sample) : 0;
        float sum = 0;
        for (Index row = first; row < first + count; ++row)
            if (picks.indices[row] == step)
                sum += dy[row * picks.width + item % picks.width];
        dx[item] = sum;
    }
};
NL_KERNEL(PickGradient)

} // namespace netloom::gpu::kernels
