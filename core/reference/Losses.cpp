#include "reference/Formulas.h"

#include <algorithm>
#include <cmath>

namespace netloom::reference {
namespace {

/// Calls `visit(start, end, logSum)` for the channels of each position; a logit less `logSum` is its log share.
template <class Visit>
void forEachPosition(const Call& call, Visit visit, const Lengths& real = {})
{
    const std::size_t channels = call.input().channels();
    for (std::size_t start = 0; start < call.in[0].size(); start += channels) {
        if (!real.isReal(std::int64_t(start / channels)))
            continue;
        const Numbers logits = call.in[0].subspan(start, channels);
        const double largest = std::ranges::max(logits);
        double sum = 0;
        for (const double logit : logits)
            sum += std::exp(logit - largest);
        visit(start, start + channels, largest + std::log(sum));
    }
}

template <class Visit>
void forEachRealPosition(const Call& call, Visit visit)
{
    forEachPosition(call, visit, call.inputLengths());
}

template <class Visit>
void forEachRealElement(const Call& call, Visit visit)
{
    for (std::int64_t index = 0; index < std::ssize(call.in[0]); ++index)
        if (call.inputLengths().isReal(index / call.input().channels()))
            visit(index);
}

struct ElementLoss {
    double value = 0;
    double byPrediction = 0;
    double byTarget = 0;
};

ElementLoss elementLoss(const op::Loss& loss, double guess, double truth)
{
    if (loss.kind == op::LossKind::Mean)
        return {.value = guess, .byPrediction = 1};
    if (loss.kind == op::LossKind::BinaryCrossEntropy)
        return {.value = std::max(guess, 0.0) - guess * truth + std::log1p(std::exp(-std::abs(guess))),
                .byPrediction = 1 / (1 + std::exp(-guess)) - truth,
                .byTarget = -guess};
    const double error = guess - truth;
    const double sign = error > 0 ? 1 : error < 0 ? -1 : 0;
    const auto symmetric = [](double value, double slope) {
        return ElementLoss{.value = value, .byPrediction = slope, .byTarget = -slope};
    };
    if (loss.kind == op::LossKind::SquaredError)
        return symmetric(error * error, 2 * error);
    if (loss.kind == op::LossKind::AbsoluteError)
        return symmetric(std::abs(error), sign);
    return std::abs(error) < loss.delta ? symmetric(error * error / 2, error)
                                        : symmetric(loss.delta * (std::abs(error) - loss.delta / 2), loss.delta * sign);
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
    if (loss.kind != op::LossKind::CrossEntropy) {
        forEachRealElement(call, [&](std::int64_t index) {
            sum += elementLoss(loss, call.in[0][index], call.in.back()[index]).value;
        });
    } else {
        forEachRealPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
            for (std::size_t index = start; index < end; ++index)
                sum -= emphasis(loss, call, index) * (call.in[0][index] - logSum);
        });
    }
    call.out[0] = sum / call.controls[loss.divisor];
}

void backward(const op::Loss& loss, const Call& call)
{
    const double scale = loss.weight / call.controls[loss.divisor];
    if (loss.kind != op::LossKind::CrossEntropy) {
        forEachRealElement(call, [&](std::int64_t index) {
            const ElementLoss element = elementLoss(loss, call.in[0][index], call.in.back()[index]);
            call.inGradient[0][index] = scale * element.byPrediction;
            if (call.in.size() > 1)
                call.inGradient[1][index] = scale * element.byTarget;
        });
        return;
    }
    forEachRealPosition(call, [&](std::size_t start, std::size_t end, double logSum) {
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

void forward(const op::Metric& metric, const Call& call)
{
    if (metric.kind != op::Metric::Kind::RightClass) {
        forEachRealElement(call, [&](std::int64_t index) {
            const double guess = call.in[0][index];
            const double truth = call.in[1][index];
            call.out[0] += metric.kind == op::Metric::Kind::SquaredError ? std::pow(guess - truth, 2)
                                                                         : double((guess > 0) == (truth > 0.5));
        });
        return;
    }
    forEachRealPosition(call, [&](std::size_t start, std::size_t end, double) {
        std::size_t guess = start;
        std::size_t truth = start;
        for (std::size_t index = start; index < end; ++index) {
            guess = call.in[0][index] > call.in[0][guess] ? index : guess;
            truth = targetShare(call, index) > targetShare(call, truth) ? index : truth;
        }
        call.out[0] += guess == truth ? 1 : 0;
    });
}

void forward(const op::TargetWeight& weighing, const Call& call)
{
    const std::vector<double>& weights = weighing.classWeights;
    forEachRealElement(call, [&](std::int64_t index) {
        const double target = call.in[0][index];
        call.out[0] += call.input().type == DataType::Int32 ? weights[std::size_t(target)]
                                                            : target * weights[index % weights.size()];
    });
}

} // namespace netloom::reference
