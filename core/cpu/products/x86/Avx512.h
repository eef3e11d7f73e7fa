#pragma once

#include "cpu/products/Product.h"

#include <immintrin.h>

namespace netloom::cpu {

/// What the sets with 512 bits have in common.
struct Avx512Vectors {
    static constexpr int lanes = 16;
    static constexpr int mostRows[] = {8, 8, 8, 6};
    static constexpr int mostRowsAtKnownStep = 16;
    using Vector = __m512;

    [[gnu::always_inline]] static __mmask16 first(Index count)
    {
        return count >= lanes ? 0xFFFF : count <= 0 ? 0 : (1 << count) - 1;
    }
    [[gnu::always_inline]] static Vector load(const float* from, Index count)
    {
        return __builtin_constant_p(count) && count >= lanes ? _mm512_loadu_ps(from)
                                                             : _mm512_maskz_loadu_ps(first(count), from);
    }
    [[gnu::always_inline]] static void store(float* to, Vector vector, Index count)
    {
        __builtin_constant_p(count) && count >= lanes ? _mm512_storeu_ps(to, vector)
                                                      : _mm512_mask_storeu_ps(to, first(count), vector);
    }
};

} // namespace netloom::cpu
