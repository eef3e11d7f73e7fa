#include "backend/Geometry.h"
#include "cpu/Kernels.h"
#include "cpu/Loops.h"

namespace netloom::cpu {
namespace {

/// One output position, with all its channels.
struct Cell {
    /// Of its own sample, which may end early.
    const Geometry* geometry = nullptr;
    Index window = 0;
    /// Of the first channel, in the output.
    Index output = 0;
    /// Of the sample's start, in the input.
    Index sample = 0;
};

class Pool final : public CpuKernel {
public:
    Pool(const op::Pool& pool, const Shape& input, const KernelRequest& request)
        : m_geometry(pool.window, input, request.output.shape), m_isMax(pool.reduction == op::Reduction::Max),
          m_countPadding(pool.countPadding), m_samples(request.output.samples), m_channels(request.output.channels()),
          m_windows(request.output.positions()), m_sampleSize(input.elements()), m_input(request.inputs[0]),
          m_output(request.output)
    {
        if (m_isMax)
            m_needs.savedBytes = request.output.elements() * sizeof(std::int32_t);
    }

private:
    /// Windows may overlap, so each sample stays with one thread. `cleared` is zeroed, a sample at a time, just before.
    template <class Action>
    void forEachCell(const KernelCall& call, float* cleared, const Action& action) const
    {
        const auto overSamples = [action, cleared, whole = m_geometry, windows = m_windows, channels = m_channels,
                                  size = m_sampleSize, input = m_input.lengths(call.lengths),
                                  output = m_output.lengths(call.lengths)](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample) {
                if (cleared)
                    std::fill_n(cleared + sample * size, size, 0.0F);
                const Geometry geometry = input.ofSample ? whole.endingAt(input.positions(sample)) : whole;
                const Index realWindows = output.positions(sample);
                for (Index window = 0; window < realWindows; ++window)
                    action(Cell{.geometry = &geometry,
                                .window = window,
                                .output = (sample * windows + window) * channels,
                                .sample = sample * size});
            }
        };
        parallelFor(m_samples, m_sampleSize, overSamples);
    }

    /// Calls `element(tap, input index, output index)` for each channel of each tap.
    auto overTaps() const
    {
        return [channels = m_channels](const Cell& cell, auto element) {
            cell.geometry->forEachTap(cell.window, [&](Index tap, Index position) {
                const Index input = cell.sample + position * channels;
                const Index output = cell.output;
                const Index count = channels;
#pragma omp simd
                for (Index channel = 0; channel < count; ++channel)
                    element(std::int32_t(tap), input + channel, output + channel);
            });
        };
    }

    auto shares() const
    {
        return [this](const Cell& cell) { return 1 / float(cell.geometry->cells(cell.window, m_countPadding)); };
    }

    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        float* y = floats(call.output);
        auto* winners = reinterpret_cast<std::int32_t*>(call.saved);
        const Index channels = m_channels;
        clearPadding(m_output, call, call.output);
        if (m_isMax) {
            forEachCell(call, nullptr, [=, taps = overTaps()](const Cell& cell) {
                std::fill_n(y + cell.output, channels, -std::numeric_limits<float>::infinity());
                std::fill_n(winners + cell.output, channels, 0);
                taps(cell, [=](std::int32_t tap, Index input, Index output) {
                    const float value = x[input];
                    const float best = y[output];
                    const std::int32_t winner = winners[output];
                    const bool wins = beats(value, best);
                    y[output] = wins ? value : best;
                    winners[output] = wins ? tap : winner;
                });
            });
        } else {
            forEachCell(call, nullptr, [=, taps = overTaps(), shareOf = shares()](const Cell& cell) {
                std::fill_n(y + cell.output, channels, 0.0F);
                taps(cell, [=, share = shareOf(cell)](std::int32_t, Index input, Index output) {
                    y[output] += share * x[input];
                });
            });
        }
    }

    void runBackward(const KernelCall& call) override
    {
        const float* gradient = floats(call.outputGradient);
        float* result = floats(call.inputGradients[0]);
        const auto* winners = reinterpret_cast<const std::int32_t*>(call.saved);
        if (m_isMax) {
            forEachCell(call, result, [=, taps = overTaps()](const Cell& cell) {
                taps(cell, [=](std::int32_t tap, Index input, Index output) {
                    const float passed = gradient[output];
                    result[input] += winners[output] == tap ? passed : 0;
                });
            });
        } else {
            forEachCell(call, result, [=, taps = overTaps(), shareOf = shares()](const Cell& cell) {
                taps(cell, [=, share = shareOf(cell)](std::int32_t, Index input, Index output) {
                    result[input] += share * gradient[output];
                });
            });
        }
    }

    Geometry m_geometry;
    bool m_isMax;
    bool m_countPadding;
    Index m_samples;
    Index m_channels;
    Index m_windows;
    Index m_sampleSize;
    Operand m_input;
    Operand m_output;
};

} // namespace

KernelPointer makeKernel(const op::Pool& pool, const KernelRequest& request)
{
    return std::make_unique<Pool>(pool, request.inputs[0].shape, request);
}

KernelPointer makeKernel(const op::GlobalPool& pool, const KernelRequest& request)
{
    const auto [whole, line] = asOneWindow(pool, request.inputs[0]);
    return std::make_unique<Pool>(whole, line, request);
}

} // namespace netloom::cpu
