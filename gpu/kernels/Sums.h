#pragma once

#include "gpu/kernels/Body.h"

/// Long sums in two launches: many partial sums, then a team for each total. The order is fixed, so the bits are too.
namespace netloom::gpu::kernels {

/// Most users have two sums to take over the same values.
struct Sums {
    double first = 0;
    double second = 0;

    constexpr void operator+=(const Sums& other)
    {
        first += other.first;
        second += other.second;
    }
};

/// `count` partial sums for each of `columns` totals.
struct Partials {
    Array<Sums> sums;
    Index count = 1;
    Index columns = 1;

    NL_DEVICE Sums total(Index column, const Team& team) const
    {
        return {.first = team.sum(count, [&](Index part) { return sums[part * columns + column].first; }),
                .second = team.sum(count, [&](Index part) { return sums[part * columns + column].second; })};
    }
};

/// Sums `term(element)` down the columns of a row-major matrix. One item a partial sum.
template <class Term>
struct ColumnSums {
    Term term;
    Partials partials;
    Index elements = 0;

    NL_DEVICE void operator()(Index item) const
    {
        Sums sums;
        for (Index element = item; element < elements; element += partials.count * partials.columns)
            sums += term(element);
        partials.sums[item] = sums;
    }
};

/// Sums `term(row, team)`, for terms that are themselves worth sharing out. One item a partial sum.
template <class Term>
struct RowSums {
    Term term;
    Partials partials;
    Index rows = 0;

    NL_DEVICE void operator()(Index item, const Team& team) const
    {
        Sums sums;
        for (Index row = item; row < rows; row += partials.count)
            sums += term(row, team);
        team.once([&] { partials.sums[item] = sums; });
    }
};

/// One item a column. Either result may be null.
struct ColumnTotals {
    Partials partials;
    Out first;
    Out second;

    NL_DEVICE void operator()(Index column, const Team& team) const
    {
        const Sums total = partials.total(column, team);
        team.once([&] {
            if (first)
                first[column] = float(total.first);
            if (second)
                second[column] = float(total.second);
        });
    }
};
NL_KERNEL(ColumnTotals)

/// The totals of a single column, for the host. One item.
struct GrandTotals {
    Partials partials;
    Array<double> first;
    /// These two may be null.
    Array<double> second;
    Array<const double> divisor;

    NL_DEVICE void operator()(Index, const Team& team) const
    {
        const Sums total = partials.total(0, team);
        team.once([&] {
            first[0] = divisor ? total.first / divisor[0] : total.first;
            if (second)
                second[0] = total.second;
        });
    }
};
NL_KERNEL(GrandTotals)

} // namespace netloom::gpu::kernels
