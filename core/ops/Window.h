#pragma once

#include "base/Batch.h"

namespace netloom {

/// How a convolution or pooling window slides along one axis.
struct WindowAxis {
    char role = 0;
    std::int64_t kernel = 1;
    std::int64_t stride = 1;
    std::int64_t dilation = 1;
    std::int64_t before = 0;
    std::int64_t after = 0;
    /// Keep a last window that hangs over the padded end.
    bool roundUp = false;

    /// The cells from the first tap to the last.
    std::int64_t reach() const { return dilation * (kernel - 1) + 1; }
    /// Zero or less where the window has no room.
    std::int64_t outputSize(std::int64_t inputSize) const;
    /// Padded to give ⌈size / stride⌉, with any odd cell at the end.
    [[nodiscard]] WindowAxis paddedSame(std::int64_t inputSize) const;

    /// The same, but with padding that does not depend on the size.
    [[nodiscard]] WindowAxis paddedSameForAnySize() const;
    /// `outputSize`, for sizes that are not known yet.
    LengthFormula lengthFormula() const;

    bool operator==(const WindowAxis&) const = default;
};

/// One entry a spatial axis, in memory order.
using Window = std::vector<WindowAxis>;

} // namespace netloom
