#pragma once

#include "gpu/kernels/Step.h"
#include "gpu/kernels/Sums.h"

/// Ops that treat each element on its own. Unless a body says otherwise, one item an element.
namespace netloom::gpu::kernels {

using Point = op::Point<float>;

NL_DEVICE inline Point pointOn(const op::Activation& activation, float x)
{
    const auto gated = [&](float gate, float slope) { return Point{.value = x * gate, .slope = gate + x * slope}; };
    const auto exponential = [&](float scale, float depth) {
        return x > 0 ? Point{.value = scale * x, .slope = scale}
                     : Point{.value = scale * depth * expm1f(x), .slope = scale * depth * expf(x)};
    };
    const Point ramp{.value = atMost(atLeast(x / 6 + 0.5F, 0), 1), .slope = fabsf(x) < 3 ? 1.0F / 6 : 0};
    constexpr float inverseRootTwo = 0.70710678F;
    constexpr float inverseRootTwoPi = 0.39894228F;

    switch (activation.function) {
    case op::Function::Relu:
        return {.value = atLeast(x, 0), .slope = x > 0 ? 1.0F : 0};
    case op::Function::Relu6:
        return {.value = atMost(atLeast(x, 0), 6), .slope = x > 0 && x < 6 ? 1.0F : 0};
    case op::Function::LeakyRelu:
        return gated(x > 0 ? 1 : float(activation.slope), 0);
    case op::Function::Elu:
        return exponential(1, 1);
    case op::Function::Selu:
        return exponential(float(op::seluScale), float(op::seluDepth));
    case op::Function::Gelu:
        return gated(erfcf(-x * inverseRootTwo) / 2, expf(-x * x / 2) * inverseRootTwoPi);
    case op::Function::Silu:
        return gated(sigmoid(x), sigmoid(x) * sigmoid(-x));
    case op::Function::Mish: {
        const float gate = tanhf(softplus(x));
        return gated(gate, (1 - gate * gate) * sigmoid(x));
    }
    case op::Function::HardSwish:
        return gated(ramp.value, ramp.slope);
    case op::Function::HardSigmoid:
        return ramp;
    case op::Function::Softplus:
        return {.value = softplus(x), .slope = sigmoid(x)};
    case op::Function::Sigmoid:
        return {.value = sigmoid(x), .slope = sigmoid(x) * sigmoid(-x)};
    case op::Function::Tanh:
        break;
    }
    const float value = tanhf(x);
    return {.value = value, .slope = 1 - value * value};
}

/// Given an output's gradient, it gives the input's instead of the output.
struct Activate {
    op::Activation activation;
    In x;
    In dy;
    Out result;

    NL_DEVICE void operator()(Index item) const
    {
        const Point point = kernels::pointOn(activation, x[item]);
        result[item] = dy ? op::chained(dy[item], point.slope) : point.value;
    }
};
NL_KERNEL(Activate)

/// Likewise.
struct MapValues {
    op::Map map;
    In x;
    In dy;
    Out result;
    Mask mask;
    Index channels = 1;

    NL_DEVICE void operator()(Index item) const
    {
        if (!mask.isReal(item / channels))
            result[item] = 0;
        else
            result[item] = dy ? op::chained(dy[item], op::slopeOf(map, x[item])) : op::mapped(map, x[item]);
    }
};
NL_KERNEL(MapValues)

struct MarkClasses {
    Array<const std::int32_t> labels;
    Out y;
    Index classes = 1;

    NL_DEVICE void operator()(Index item) const { y[item] = float(labels[item / classes] == item % classes); }
};
NL_KERNEL(MarkClasses)

/// Scales `from` by a channel's slope wherever x is not positive. That serves both passes.
struct Bend {
    In x;
    In from;
    In slopes;
    Out to;
    Index slopeCount = 1;

    NL_DEVICE void operator()(Index item) const
    {
        to[item] = from[item] * (x[item] > 0 ? 1 : slopes[item % slopeCount]);
    }
};
NL_KERNEL(Bend)

/// The gradients of a factor of x, and of a bias. With no x, only the second.
struct FactorTerm {
    In x;
    In dy;
    bool negativeOnly = false;

