#include "cpu/products/Instructions.h"

#include <oneapi/dnnl/dnnl.h>

#include <sys/syscall.h>
#include <unistd.h>

namespace netloom::cpu {
namespace {

#ifdef __x86_64__
/// Each set's number has the bits of those that it includes.
bool has(dnnl_cpu_isa_t set)
{
    return (dnnl_get_effective_cpu_isa() & set) == set;
}

/// Linux hands the tiles only to a process that asks for them.
bool mayUseTiles()
{
    constexpr int requestPermission = 0x1023;
    constexpr int tileData = 18;
    return syscall(SYS_arch_prctl, requestPermission, tileData) == 0;
}
#endif

} // namespace

const ProductKernels& floatKernels()
{
#ifdef __x86_64__
    static const ProductKernels& best = has(dnnl_cpu_isa_avx512_core) ? avx512Kernels
                                        : has(dnnl_cpu_isa_avx2)      ? avx2Kernels
                                                                      : portableKernels;
    return best;
#else
    return portableKernels;
#endif
}

const ProductKernels* bfloat16Kernels()
{
#ifdef __x86_64__
    static const ProductKernels best = [] {
        ProductKernels kernels = has(dnnl_cpu_isa_avx512_core_bf16) ? avx512Bfloat16Kernels : ProductKernels();
        if (has(dnnl_cpu_isa_avx512_core_amx) && mayUseTiles()) {
            kernels.name = "AMX bfloat16";
            kernels.multiply = multiplyOnAmx;
        }
        return kernels;
    }();
    return best.multiply ? &best : nullptr;
#else
    return nullptr;
#endif
}

const ProductKernels& kernelsFor(bool bf16)
{
    return bf16 && bfloat16Kernels() ? *bfloat16Kernels() : floatKernels();
}

Index wordsFor(const ProductKernels& kernels, Index depth)
{
    if (!rounds(kernels))
        return depth;
    const Index words = (depth + 1) / 2;
    return words <= stripWidth ? words : roundedUp(words, words < 4 * stripWidth ? stripWidth / 2 : stripWidth);
}

} // namespace netloom::cpu
