#include "cpu/products/Tiles.h"

#include <cstring>

namespace netloom::cpu {
namespace {

struct Portable {
    static constexpr int lanes = 4;
    static constexpr int mostRows[] = {3, 3, 3, 3};
    using Vector = float __attribute__((vector_size(lanes * sizeof(float))));

    static Vector load(const float* from, Index count)
    {
        Vector vector{};
        std::memcpy(&vector, from, (count < lanes ? count : lanes) * sizeof(float));
        return vector;
    }
    static void store(float* to, Vector vector, Index count)
    {
        std::memcpy(to, &vector, (count < lanes ? count : lanes) * sizeof(float));
    }
    static Vector multiplyAdd(const float* word, Vector factor, Vector sum) { return sum + *word * factor; }
};

} // namespace

const ProductKernels portableKernels{
    .name = "plain vectors", .multiply = Tiles<Portable>::multiply, .transpose = Tiles<Portable>::transpose};

} // namespace netloom::cpu
