#pragma once

#include "cpu/products/Instructions.h"
#include "ops/Window.h"

namespace netloom::cpu {

/// One sample. A sequence is a single row.
struct Extent {
    Index height = 1;
    Index width = 1;
    Index channels = 1;

    Index rowSize() const { return width * channels; }
    Index size() const { return height * rowSize(); }
};

/// A convolution from a wide image to a narrow one.
struct ConvolutionShape {
    Extent wide;
    Extent narrow;
    WindowAxis down;
    WindowAxis across;
};

/// Windows of a max pool that lie side by side.
struct Pooling {
    Index down = 1;
    Index across = 1;

    Extent of(const Extent& extent) const { return {extent.height / down, extent.width / across, extent.channels}; }
};

/// The columns of an image that a kernel reads. Those outside it, and the channels up to the pitch, are zeros.
struct Frame {
    Index left = 0;
    Index width = 0;
    Index pitch = 0;

    Index rowSize() const { return width * pitch; }
};

/// One sample, however it is stored.
struct Image {
    const float* values = nullptr;
    /// If set, where this sample and those after it lie. Otherwise they follow each other.
    const float* const* samples = nullptr;
    Extent extent;
    /// Channels come first.
    bool planar = false;
    /// If there are any, the values are a max pool's gradient, and each belongs to the cell of its window that won.
    const std::int32_t* winners = nullptr;
    Pooling pooling;

    Image sample(Index number) const;
    /// Only a planar one can give some that are not its first.
    Image channels(Index first, Index most) const;
    /// Copies rows, which may lie outside it.
    void copyRows(Index top, Index count, const Frame& frame, float* to) const;
};

/// Pools whole windows of rows that are `extent`. `winners` may be null.
void poolRows(const float* rows, const Extent& extent, const Pooling& pooling, float* to, std::int32_t* winners);

} // namespace netloom::cpu
