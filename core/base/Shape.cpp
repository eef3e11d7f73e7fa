#include "base/Shape.h"

#include "base/Text.h"

#include <algorithm>
#include <array>

namespace netloom {

std::int64_t product(std::span<const std::int64_t> sizes)
{
    std::int64_t result = 1;
    for (const std::int64_t size : sizes)
        if (__builtin_mul_overflow(result, size, &result))
            result = INT64_MAX;
    return result;
}

bool areRoles(std::string_view axes)
{
    return std::ranges::all_of(axes, [&](char role) {
        return allRoles.find(role) != std::string_view::npos && axes.find(role) == axes.rfind(role);
    });
}

Message roleName(char role)
{
    switch (role) {
    case 'T':
        return NL_TR("Axis", "length");
    case 'D':
        return NL_TR("Axis", "depth");
    case 'H':
        return NL_TR("Axis", "height");
    case 'W':
        return NL_TR("Axis", "width");
    default:
        return NL_TR("Axis", "channel count");
    }
}

std::int64_t Shape::elements() const
{
    if (!varies())
        return product(sizes);
    const std::size_t time = axes.find('T');
    return product(std::array{product(std::span(sizes).first(time)), product(std::span(sizes).subspan(time + 1))});
}

Shape Shape::with(char role, std::int64_t size) const
{
    Shape result = *this;
    if (has(role)) {
        result.sizes[axes.find(role)] = size;
    } else {
        result.sizes.push_back(size);
        result.axes += role;
    }
    return result;
}

Shape Shape::without(char role) const
{
    std::string others = axes;
    std::erase(others, role);
    return ordered(others);
}

Shape Shape::ordered(std::string_view order) const
{
    Shape result;
    for (const char role : order) {
        if (has(role)) {
            result.sizes.push_back(size(role));
            result.axes += role;
        }
    }
    return result;
}

bool Shape::isChannelsLast() const
{
    std::string wide = axes;
    std::erase_if(wide, [&](char role) { return size(role) == 1; });
    return std::ranges::is_sorted(wide, {}, [](char role) { return allRoles.find(role); });
}

std::string Shape::sizesText() const
{
    std::vector<std::string> parts;
    parts.reserve(rank());
    for (const std::int64_t size : sizes)
        parts.push_back(size == varyingSize ? "T" : std::to_string(size));
    return parts.empty() ? "1" : joined(parts, "×");
}

std::string Shape::text() const
{
    return axes.empty() ? sizesText() : sizesText() + " " + axes;
}

} // namespace netloom
