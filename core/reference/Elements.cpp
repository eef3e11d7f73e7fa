#include "reference/Formulas.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace netloom::reference {
namespace {

struct Point {
    double value = 0;
    double slope = 0;
};

Point evaluate(const op::Activation& activation, double x)
{
    const auto sigmoid = [&] { return 1 / (1 + std::exp(-x)); };
    const auto softplus = [&] { return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x))); };
    const auto gated = [&](Point gate) { return Point{.value = x * gate.value, .slope = gate.value + x * gate.slope}; };
    const auto exponential = [&](double scale, double depth) {
        return x > 0 ? Point{.value = scale * x, .slope = scale}
                     : Point{.value = scale * depth * std::expm1(x), .slope = scale * depth * std::exp(x)};
    };
    const Point hardSigmoid{.value = std::clamp(x / 6 + 0.5, 0.0, 1.0), .slope = std::abs(x) < 3 ? 1.0 / 6 : 0};

    using enum op::Function;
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
        return exponential(op::seluScale, op::seluDepth);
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

void drop(const op::Dropout& dropout, const Call& call, Numbers from, Numbers to)
{
    const double rate = call.request.training ? call.controls[dropout.rate] : 0;
    const std::int64_t perSample = call.input().shape.elements();
    const std::int64_t period = dropout.channels ? call.input().channels() : perSample;
    for (std::int64_t index = 0; index < std::ssize(from); ++index) {
        const float draw = call.step->draws(dropout.stream, index / perSample).uniform(std::uint32_t(index % period));
        to[index] = draw < float(rate) ? 0 : from[index] / (1 - rate);
    }
}

double ofChannel(std::span<const double> numbers, std::size_t index)
{
    return numbers[index % numbers.size()];
}

/// Calls `visit(index, entry)` for each real element, with the index of its entry in a table of steps.
template <class Visit>
void forEachRealElement(const Call& call, Visit visit)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        if (call.inputLengths().isReal(index / call.input().channels()))
            visit(index, index % call.input().shape.elements());
}

} // namespace

void forward(const op::Activation& activation, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] = evaluate(activation, call.in[0][index]).value;
}

void backward(const op::Activation& activation, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.inGradient[0][index] = call.outGradient[index] * evaluate(activation, call.in[0][index]).slope;
}

void forward(const op::Prelu&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] = call.in[0][index] * (call.in[0][index] > 0 ? 1 : ofChannel(call.in[1], index));
}

void backward(const op::Prelu&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index) {
        const double x = call.in[0][index];
        call.inGradient[0][index] = call.outGradient[index] * (x > 0 ? 1 : ofChannel(call.in[1], index));
        call.inGradient[1][index % call.in[1].size()] += call.outGradient[index] * (x > 0 ? 0 : x);
    }
}

void forward(const op::Scale&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] =
            call.in[0][index] * ofChannel(call.in[1], index) + (call.in.size() > 2 ? ofChannel(call.in[2], index) : 0);
}

void backward(const op::Scale&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index) {
        const std::size_t channel = index % call.in[1].size();
        call.inGradient[0][index] = call.outGradient[index] * call.in[1][channel];
        call.inGradient[1][channel] += call.outGradient[index] * call.in[0][index];
        if (call.in.size() > 2)
            call.inGradient[2][channel] += call.outGradient[index];
    }
}

void forward(const op::Noise& noise, const Call& call)
{
    const double deviation = call.request.training ? call.controls[noise.deviation] : 0;
    const std::int64_t perSample = call.input().shape.elements();
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index) {
        const Draws draws = call.step->draws(noise.stream, index / perSample);
        call.out[index] = call.in[0][index] + deviation * draws.quickNormal(std::uint32_t(index % perSample));
    }
}

void backward(const op::Noise&, const Call& call)
{
    std::ranges::copy(call.outGradient, call.inGradient[0].begin());
}

void forward(const op::Positions&, const Call& call)
{
    const std::int64_t width = call.input().channels();
    forEachRealElement(call, [&](std::int64_t index, std::int64_t entry) {
        call.out[index] = call.in[0][index] +
                          (call.in.size() > 1 ? call.in[1][entry] : op::sinusoid(entry / width, entry % width, width));
    });
}

void backward(const op::Positions&, const Call& call)
{
    forEachRealElement(call, [&](std::int64_t index, std::int64_t entry) {
        call.inGradient[0][index] = call.outGradient[index];
        if (call.in.size() > 1)
            call.inGradient[1][entry] += call.outGradient[index];
    });
}

void forward(const op::Dropout& dropout, const Call& call)
{
    drop(dropout, call, call.in[0], call.out);
}

void backward(const op::Dropout& dropout, const Call& call)
{
    drop(dropout, call, call.outGradient, call.inGradient[0]);
}

void forward(const op::Standardise& standardise, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] =
            (call.in[0][index] - ofChannel(standardise.mean, index)) / ofChannel(standardise.deviation, index);
}

void backward(const op::Standardise& standardise, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.inGradient[0][index] = call.outGradient[index] / ofChannel(standardise.deviation, index);
}

} // namespace netloom::reference
