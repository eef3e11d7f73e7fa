#include "cpu/products/Matrix.h"

#include <oneapi/dnnl/dnnl.h>

#include <bit>
#include <stdexcept>

namespace netloom::cpu {
namespace {

/// A block of the right factor stays in the second cache while all rows pass, and a few rows stay in the first.
constexpr Index blockWords = 384;
constexpr Index blockColumns = 512;
constexpr Index blockRows = 48;
constexpr Index manyRows = 256;
/// Below this many multiply-adds, waking the other threads costs more than they save.
constexpr Index parallelWork = 1 << 18;

/// A thread's room for a block, which is kept so that a steady step allocates nothing.
class Room {
public:
    float* of(Index floats)
    {
        // Half a huge page or more gets a whole one.
        if (const std::size_t bytes = floats * sizeof(float); bytes > m_buffer.size())
            m_buffer = Buffer(hostMemory(), std::bit_ceil(bytes));
        return reinterpret_cast<float*>(m_buffer.data());
    }

private:
    Buffer m_buffer;
};

thread_local Room leftRoom;
thread_local Room rightRoom;
thread_local Room turningRoom;

/// Gives each row of the matrix as `words` words, in rows of `pitch`.
void roundRows(const ProductKernels& kernels, const Matrix& matrix, float* to, Index words, Index pitch)
{
    const Index real = (matrix.columns + 1) / 2;
    if (matrix.transposed) {
        const Index width = roundedUp(matrix.rows, stripWidth);
        float* paired = turningRoom.of(real * width);
        for (Index word = 0; word < real; ++word)
            kernels.pairAcross(matrix.row(2 * word), 2 * word + 1 < matrix.columns ? matrix.row(2 * word + 1) : nullptr,
                               matrix.rows, paired + word * width, stripWidth);
        kernels.transpose(paired, width, to, pitch, real, matrix.rows);
    }
    for (Index row = 0; row < matrix.rows; ++row) {
        if (!matrix.transposed)
            kernels.pairAlong(matrix.row(row), matrix.columns, to + row * pitch);
        std::fill(to + row * pitch + real, to + row * pitch + words, 0.0F);
    }
}

void multiplyHere(const Matrix& left, const Packed& right, const Matrix& result, const Finish& finish)
{
    // Read in place, a deep transposed factor would take a line of the cache for each step.
    constexpr Index deepestInPlace = 128;
    const ProductKernels& kernels = *right.kernels;
    const Run whole;
    for (Index first = 0; first < left.rows; first += blockRows) {
        Matrix band = left.band(first, std::min(blockRows, left.rows - first));
        if (rounds(kernels) || (band.transposed && band.columns > deepestInPlace)) {
            const Index pitch = roundedUp(right.words, stripWidth) | stripWidth;
            const Matrix copy{
                .start = leftRoom.of(band.rows * pitch), .rows = band.rows, .columns = right.words, .pitch = pitch};
            if (rounds(kernels))
                roundRows(kernels, band, copy.start, right.words, pitch);
            else
                kernels.transpose(band.start, band.pitch, copy.start, pitch, band.columns, band.rows);
            band = copy;
        }
        kernels.multiply({.left = band.start,
                          .rowStep = band.transposed ? 1 : band.pitch,
                          .depthStep = band.transposed ? band.pitch : 1,
                          .right = right.start,
                          .stripStep = right.stripStep(),
                          .result = result.row(first),
                          .resultRowStep = result.pitch,
                          .rows = band.rows,
                          .columns = right.columns,
                          .depth = right.words,
                          .runs = &whole,
                          .runCount = 1,
                          .finish = finish});
    }
}

void multiplyHere(const ProductKernels& kernels, const Matrix& left, const Matrix& right, const Matrix& result,
                  const Finish& finish)
{
    const auto evenly = [](Index count, Index most, Index multiple) {
        const Index parts = (count + most - 1) / most;
        return roundedUp((count + parts - 1) / parts, multiple);
    };
    const Index depthStep = evenly(left.columns, blockWords * (rounds(kernels) ? 2 : 1), 2 * stripWidth);
    const Index columnStep = evenly(right.columns, blockColumns, stripWidth);
    for (Index column = 0; column < right.columns; column += columnStep) {
        const Index columns = std::min(columnStep, right.columns - column);
        for (Index done = 0; done < left.columns; done += depthStep) {
            const Index depth = std::min(depthStep, left.columns - done);
            Packed block{.kernels = &kernels, .words = wordsFor(kernels, depth), .columns = columns};
            block.start = rightRoom.of(block.floats());
            block.fill(right.panel(column, columns).band(done, depth), 0, block.words);
            multiplyHere(left.panel(done, depth), block, result.panel(column, columns),
                         {.bias = finish.bias && done == 0 ? finish.bias + column : nullptr,
                          .adds = finish.adds || done > 0,
                          .relu = finish.relu && done + depth == left.columns});
        }
    }
}

bool staysHere(const Matrix& left, Index columns)
{
    return omp_get_level() > 0 || left.rows * left.columns * columns < parallelWork;
}

/// Calls `action(first, count)` on each thread, for its share of so many columns or rows in whole strips.
template <class Action>
void forEachPanel(Index size, const Action& action)
{
    const Index strips = roundedUp(size, stripWidth) / stripWidth;
    const Index shares = std::min<Index>(omp_get_max_threads(), strips);
    forEachShare(shares, [&](Index share) {
        const Index first = strips * share / shares * stripWidth;
        action(first, std::min(strips * (share + 1) / shares * stripWidth, size) - first);
    });
}

Finish from(Index column, Finish finish)
{
    finish.bias = finish.bias ? finish.bias + column : nullptr;
    return finish;
}

void multiplyInOneDnn(const Matrix& left, const Matrix& right, const Matrix& result, bool adds)
{
    const auto flag = [](const Matrix& matrix) { return matrix.transposed ? 'T' : 'N'; };
    if (dnnl_sgemm(flag(left), flag(right), left.rows, right.columns, left.columns, 1, left.start, left.pitch,
                   right.start, right.pitch, adds ? 1 : 0, result.start, result.pitch) != dnnl_success)
        throw std::runtime_error("could not multiply matrices");
}

} // namespace

void Packed::fill(const Matrix& matrix, Index first, Index count) const
{
    const bool pairs = rounds(*kernels);
    const Index real = pairs ? (matrix.rows + 1) / 2 : matrix.rows;
    float* top = start + first * stripWidth;
    for (Index column = 0; column < columns; column += stripWidth) {
        float* strip = top + column * words;
        std::fill(strip + real * stripWidth, strip + count * stripWidth, 0.0F);
        if (!matrix.transposed)
            continue;
        Matrix turned = matrix.panel(column, std::min(stripWidth, columns - column)).flipped();
        if (pairs) {
            const Matrix paired{.start = leftRoom.of(stripWidth * real), .rows = turned.rows, .columns = real};
            roundRows(*kernels, turned, paired.start, real, real);
            turned = paired;
        }
        kernels->transpose(turned.start, turned.pitch, strip, stripWidth, turned.rows, real);
    }
    if (matrix.transposed)
        return;
    for (Index word = 0; pairs && word < real; ++word)
        kernels->pairAcross(matrix.row(2 * word), 2 * word + 1 < matrix.rows ? matrix.row(2 * word + 1) : nullptr,
                            columns, top + word * stripWidth, stripStep());
    const auto copyRows = [matrix, top, width = columns, depth = words](Index begin, Index end) {
        for (Index row = begin; row < end; ++row) {
            Index column = 0;
            for (; column + stripWidth <= width; column += stripWidth)
                vectorLoop(stripWidth, [to = top + column * depth + row * stripWidth,
                                        from = matrix.row(row) + column](Index lane) { to[lane] = from[lane]; });
            for (Index lane = 0; column + lane < width; ++lane)
                top[column * depth + row * stripWidth + lane] = matrix.row(row)[column + lane];
        }
    };
    vectorised(copyRows, 0, pairs ? 0 : real);
}

void multiply(const Matrix& left, const Packed& right, const Matrix& result, const Finish& finish)
{
    if (staysHere(left, right.columns))
        multiplyHere(left, right, result, finish);
    else
        forEachPanel(right.columns, [&](Index first, Index count) {
            multiplyHere(left, right.panel(first, count), result.panel(first, count), from(first, finish));
        });
}

void multiply(const ProductKernels& kernels, const Matrix& left, const Matrix& right, const Matrix& result,
              const Finish& finish)
{
    if (staysHere(left, right.columns)) {
        multiplyHere(kernels, left, right, result, finish);
        return;
    }
    // oneDNN's is a tenth faster, except where few rows meet a transposed factor, or there is more to do to the sums.
    if (!rounds(kernels) && !finish.bias && !finish.relu && (!right.transposed || left.rows >= manyRows)) {
        multiplyInOneDnn(left, right, result, finish.adds);
        return;
    }
    // Each thread reads all of the factor that is not split. A weight gradient goes by rows, as its update does.
    if (left.rows > right.columns || (left.transposed && left.rows >= 4 * stripWidth * omp_get_max_threads()))
        forEachPanel(left.rows, [&](Index first, Index count) {
            multiplyHere(kernels, left.band(first, count), right, result.band(first, count), finish);
        });
    else
        forEachPanel(right.columns, [&](Index first, Index count) {
            multiplyHere(kernels, left, right.panel(first, count), result.panel(first, count), from(first, finish));
        });
}

} // namespace netloom::cpu
