#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

enum Input { X, Weight, Bias, RunningMean, RunningVariance };

/// Elements that are standardised together.
struct Set {
    std::vector<std::size_t> members;
    double mean = 0;
    double variance = 0;
    /// With the members on other ranks.
    double count = 0;
};

/// The three norms differ only in which elements they put in one set.
struct Norm {
    std::vector<Set> sets;
    double epsilon = 0;
    bool centred = true;
    /// False where the moments are given, so that no gradient passes through them.
    bool measured = true;
};

/// `setOf(row, channel)` numbers the sets.
template <class SetOf>
Norm measure(const Call& call, Norm norm, std::int64_t count, SetOf setOf)
{
    norm.sets.resize(count);
    const std::int64_t channels = call.input().channels();
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        if (call.inputLengths().isReal(index / channels))
            norm.sets[setOf(index / channels, index % channels)].members.push_back(index);
    for (Set& set : norm.sets) {
        set.count = double(set.members.size());
        for (const std::size_t index : set.members)
            set.mean += norm.centred ? call.in[X][index] / double(set.members.size()) : 0;
        for (const std::size_t index : set.members)
            set.variance += std::pow(call.in[X][index] - set.mean, 2) / double(set.members.size());
    }
    return norm;
}

using Sums = op::BatchNorm::Sums;

void sumOverRanks(const Call& call, std::span<Sums> sums)
{
    call.ranks->sum(std::as_writable_bytes(sums).data(), std::ssize(sums) * op::BatchNorm::sumsPerChannel);
}

void poolMoments(Norm& norm, const Call& call, bool isForward)
{
    const std::span sums(reinterpret_cast<Sums*>(call.saved), norm.sets.size());
    for (std::size_t channel = 0; isForward && channel < sums.size(); ++channel) {
        const Set& set = norm.sets[channel];
        sums[channel] = {.rows = set.count,
                         .first = set.count * set.mean,
                         .second = set.count * (set.variance + set.mean * set.mean)};
    }
    if (isForward)
        sumOverRanks(call, sums);
    for (std::size_t channel = 0; channel < sums.size(); ++channel) {
        Set& set = norm.sets[channel];
        set.count = sums[channel].rows;
        set.mean = sums[channel].first / set.count;
        set.variance = std::max(sums[channel].second / set.count - set.mean * set.mean, 0.0);
    }
}

Norm normOf(const op::BatchNorm& op, const Call& call, bool isForward)
{
    Norm norm = measure(call, {.epsilon = op.epsilon, .measured = call.request.training && !op.frozen},
                        call.input().channels(), [](std::int64_t, std::int64_t channel) { return channel; });
    for (std::size_t channel = 0; !norm.measured && channel < norm.sets.size(); ++channel) {
        norm.sets[channel].mean = call.in[RunningMean][channel];
        norm.sets[channel].variance = call.in[RunningVariance][channel];
    }
    if (op.spansRanks)
        poolMoments(norm, call, isForward);
    return norm;
}

Norm normOf(const op::LayerNorm& op, const Call& call)
{
    return measure(call, {.epsilon = op.epsilon, .centred = op.centred}, call.input().rows(),
                   [](std::int64_t row, std::int64_t) { return row; });
}

Norm normOf(const op::GroupNorm& op, const Call& call)
{
    const Operand& x = call.input();
    return measure(call, {.epsilon = op.epsilon}, x.samples * op.groups, [&](std::int64_t row, std::int64_t channel) {
        return row / x.positions() * op.groups + channel / (x.channels() / op.groups);
    });
}

double ofChannel(const Call& call, Input input, std::size_t index, double absent)
{
    return call.in.size() > input ? call.in[input][index % call.in[input].size()] : absent;
}

void apply(const Norm& norm, const Call& call)
{
    for (const Set& set : norm.sets)
        for (const std::size_t index : set.members)
            call.out[index] = (call.in[X][index] - set.mean) / std::sqrt(set.variance + norm.epsilon) *
                                  ofChannel(call, Weight, index, 1) +
                              ofChannel(call, Bias, index, 0);
}

