#include "simulator/Numbers.h"

#include "simulator/State.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace netloom::test::simulator {
namespace {

/// To the nearest, and ties to even.
std::uint32_t withoutLowBits(float value, int dropped)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return (bits + (1U << (dropped - 1)) - 1 + ((bits >> dropped) & 1)) >> dropped << dropped;
}

constexpr int halfMantissaBits = 10;
constexpr int halfLeastExponent = -14;
constexpr unsigned halfInfinity = 0x7C00;
constexpr unsigned halfSign = 0x8000;
constexpr std::uint16_t shortNan = 0x7FFF;

} // namespace

double roundedToTf32(double value)
{
    return std::isnan(value) ? value : std::bit_cast<float>(withoutLowBits(float(value), 13));
}

void roundToTf32(std::span<double> values)
{
    for (double& value : values)
        value = roundedToTf32(value);
}

void perturb(std::span<double> values)
{
    for (double& value : values)
        value *= 1 + (int(state().chance() % 3) - 1) * 0x1p-23;
}

std::uint16_t halfBitsOf(float value)
{
    if (std::isnan(value))
        return shortNan;
    const float size = std::min(std::abs(value), 0x1p16F);
    const int exponent = size == 0 ? halfLeastExponent : std::max(std::ilogb(size), halfLeastExponent);
    // The leading bit carries into the exponent's field, which makes subnormals and infinity come out right.
    const auto mantissa = unsigned(std::nearbyint(std::ldexp(size, halfMantissaBits - exponent)));
    const unsigned magnitude = (unsigned(exponent - halfLeastExponent) << halfMantissaBits) + mantissa;
    return std::uint16_t(magnitude | (std::signbit(value) ? halfSign : 0));
}

float halfValueOf(std::uint16_t bits)
{
    const unsigned magnitude = bits & ~halfSign;
    const int steps = std::max(int(magnitude >> halfMantissaBits) - 1, 0);
    float size = std::ldexp(float(magnitude - (unsigned(steps) << halfMantissaBits)),
                            steps + halfLeastExponent - halfMantissaBits);
    if (magnitude >= halfInfinity)
        size = magnitude == halfInfinity ? INFINITY : NAN;
    return bits & halfSign ? -size : size;
}

std::uint16_t bfloatBitsOf(float value)
{
    return std::isnan(value) ? shortNan : std::uint16_t(withoutLowBits(value, 16) >> 16);
}

float bfloatValueOf(std::uint16_t bits)
{
    return std::bit_cast<float>(std::uint32_t(bits) << 16);
}

double dot(const double* left, const double* right, Index count)
{
    // Separate sums, so that no addition waits for the one before.
    std::array<double, 4> sums{};
    Index at = 0;
    for (; at + 4 <= count; at += 4) {
        sums[0] += left[at] * right[at];
        sums[1] += left[at + 1] * right[at + 1];
        sums[2] += left[at + 2] * right[at + 2];
        sums[3] += left[at + 3] * right[at + 3];
    }
    for (; at < count; ++at)
        sums[0] += left[at] * right[at];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void addScaled(double* total, double factor, const double* values, Index count)
{
    for (Index at = 0; at < count; ++at)
        total[at] += factor * values[at];
}

} // namespace netloom::test::simulator
