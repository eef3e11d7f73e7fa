#include "reference/Formulas.h"

#include <algorithm>
#include <cmath>

namespace netloom::reference {
namespace {

void drop(const op::Dropout& dropout, const Call& call, Numbers from, Numbers to)
{
    const double rate = call.request.training ? call.controls[dropout.rate] : 0;
    const std::int64_t perSample = call.input().shape.elements();
    const std::int64_t period = dropout.channels ? call.input().channels() : perSample;
    for (std::int64_t index = 0; index < std::ssize(from); ++index) {
        const float draw = call.step->draws(dropout.stream, index / perSample).uniform(std::uint32_t(index % period));
        to[index] = draw < float(rate) ? 0 : from[index] / (1 - rate);
    }
}

double ofChannel(std::span<const double> numbers, std::size_t index)
{
    return numbers[index % numbers.size()];
}

/// Calls `visit(index, entry)` for each real element, with the index of its entry in a table of steps.
template <class Visit>
void forEachRealElement(const Call& call, Visit visit)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        if (call.inputLengths().isReal(index / call.input().channels()))
            visit(index, index % call.input().shape.elements());
}

} // namespace

void forward(const op::Activation& activation, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] = op::pointOn(activation, call.in[0][index]).value;
}

void backward(const op::Activation& activation, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.inGradient[0][index] =
            op::chained(call.outGradient[index], op::pointOn(activation, call.in[0][index]).slope);
}

void forward(const op::Map& map, const Call& call)
{
    forEachRealElement(call,
                       [&](std::int64_t index, std::int64_t) { call.out[index] = op::mapped(map, call.in[0][index]); });
}

void backward(const op::Map& map, const Call& call)
{
    forEachRealElement(call, [&](std::int64_t index, std::int64_t) {
        call.inGradient[0][index] = op::chained(call.outGradient[index], op::slopeOf(map, call.in[0][index]));
    });
}

void forward(const op::OneHot&, const Call& call)
{
    const auto classes = std::size_t(call.output().channels());
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] = std::size_t(call.in[0][index / classes]) == index % classes ? 1 : 0;
}

void forward(const op::Prelu&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] = call.in[0][index] * (call.in[0][index] > 0 ? 1 : ofChannel(call.in[1], index));
}

void backward(const op::Prelu&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index) {
        const double x = call.in[0][index];
        call.inGradient[0][index] = call.outGradient[index] * (x > 0 ? 1 : ofChannel(call.in[1], index));
        call.inGradient[1][index % call.in[1].size()] += call.outGradient[index] * (x > 0 ? 0 : x);
    }
}

void forward(const op::Scale&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] =
            call.in[0][index] * ofChannel(call.in[1], index) + (call.in.size() > 2 ? ofChannel(call.in[2], index) : 0);
}

void backward(const op::Scale&, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index) {
        const std::size_t channel = index % call.in[1].size();
        call.inGradient[0][index] = call.outGradient[index] * call.in[1][channel];
        call.inGradient[1][channel] += call.outGradient[index] * call.in[0][index];
        if (call.in.size() > 2)
            call.inGradient[2][channel] += call.outGradient[index];
    }
}

void forward(const op::Noise& noise, const Call& call)
{
    const double deviation = call.request.training ? call.controls[noise.deviation] : 0;
    const std::int64_t perSample = call.input().shape.elements();
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index) {
        const Draws draws = call.step->draws(noise.stream, index / perSample);
        call.out[index] = call.in[0][index] + deviation * draws.quickNormal(std::uint32_t(index % perSample));
    }
}

void backward(const op::Noise&, const Call& call)
{
    std::ranges::copy(call.outGradient, call.inGradient[0].begin());
}

void forward(const op::Positions&, const Call& call)
{
    const std::int64_t width = call.input().channels();
    forEachRealElement(call, [&](std::int64_t index, std::int64_t entry) {
        call.out[index] = call.in[0][index] +
                          (call.in.size() > 1 ? call.in[1][entry] : op::sinusoid(entry / width, entry % width, width));
    });
}

void backward(const op::Positions&, const Call& call)
{
    forEachRealElement(call, [&](std::int64_t index, std::int64_t entry) {
        call.inGradient[0][index] = call.outGradient[index];
        if (call.in.size() > 1)
            call.inGradient[1][entry] += call.outGradient[index];
    });
}

void forward(const op::Dropout& dropout, const Call& call)
{
    drop(dropout, call, call.in[0], call.out);
}

void backward(const op::Dropout& dropout, const Call& call)
{
    drop(dropout, call, call.outGradient, call.inGradient[0]);
}

void forward(const op::Standardise& standardise, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.out[index] =
            (call.in[0][index] - ofChannel(standardise.mean, index)) / ofChannel(standardise.deviation, index);
}

void backward(const op::Standardise& standardise, const Call& call)
{
    for (std::size_t index = 0; index < call.out.size(); ++index)
        call.inGradient[0][index] = call.outGradient[index] / ofChannel(standardise.deviation, index);
}

} // namespace netloom::reference
