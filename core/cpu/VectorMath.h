#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

/// Float functions without branches or calls, so that loops over them vectorise. Each is good to a few roundings.
namespace netloom::cpu {

/// e^x as `power · (1 + rest)`, which also gives e^x − 1 without cancellation.
struct Exponential {
    float power = 1;
    float rest = 0;

    explicit Exponential(float x)
    {
        constexpr float limit = 87;
        // Adding this leaves the nearest whole number in the low bits.
        constexpr float rounder = 0x1.8p23F;
        // ln 2 in two parts, of which the first multiplies exactly.
        constexpr float coarse = 0.693359375F;
        constexpr auto fine = float(std::numbers::ln2 - coarse);
        const float held = x < -limit ? -limit : x > limit ? limit : x;
        const float shifted = held * std::numbers::log2e_v<float> + rounder;
        const float doublings = shifted - rounder;
        const float r = held - doublings * coarse - doublings * fine;
        power = x < -limit ? 0 : std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127) << 23);
        rest =
            r +
            r * r * (1 / 2.F + r * (1 / 6.F + r * (1 / 24.F + r * (1 / 120.F + r * (1 / 720.F + r * (1 / 5040.F))))));
    }
};

/// Held at e^87, and exactly 0 below −87.
inline float exponential(float x)
{
    const Exponential parts(x);
    return parts.power + parts.power * parts.rest;
}

inline float sigmoid(float x)
{
    return 1 / (1 + exponential(-x));
}

inline float hyperbolicTangent(float x)
{
    const Exponential parts(2 * x);
    const float lessOne = parts.power * parts.rest + (parts.power - 1);
    return lessOne / (lessOne + 2);
}

/// ln((1 + s) / (1 − s)), for |s| up to a third.
inline float logOfRatio(float s)
{
    const float q = s * s;
    return 2 * s *
           (1 + q * (1 / 3.F + q * (1 / 5.F + q * (1 / 7.F + q * (1 / 9.F + q * (1 / 11.F + q * (1 / 13.F)))))));
}

/// For normal numbers above 0.
inline float logarithm(float x)
{
    // The mantissa is taken between √½ and √2.
    const auto bits = std::bit_cast<std::int32_t>(x);
    const std::int32_t doublings = (bits - std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2)) >> 23;
    const auto mantissa = std::bit_cast<float>(std::uint32_t(bits) - (std::uint32_t(doublings) << 23));
    return float(doublings) * std::numbers::ln2_v<float> + logOfRatio((mantissa - 1) / (mantissa + 1));
}

/// ln(1 + e^x).
inline float softplus(float x)
{
    const float small = exponential(x < 0 ? x : -x);
    return (x < 0 ? 0 : x) + logOfRatio(small / (small + 2));
}

/// For |x| up to π / 2.
inline float sine(float x)
{
    const float q = x * x;
    return x * (1 - q * (1 / 6.F - q * (1 / 120.F - q * (1 / 5040.F - q * (1 / 362880.F - q * (1 / 39916800.F))))));
}

} // namespace netloom::cpu
