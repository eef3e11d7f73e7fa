#include "base/Random.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace netloom {

double Draws::normal(std::uint64_t index) const
{
    const std::uint64_t word = bits(index);
    const double radius = std::sqrt(-2 * std::log((double(word >> 32) + 1) * 0x1p-32));
    return radius * std::cos(2 * std::numbers::pi * double(std::uint32_t(word)) * 0x1p-32);
}

double Draws::quickNormal(std::uint32_t index) const
{
    return std::sqrt(-2 * std::log(1.0 - uniform(2 * index))) *
           std::sin(std::numbers::pi * (uniform(2 * index + 1) - 0.5));
}

std::vector<std::int64_t> Draws::permutation(std::int64_t count) const
{
    // Not std::shuffle, whose result differs between standard libraries.
    std::vector<std::int64_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (std::int64_t last = count - 1; last > 0; --last)
        std::swap(order[last], order[bits(last) % (last + 1)]);
    return order;
}

} // namespace netloom
