#pragma once

#include "cpu/Loops.h"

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
    float* row(Index index) const { return start + index * pitch; }
    Matrix band(Index first, Index count) const
    {
        return {.start = row(first), .rows = count, .columns = columns, .pitch = pitch};
    }
};

/// result = scale · left · right + keep · result. Inside a parallel task it stays on that task's thread.
void multiply(const Matrix& left, const Matrix& right, const Matrix& result, float keep = 0, float scale = 1);

} // namespace netloom::cpu
