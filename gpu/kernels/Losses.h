#pragma once

#include "gpu/kernels/Step.h"
#include "gpu/kernels/Sums.h"

namespace netloom::gpu::kernels {

struct Guesses {
    In prediction;
    /// One of these two is the target.
    In values;
    Array<const std::int32_t> classes;
    Mask mask;
    Index channels = 1;

    NL_DEVICE float target(Index row, Index channel) const
    {
        return classes ? float(classes[row] == channel) : values[row * channels + channel];
    }
};

/// Where a loss's gradients go. Either may be null.
struct LossGradients {
    Out dPrediction;
    Out dTarget;
    Array<const double> divisor;
    double weight = 1;

    NL_DEVICE float scale() const { return float(weight / divisor[0]); }
    NL_DEVICE void give(Index element, float ofPrediction, float ofTarget) const
    {
        if (dPrediction)
            dPrediction[element] = ofPrediction;
        if (dTarget)
            dTarget[element] = ofTarget;
    }
};

struct CrossEntropy {
    Guesses guesses;
    /// Null for all ones.
    In classWeights;
    float smoothing = 0;

    NL_DEVICE float weight(Index channel) const { return classWeights ? classWeights[channel] : 1; }
    /// The factor of one log share in the loss.
    NL_DEVICE float emphasis(Index row, Index channel) const
    {
        return weight(channel) * ((1 - smoothing) * guesses.target(row, channel) + smoothing / float(guesses.channels));
    }

    NL_DEVICE Sums operator()(Index row, const Team& team) const
    {
        if (!guesses.mask.isReal(row))
            return {};
        const In logits = guesses.prediction + row * guesses.channels;
        const Normaliser normaliser(logits, guesses.channels, team);
        return {.first = -team.sum(guesses.channels, [&](Index channel) {
            return emphasis(row, channel) * normaliser.logShare(logits[channel]);
        })};
    }
};
using CrossEntropySums = RowSums<CrossEntropy>;
NL_KERNEL(CrossEntropySums)

/// One item a row.
struct CrossEntropyGradient {
    CrossEntropy loss;
    LossGradients gradients;

    NL_DEVICE void operator()(Index row, const Team& team) const
    {
        const Index channels = loss.guesses.channels;
        const Index start = row * channels;
        if (!loss.guesses.mask.isReal(row)) {
            team.each(channels, [&](Index channel) { gradients.give(start + channel, 0, 0); });
            return;
        }
        const In logits = loss.guesses.prediction + start;
        const Normaliser normaliser(logits, channels, team);
        const float total = team.sum(channels, [&](Index channel) { return loss.emphasis(row, channel); });
        const float scale = gradients.scale();
        team.each(channels, [&](Index channel) {
            const float logShare = normaliser.logShare(logits[channel]);
            gradients.give(start + channel, scale * (total * expf(logShare) - loss.emphasis(row, channel)),
                           -scale * loss.weight(channel) * (1 - loss.smoothing) * logShare);
        });
    }
};
NL_KERNEL(CrossEntropyGradient)

/// The losses that compare element with element.
struct ElementLoss {
    struct Result {
        double value = 0;
        float byPrediction = 0;
        float byTarget = 0;
    };

    Guesses guesses;
    op::LossKind kind = op::LossKind::SquaredError;
    float delta = 1;

    NL_DEVICE Result at(Index element) const
    {
        if (!guesses.mask.isReal(element / guesses.channels))
            return {};
        const float guess = guesses.prediction[element];
        const float truth = guesses.values[element];
        if (kind == op::LossKind::Mean)
            return {.value = guess, .byPrediction = 1};
        if (kind == op::LossKind::BinaryCrossEntropy)
            return {.value = atLeast(guess, 0) - guess * truth + softplus(-fabsf(guess)),
                    .byPrediction = sigmoid(guess) - truth,
                    .byTarget = -guess};
        const float error = guess - truth;
        const auto symmetric = [](double value, float slope) {
            return Result{.value = value, .byPrediction = slope, .byTarget = -slope};
        };
        if (kind == op::LossKind::SquaredError)
            return symmetric(double(error) * error, 2 * error);
        if (kind == op::LossKind::AbsoluteError)
            return symmetric(fabsf(error), signOf(error));
        return fabsf(error) < delta ? symmetric(error * error / 2, error)
                                    : symmetric(delta * (fabsf(error) - delta / 2), delta * signOf(error));
    }

    NL_DEVICE Sums operator()(Index element) const { return {.first = at(element).value}; }
};
using ElementLossSums = ColumnSums<ElementLoss>;
NL_KERNEL(ElementLossSums)

/// One item an element.
struct ElementLossGradient {
    ElementLoss loss;
    LossGradients gradients;

    NL_DEVICE void operator()(Index item) const
    {
        const ElementLoss::Result result = loss.at(item);
        const float scale = gradients.scale();
        gradients.give(item, scale * result.byPrediction, scale * result.byTarget);
    }
};
NL_KERNEL(ElementLossGradient)

struct RightClass {
    Guesses guesses;

    template <class Value>
    NL_DEVICE Index firstLargest(const Team& team, Value value) const
    {
        const Index count = guesses.channels;
        const float largest =
            team.reduce(count, -INFINITY, value, [](float left, float right) { return fmaxf(left, right); });
        return team.reduce(
            count, count, [&](Index channel) { return value(channel) == largest ? channel : count; },
            [](Index left, Index right) { return atMost(left, right); });
    }

    NL_DEVICE Sums operator()(Index row, const Team& team) const
    {
        if (!guesses.mask.isReal(row))
            return {};
        const Index guess =
            firstLargest(team, [&](Index channel) { return guesses.prediction[row * guesses.channels + channel]; });
        const Index truth = guesses.classes
                                ? guesses.classes[row]
                                : firstLargest(team, [&](Index channel) { return guesses.target(row, channel); });
        return {.first = double(guess == truth)};
    }
};
using RightClassSums = RowSums<RightClass>;
NL_KERNEL(RightClassSums)

struct RightSide {
    Guesses guesses;

    NL_DEVICE Sums operator()(Index element) const
    {
        return {.first = double(guesses.mask.isReal(element / guesses.channels) &&
                                (guesses.prediction[element] > 0) == (guesses.values[element] > 0.5F))};
    }
};
using RightSideSums = ColumnSums<RightSide>;
NL_KERNEL(RightSideSums)

/// Over the target's own elements; there is no prediction.
struct TargetWeight {
    Guesses guesses;
    Array<const double> classWeights;

    NL_DEVICE Sums operator()(Index element) const
    {
        if (!guesses.mask.isReal(element / guesses.channels))
            return {};
        return {.first = guesses.classes ? classWeights[guesses.classes[element]]
                                         : guesses.values[element] * classWeights[element % guesses.channels]};
    }
};
using TargetWeightSums = ColumnSums<TargetWeight>;
NL_KERNEL(TargetWeightSums)

} // namespace netloom::gpu::kernels
