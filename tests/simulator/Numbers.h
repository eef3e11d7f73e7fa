#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace netloom::test::simulator {

using Index = std::int64_t;
using Values = std::vector<double>;

/// To the 10 mantissa bits that tensor cores keep of a factor.
double roundedToTf32(double value);
void roundToTf32(std::span<double> values);
/// Moves each value by up to a float's last bit, as additions in another order would.
void perturb(std::span<double> values);

std::uint16_t halfBitsOf(float value);
float halfValueOf(std::uint16_t bits);
std::uint16_t bfloatBitsOf(float value);
float bfloatValueOf(std::uint16_t bits);

double dot(const double* left, const double* right, Index count);
void addScaled(double* total, double factor, const double* values, Index count);

} // namespace netloom::test::simulator
