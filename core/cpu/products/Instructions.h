#pragma once

#include "cpu/products/Product.h"

/// Which loops this processor runs. `ONEDNN_MAX_CPU_ISA` limits them as it does oneDNN's.
namespace netloom::cpu {

const ProductKernels& floatKernels();
/// Null if the processor has no instructions for it.
const ProductKernels* bfloat16Kernels();
/// Those for bfloat16 if they are wanted and there.
const ProductKernels& kernelsFor(bool bf16);

inline bool rounds(const ProductKernels& kernels)
{
    return kernels.pairAlong != nullptr;
}

inline Index roundedUp(Index count, Index multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

/// The words that hold a depth, with zeros at the end where that makes the product quicker.
Index wordsFor(const ProductKernels& kernels, Index depth);

} // namespace netloom::cpu
