#pragma once

#include "cpu/Loops.h"
#include "cpu/products/Instructions.h"

namespace netloom::cpu {

/// A view of a row-major matrix, perhaps read transposed.
struct Matrix {
    float* start = nullptr;
    Index rows = 0;
    Index columns = 0;
    /// From one stored row to the next.
    Index pitch = columns;
    bool transposed = false;

    Matrix flipped() const
    {
        return {.start = start, .rows = columns, .columns = rows, .pitch = pitch, .transposed = !transposed};
    }
    /// A stored row.
    float* row(Index index) const { return start + index * pitch; }
    Matrix band(Index first, Index count) const
    {
        return {.start = start + first * (transposed ? 1 : pitch),
                .rows = count,
                .columns = columns,
                .pitch = pitch,
                .transposed = transposed};
    }
    Matrix panel(Index first, Index count) const { return flipped().band(first, count).flipped(); }
};

/// A right factor as the kernels read it: strip after strip, each with all of the depth.
struct Packed {
    const ProductKernels* kernels = nullptr;
    float* start = nullptr;
    Index words = 0;
    Index columns = 0;

    Index floats() const { return words * roundedUp(columns, stripWidth); }
    Index stripStep() const { return words * stripWidth; }
    /// `first` is a multiple of the strips' width.
    Packed panel(Index first, Index count) const
    {
        return {.kernels = kernels, .start = start + first * words, .words = words, .columns = count};
    }
    /// Fills `count` words of the depth from `first` on, with zeros after the matrix's rows.
    void fill(const Matrix& matrix, Index first, Index count) const;
};

/// result = left · right, and then `finish`. Inside a parallel task it stays on that task's thread.
void multiply(const ProductKernels& kernels, const Matrix& left, const Matrix& right, const Matrix& result,
              const Finish& finish = {});
/// The same for a right factor that serves many times.
void multiply(const Matrix& left, const Packed& right, const Matrix& result, const Finish& finish = {});

} // namespace netloom::cpu
