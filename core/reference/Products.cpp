#include "backend/Geometry.h"
#include "reference/Formulas.h"

namespace netloom::reference {
namespace {

/// Calls `visit(x, weight, y)` with the three indices of every product in the sum.
template <class Visit>
void forEachProduct(const Window& window, std::int64_t groups, const Call& call, Visit visit)
{
    const Geometry geometry(window, call.input().shape, call.output().shape);
    const std::int64_t channels = call.input().channels();
    const std::int64_t filters = call.output().channels();
    const std::int64_t groupWidth = channels / groups;
    // With no window, every position is a sample of its own.
    const std::int64_t inputPositions = window.empty() ? 1 : call.input().positions();
    const std::int64_t outputPositions = window.empty() ? 1 : call.output().positions();
    const std::int64_t rows = call.output().rows();

    for (std::int64_t row = 0; row < rows; ++row) {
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

} // namespace

void forward(const op::Conv& conv, const Call& call)
{
    forEachProduct(conv.window, conv.groups, call, [&](std::int64_t x, std::int64_t weight, std::int64_t y) {
        call.out[y] += call.in[0][x] * call.in[1][weight];
    });
    for (std::size_t y = 0; call.in.size() > 2 && y < call.out.size(); ++y)
        call.out[y] += call.in[2][y % call.in[2].size()];
}

void backward(const op::Conv& conv, const Call& call)
{
    forEachProduct(conv.window, conv.groups, call, [&](std::int64_t x, std::int64_t weight, std::int64_t y) {
        call.inGradient[0][x] += call.outGradient[y] * call.in[1][weight];
        call.inGradient[1][weight] += call.outGradient[y] * call.in[0][x];
    });
    for (std::size_t y = 0; call.in.size() > 2 && y < call.out.size(); ++y)
        call.inGradient[2][y % call.in[2].size()] += call.outGradient[y];
}

void forward(const op::Linear&, const Call& call)
{
    forward(op::Conv{}, call);
}

void backward(const op::Linear&, const Call& call)
{
    backward(op::Conv{}, call);
}

} // namespace netloom::reference
