#include "backend/Geometry.h"
#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

/// Calls `visit(x, y, share)` for each input element that has a share in an output element.
template <class Visit>
void forEachShare(const op::Pool& pool, const Shape& input, const Call& call, Visit visit)
{
    const Geometry whole(pool.window, input, call.output().shape);
    const std::int64_t channels = call.input().channels();
    const std::int64_t outputPositions = call.output().positions();
    for (std::int64_t y = 0; y < std::ssize(call.out); ++y) {
        if (!call.outputLengths().isReal(y / channels))
            continue;
        const std::int64_t sample = y / channels / outputPositions;
        const std::int64_t window = y / channels % outputPositions;
        const Geometry geometry = call.input().varies() ? whole.endingAt(call.inputLengths().positions(sample)) : whole;
        std::int64_t best = -1;
        geometry.forEachTap(window, [&](std::int64_t, std::int64_t position) {
            const std::int64_t x = (sample * call.input().positions() + position) * channels + y % channels;
            if (pool.reduction == op::Reduction::Average)
                visit(x, y, 1 / double(geometry.cells(window, pool.countPadding)));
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
    forEachShare(pool, call.input().shape, call, visit);
}

template <class Visit>
void forEachShare(const op::GlobalPool& pool, const Call& call, Visit visit)
{
    const auto [whole, line] = asOneWindow(pool, call.input());
    forEachShare(whole, line, call, visit);
}

auto gather(const Call& call)
{
    return [&](std::int64_t x, std::int64_t y, double share) { call.out[y] += share * call.in[0][x]; };
}

auto scatter(const Call& call)
{
    return [&](std::int64_t x, std::int64_t y, double share) { call.inGradient[0][x] += share * call.outGradient[y]; };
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

} // namespace netloom::reference