    NL_DEVICE Sums operator()(Index element) const
    {
        const float value = x ? x[element] : 0;
        return {.first = dy[element] * (negativeOnly ? atMost(value, 0) : value), .second = dy[element]};
    }
};
using FactorSums = ColumnSums<FactorTerm>;
NL_KERNEL(FactorSums)

/// (from - centre) · factor + bias, with one entry a channel. Any of the three may be null, and `to` may be `from`.
struct Affine {
    In from;
    Out to;
    In centres;
    In factors;
    In biases;
    Index channels = 1;

    NL_DEVICE void operator()(Index item) const
    {
        const Index channel = item % channels;
        to[item] = (from[item] - (centres ? centres[channel] : 0)) * (factors ? factors[channel] : 1) +
                   (biases ? biases[channel] : 0);
    }
};
NL_KERNEL(Affine)

struct Drop {
    In from;
    Out to;
    Chance chance;
    Index perSample = 1;
    /// After how many elements a sample's draws repeat.
    Index period = 1;

    NL_DEVICE void operator()(Index item) const
    {
        const float factor = chance.survival(chance.draws(item / perSample), item % period);
        to[item] = factor == 0 ? 0 : from[item] * factor;
    }
};
NL_KERNEL(Drop)

struct AddNoise {
    In x;
    Out y;
    Chance chance;
    Index perSample = 1;

    NL_DEVICE void operator()(Index item) const
    {
        constexpr float pi = 3.14159265F;
        const Draws draws = chance.draws(item / perSample);
        const auto index = std::uint32_t(item % perSample);
        const float normal =
            sqrtf(-2 * logf(1 - draws.uniform(2 * index))) * sinf(pi * (draws.uniform(2 * index + 1) - 0.5F));
        y[item] = x[item] + chance.strength() * normal;
    }
};
NL_KERNEL(AddNoise)

/// One item an element of one sample, so that a sinusoid is worked out once.
struct AddPositions {
    In x;
    /// Null for sinusoids.
    In table;
    Out y;
    Mask mask;
    Index samples = 1;
    Index width = 1;

    NL_DEVICE void operator()(Index entry) const
    {
        constexpr double longestPeriod = 10000;
        const Index step = entry / width;
        const Index channel = entry % width;
        float wave = 0;
        if (!table) {
            const double angle = double(step) / pow(longestPeriod, double(channel - channel % 2) / double(width));
            wave = float(channel % 2 == 0 ? sin(angle) : cos(angle));
        }
        for (Index sample = 0; sample < samples; ++sample) {
            const Index element = sample * mask.padded * width + entry;
            y[element] = step < mask.steps(sample) ? x[element] + (table ? table[entry] : wave) : 0;
        }
    }
};
NL_KERNEL(AddPositions)

/// One item an entry of the table.
struct PositionGradients {
    In dy;
    Out dTable;
    Mask mask;
    Index samples = 1;
    Index width = 1;

    NL_DEVICE void operator()(Index entry) const
    {
        float sum = 0;
        for (Index sample = 0; sample < samples; ++sample)
            if (entry / width < mask.steps(sample))
                sum += dy[sample * mask.padded * width + entry];
        dTable[entry] = sum;
    }
};
NL_KERNEL(PositionGradients)

/// One item a row.
struct Softmax {
    In x;
    Out y;
    Index channels = 1;
    bool log = false;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index start = row * channels;
        const Normaliser normaliser(x + start, channels, team);
        team.each(channels, [&](Index channel) {
            const float logit = x[start + channel];
            y[start + channel] = log ? normaliser.logShare(logit) : normaliser.share(logit);
        });
    }
};
NL_KERNEL(Softmax)

/// One item a row.
struct SoftmaxGradient {
    In y;
    In dy;
    Out dx;
    Index channels = 1;
    bool log = false;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index start = row * channels;
        const auto ofLogShare = [&](Index channel) { return dy[start + channel] * (log ? 1 : y[start + channel]); };
        const float sum = team.sum(channels, ofLogShare);
        team.each(channels, [&](Index channel) {
            dx[start + channel] = ofLogShare(channel) - sum * (log ? expf(y[start + channel]) : y[start + channel]);
        });
    }
};
NL_KERNEL(SoftmaxGradient)

} // namespace netloom::gpu::kernels
