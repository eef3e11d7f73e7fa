#pragma once

#include <cstdint>

/// The one inner loop of dense layers, convolutions and recurrent steps. It counts in words of 32 bits, each a float or
/// two bfloat16s that follow each other along the depth.
///
/// Files that are built for one instruction set include this, so whatever has code here must always be inlined.
namespace netloom::cpu {

using Index = std::int64_t;

/// The right factor is read in strips of this many columns, so it must be readable to the end of its last one.
inline constexpr Index stripWidth = 16;

/// Memory that is needed next, and is fetched bit by bit while the arithmetic goes on.
struct Lookahead {
    static constexpr Index lineBytes = 64;
    static constexpr int mostStretches = 8;

    struct Stretch {
        const char* next = nullptr;
        const char* end = nullptr;
    };
    Stretch stretches[mostStretches];
    int count = 0;
    /// The multiply-adds to each line.
    Index pace = 1;
    Index owed = 0;

    [[gnu::always_inline]] void advance(Index work)
    {
        for (owed += work; owed >= pace && count > 0; owed -= pace) {
            Stretch& last = stretches[count - 1];
            __builtin_prefetch(last.next, 0, 2);
            last.next += lineBytes;
            count -= last.next >= last.end ? 1 : 0;
        }
    }
};

/// Where one stretch of the depth starts in both factors.
struct Run {
    Index left = 0;
    Index right = 0;
};

/// What happens to the sums, in this order.
struct Finish {
    /// One for each column, or null.
    const float* bias = nullptr;
    /// To what the result holds.
    bool adds = false;
    bool relu = false;
};

/// result[line, row, column] = the sum over runs and depth of left[line, row, depth] · right[depth, column].
struct Product {
    const float* left = nullptr;
    Index lineStep = 0;
    Index rowStep = 0;
    /// Must be 1 for bfloat16.
    Index depthStep = 1;

    const float* right = nullptr;
    Index pitch = stripWidth;
    Index stripStep = stripWidth;

    float* result = nullptr;
    Index resultLineStep = 0;
    Index resultRowStep = 0;

    Index lines = 1;
    Index rows = 0;
    Index columns = 0;
    /// Of each run.
    Index depth = 0;
    const Run* runs = nullptr;
    Index runCount = 0;

    Finish finish;
    Lookahead* lookahead = nullptr;
};

/// The loops of one instruction set and number format.
struct ProductKernels {
    const char* name = "";
    void (*multiply)(const Product& product) = nullptr;
    /// `from` has `rows` and `columns`.
    void (*transpose)(const float* from, Index fromPitch, float* to, Index toPitch, Index rows,
                      Index columns) = nullptr;

    /// For bfloat16: rounds neighbours into one word, and an odd last one with a zero. It may work in place.
    void (*pairAlong)(const float* from, Index count, float* to) = nullptr;
    /// The same for two rows, of which the second may be null. It writes whole strips, `stripStep` apart.
    void (*pairAcross)(const float* first, const float* second, Index count, float* to, Index stripStep) = nullptr;
};

extern const ProductKernels portableKernels;
extern const ProductKernels avx2Kernels;
extern const ProductKernels avx512Kernels;
extern const ProductKernels avx512Bfloat16Kernels;

/// It is quick only where the depth has a divisor from 8 to 16.
void multiplyOnAmx(const Product& product);

} // namespace netloom::cpu
