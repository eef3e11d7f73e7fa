#pragma once

#include "gpu/kernels/Step.h"
#include "gpu/kernels/Sums.h"

/// Work on the flat buffers of the parameter store, all parameters in one launch.
namespace netloom::gpu::kernels {

/// A short run of elements, which one team takes.
struct Stretch {
    Index offset = 0;
    std::int32_t count = 0;
    /// Which treatment it gets.
    std::int32_t part = 0;
};

/// Part 0 goes into the first sum, and part 1 into the second.
struct SquaresTerm {
    In values;
    Array<const Stretch> stretches;

    NL_DEVICE Sums operator()(Index row, const Team& team) const
    {
        const Stretch stretch = stretches[row];
        const double sum = team.sum(stretch.count, [&](Index index) {
            const double value = values[stretch.offset + index];
            return value * value;
        });
        return stretch.part == 0 ? Sums{.first = sum} : Sums{.second = sum};
    }
};
using SquareSums = RowSums<SquaresTerm>;
NL_KERNEL(SquareSums)

/// A running mean. Its numbers are worked out in double precision, since 1 - 0.999 is poor in float.
struct Decay {
    float kept = 0;
    float fresh = 1;
    float logKept = 0;

    NL_DEVICE float blend(float& mean, float value) const { return mean = kept * mean + fresh * value; }
    /// The weight that the first `steps` values have in it.
    NL_DEVICE float filled(Index steps) const { return -expm1f(float(steps) * logKept); }
};

/// How one parameter changes. Every field has four bytes, so that it has no padding.
struct Treatment {
    /// False blends statistics, by `keep` alone.
    std::int32_t learns = 0;
    float keep = 0;
    op::Optimizer::Kind kind = op::Optimizer::Kind::Adam;
    std::int32_t nesterov = 0;
    float momentum = 0;
    Decay mean;
    Decay square;
    float epsilon = 0;
    op::Control learningRate = 0;
    op::Control weightDecay = 0;
    float l1 = 0;
    float l2 = 0;
    float rateMultiplier = 1;
};

/// One item a stretch.
struct UpdateWeights {
    Out weights;
    In gradients;
    Out firstState;
    Out secondState;
    Array<const Stretch> stretches;
    Array<const Treatment> treatments;
    Array<const StepData> step;
    Array<const double> controls;
    op::Control gradientScale = 0;
    float gradientLimit = 0;

    /// Advances one weight's state, and gives the direction that it moves against.
    NL_DEVICE float direction(const Treatment& rule, Index index, float gradient, Index steps) const
    {
        const auto withMomentum = [&](Out state, float value) {
            return rule.momentum == 0 ? value : state[index] = rule.momentum * state[index] + value;
        };
        const auto meanSquare = [&] { return rule.square.blend(firstState[index], gradient * gradient); };
        using Kind = op::Optimizer::Kind;
        switch (rule.kind) {
        case Kind::Sgd: {
            const float velocity = withMomentum(firstState, gradient);
            return rule.nesterov ? gradient + rule.momentum * velocity : velocity;
        }
        case Kind::RmsProp:
            return withMomentum(secondState, gradient / (sqrtf(meanSquare()) + rule.epsilon));
        case Kind::Adagrad:
            return gradient / (sqrtf(firstState[index] += gradient * gradient) + rule.epsilon);
        case Kind::Adadelta: {
            const float change = gradient * sqrtf((secondState[index] + rule.epsilon) / (meanSquare() + rule.epsilon));
            rule.square.blend(secondState[index], change * change);
            return change;
        }
        case Kind::Adam:
        case Kind::AdamW:
            break;
        }
        return rule.mean.blend(secondState[index], gradient) / rule.mean.filled(steps) /
               (sqrtf(meanSquare() / rule.square.filled(steps)) + rule.epsilon);
    }

    NL_DEVICE void operator()(Index item, const Team& team) const
    {
        const Stretch stretch = stretches[item];
        const Treatment rule = treatments[stretch.part];
        if (!rule.learns) {
            team.each(stretch.count, [&](Index place) {
                const Index index = stretch.offset + place;
                weights[index] = (rule.keep == 0 ? 0 : rule.keep * weights[index]) + gradients[index];
            });
            return;
        }
        const auto scale = float(controls[gradientScale]);
        const auto decay = float(controls[rule.weightDecay]);
        const float rate = float(controls[rule.learningRate]) * rule.rateMultiplier;
        const bool decoupled = rule.kind == op::Optimizer::Kind::AdamW;
        const Index steps = step[0].step + 1;
        team.each(stretch.count, [&](Index place) {
            const Index index = stretch.offset + place;
            const float weight = weights[index];
            const float gradient = atMost(atLeast(gradients[index] * scale, -gradientLimit), gradientLimit) +
                                   ((decoupled ? 0 : decay) + rule.l2) * weight + rule.l1 * signOf(weight);
            weights[index] =
                weight - rate * (direction(rule, index, gradient, steps) + (decoupled ? decay * weight : 0));
        });
    }
};
NL_KERNEL(UpdateWeights)

} // namespace netloom::gpu::kernels
