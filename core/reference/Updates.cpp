#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

enum UpdateInput { Weights, Gradients, FirstState, SecondState };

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
    if (optimizer.stateCount() == 0)
        return gradient;
    double& first = call.in[FirstState][index];
    if (optimizer.kind == op::Optimizer::Kind::Sgd) {
        first = optimizer.momentum * first + gradient;
        return optimizer.nesterov ? gradient + optimizer.momentum * first : first;
    }
    double& second = call.in[SecondState][index];
    first = optimizer.beta1 * first + (1 - optimizer.beta1) * gradient;
    second = optimizer.beta2 * second + (1 - optimizer.beta2) * gradient * gradient;
    const auto steps = double(call.step->step + 1);
    return first / (1 - std::pow(optimizer.beta1, steps)) /
           (std::sqrt(second / (1 - std::pow(optimizer.beta2, steps))) + optimizer.epsilon);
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
        for (std::int64_t index = part.range.offset; index < part.range.offset + part.range.count; ++index) {
            double& weight = call.in[Weights][index];
            const double sign = weight > 0 ? 1 : weight < 0 ? -1 : 0;
            const double gradient =
                call.in[Gradients][index] + (call.controls[update.weightDecay] + part.l2) * weight + part.l1 * sign;
            weight -= call.controls[update.learningRate] * part.rateMultiplier *
                      direction(update.optimizer, call, index, gradient);
        }
    }
    for (const op::Update::Blended& part : update.blended)
        for (std::int64_t index = part.range.offset; index < part.range.offset + part.range.count; ++index)
            call.in[Weights][index] = part.keep * call.in[Weights][index] + call.in[Gradients][index];
}

} // namespace netloom::reference
