#include "backend/Geometry.h"
#include "reference/Formulas.h"

namespace netloom::reference {
namespace {

enum Input { X, Weight, Bias };

/// Calls `visit(from, weight, to)` with the three indices of every product in a convolution.
template <class Visit>
void forEachProduct(const Window& window, std::int64_t groups, const Operand& from, const Operand& to, Visit visit)
{
    const Geometry geometry(window, from.shape, to.shape);
    const std::int64_t channels = from.channels();
    const std::int64_t filters = to.channels();
    const std::int64_t groupWidth = channels / groups;
    // With no window, each position stands alone.
    const std::int64_t inputPositions = window.empty() ? 1 : from.positions();
    const std::int64_t outputPositions = window.empty() ? 1 : to.positions();

    for (std::int64_t row = 0; row < to.rows(); ++row) {
        geometry.forEachTap(row % outputPositions, [&](std::int64_t tap, std::int64_t position) {
            for (std::int64_t filter = 0; filter < filters; ++filter) {
                const std::int64_t group = filter / (filters / groups);
                const std::int64_t x =
                    (row / outputPositions * inputPositions + position) * channels + group * groupWidth;
                const std::int64_t weight = (filter * geometry.taps() + tap) * groupWidth;
                for (std::int64_t channel = 0; channel < groupWidth; ++channel)
                    visit(x + channel, weight + channel, row * filters + filter);
            }
        });
    }
}

/// Calls `visit(x, weight, y)`.
template <class Visit>
void forEachProduct(const op::Conv& conv, const Call& call, Visit visit)
{
    forEachProduct(conv.window, conv.groups, call.input(), call.output(), visit);
}

template <class Visit>
void forEachProduct(const op::ConvTranspose& conv, const Call& call, Visit visit)
{
    forEachProduct(conv.window, conv.groups, call.output(), call.input(),
                   [&](std::int64_t y, std::int64_t weight, std::int64_t x) { visit(x, weight, y); });
}

template <class Kind>
void multiply(const Kind& kind, const Call& call)
{
    forEachProduct(kind, call, [&](std::int64_t x, std::int64_t weight, std::int64_t y) {
        call.out[y] += call.in[X][x] * call.in[Weight][weight];
    });
    for (std::size_t y = 0; call.in.size() > Bias && y < call.out.size(); ++y)
        call.out[y] += call.in[Bias][y % call.in[Bias].size()];
}

template <class Kind>
void multiplyBack(const Kind& kind, const Call& call)
{
    forEachProduct(kind, call, [&](std::int64_t x, std::int64_t weight, std::int64_t y) {
        call.inGradient[X][x] += call.outGradient[y] * call.in[Weight][weight];
        call.inGradient[Weight][weight] += call.outGradient[y] * call.in[X][x];
    });
    for (std::size_t y = 0; call.in.size() > Bias && y < call.out.size(); ++y)
        call.inGradient[Bias][y % call.in[Bias].size()] += call.outGradient[y];
}

std::size_t entryFor(const Call& call, std::size_t y)
{
    const std::size_t width = call.output().channels();
    return std::size_t(call.in[X][y / width]) * width + y % width;
}

} // namespace

void forward(const op::Conv& conv, const Call& call)
{
    multiply(conv, call);
}

void backward(const op::Conv& conv, const Call& call)
{
    multiplyBack(conv, call);
}

void forward(const op::ConvTranspose& conv, const Call& call)
{
    multiply(conv, call);
}

void backward(const op::ConvTranspose& conv, const Call& call)
{
    multiplyBack(conv, call);
}

void forward(const op::Linear&, const Call& call)
{
    multiply(op::Conv{}, call);
}

void backward(const op::Linear&, const Call& call)
{
    multiplyBack(op::Conv{}, call);
}

void forward(const op::Lookup&, const Call& call)
{
    for (std::size_t y = 0; y < call.out.size(); ++y)
        call.out[y] = call.in[Weight][entryFor(call, y)];
}

void backward(const op::Lookup&, const Call& call)
{
    for (std::size_t y = 0; y < call.out.size(); ++y)
        call.inGradient[Weight][entryFor(call, y)] += call.outGradient[y];
}

} // namespace netloom::reference
