#include "ops/Window.h"

#include <algorithm>

namespace netloom {

std::int64_t WindowAxis::outputSize(std::int64_t inputSize) const
{
    const std::int64_t slack = inputSize + before + after - reach() + (roundUp ? stride - 1 : 0);
    const std::int64_t size = (slack >= 0 ? slack / stride : -((stride - 1 - slack) / stride)) + 1;
    // As in PyTorch, rounding up never adds a window that would start in the padding.
    return roundUp && (size - 1) * stride >= inputSize + before ? size - 1 : size;
}

WindowAxis WindowAxis::paddedSame(std::int64_t inputSize) const
{
    const std::int64_t wanted = (inputSize + stride - 1) / stride;
    const std::int64_t total = std::max<std::int64_t>((wanted - 1) * stride + reach() - inputSize, 0);
    WindowAxis padded = *this;
    padded.before = total / 2;
    padded.after = total - padded.before;
    padded.roundUp = false;
    return padded;
}

WindowAxis WindowAxis::paddedSameForAnySize() const
{
    WindowAxis padded = *this;
    padded.before = (reach() - 1) / 2;
    padded.after = reach() - 1 - padded.before;
    padded.roundUp = false;
    return padded;
}

LengthFormula WindowAxis::lengthFormula() const
{
    const std::int64_t spare = before + after - reach() + stride;
    return {.offset = roundUp ? std::min(spare, before) + stride - 1 : spare, .divisor = stride};
}

} // namespace netloom
