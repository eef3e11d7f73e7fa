#include "backend/Taps.h"
#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

/// Where the element lies that comes at `index` when counting in the operand's axis order.
std::int64_t offsetOf(const Operand& operand, std::int64_t index)
{
    std::int64_t offset = 0;
    for (std::size_t axis = operand.shape.rank(); axis-- > 0; index /= operand.shape.sizes[axis])
        offset += index % operand.shape.sizes[axis] * operand.stride(operand.shape.axes[axis]);
    return offset + index * operand.shape.elements();
}

/// The element of an input that lines up with an output element. Along `joined`, if that is a role, the input begins at
/// `start`, and gives -1 outside its own length.
std::int64_t sourceOf(const Call& call, std::size_t port, std::int64_t y, char joined = 0, std::int64_t start = 0)
{
    const Operand& input = call.input(port);
    const Operand& output = call.output();
    std::int64_t x = y / output.shape.elements() * input.shape.elements();
    for (const char role : output.shape.axes) {
        const std::int64_t place = y / output.stride(role) % output.shape.size(role) - (role == joined ? start : 0);
        if (role == joined && (place < 0 || place >= input.shape.size(role)))
            return -1;
        if (input.shape.size(role) > 1)
            x += place * input.stride(role);
    }
    return x;
}

/// Calls `visit(port, x, y, share)` for each input element that has a share in an output element.
template <class Visit>
void forEachShare(const op::Add& add, const Call& call, Visit visit)
{
    for (std::size_t port = 0; port < call.in.size(); ++port)
        for (std::int64_t y = 0; y < std::ssize(call.out); ++y)
            visit(port, sourceOf(call, port, y), y, add.factors.empty() ? 1 : add.factors[port]);
}

template <class Visit>
void forEachShare(const op::Concat& concat, const Call& call, Visit visit)
{
    std::int64_t start = 0;
    for (std::size_t port = 0; port < call.in.size(); start += call.input(port++).shape.size(concat.role))
        for (std::int64_t y = 0; y < std::ssize(call.out); ++y)
            if (const std::int64_t x = sourceOf(call, port, y, concat.role, start); x >= 0)
                visit(port, x, y, 1.0);
}

template <class Visit>
void forEachShare(const op::Resample& resample, const Call& call, Visit visit)
{
    const std::int64_t inner = call.output().stride(resample.role);
    const std::int64_t inputSize = call.input().shape.size(resample.role);
    const std::int64_t outputSize = call.output().shape.size(resample.role);
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
        const std::int64_t line = y / inner / outputSize;
        const std::int64_t place = y / inner % outputSize;
        const bool alongTime = resample.role == 'T';
        const std::int64_t realSize = alongTime ? call.outputLengths().steps(line) : outputSize;
        if (place >= realSize)
            continue;
        const Taps taps = tapsOf(resample, place, alongTime ? call.inputLengths().steps(line) : inputSize, realSize);
        for (std::int64_t tap = 0; tap < taps.count; ++tap)
            visit(0, (line * inputSize + taps.first + tap) * inner + y % inner, y, taps.share(tap));
    }
}

template <class Visit>
void forEachShare(const op::Gather&, const Call& call, Visit visit)
{
    const std::int64_t width = call.output().channels();
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
        const std::int64_t sample = y / call.output().shape.elements();
        const auto step = std::int64_t(call.in[1][y / width]);
        if (call.outputLengths().isReal(y / width) && step >= 0 && step < call.inputLengths().steps(sample))
            visit(0, sample * call.input().shape.elements() + step * width + y % width, y, 1.0);
    }
}

auto gather(const Call& call)
{
    return [&](std::size_t port, std::int64_t x, std::int64_t y, double share) {
        call.out[y] += share * call.in[port][x];
    };
}

auto scatter(const Call& call)
{
    return [&](std::size_t port, std::int64_t x, std::int64_t y, double share) {
        call.inGradient[port][x] += share * call.outGradient[y];
    };
}

} // namespace

void forward(const op::Reorder&, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        call.out[offsetOf(call.output(), index)] = call.in[0][offsetOf(call.input(), index)];
}

void backward(const op::Reorder&, const Call& call)
{
    for (std::int64_t index = 0; index < std::ssize(call.out); ++index)
        call.inGradient[0][offsetOf(call.input(), index)] = call.outGradient[offsetOf(call.output(), index)];
}

void forward(const op::Resample& resample, const Call& call)
{
    forEachShare(resample, call, gather(call));
}

void backward(const op::Resample& resample, const Call& call)
{
    forEachShare(resample, call, scatter(call));
}

void forward(const op::Gather& picking, const Call& call)
{
    forEachShare(picking, call, gather(call));
}

void backward(const op::Gather& picking, const Call& call)
{
    forEachShare(picking, call, scatter(call));
}

void forward(const op::Add& add, const Call& call)
{
    forEachShare(add, call, gather(call));
}

void backward(const op::Add& add, const Call& call)
{
    forEachShare(add, call, scatter(call));
}

void forward(const op::Concat& concat, const Call& call)
{
    forEachShare(concat, call, gather(call));
}

void backward(const op::Concat& concat, const Call& call)
{
    forEachShare(concat, call, scatter(call));
}

void forward(const op::Combine& combine, const Call& call)
{
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y)
        if (call.outputLengths().isReal(y / call.output().channels()))
            call.out[y] =
                op::combined(combine.kind, call.in[0][sourceOf(call, 0, y)], call.in[1][sourceOf(call, 1, y)]);
}

void backward(const op::Combine& combine, const Call& call)
{
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
        if (!call.outputLengths().isReal(y / call.output().channels()))
            continue;
        for (const std::size_t port : {0, 1}) {
            const std::int64_t x = sourceOf(call, port, y);
            const double other = call.in[1 - port][sourceOf(call, 1 - port, y)];
            call.inGradient[port][x] +=
                op::chained(call.outGradient[y], op::slopeOf(combine.kind, port == 0, call.in[port][x], other));
        }
    }
}

} // namespace netloom::reference
