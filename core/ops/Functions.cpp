#include "ops/Functions.h"

#include <algorithm>
#include <numbers>

namespace netloom::op {

Point<double> pointOn(const Activation& activation, double x)
{
    using Point = op::Point<double>;
    const auto sigmoid = [&] { return 1 / (1 + std::exp(-x)); };
    const auto softplus = [&] { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); };
    const auto gated = [&](Point gate) { return Point{.value = x * gate.value, .slope = gate.value + x * gate.slope}; };
    const auto exponential = [&](double scale, double depth) {
        return x > 0 ? Point{.value = scale * x, .slope = scale}
                     : Point{.value = scale * depth * std::expm1(x), .slope = scale * depth * std::exp(x)};
    };
    const Point hardSigmoid{.value = std::clamp(x / 6 + 0.5, 0.0, 1.0), .slope = std::abs(x) < 3 ? 1.0 / 6 : 0};

    using enum Function;
    switch (activation.function) {
    case Relu:
        return {.value = x < 0 ? 0 : x, .slope = x > 0 ? 1.0 : 0};
    case Relu6:
        return {.value = std::clamp(x, 0.0, 6.0), .slope = x > 0 && x < 6 ? 1.0 : 0};
    case LeakyRelu:
        return gated({.value = x > 0 ? 1 : activation.slope});
    case Elu:
        return exponential(1, 1);
    case Selu:
        return exponential(seluScale, seluDepth);
    case Gelu:
        return gated({.value = std::erfc(-x / std::numbers::sqrt2) / 2,
                      .slope = std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi)});
    case Silu:
        return gated({.value = sigmoid(), .slope = sigmoid() * (1 - sigmoid())});
    case Mish:
        return gated({.value = std::tanh(softplus()), .slope = (1 - std::pow(std::tanh(softplus()), 2)) * sigmoid()});
    case HardSwish:
        return gated(hardSigmoid);
    case HardSigmoid:
        return hardSigmoid;
    case Softplus:
        return {.value = softplus(), .slope = sigmoid()};
    case Sigmoid:
        return {.value = sigmoid(), .slope = sigmoid() * (1 - sigmoid())};
    case Tanh:
        break;
    }
    return {.value = std::tanh(x), .slope = 1 - std::pow(std::tanh(x), 2)};
}

} // namespace netloom::op
