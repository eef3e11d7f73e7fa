#include "cpu/products/x86/Avx512.h"

#include "cpu/products/Tiles.h"

namespace netloom::cpu {
namespace {

struct Avx512 : Avx512Vectors {
    static Vector multiplyAdd(const float* word, Vector factor, Vector sum)
    {
        return _mm512_fmadd_ps(_mm512_set1_ps(*word), factor, sum);
    }
};

} // namespace

const ProductKernels avx512Kernels{
    .name = "AVX-512", .multiply = Tiles<Avx512>::multiply, .transpose = Tiles<Avx512>::transpose};

} // namespace netloom::cpu
