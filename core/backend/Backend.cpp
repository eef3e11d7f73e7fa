#include "backend/Backend.h"

#include <algorithm>

namespace netloom {

std::int64_t Operand::stride(char role) const
{
    const std::string_view order = declaredOrder ? std::string_view(shape.axes) : allRoles;
    std::int64_t distance = 1;
    for (const char later : order.substr(order.find(role) + 1))
        distance *= shape.size(later);
    return distance;
}

Lengths Operand::lengths(const std::int32_t* table) const
{
    return {.ofSample = varies() ? table + lengthRow * samples : nullptr,
            .padded = shape.size('T'),
            .positionsPerStep = positions() / shape.size('T')};
}

bool KernelRequest::wantsBackward() const
{
    return std::find(wantsGradient.begin(), wantsGradient.end(), true) != wantsGradient.end();
}

Message Backend::bfloat16Obstacle() const
{
    return NL_TR("Backends", "This back end has no bfloat16 arithmetic.");
}

} // namespace netloom
