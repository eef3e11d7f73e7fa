#include "backend/Geometry.h"
#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

/// Calls `visit(x, y, share)` for each input element that has a share in an output element.
/// `forEachPosition(outputPosition, action)` lists a window's input positions, and `cells` counts them.
template <class Positions, class Cells, class Visit>
void forEachShare(op::Reduction reduction, const Call& call, Positions forEachPosition, Cells cells, Visit visit)
{
    const std::int64_t channels = call.input().channels();
    const std::int64_t inputPositions = call.input().positions();
    const std::int64_t outputPositions = call.output().positions();
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
        const std::int64_t sample = y / channels / outputPositions;
        const std::int64_t window = y / channels % outputPositions;
        std::int64_t best = -1;
        forEachPosition(window, [&](std::int64_t position) {
            const std::int64_t x = (sample * inputPositions + position) * channels + y % channels;
            if (reduction == op::Reduction::Average)
                visit(x, y, 1 / double(cells(window)));
            else if (best < 0 || call.in[0][x] > call.in[0][best] || std::isnan(call.in[0][x]))
                best = x;
        });
        if (best >= 0)
            visit(best, y, 1.0);
    }
}

template <class Visit>
void forEachShare(const op::Pool& pool, const Call& call, Visit visit)
{
    const Geometry geometry(pool.window, call.input().shape, call.output().shape);
    const auto positions = [&](std::int64_t window, auto action) {
        geometry.forEachTap(window, [&](std::int64_t, std::int64_t position) { action(position); });
    };
    const auto cells = [&](std::int64_t window) { return geometry.cells(window, pool.countPadding); };
    forEachShare(pool.reduction, call, positions, cells, visit);
}

template <class Visit>
void forEachShare(const op::GlobalPool& pool, const Call& call, Visit visit)
{
    const std::int64_t count = call.input().positions();
    const auto positions = [&](std::int64_t, auto action) {
        for (std::int64_t position = 0; position < count; ++position)
            action(position);
    };
    forEachShare(pool.reduction, call, positions, [&](std::int64_t) { return count; }, visit);
}

auto gather(const Call& call)
{
    return [&](std::int64_t x, std::int64_t y, double share) { call.out[y] += share * call.in[0][x]; };
}

auto scatter(const Call& call)
{
    return [&](std::int64_t x, std::int64_t y, double share) { call.inGradient[0][x] += share * call.outGradient[y]; };
}

enum BatchNormInput { X, Weight, Bias, RunningMean, RunningVariance };

struct Moments {
    double mean = 0;
    double variance = 0;
};

bool usesBatch(const op::BatchNorm& norm, const Call& call)
{
    return call.request.training && !norm.frozen;
}

Moments momentsOf(const op::BatchNorm& norm, const Call& call, std::size_t channel)
{
    if (!usesBatch(norm, call))
        return {.mean = call.in[RunningMean][channel], .variance = call.in[RunningVariance][channel]};
    const std::size_t channels = call.in[Weight].size();
    const auto count = double(call.input().rows());
    Moments moments;
    for (std::size_t index = channel; index < call.out.size(); index += channels)
        moments.mean += call.in[X][index] / count;
    for (std::size_t index = channel; index < call.out.size(); index += channels)
        moments.variance += std::pow(call.in[X][index] - moments.mean, 2) / count;
    return moments;
}

} // namespace

void forward(const op::Pool& pool, const Call& call)
{
    forEachShare(pool, call, gather(call));
}

void backward(const op::Pool& pool, const Call& call)
{
    forEachShare(pool, call, scatter(call));
}

void forward(const op::GlobalPool& pool, const Call& call)
{
    forEachShare(pool, call, gather(call));
}

void backward(const op::GlobalPool& pool, const Call& call)
{
    forEachShare(pool, call, scatter(call));
}

void forward(const op::BatchNorm& norm, const Call& call)
{
    const std::size_t channels = call.in[Weight].size();
    for (std::size_t channel = 0; channel < channels; ++channel) {
        const auto [mean, variance] = momentsOf(norm, call, channel);
        for (std::size_t index = channel; index < call.out.size(); index += channels)
            call.out[index] =
                (call.in[X][index] - mean) / std::sqrt(variance + norm.epsilon) * call.in[Weight][channel] +
                call.in[Bias][channel];
    }
}

void backward(const op::BatchNorm& norm, const Call& call)
{
    const std::size_t channels = call.in[Weight].size();
    const auto count = double(call.input().rows());
    for (std::size_t channel = 0; channel < channels; ++channel) {
        const Moments moments = momentsOf(norm, call, channel);
        const double deviation = std::sqrt(moments.variance + norm.epsilon);
        const auto normalised = [&](std::size_t index) { return (call.in[X][index] - moments.mean) / deviation; };
        double& weightGradient = call.inGradient[Weight][channel];
        double& biasGradient = call.inGradient[Bias][channel];
        for (std::size_t index = channel; index < call.out.size(); index += channels) {
            weightGradient += call.outGradient[index] * normalised(index);
            biasGradient += call.outGradient[index];
        }
        for (std::size_t index = channel; index < call.out.size(); index += channels) {
            const double throughMoments =
                usesBatch(norm, call) ? (biasGradient + normalised(index) * weightGradient) / count : 0;
            call.inGradient[X][index] =
                (call.outGradient[index] - throughMoments) * call.in[Weight][channel] / deviation;
        }
        call.inGradient[RunningMean][channel] = norm.momentum * moments.mean;
        call.inGradient[RunningVariance][channel] = norm.momentum * moments.variance * count / (count - 1);
    }
}

} // namespace netloom::reference
