#pragma once

#include "analysis/Analysis.h"

namespace netloom {

/// The steps that costs and timings assume where T varies and no data says more.
inline constexpr std::int64_t usualLength = 64;

/// How much of the network's input one value depends on, padding included. Norms do not count.
struct ReceptiveField {
    /// Along each spatial axis of the input; `varyingSize` for all of it.
    Shape extent;

    bool isWhole() const;
    /// "5×5", "3×∞" or "whole input".
    Message text() const;
};

struct LayerCost {
    /// In the forward pass of one sample: those of convolutions, matrix products and attention.
    std::int64_t multiplyAdds = 0;
    /// Absent for a loss, and where the input has no spatial axis or the shape is unknown.
    std::optional<ReceptiveField> field;
};

struct Costs {
    /// One for each layer of the analysis.
    std::vector<LayerCost> layers;
    std::int64_t multiplyAdds = 0;
    /// The steps of the sample that they are counted for. 0 unless T varies.
    std::int64_t length = 0;
};

/// As far as the shapes are known. Counts stop at INT64_MAX.
Costs costsOf(const Analysis& analysis, std::int64_t length = usualLength);

} // namespace netloom
