#pragma once

#include "ops/Ops.h"

#include <cmath>

/// The functions of single numbers, for back ends and for the constant parts of a formula. Where a derivative is not
/// defined, they give what PyTorch does.
namespace netloom::op {

template <class Real>
struct Point {
    Real value = 0;
    Real slope = 0;
};

Point<double> pointOn(const Activation& activation, double x);

/// A slope of 0 stops even an infinite gradient, such as that of a root above a ReLU.
template <class Real>
constexpr Real chained(Real gradient, Real slope)
{
    return slope == 0 ? 0 : gradient * slope;
}

/// The usual exponents need no logarithm.
template <class Real>
constexpr Real raised(Real base, Real exponent)
{
    if (exponent == 1 || exponent == 2)
        return exponent == 1 ? base : base * base;
    return exponent == Real(0.5) ? std::sqrt(base) : std::pow(base, exponent);
}

template <class Real>
constexpr Real powerSlope(Real base, Real exponent)
{
    return exponent == 0 ? 0 : exponent * raised(base, exponent - 1);
}

template <class Real>
constexpr Real mapped(const Map& map, Real x)
{
    const auto number = Real(map.number);
    switch (map.kind) {
    case Map::Kind::Fill:
        return number;
    case Map::Kind::Shift:
        return x + number;
    case Map::Kind::Times:
        return x * number;
    case Map::Kind::Power:
        return raised(x, number);
    case Map::Kind::Exp:
        return std::exp(x);
    case Map::Kind::Log:
        return std::log(x);
    case Map::Kind::Abs:
        break;
    }
    return std::abs(x);
}

template <class Real>
constexpr Real slopeOf(const Map& map, Real x)
{
    switch (map.kind) {
    case Map::Kind::Fill:
        return 0;
    case Map::Kind::Shift:
        return 1;
    case Map::Kind::Times:
        return Real(map.number);
    case Map::Kind::Power:
        return powerSlope(x, Real(map.number));
    case Map::Kind::Exp:
        return std::exp(x);
    case Map::Kind::Log:
        return 1 / x;
    case Map::Kind::Abs:
        break;
    }
    return Real(x > 0) - Real(x < 0);
}

/// A NaN on either side is kept.
template <class Real>
constexpr Real combined(Combine::Kind kind, Real left, Real right)
{
    switch (kind) {
    case Combine::Kind::Multiply:
        return left * right;
    case Combine::Kind::Maximum:
        return left > right || std::isnan(left) ? left : right;
    case Combine::Kind::Minimum:
        return left < right || std::isnan(left) ? left : right;
    case Combine::Kind::Divide:
        return left / right;
    case Combine::Kind::Power:
        break;
    }
    return std::pow(left, right);
}

/// The derivative in `own`, which is the left operand or the right one.
template <class Real>
constexpr Real slopeOf(Combine::Kind kind, bool isLeft, Real own, Real other)
{
    switch (kind) {
    case Combine::Kind::Multiply:
        return other;
    case Combine::Kind::Maximum:
        return own == other ? Real(0.5) : Real(own > other);
    case Combine::Kind::Minimum:
        return own == other ? Real(0.5) : Real(own < other);
    case Combine::Kind::Divide:
        return isLeft ? 1 / other : -(other / own) / own;
    case Combine::Kind::Power:
        break;
    }
    if (isLeft)
        return powerSlope(own, other);
    return other == 0 && own >= 0 ? 0 : std::pow(other, own) * std::log(other);
}

} // namespace netloom::op
