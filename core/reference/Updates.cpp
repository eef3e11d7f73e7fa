#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

using enum op::Update::Input;

double sumSquares(const std::vector<op::Range>& ranges, Numbers numbers)
{
    double sum = 0;
    for (const op::Range& range : ranges)
        for (const double number : numbers.subspan(range.offset, range.count))
            sum += number * number;
    return sum;
}

/// Advances one weight's state, and gives the direction that it moves against.
double direction(const op::Optimizer& optimizer, const Call& call, std::size_t index, double gradient)
{
    const auto state = [&](op::Update::Input plane) -> double& { return call.in[plane][index]; };
    const auto blend = [&](op::Update::Input plane, double decay, double value) {
        return state(plane) = decay * state(plane) + (1 - decay) * value;
    };
    const auto withMomentum = [&](op::Update::Input plane, double value) {
        return optimizer.momentum == 0 ? value : state(plane) = optimizer.momentum * state(plane) + value;
    };
    const auto meanSquare = [&] { return blend(FirstState, optimizer.squareDecay, gradient * gradient); };
    const double epsilon = optimizer.epsilon;

    using enum op::Optimizer::Kind;
    switch (optimizer.kind) {
    case Sgd: {
        const double velocity = withMomentum(FirstState, gradient);
        return optimizer.nesterov ? gradient + optimizer.momentum * velocity : velocity;
    }
    case RmsProp:
        return withMomentum(SecondState, gradient / (std::sqrt(meanSquare()) + epsilon));
    case Adagrad:
        return gradient / (std::sqrt(state(FirstState) += gradient * gradient) + epsilon);
    case Adadelta: {
        const double change = gradient * std::sqrt((state(SecondState) + epsilon) / (meanSquare() + epsilon));
        blend(SecondState, optimizer.squareDecay, change * change);
        return change;
    }
    case Adam:
    case AdamW:
        break;
    }
    const auto steps = double(call.step->step + 1);
    return blend(SecondState, optimizer.meanDecay, gradient) / (1 - std::pow(optimizer.meanDecay, steps)) /
           (std::sqrt(meanSquare() / (1 - std::pow(optimizer.squareDecay, steps))) + epsilon);
}

} // namespace

void forward(const op::Accumulate&, const Call& call)
{
    for (std::size_t index = 0; index < call.in[0].size(); ++index)
        call.in[0][index] += call.in[1][index];
}

void forward(const op::SumSquares& sum, const Call& call)
{
    call.out[0] = sumSquares(sum.gradients, call.in[0]);
    call.out[1] = sumSquares(sum.statistics, call.in[0]);
}

void forward(const op::Update& update, const Call& call)
{
    for (const op::Update::Learned& part : update.learned) {
        const op::Update::Rule& rule = update.rules[part.rule];
        const double decay = call.controls[rule.weightDecay];
        const bool decoupled = rule.optimizer.kind == op::Optimizer::Kind::AdamW;
        for (std::int64_t index = part.range.offset; index < part.range.offset + part.range.count; ++index) {
            double& weight = call.in[Weights][index];
            const double sign = weight > 0 ? 1 : weight < 0 ? -1 : 0;
            const double clipped = std::clamp(call.in[Gradients][index] * call.controls[update.gradientScale],
                                              -update.gradientLimit, update.gradientLimit);
            const double gradient = clipped + ((decoupled ? 0 : decay) + part.l2) * weight + part.l1 * sign;
            weight -= call.controls[rule.learningRate] * part.rateMultiplier *
                      (direction(rule.optimizer, call, index, gradient) + (decoupled ? decay * weight : 0));
        }
    }
    for (const auto& [range, keep] : update.blended)
        for (std::int64_t index = range.offset; index < range.offset + range.count; ++index)
            call.in[Weights][index] = (keep == 0 ? 0 : keep * call.in[Weights][index]) + call.in[Gradients][index];
}

} // namespace netloom::reference
