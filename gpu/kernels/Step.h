#pragma once

#include "backend/Backend.h"
#include "gpu/kernels/Body.h"
#include "ops/Functions.h"

/// What varies by step, as bodies read it.
namespace netloom::gpu::kernels {

/// `Lengths`, with its table on the device.
struct Mask {
    /// Null where T does not vary.
    Array<const std::int32_t> lengths;
    Index padded = 1;
    Index positionsPerStep = 1;

    NL_DEVICE Index steps(Index sample) const { return lengths ? lengths[sample] : padded; }
    NL_DEVICE Index positions(Index sample) const { return steps(sample) * positionsPerStep; }
    NL_DEVICE bool isReal(Index row) const
    {
        const Index perSample = padded * positionsPerStep;
        return !lengths || row % perSample < positions(row / perSample);
    }
};

/// A layer's random draws, and the control that says how strongly they act.
struct Chance {
    Array<const StepData> step;
    /// Null at inference.
    Array<const double> control;
    std::uint64_t stream = 0;

    NL_DEVICE float strength() const { return control ? float(control[0]) : 0; }
    NL_DEVICE Draws draws(Index sample) const { return step[0].draws(stream, sample); }
    /// What dropout multiplies by.
    NL_DEVICE float survival(const Draws& draws, Index index) const
    {
        return draws.uniform(std::uint32_t(index)) < strength() ? 0 : 1 / (control ? float(1 - control[0]) : 1);
    }
};

/// Unlike `std::min` and its kin, these take no references, which device code cannot form to constants. They keep a NaN
/// in their first argument.
template <class Number>
constexpr Number atLeast(Number value, std::type_identity_t<Number> least)
{
    return value < least ? least : value;
}

template <class Number>
constexpr Number atMost(Number value, std::type_identity_t<Number> most)
{
    return value > most ? most : value;
}

constexpr float signOf(float value)
{
    return value > 0 ? 1.0F : value < 0 ? -1.0F : 0.0F;
}

NL_DEVICE inline float sigmoid(float x)
{
    return 1 / (1 + expf(-x));
}

NL_DEVICE inline float softplus(float x)
{
    return atLeast(x, 0) + log1pf(expf(-fabsf(x)));
}

/// What turns a row of logits into shares, with the largest logit taken out so that nothing overflows.
struct Normaliser {
    float largest = 0;
    float logSum = 0;

    NL_DEVICE Normaliser(In logits, Index count, const Team& team)
    {
        largest = team.reduce(
            count, -INFINITY, [&](Index index) { return logits[index]; },
            [](float left, float right) { return fmaxf(left, right); });
        logSum = logf(team.sum(count, [&](Index index) { return expf(logits[index] - largest); }));
    }

    NL_DEVICE float logShare(float logit) const { return logit - largest - logSum; }
    NL_DEVICE float share(float logit) const { return expf(logShare(logit)); }
};

} // namespace netloom::gpu::kernels
