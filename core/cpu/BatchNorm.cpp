#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"

#include <cmath>

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias, RunningMean, RunningVariance, Shortcut };

using Terms = ChannelLoops::Terms;

/// Batch norm, then perhaps a shortcut added, then perhaps a ReLU or a ReLU6.
class BatchNorm final : public CpuKernel {
public:
    BatchNorm(const op::BatchNorm& norm, const KernelRequest& request)
        : m_norm(norm), m_usesBatch(request.training && !norm.frozen),
          m_relu(std::holds_alternative<op::Activation>(request.ops.back())),
          m_ceiling(m_relu && !fusesRelu(request) ? 6 : std::numeric_limits<float>::infinity()),
          m_hasShortcut(request.inputs.size() > Shortcut), m_value(request.output),
          m_channels(request.output.channels()), m_loops(m_value), m_sums(m_channels)
    {
        m_needs = {.savedBytes = 2 * m_channels * sizeof(float), .backwardReadsOutput = m_relu && m_hasShortcut};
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

    /// Sums around a guess at the mean, since plain sums would lose the variance of data that lies far from zero. If a
    /// guess turns out far off, it sums again around what that gave.
    void measure(const KernelCall& call)
    {
        constexpr Index guessedRows = 16;
        const float* x = floats(call.inputs[X]);
        const Index rows = m_value.varies() ? m_value.lengths(call.lengths).positions(0) : m_value.rows();
        for (Index channel = 0; channel < m_channels; ++channel)
            mean(call)[channel] = 0;
        for (Index row = 0; row < guessedRows && rows > 0; ++row)
            vectorLoop(m_channels,
                       [guess = mean(call), from = x + (2 * row + 1) * rows / (2 * guessedRows + 1) * m_channels](
                           Index channel) { guess[channel] += from[channel] / guessedRows; });
        if (!measureAroundMean(call))
            measureAroundMean(call);
    }

    /// False if that has moved a mean by more than its deviation.
    bool measureAroundMean(const KernelCall& call)
    {
        m_loops.spread(m_mean, [&](Index channel) { return mean(call)[channel]; });
        m_loops.goThrough({floats(call.inputs[X])});
        m_loops.sum([x = floats(call.inputs[X]), centre = m_mean.data()](Index index, Index column) {
            const float offset = x[index] - centre[column];
            return Terms{.first = offset, .second = offset * offset};
        });
        bool wasClose = true;
        for (Index channel = 0; channel < m_channels; ++channel) {
            const double drift = m_loops.firstSum(channel) / m_rows;
            mean(call)[channel] = float(m_mean[channel] + drift);
            variance(call)[channel] = atLeast(float(m_loops.secondSum(channel) / m_rows - drift * drift), 0);
            wasClose &= drift * drift <= variance(call)[channel] + m_norm.epsilon;
        }
        return wasClose;
    }

    /// Fills `m_sums` with each channel's rows and the two sums of `pairOf(channel)`, over all ranks.
    template <class PairOf>
    void sumOverRanks(const KernelCall& call, const PairOf& pairOf)
    {
        for (Index channel = 0; channel < m_channels; ++channel) {
            const auto [first, second] = pairOf(channel);
            m_sums[channel] = {.rows = m_rows, .first = first, .second = second};
        }
        if (m_norm.spansRanks)
            call.ranks->sum(reinterpret_cast<std::byte*>(m_sums.data()), m_channels * op::BatchNorm::sumsPerChannel);
        m_rows = m_sums.front().rows;
    }

    void poolMoments(const KernelCall& call)
    {
        sumOverRanks(call, [&](Index channel) {
            const double centre = mean(call)[channel];
            return std::pair(m_rows * centre, m_rows * (variance(call)[channel] + centre * centre));
        });
        for (Index channel = 0; channel < m_channels; ++channel) {
            const double centre = m_sums[channel].first / m_rows;
            mean(call)[channel] = float(centre);
            variance(call)[channel] = atLeast(float(m_sums[channel].second / m_rows - centre * centre), 0);
        }
    }

    /// The output before any shortcut and ReLU.
    auto normalised(const KernelCall& call)
    {
        spreadMeanAndScale(call);
        m_loops.spread(m_bias, [&](Index channel) { return floats(call.inputs[Bias])[channel]; });
        return [x = floats(call.inputs[X]), centre = m_mean.data(), scale = m_scale.data(), bias = m_bias.data()](
                   Index index, Index column) { return (x[index] - centre[column]) * scale[column] + bias[column]; };
    }

    void runForward(const KernelCall& call) override
    {
        skipPadding(call, call.output);
        if (m_usesBatch)
            measure(call);
        if (m_norm.spansRanks)
            poolMoments(call);
        const auto normal = normalised(call);
        float* y = floats(call.output);
        m_loops.goThrough({floats(call.inputs[X]), y, floats(call.inputs, Shortcut)});
        const auto held = [floor = reluFloor(m_relu), ceiling = m_ceiling](float value) {
            return value > ceiling ? ceiling : atLeast(value, floor);
        };
        if (m_hasShortcut)
            m_loops.forEach([=, shortcut = floats(call.inputs[Shortcut])](Index index, Index column) {
                y[index] = held(normal(index, column) + shortcut[index]);
            });
        else
            m_loops.forEach([=](Index index, Index column) { y[index] = held(normal(index, column)); });
    }

    void runBackward(const KernelCall& call) override
    {
        skipPadding(call, call.inputGradients[X]);
        const auto normal = normalised(call);
        float* incoming = floats(call.outputGradient);
        const auto passes = [ceiling = m_ceiling](float value) { return (value > 0) & (value < ceiling); };
        const auto plainly = [](const float* gradient) {
            return [gradient](Index index, Index) { return gradient[index]; };
        };
        m_loops.goThrough({floats(call.inputs[X]), incoming});
        if (m_hasShortcut) {
            // The shortcut's gradient is just the one before the ReLU, so it is written there at once.
            float* passed = call.inputGradients[Shortcut] ? floats(call.inputGradients[Shortcut]) : incoming;
            m_loops.goThrough({floats(call.inputs[X]), incoming, passed, m_relu ? floats(call.output) : nullptr});
            if (m_relu)
                sumGradient(call, [=, y = floats(call.output)](Index index, Index) {
                    const float gradient = incoming[index];
                    return passed[index] = passes(y[index]) ? gradient : 0;
                });
            else
                sumGradient(call, [=](Index index, Index) { return passed[index] = incoming[index]; });
            passBack(call, passed, plainly(passed));
        } else if (m_relu) {
            // Working the output out again is quicker than reading it.
            const auto masked = [=](Index index, Index column) {
                const float gradient = incoming[index];
                return passes(normal(index, column)) ? gradient : 0;
            };
            sumGradient(call, masked);
            passBack(call, incoming, masked);
        } else {
            sumGradient(call, plainly(incoming));
            passBack(call, incoming, plainly(incoming));
        }
    }

    /// Sums `gradient(index, column)`, and its product with x, by channel.
    template <class Gradient>
    void sumGradient(const KernelCall& call, const Gradient& gradient)
    {
        m_loops.sum([gradient, x = floats(call.inputs[X]), centre = m_mean.data()](Index index, Index column) {
            const float passed = gradient(index, column);
            return Terms{.first = passed, .second = passed * (x[index] - centre[column])};
        });
    }

    /// `source` is what `gradient` reads besides x.
    template <class Gradient>
    void passBack(const KernelCall& call, const float* source, const Gradient& gradient)
    {
        const auto give = [&](Input input, auto number) {
            for (Index channel = 0; call.inputGradients[input] && channel < m_channels; ++channel)
                floats(call.inputGradients[input])[channel] = float(number(channel));
        };
        sumOverRanks(call, [&](Index channel) {
            return std::pair(double(m_loops.firstSum(channel)), m_loops.secondSum(channel) / deviation(call, channel));
        });
        // These two are this rank's part, which is summed with the other gradients.
        give(Weight, [&](Index channel) { return m_loops.secondSum(channel) / deviation(call, channel); });
        give(Bias, [&](Index channel) { return m_loops.firstSum(channel); });
        give(RunningMean, [&](Index channel) { return m_norm.momentum * mean(call)[channel]; });
        give(RunningVariance, [&](Index channel) {
            return m_norm.momentum * variance(call)[channel] * m_rows / std::max(m_rows - 1, 1.0);
        });
        if (!call.inputGradients[X])
            return;

        const double share = m_usesBatch ? 1 / m_rows : 0;
        m_loops.spread(m_shift, [&](Index channel) { return share * m_sums[channel].first; });
        m_loops.spread(m_tilt,
                       [&](Index channel) { return share * m_sums[channel].second / deviation(call, channel); });
        m_loops.goThrough({floats(call.inputs[X]), source, floats(call.inputGradients[X])});
        m_loops.forEach([gradient, x = floats(call.inputs[X]), result = floats(call.inputGradients[X]),
                         centre = m_mean.data(), scale = m_scale.data(), shift = m_shift.data(),
                         tilt = m_tilt.data()](Index index, Index column) {
            result[index] =
                (gradient(index, column) - shift[column] - (x[index] - centre[column]) * tilt[column]) * scale[column];
        });
    }

    op::BatchNorm m_norm;
    bool m_usesBatch;
    bool m_relu;
    float m_ceiling;
    bool m_hasShortcut;
    Operand m_value;
    double m_rows = 0;
    Index m_channels;
    ChannelLoops m_loops;
    std::vector<op::BatchNorm::Sums> m_sums;
    std::vector<float> m_mean;
    std::vector<float> m_scale;
    std::vector<float> m_bias;
    std::vector<float> m_shift;
    std::vector<float> m_tilt;
};

} // namespace

KernelPointer makeKernel(const op::BatchNorm& norm, const KernelRequest& request)
{
    return std::make_unique<BatchNorm>(norm, request);
}

} // namespace netloom::cpu
