#include "cpu/convolution/Winograd.h"

#include "cpu/Loops.h"

namespace netloom::cpu::winograd {
namespace {

/// The polynomials are taken at 0, ±near, ±far and infinity. These round less than the usual ±1 and ±2.
constexpr float near = 0.625F;
constexpr float far = 1.5F;
constexpr float near2 = near * near;
constexpr float far2 = far * far;

/// One over the product of a point's distances from the others.
constexpr float atZero = 1 / (near2 * far2);
constexpr float atNear = 1 / (2 * near2 * (near2 - far2));
constexpr float atFar = 1 / (2 * far2 * (far2 - near2));

/// Calls `element(from, to)` for each column of each tile, with the places of its first row.
template <class Element>
void forEachColumn(Index rowSize, Index tiles, Index fromRows, const Element& element)
{
    const auto overTiles = [=](Index begin, Index end) {
        for (Index tile = begin; tile < end; ++tile)
            vectorLoop(rowSize, [&](Index column) {
                element(tile * fromRows * rowSize + column, tile * points * rowSize + column);
            });
    };
    vectorised(overTiles, 0, tiles);
}

} // namespace

void spreadInputs(const float* rows, Index rowSize, Index tiles, float* to)
{
    forEachColumn(rowSize, tiles, tileRows, [=](Index from, Index place) {
        const auto row = [&](Index number) { return rows[from + number * rowSize]; };
        const float nearEven = row(4) - far2 * row(2);
        const float nearOdd = row(3) - far2 * row(1);
        const float farEven = row(4) - near2 * row(2);
        const float farOdd = row(3) - near2 * row(1);
        const float first = near2 * far2 * row(0) - (near2 + far2) * row(2) + row(4);
        const float last = near2 * far2 * row(1) - (near2 + far2) * row(3) + row(5);
        to[place] = first;
        to[place + rowSize] = nearEven + near * nearOdd;
        to[place + 2 * rowSize] = nearEven - near * nearOdd;
        to[place + 3 * rowSize] = farEven + far * farOdd;
        to[place + 4 * rowSize] = farEven - far * farOdd;
        to[place + 5 * rowSize] = last;
    });
}

void spreadGradients(const float* rows, Index rowSize, Index tiles, float* to)
{
    forEachColumn(rowSize, tiles, tileRows, [=](Index from, Index place) {
        const auto row = [&](Index number) { return rows[from + number * rowSize]; };
        const float nearEven = row(0) + near2 * row(2);
        const float nearOdd = row(1) + near2 * row(3);
        const float farEven = row(0) + far2 * row(2);
        const float farOdd = row(1) + far2 * row(3);
        const float first = row(0);
        const float last = row(3);
        to[place] = first;
        to[place + rowSize] = nearEven + near * nearOdd;
        to[place + 2 * rowSize] = nearEven - near * nearOdd;
        to[place + 3 * rowSize] = farEven + far * farOdd;
        to[place + 4 * rowSize] = farEven - far * farOdd;
        to[place + 5 * rowSize] = last;
    });
}

void gatherOutputs(const float* products, const Extent& extent, const Finish& finish, float* to)
{
    const auto overTiles = [=, size = extent.rowSize(), floor = reluFloor(finish.relu)](Index begin, Index end) {
        for (Index tile = begin; tile < end; ++tile) {
            // Rows past the end go onto the last real one, which is written after them.
            const Index lastRow = extent.height - 1 - tile * tileRows;
            float* first = to + tile * tileRows * size;
            float* second = first + std::min<Index>(lastRow, 1) * size;
            float* third = first + std::min<Index>(lastRow, 2) * size;
            float* fourth = first + std::min<Index>(lastRow, 3) * size;
            vectorLoop(size, [=, rows = products + tile * points * size](Index column) {
                const auto row = [&](Index number) { return rows[column + number * size]; };
                const float nearSum = row(1) + row(2);
                const float nearGap = row(1) - row(2);
                const float farSum = row(3) + row(4);
                const float farGap = row(3) - row(4);
                const float top = row(0);
                const float bias = finish.bias[column];
                fourth[column] = atLeast(near2 * near * nearGap + far2 * far * farGap + row(5) + bias, floor);
                third[column] = atLeast(near2 * nearSum + far2 * farSum + bias, floor);
                second[column] = atLeast(near * nearGap + far * farGap + bias, floor);
                first[column] = atLeast(top + nearSum + farSum + bias, floor);
            });
        }
    };
    vectorised(overTiles, 0, tilesFor(extent.height));
}

void spreadFilter(const float* rows, Index rowSize, bool flipped, float* to)
{
    forEachColumn(rowSize, 1, taps, [=, top = flipped ? 2 * rowSize : 0](Index from, Index place) {
        const float first = rows[from + top];
        const float middle = rows[from + rowSize];
        const float last = rows[from + 2 * rowSize - top];
        to[place] = atZero * first;
        to[place + rowSize] = atNear * (first + near2 * last + near * middle);
        to[place + 2 * rowSize] = atNear * (first + near2 * last - near * middle);
        to[place + 3 * rowSize] = atFar * (first + far2 * last + far * middle);
        to[place + 4 * rowSize] = atFar * (first + far2 * last - far * middle);
        to[place + 5 * rowSize] = last;
    });
}

void gatherFilter(float* rows, Index rowSize)
{
    forEachColumn(rowSize, 1, points, [=](Index place, Index) {
        const auto row = [&](Index number) { return rows[place + number * rowSize]; };
        const float nearSum = atNear * (row(1) + row(2));
        const float farSum = atFar * (row(3) + row(4));
        const float middle = near * atNear * (row(1) - row(2)) + far * atFar * (row(3) - row(4));
        rows[place] = atZero * row(0) + nearSum + farSum;
        rows[place + rowSize] = middle;
        rows[place + 2 * rowSize] = near2 * nearSum + far2 * farSum + row(5);
    });
}

} // namespace netloom::cpu::winograd
