#include "cpu/Loops.h"

namespace netloom::cpu {

void clearPadding(const Operand& operand, const KernelCall& call, std::byte* address)
{
    if (!address || !operand.varies())
        return;
    const Lengths lengths = operand.lengths(call.lengths);
    const std::size_t sampleBytes = operand.bytes() / operand.samples;
    const std::size_t stepBytes = sampleBytes / lengths.padded;
    for (Index sample = 0; sample < operand.samples; ++sample, address += sampleBytes)
        std::fill(address + lengths.steps(sample) * stepBytes, address + sampleBytes, std::byte());
}

} // namespace netloom::cpu
