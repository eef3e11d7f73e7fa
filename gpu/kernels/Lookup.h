#pragma once

#include "gpu/kernels/Step.h"

namespace netloom::gpu::kernels {

/// One item an element of y.
struct LookUp {
    Array<const std::int32_t> indices;
    In table;
    Out y;
    Index width = 1;

    NL_DEVICE void operator()(Index item) const { y[item] = table[indices[item / width] * width + item % width]; }
};
NL_KERNEL(LookUp)

/// Adds onto a cleared table, in any order. One item an element of dy.
struct ScatterRows {
    Array<const std::int32_t> indices;
    In dy;
    Out dTable;
    Index width = 1;

    NL_DEVICE void operator()(Index item) const
    {
        addAtomically(dTable[indices[item / width] * width + item % width], dy[item]);
    }
};
NL_KERNEL(ScatterRows)

/// The same in a fixed order, at a cost that grows with the square of the rows: an index's first row gathers all that
/// share it. One item a row of dy.
struct GatherRows {
    Array<const std::int32_t> indices;
    In dy;
    Out dTable;
    Index width = 1;
    Index rows = 0;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index index = indices[row];
        if (team.sum(row, [&](Index earlier) { return indices[earlier] == index ? 1 : 0; }) > 0)
            return;
        team.each(width, [&](Index column) {
            float sum = 0;
            for (Index other = row; other < rows; ++other)
                if (indices[other] == index)
                    sum += dy[other * width + column];
            dTable[index * width + column] = sum;
        });
    }
};
NL_KERNEL(GatherRows)

} // namespace netloom::gpu::kernels
