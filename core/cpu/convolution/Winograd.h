#pragma once

#include "cpu/convolution/Image.h"

/// Winograd's way to four rows of a window that is three high, from six products in place of twelve. Along the rows the
/// convolution stays plain, which keeps the transforms cheap and the rounding near that of plain sums.
namespace netloom::cpu::winograd {

inline constexpr Index taps = 3;
inline constexpr Index tileRows = 4;
inline constexpr Index points = 6;

inline Index tilesFor(Index rows)
{
    return roundedUp(rows, tileRows) / tileRows;
}

/// From 4 · tiles + 2 rows to six for each tile.
void spreadInputs(const float* rows, Index rowSize, Index tiles, float* to);
/// From 4 · tiles rows to six for each tile.
void spreadGradients(const float* rows, Index rowSize, Index tiles, float* to);
/// From six rows for each tile to the rows of `extent`. The bias is that of a whole row, and must be there.
void gatherOutputs(const float* products, const Extent& extent, const Finish& finish, float* to);

/// From one filter's three rows to six. `flipped` takes them upside down.
void spreadFilter(const float* rows, Index rowSize, bool flipped, float* to);
/// From the gradient of those six, in place, to that of the three.
void gatherFilter(float* rows, Index rowSize);

} // namespace netloom::cpu::winograd
