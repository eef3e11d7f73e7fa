#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace netloom {
namespace {

/// Edits that turn one word into the other; swapping two neighbours is one edit.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::string groupedNumber(std::int64_t number)
{
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3)
        digits.insert(at, ",");
    return digits;
}

std::string shortNumber(double number)
{
    return fmt::format("{:g}", number);
}

std::string byteCount(double bytes)
{
    constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
    std::size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit)
        bytes /= 1024;
    return fmt::format("{:.{}f} {}", bytes, unit == 0 ? 0 : 1, units[unit]);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = char(letter - 'A' + 'a');
    return lower;
}

std::string joined(std::span<const std::string> parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string someNames(std::vector<std::string> names)
{
    constexpr std::size_t mostShown = 8;
    if (names.size() > mostShown) {
        names.erase(names.begin() + mostShown - 2, names.end() - 1);
        names.insert(names.end() - 1, "…");
    }
    return joined(names);
}

std::string crossed(std::span<const std::int64_t> sizes)
{
    std::vector<std::string> parts;
    for (const std::int64_t size : sizes)
        parts.push_back(std::to_string(size));
    return joined(parts, "×");
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> candidates)
{
    constexpr std::size_t longestCompared = 64;
    const std::string wanted = lowerCase(typed.substr(0, longestCompared));
    const std::size_t allowed = std::max<std::size_t>(1, (wanted.size() + 1) / 3);
    std::optional<std::string> best;
    std::size_t bestDistance = SIZE_MAX;
    for (const std::string& candidate : candidates) {
        const std::string name = lowerCase(std::string_view(candidate).substr(0, longestCompared));
        const std::size_t distance = editDistance(wanted, name);
        // "kernel_size" for "kernel": far by edits, but one holds the other.
        const bool nested = std::min(wanted.size(), name.size()) >= 3 &&
                            (wanted.find(name) != std::string::npos || name.find(wanted) != std::string::npos);
        if ((distance <= allowed || nested) && distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

} // namespace netloom
