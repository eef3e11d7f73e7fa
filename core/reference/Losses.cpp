#include "reference/Formulas.h"

#include <algorithm>
#include <cmath>

namespace netloom::reference {
namespace {

/// Calls `visit(start, end, logSum)` for the channels of each position; a logit less `logSum` is its log share.
template <class Visit>
void forEachPosition(const Call& call, Visit visit)
{
    const std::size_t channels = call.input().channels();
    for (std::size_t start = 0; start < call.in[0].size(); start += channels) {
        const Numbers logits = call.in[0].subspan(start, channels);
        const double largest = std::ranges::max(logits);
        double sum = 0;
        for (const double logit : logits)
            sum += std::exp(logit - largest);
        visit(start, start + channels, largest + std::log(sum));
    }
}

/// The target's share for one logit.
double targetShare(const Call& call, std::size_t index)
{
    const std::size_t classes = call.input().channels();
    if (call.input(1).type == DataType::Int32)
        return call.in[1][index / classes] == double(index % classes) ? 1 : 0;
    return call.in[1][index];
}

double classWeight(const op::Loss& loss, std::size_t index)
{
    return loss.classWeights.empty() ? 1 : loss.classWeights[index % loss.classWeights.size()];
}

/// The factor of one log share in the loss.
double emphasis(const op::Loss& loss, const Call& call, std::size_t index)
{
    return classWeight(loss, index) *
           ((1 - loss.smoothing) * targetShare(call, index) + loss.smoothing / double(call.input().channels()));
}

} // namespace

void forward(const op::Softmax& softmax, const Call& call)
{
    forEachPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
        for (std::size_t index = start; index < end; ++index)
            call.out[index] = softmax.log ? call.in[0][index] - logSum : std::exp(call.in[0][index] - logSum);
    });
}

void backward(const op::Softmax& softmax, const Call& call)
{
    forEachPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
        const auto ofLogShare = [&](std::size_t index) {
            return call.outGradient[index] * (softmax.log ? 1 : call.out[index]);
        };
        double sum = 0;
        for (std::size_t index = start; index < end; ++index)
            sum += ofLogShare(index);
        for (std::size_t index = start; index < end; ++index)
            call.inGradient[0][index] = ofLogShare(index) - std::exp(call.in[0][index] - logSum) * sum;
    });
}

void forward(const op::Loss& loss, const Call& call)
{
    double sum = 0;
    if (loss.kind == op::LossKind::SquaredError) {
        for (std::size_t index = 0; index < call.in[0].size(); ++index)
            sum += std::pow(call.in[0][index] - call.in[1][index], 2);
    } else {
        forEachPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
            for (std::size_t index = start; index < end; ++index)
                sum -= emphasis(loss, call, index) * (call.in[0][index] - logSum);
        });
    }
    call.out[0] = sum / call.controls[loss.divisor];
}

void backward(const op::Loss& loss, const Call& call)
{
    const double scale = loss.weight / call.controls[loss.divisor];
    if (loss.kind == op::LossKind::SquaredError) {
        for (std::size_t index = 0; index < call.in[0].size(); ++index) {
            call.inGradient[0][index] = scale * 2 * (call.in[0][index] - call.in[1][index]);
            call.inGradient[1][index] = -call.inGradient[0][index];
        }
        return;
    }
    forEachPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
        double total = 0;
        for (std::size_t index = start; index < end; ++index)
            total += emphasis(loss, call, index);
        for (std::size_t index = start; index < end; ++index) {
            const double logShare = call.in[0][index] - logSum;
            call.inGradient[0][index] = scale * (total * std::exp(logShare) - emphasis(loss, call, index));
            if (call.input(1).type != DataType::Int32)
                call.inGradient[1][index] = -scale * classWeight(loss, index) * (1 - loss.smoothing) * logShare;
        }
    });
}

void forward(const op::CountCorrect&, const Call& call)
{
    forEachPosition(call, [&](std::size_t start, std::size_t end, double) {
        std::size_t guess = start;
        std::size_t truth = start;
        for (std::size_t index = start; index < end; ++index) {
            guess = call.in[0][index] > call.in[0][guess] ? index : guess;
            truth = targetShare(call, index) > targetShare(call, truth) ? index : truth;
        }
        call.out[0] += guess == truth ? 1 : 0;
    });
}

} // namespace netloom::reference
