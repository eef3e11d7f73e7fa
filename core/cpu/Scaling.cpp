#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

/// x times a learned factor for its channel. As a PReLU, it leaves values above zero as they are.
template <bool IsPrelu>
class Scale final : public CpuKernel {
public:
    explicit Scale(const KernelRequest& request)
        : m_channels(request.inputs[Weight].elements()), m_loops(request.output.elements() / m_channels, m_channels)
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    static bool passes(float x) { return IsPrelu && x > 0; }

    auto factors(const KernelCall& call)
    {
        m_loops.spread(m_factor, [&](Index channel) { return floats(call.inputs[Weight])[channel]; });
        return [x = floats(call.inputs[X]), wide = m_factor.data()](Index index, Index column) {
            const float factor = wide[column];
            return passes(x[index]) ? 1 : factor;
        };
    }

    void runForward(const KernelCall& call) override
    {
        const float* bias = floats(call.inputs, Bias);
        m_loops.spread(m_shift, [&](Index channel) { return bias ? bias[channel] : 0; });
        m_loops.forEach([x = floats(call.inputs[X]), y = floats(call.output), factor = factors(call),
                         shift = m_shift.data()](Index index, Index column) {
            y[index] = x[index] * factor(index, column) + shift[column];
        });
    }

    void runBackward(const KernelCall& call) override
    {
        const float* gradient = floats(call.outputGradient);
        if (float* result = floats(call.inputGradients[X]))
            m_loops.forEach([=, factor = factors(call)](Index index, Index column) {
                result[index] = gradient[index] * factor(index, column);
            });
        if (!call.inputGradients[Weight])
            return;
        m_loops.sum([gradient, x = floats(call.inputs[X])](Index index, Index) {
            return ChannelLoops::Terms{.first = gradient[index] * (passes(x[index]) ? 0 : x[index]),
                                       .second = gradient[index]};
        });
        for (Index channel = 0; channel < m_channels; ++channel) {
            floats(call.inputGradients[Weight])[channel] = float(m_loops.firstSum(channel));
            if (float* bias = floats(call.inputGradients, Bias))
                bias[channel] = float(m_loops.secondSum(channel));
        }
    }

    Index m_channels;
    ChannelLoops m_loops;
    std::vector<float> m_factor;
    std::vector<float> m_shift;
};

class Standardise final : public CpuKernel {
public:
    Standardise(const op::Standardise& standardise, const KernelRequest& request)
        : m_loops(request.output.rows(), request.output.channels())
    {
        m_loops.spread(m_mean, [&](Index channel) { return standardise.mean[channel % standardise.mean.size()]; });
        m_loops.spread(m_deviation,
                       [&](Index channel) { return standardise.deviation[channel % standardise.deviation.size()]; });
    }

private:
    void runForward(const KernelCall& call) override
    {
        m_loops.forEach([x = floats(call.inputs[0]), y = floats(call.output), mean = m_mean.data(),
                         deviation = m_deviation.data()](Index index, Index column) {
            y[index] = (x[index] - mean[column]) / deviation[column];
        });
    }

    void runBackward(const KernelCall& call) override
    {
        m_loops.forEach([gradient = floats(call.outputGradient), result = floats(call.inputGradients[0]),
                         deviation = m_deviation.data()](Index index, Index column) {
            result[index] = gradient[index] / deviation[column];
        });
    }

    ChannelLoops m_loops;
    std::vector<float> m_mean;
    std::vector<float> m_deviation;
};

} // namespace

KernelPointer makeKernel(const op::Scale&, const KernelRequest& request)
{
    return std::make_unique<Scale<false>>(request);
}

KernelPointer makeKernel(const op::Prelu&, const KernelRequest& request)
{
    return std::make_unique<Scale<true>>(request);
}

KernelPointer makeKernel(const op::Standardise& standardise, const KernelRequest& request)
{
    return std::make_unique<Standardise>(standardise, request);
}

} // namespace netloom::cpu
