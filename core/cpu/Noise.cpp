#include "cpu/Kernels.h"
#include "cpu/Loops.h"
#include "cpu/VectorMath.h"

#include <cmath>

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

class Noise final : public CpuKernel {
public:
    Noise(const op::Noise& noise, const KernelRequest& request)
        : m_noise(noise), m_training(request.training), m_samples(request.output.samples),
          m_sampleSize(request.output.shape.elements())
    {
    }

private:
    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        float* y = floats(call.output);
        if (!m_training) {
            std::copy_n(x, m_samples * m_sampleSize, y);
            return;
        }
        const auto overSamples = [x, y, step = *call.step, stream = m_noise.stream, size = m_sampleSize,
                                  deviation = float(call.controls[m_noise.deviation])](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample) {
                vectorLoop(size, [=, draws = step.draws(stream, sample)](Index index) {
                    const auto pair = 2 * std::uint32_t(index);
                    const float radius = std::sqrt(-2 * logarithm(1 - draws.uniform(pair)));
                    const float side = sine(std::numbers::pi_v<float> * (draws.uniform(pair + 1) - 0.5F));
                    y[sample * size + index] = x[sample * size + index] + deviation * radius * side;
                });
            }
        };
        parallelFor(m_samples, m_sampleSize, overSamples);
    }

    void runBackward(const KernelCall& call) override
    {
        std::copy_n(floats(call.outputGradient), m_samples * m_sampleSize, floats(call.inputGradients[0]));
    }

    op::Noise m_noise;
    bool m_training;
    Index m_samples;
    Index m_sampleSize;
};

} // namespace

KernelPointer makeKernel(const op::Dropout& dropout, const KernelRequest& request)
{
    return std::make_unique<Dropout>(dropout, request);
}

KernelPointer makeKernel(const op::Noise& noise, const KernelRequest& request)
{
    return std::make_unique<Noise>(noise, request);
}

} // namespace netloom::cpu
