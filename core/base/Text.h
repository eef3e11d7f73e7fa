#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace netloom {

/// 1234567 as "1,234,567".
std::string groupedNumber(std::int64_t number);
/// Six significant digits, whatever the locale.
std::string shortNumber(double number);
/// 1536 as "1.5 KiB".
std::string byteCount(double bytes);
std::string lowerCase(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator = ", ");
/// A list for a message, with the middle of a long one left out.
std::string someNames(std::vector<std::string> names);
/// Sizes as "3×32×32".
std::string crossed(std::span<const std::int64_t> sizes);

/// The candidate that `typed` most likely misspells, if any is close.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> candidates);

} // namespace netloom
