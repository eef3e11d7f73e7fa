#include "cpu/products/Tiles.h"

#include <immintrin.h>

namespace netloom::cpu {
namespace {

struct Avx2 {
    static constexpr int lanes = 8;
    static constexpr int mostRows[] = {8, 6};
    using Vector = __m256;

    static __m256i first(Index count)
    {
        return _mm256_cmpgt_epi32(_mm256_set1_epi32(int(count)), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
    }
    static Vector load(const float* from, Index count)
    {
        return count >= lanes ? _mm256_loadu_ps(from) : _mm256_maskload_ps(from, first(count));
    }
    static void store(float* to, Vector vector, Index count)
    {
        count >= lanes ? _mm256_storeu_ps(to, vector) : _mm256_maskstore_ps(to, first(count), vector);
    }
    static Vector multiplyAdd(const float* word, Vector factor, Vector sum)
    {
        return _mm256_fmadd_ps(_mm256_set1_ps(*word), factor, sum);
    }
};

} // namespace

const ProductKernels avx2Kernels{
    .name = "AVX2", .multiply = Tiles<Avx2>::multiply, .transpose = Tiles<Avx2>::transpose};

} // namespace netloom::cpu
