#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <cmath>
#include <functional>

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

/// One sample, and rows of numbers by channel that belong to it.
struct Sample {
    Index start = 0;
    Index positions = 0;
    Index channels = 0;
    float* mean = nullptr;
    float* inverseDeviation = nullptr;
    double* firstSums = nullptr;
    double* secondSums = nullptr;
    float* scale = nullptr;
    float* shift = nullptr;
    float* tilt = nullptr;

    /// Calls `element(index, channel)`.
    template <class Element>
    void forEach(const Element& element) const
    {
        for (Index row = start; row < start + positions * channels; row += channels)
            vectorLoop(channels, [=](Index channel) { element(row + channel, channel); });
    }
};

class GroupNorm final : public CpuKernel {
public:
    GroupNorm(const op::GroupNorm& norm, const KernelRequest& request)
        : m_epsilon(norm.epsilon), m_value(request.output), m_channels(m_value.channels()),
          m_groupWidth(m_channels / norm.groups), m_entries(m_value.samples * m_channels)
    {
        const std::size_t scratch = m_entries * (2 * sizeof(double) + 3 * sizeof(float));
        m_needs = {.savedBytes = 2 * m_entries * sizeof(float),
                   .forwardScratchBytes = scratch,
                   .backwardScratchBytes = scratch,
                   .backwardReadsOutput = false};
    }

private:
    template <class Action>
    void forEachSample(const KernelCall& call, const Action& action) const
    {
        auto* sums = reinterpret_cast<double*>(call.scratch);
        auto* factors = reinterpret_cast<float*>(sums + 2 * m_entries);
        std::fill_n(sums, 2 * m_entries, 0.0);
        const Index size = m_value.shape.elements();
        const Lengths lengths = m_value.lengths(call.lengths);
        parallelFor(m_value.samples, size, [&](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample) {
                const Index entry = sample * m_channels;
                action(Sample{.start = sample * size,
                              .positions = lengths.positions(sample),
                              .channels = m_channels,
                              .mean = floats(call.saved) + entry,
                              .inverseDeviation = floats(call.saved) + m_entries + entry,
                              .firstSums = sums + entry,
                              .secondSums = sums + m_entries + entry,
                              .scale = factors + entry,
                              .shift = factors + m_entries + entry,
                              .tilt = factors + 2 * m_entries + entry});
            }
        });
    }

    /// Sets each channel of `result` to `finish` of the mean, over its group's elements, of `sumOf(channel)`.
    template <class Sum, class Finish>
    void byGroup(const Sample& sample, float* result, const Sum& sumOf, const Finish& finish) const
    {
        for (Index first = 0; first < m_channels; first += m_groupWidth) {
            double total = 0;
            for (Index channel = first; channel < first + m_groupWidth; ++channel)
                total += sumOf(channel);
            std::fill_n(result + first, m_groupWidth, float(finish(total / double(m_groupWidth * sample.positions))));
        }
    }

    static float ofChannel(const KernelCall& call, Input input, Index channel)
    {
        return call.inputs.size() > input ? floats(call.inputs[input])[channel] : input == Weight ? 1 : 0;
    }

    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[X]);
        float* y = floats(call.output);
        forEachSample(call, [&](const Sample& at) {
            at.forEach([=](Index index, Index channel) { at.firstSums[channel] += x[index]; });
            byGroup(at, at.mean, [&](Index channel) { return at.firstSums[channel]; }, std::identity());
            at.forEach([=](Index index, Index channel) {
                const float offset = x[index] - at.mean[channel];
                at.secondSums[channel] += offset * offset;
            });
            byGroup(
                at, at.inverseDeviation, [&](Index channel) { return at.secondSums[channel]; },
                [&](double variance) { return 1 / std::sqrt(variance + m_epsilon); });
            for (Index channel = 0; channel < m_channels; ++channel) {
                at.scale[channel] = at.inverseDeviation[channel] * ofChannel(call, Weight, channel);
                at.shift[channel] = ofChannel(call, Bias, channel);
            }
            at.forEach([=](Index index, Index channel) {
                y[index] = (x[index] - at.mean[channel]) * at.scale[channel] + at.shift[channel];
            });
        });
        clearPadding(m_value, call, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        const float* gradient = floats(call.outputGradient);
        float* result = floats(call.inputGradients[X]);
        forEachSample(call, [&](const Sample& at) {
            const auto normalised = [at, x = floats(call.inputs[X])](Index index, Index channel) {
                return (x[index] - at.mean[channel]) * at.inverseDeviation[channel];
            };
            at.forEach([=](Index index, Index channel) {
                at.firstSums[channel] += gradient[index] * normalised(index, channel);
                at.secondSums[channel] += gradient[index];
            });
            if (!result)
                return;
            for (Index channel = 0; channel < m_channels; ++channel)
                at.scale[channel] = at.inverseDeviation[channel] * ofChannel(call, Weight, channel);
            byGroup(
                at, at.tilt, [&](Index channel) { return at.firstSums[channel] * at.scale[channel]; }, std::identity());
            byGroup(
                at, at.shift, [&](Index channel) { return at.secondSums[channel] * at.scale[channel]; },
                std::identity());
            at.forEach([=](Index index, Index channel) {
                result[index] = gradient[index] * at.scale[channel] - at.shift[channel] -
                                normalised(index, channel) * at.tilt[channel];
            });
        });
        clearPadding(m_value, call, call.inputGradients[X]);

        for (const Input input : {Weight, Bias}) {
            double* sums = reinterpret_cast<double*>(call.scratch) + (input - Weight) * m_entries;
            for (Index entry = m_entries - 1; entry >= m_channels; --entry)
                sums[entry - m_channels] += sums[entry];
            if (float* total = floats(call.inputGradients, input))
                std::copy_n(sums, m_channels, total);
        }
    }

    double m_epsilon;
    Operand m_value;
    Index m_channels;
    Index m_groupWidth;
    /// One for each channel of each sample.
    Index m_entries;
};

} // namespace

KernelPointer makeKernel(const op::GroupNorm& norm, const KernelRequest& request)
{
    return std::make_unique<GroupNorm>(norm, request);
}

} // namespace netloom::cpu
