#include "cpu/Kernels.h"
#include "cpu/Loops.h"

namespace netloom::cpu {
namespace {

/// The mask is drawn again for the backward pass, which is quicker than storing it.
class Dropout final : public CpuKernel {
public:
    Dropout(const op::Dropout& dropout, const KernelRequest& request)
        : m_dropout(dropout), m_training(request.training), m_samples(request.output.samples),
          m_sampleSize(request.output.shape.elements()),
          m_period(dropout.channels ? request.output.channels() : m_sampleSize)
    {
    }

private:
    void apply(const KernelCall& call, const float* from, float* to) const
    {
        const double share = m_training ? call.controls[m_dropout.rate] : 0;
        if (share == 0) {
            std::copy_n(from, m_samples * m_sampleSize, to);
            return;
        }
        const auto overSamples = [from, to, step = *call.step, stream = m_dropout.stream, size = m_sampleSize,
                                  period = m_period, rate = float(share),
                                  scale = share < 1 ? float(1 / (1 - share)) : 0](Index begin, Index end) {
            for (Index start = begin * size; start < end * size; start += period) {
                const Draws draws = step.draws(stream, start / size);
#pragma omp simd
                for (Index index = 0; index < period; ++index)
                    to[start + index] = from[start + index] * (draws.uniform(std::uint32_t(index)) < rate ? 0 : scale);
            }
        };
        parallelFor(m_samples, m_sampleSize, overSamples);
    }

    void runForward(const KernelCall& call) override { apply(call, floats(call.inputs[0]), floats(call.output)); }
    void runBackward(const KernelCall& call) override
    {
        apply(call, floats(call.outputGradient), floats(call.inputGradients[0]));
    }

    op::Dropout m_dropout;
    bool m_training;
    Index m_samples;
    Index m_sampleSize;
    Index m_period;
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

KernelPointer makeKernel(const op::Dropout& dropout, const KernelRequest& request)
{
    return std::make_unique<Dropout>(dropout, request);
}

KernelPointer makeKernel(const op::Standardise& standardise, const KernelRequest& request)
{
    return std::make_unique<Standardise>(standardise, request);
}

} // namespace netloom::cpu
