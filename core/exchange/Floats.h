#pragma once

#include <fmt/format.h>

#include <charconv>

namespace netloom {

/// The double with the fewest digits that rounds to a float: 0.1, and not 0.10000000149.
inline double asTyped(float number)
{
    const std::string text = fmt::format("{}", number);
    double shortest = number;
    std::from_chars(text.data(), text.data() + text.size(), shortest);
    return shortest;
}

} // namespace netloom
