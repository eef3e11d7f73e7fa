#include "cpu/products/Tiles.h"
#include "cpu/products/x86/Avx512.h"

namespace netloom::cpu {
namespace {

struct Avx512Bfloat16 : Avx512Vectors {
    static Vector multiplyAdd(const float* word, Vector factor, Vector sum)
    {
        return _mm512_dpbf16_ps(sum, __m512bh(_mm512_set1_ps(*word)), __m512bh(factor));
    }
};

using Set = Avx512Bfloat16;

void pairAlong(const float* from, Index count, float* to)
{
    for (Index done = 0; done < count; done += 2 * stripWidth) {
        const __m512bh rounded = _mm512_cvtne2ps_pbh(Set::load(from + done + stripWidth, count - done - stripWidth),
                                                     Set::load(from + done, count - done));
        Set::store(to + done / 2, __m512(rounded), (count - done + 1) / 2);
    }
}

void pairAcross(const float* first, const float* second, Index count, float* to, Index stripStep)
{
    const __m512i inTurn = _mm512_set_epi16(31, 15, 30, 14, 29, 13, 28, 12, 27, 11, 26, 10, 25, 9, 24, 8, 23, 7, 22, 6,
                                            21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
    for (Index done = 0; done < count; done += stripWidth, to += stripStep) {
        const __m512bh rounded = _mm512_cvtne2ps_pbh(second ? Set::load(second + done, count - done) : __m512{},
                                                     Set::load(first + done, count - done));
        _mm512_storeu_si512(to, _mm512_permutexvar_epi16(inTurn, __m512i(rounded)));
    }
}

} // namespace

const ProductKernels avx512Bfloat16Kernels{.name = "AVX-512 bfloat16",
                                           .multiply = Tiles<Set>::multiply,
                                           .transpose = Tiles<Set>::transpose,
                                           .pairAlong = pairAlong,
                                           .pairAcross = pairAcross};

} // namespace netloom::cpu