void differentiate(const Norm& norm, const Call& call)
{
    const std::size_t channels = call.input().channels();
    for (const Set& set : norm.sets) {
        const double deviation = std::sqrt(set.variance + norm.epsilon);
        const auto normalised = [&](std::size_t index) { return (call.in[X][index] - set.mean) / deviation; };
        const auto passed = [&](std::size_t index) {
            return call.outGradient[index] * ofChannel(call, Weight, index, 1);
        };
        double throughMean = 0;
        double throughVariance = 0;
        for (const std::size_t index : set.members) {
            const double share = norm.measured ? 1 / set.count : 0;
            throughMean += norm.centred ? share * passed(index) : 0;
            throughVariance += share * passed(index) * normalised(index);
            if (call.in.size() > Weight)
                call.inGradient[Weight][index % channels] += call.outGradient[index] * normalised(index);
            if (call.in.size() > Bias)
                call.inGradient[Bias][index % channels] += call.outGradient[index];
        }
        for (const std::size_t index : set.members)
            call.inGradient[X][index] = (passed(index) - throughMean - normalised(index) * throughVariance) / deviation;
    }
}

/// The other ranks' gradients pass through the moments too. The parameters' gradients are this rank's sums.
void addOtherRanks(const Norm& norm, const Call& call)
{
    std::vector<Sums> sums;
    sums.reserve(norm.sets.size());
    for (std::size_t channel = 0; channel < norm.sets.size(); ++channel)
        sums.push_back({.rows = double(norm.sets[channel].members.size()),
                        .first = call.inGradient[Bias][channel],
                        .second = call.inGradient[Weight][channel]});
    sumOverRanks(call, sums);
    for (std::size_t channel = 0; channel < sums.size(); ++channel) {
        const Set& set = norm.sets[channel];
        const double deviation = std::sqrt(set.variance + norm.epsilon);
        const double plain = sums[channel].first - call.inGradient[Bias][channel];
        const double weighted = sums[channel].second - call.inGradient[Weight][channel];
        for (const std::size_t index : set.members)
            call.inGradient[X][index] -= call.in[Weight][channel] / deviation / set.count *
                                         (plain + weighted * (call.in[X][index] - set.mean) / deviation);
    }
}

/// Calls `visit(neighbour)` for each element in the window of the one at `index`.
template <class Visit>
void forEachNeighbour(const op::ResponseNorm& norm, const Call& call, std::int64_t index, Visit visit)
{
    const std::int64_t channel = index % call.input().channels();
    const std::int64_t last = std::min(channel + (norm.size - 1) / 2, call.input().channels() - 1);
    for (std::int64_t other = std::max<std::int64_t>(channel - norm.size / 2, 0); other <= last; ++other)
        visit(index - channel + other);
}

double responseBase(const op::ResponseNorm& norm, const Call& call, std::int64_t index)
{
    double squares = 0;
    forEachNeighbour(norm, call, index, [&](std::int64_t other) { squares += std::pow(call.in[X][other], 2); });
    return norm.k + norm.alpha * squares / double(norm.size);
}

} // namespace

void forward(const op::BatchNorm& norm, const Call& call)
{
    apply(normOf(norm, call, true), call);
}

void backward(const op::BatchNorm& norm, const Call& call)
{
    const Norm channels = normOf(norm, call, false);
    differentiate(channels, call);
    if (norm.spansRanks)
        addOtherRanks(channels, call);
    for (std::size_t channel = 0; channel < channels.sets.size(); ++channel) {
        const Set& set = channels.sets[channel];
        call.inGradient[RunningMean][channel] = norm.momentum * set.mean;
        call.inGradient[RunningVariance][channel] =
            norm.momentum * set.variance * set.count / std::max(set.count - 1, 1.0);
    }
}

void forward(const op::LayerNorm& norm, const Call& call)
{
    apply(normOf(norm, call), call);
}

void backward(const op::LayerNorm& norm, const Call& call)
{
    differentiate(normOf(norm, call), call);
}

void forward(const op::GroupNorm& norm, const Call& call)
{
    apply(normOf(norm, call), call);
}

void backward(const op::GroupNorm& norm, const Call& call)
{
    differentiate(normOf(norm, call), call);
}

void forward(const op::ResponseNorm& norm, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        call.out[index] = call.in[X][index] * std::pow(responseBase(norm, call, index), -norm.beta);
}

void backward(const op::ResponseNorm& norm, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index) {
        const double base = responseBase(norm, call, index);
        const double passed = call.outGradient[index] * std::pow(base, -norm.beta);
        call.inGradient[X][index] += passed;
        forEachNeighbour(norm, call, index, [&](std::int64_t other) {
            call.inGradient[X][other] -=
                passed * call.in[X][index] * norm.beta / base * 2 * norm.alpha / double(norm.size) * call.in[X][other];
        });
    }
}

} // namespace netloom::reference
