#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"

#include <cmath>

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias, RunningMean, RunningVariance, Shortcut };

using Terms = ChannelLoops::Terms;

/// Batch norm, then perhaps a shortcut added, then perhaps a ReLU.
class BatchNorm final : public CpuKernel {
public:
    BatchNorm(const op::BatchNorm& norm, const KernelRequest& request)
        : m_norm(norm), m_usesBatch(request.training && !norm.frozen), m_relu(fusesRelu(request)),
          m_hasShortcut(request.inputs.size() > Shortcut), m_value(request.output),
          m_channels(request.output.channels()), m_loops(m_value)
    {
        m_needs = {.savedBytes = 2 * m_channels * sizeof(float), .backwardReadsOutput = m_relu};
    }

private:
    float* mean(const KernelCall& call) const
    {
        return m_usesBatch ? floats(call.saved) : floats(call.inputs[RunningMean]);
    }
    float* variance(const KernelCall& call) const
    {
        return m_usesBatch ? floats(call.saved) + m_channels : floats(call.inputs[RunningVariance]);
    }
    double deviation(const KernelCall& call, Index channel) const
    {
        return std::sqrt(variance(call)[channel] + m_norm.epsilon);
    }

    void skipPadding(const KernelCall& call, std::byte* written)
    {
        const Lengths lengths = m_value.lengths(call.lengths);
        m_rows = double(lengths.realRows(m_value.samples));
        m_loops.keepTo(lengths);
        clearPadding(m_value, call, written);
    }

    void spreadMeanAndScale(const KernelCall& call)
    {
        m_loops.spread(m_mean, [&](Index channel) { return mean(call)[channel]; });
        m_loops.spread(m_scale,
                       [&](Index channel) { return floats(call.inputs[Weight])[channel] / deviation(call, channel); });
    }

    /// Two passes, because one would lose the variance of data that lies far from zero.
    void measure(const KernelCall& call)
    {
        const float* x = floats(call.inputs[X]);
        m_loops.sum([=](Index index, Index) { return Terms{.first = x[index]}; });
        m_loops.spread(m_mean, [&](Index channel) { return m_loops.firstSum(channel) / m_rows; });
        m_loops.sum([x, centre = m_mean.data()](Index index, Index column) {
            const float offset = x[index] - centre[column];
            return Terms{.first = offset, .second = offset * offset};
        });
        for (Index channel = 0; channel < m_channels; ++channel) {
            const double drift = m_loops.firstSum(channel) / m_rows;
            mean(call)[channel] = float(m_mean[channel] + drift);
            variance(call)[channel] = atLeast(float(m_loops.secondSum(channel) / m_rows - drift * drift), 0);
        }
    }

    void runForward(const KernelCall& call) override
    {
        skipPadding(call, call.output);
        if (m_usesBatch)
            measure(call);
        spreadMeanAndScale(call);
        m_loops.spread(m_shift, [&](Index channel) { return floats(call.inputs[Bias])[channel]; });
        const auto normalised = [x = floats(call.inputs[X]), centre = m_mean.data(), scale = m_scale.data(),
                                 shift = m_shift.data()](Index index, Index column) {
            return (x[index] - centre[column]) * scale[column] + shift[column];
        };
        float* y = floats(call.output);
        const float floor = reluFloor(m_relu);
        if (m_hasShortcut)
            m_loops.forEach([=, shortcut = floats(call.inputs[Shortcut])](Index index, Index column) {
                y[index] = atLeast(normalised(index, column) + shortcut[index], floor);
            });
        else
            m_loops.forEach([=](Index index, Index column) { y[index] = atLeast(normalised(index, column), floor); });
    }

    /// Sums the gradient, and its product with x, by channel. Returns the gradient as it is before the ReLU.
    const float* sumGradient(const KernelCall& call)
    {
        const float* incoming = floats(call.outputGradient);
        // The shortcut's gradient is just this one, so it is written there at once.
        float* passed = floats(m_hasShortcut && call.inputGradients[Shortcut] ? call.inputGradients[Shortcut]
                                                                              : call.outputGradient);
        const auto terms = [passed, x = floats(call.inputs[X]), centre = m_mean.data()](Index index, Index column,
                                                                                        float gradient) {
            passed[index] = gradient;
            return Terms{.first = gradient, .second = gradient * (x[index] - centre[column])};
        };
        if (m_relu)
            m_loops.sum([=, y = floats(call.output)](Index index, Index column) {
                const float gradient = incoming[index];
                return terms(index, column, y[index] > 0 ? gradient : 0);
            });
        else
            m_loops.sum([=](Index index, Index column) { return terms(index, column, incoming[index]); });
        return passed;
    }

    void runBackward(const KernelCall& call) override
    {
        skipPadding(call, call.inputGradients[X]);
        spreadMeanAndScale(call);
        const float* gradient = sumGradient(call);
        const auto give = [&](Input input, auto number) {
            for (Index channel = 0; call.inputGradients[input] && channel < m_channels; ++channel)
                floats(call.inputGradients[input])[channel] = float(number(channel));
        };
        give(Weight, [&](Index channel) { return m_loops.secondSum(channel) / deviation(call, channel); });
        give(Bias, [&](Index channel) { return m_loops.firstSum(channel); });
        give(RunningMean, [&](Index channel) { return m_norm.momentum * mean(call)[channel]; });
        give(RunningVariance, [&](Index channel) {
            return m_norm.momentum * variance(call)[channel] * m_rows / std::max(m_rows - 1, 1.0);
        });
        if (!call.inputGradients[X])
            return;

        const double share = m_usesBatch ? 1 / m_rows : 0;
        m_loops.spread(m_shift, [&](Index channel) { return share * m_loops.firstSum(channel); });
        m_loops.spread(m_tilt, [&](Index channel) {
            return share * m_loops.secondSum(channel) / (variance(call)[channel] + m_norm.epsilon);
        });
        m_loops.forEach([gradient, x = floats(call.inputs[X]), result = floats(call.inputGradients[X]),
                         centre = m_mean.data(), scale = m_scale.data(), shift = m_shift.data(),
                         tilt = m_tilt.data()](Index index, Index column) {
            result[index] =
                (gradient[index] - shift[column] - (x[index] - centre[column]) * tilt[column]) * scale[column];
        });
    }

    op::BatchNorm m_norm;
    bool m_usesBatch;
    bool m_relu;
    bool m_hasShortcut;
    Operand m_value;
    double m_rows = 0;
    Index m_channels;
    ChannelLoops m_loops;
    std::vector<float> m_mean;
    std::vector<float> m_scale;
    std::vector<float> m_shift;
    std::vector<float> m_tilt;
};

} // namespace

KernelPointer makeKernel(const op::BatchNorm& norm, const KernelRequest& request)
{
    return std::make_unique<BatchNorm>(norm, request);
}

} // namespace netloom::cpu
