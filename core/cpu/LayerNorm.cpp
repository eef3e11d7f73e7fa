#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <cmath>

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

struct Moments {
    float mean = 0;
    float inverseDeviation = 0;

    float normalised(float x) const { return (x - mean) * inverseDeviation; }
};

class LayerNorm final : public CpuKernel {
public:
    LayerNorm(const op::LayerNorm& norm, const KernelRequest& request)
        : m_norm(norm), m_value(request.output), m_rows(m_value.rows()), m_channels(m_value.channels()),
          m_parts(std::clamp<Index>(m_rows / 16, 1, 64))
    {
        m_needs = {.savedBytes = m_rows * sizeof(Moments),
                   .backwardScratchBytes = 2 * m_parts * m_channels * sizeof(float),
                   .backwardReadsOutput = false};
    }

private:
    /// Calls `action(row, part)`. The parts do not depend on the thread count, so sums by part do not either.
    template <class Action>
    void forEachRealRow(const KernelCall& call, const Action& action) const
    {
        const auto overParts = [action, rows = m_rows, parts = m_parts,
                                lengths = m_value.lengths(call.lengths)](Index begin, Index end) {
            for (Index part = begin; part < end; ++part)
                for (Index row = rows * part / parts; row < rows * (part + 1) / parts; ++row)
                    if (lengths.isReal(row))
                        action(row, part);
        };
        parallelFor(m_parts, m_value.elements() / m_parts, overParts);
    }

    void runForward(const KernelCall& call) override
    {
        forEachRealRow(call, [&](Index row, Index) {
            const Index count = m_channels;
            const float* x = floats(call.inputs[X]) + row * count;
            const float* weight = floats(call.inputs[Weight]);
            float* y = floats(call.output) + row * count;
            const float mean =
                m_norm.centred ? vectorSum<float>(count, [=](Index at) { return x[at]; }) / float(count) : 0;
            const auto squares = vectorSum<float>(count, [=](Index at) { return (x[at] - mean) * (x[at] - mean); });
            const Moments moments{.mean = mean,
                                  .inverseDeviation = 1 / std::sqrt(squares / float(count) + float(m_norm.epsilon))};
            reinterpret_cast<Moments*>(call.saved)[row] = moments;
            if (const float* bias = floats(call.inputs, Bias))
                vectorLoop(count, [=](Index at) { y[at] = moments.normalised(x[at]) * weight[at] + bias[at]; });
            else
                vectorLoop(count, [=](Index at) { y[at] = moments.normalised(x[at]) * weight[at]; });
        });
        clearPadding(m_value, call, call.output);
    }

    void differentiate(const KernelCall& call, Index row, float* sums) const
    {
        const Index count = m_channels;
        const Moments moments = reinterpret_cast<const Moments*>(call.saved)[row];
        const float* x = floats(call.inputs[X]) + row * count;
        const float* weight = floats(call.inputs[Weight]);
        const float* gradient = floats(call.outputGradient) + row * count;
        vectorLoop(count, [=](Index at) {
            sums[at] += gradient[at] * moments.normalised(x[at]);
            sums[count + at] += gradient[at];
        });
        if (!call.inputGradients[X])
            return;
        // Stored first: fused into the subtraction, a product would not cancel against its own rounded mean.
        float* result = floats(call.inputGradients[X]) + row * count;
        vectorLoop(count, [=](Index at) { result[at] = gradient[at] * weight[at]; });
        const float shift =
            m_norm.centred ? vectorSum<float>(count, [=](Index at) { return result[at]; }) / float(count) : 0;
        const float tilt =
            vectorSum<float>(count, [=](Index at) { return result[at] * moments.normalised(x[at]); }) / float(count);
        vectorLoop(count, [=](Index at) {
            result[at] = (result[at] - shift - moments.normalised(x[at]) * tilt) * moments.inverseDeviation;
        });
    }

    void runBackward(const KernelCall& call) override
    {
        float* sums = floats(call.scratch);
        const Index both = 2 * m_channels;
        std::fill_n(sums, m_parts * both, 0.0F);
        forEachRealRow(call, [&](Index row, Index part) { differentiate(call, row, sums + part * both); });
        clearPadding(m_value, call, call.inputGradients[X]);
        for (Index part = 1; part < m_parts; ++part)
            vectorLoop(both, [=](Index at) { sums[at] += sums[part * both + at]; });
        for (const Input input : {Weight, Bias})
            if (float* result = floats(call.inputGradients, input))
                std::copy_n(sums + (input - Weight) * m_channels, m_channels, result);
    }

    op::LayerNorm m_norm;
    Operand m_value;
    Index m_rows;
    Index m_channels;
    Index m_parts;
};

} // namespace

KernelPointer makeKernel(const op::LayerNorm& norm, const KernelRequest& request)
{
    return std::make_unique<LayerNorm>(norm, request);
}

} // namespace netloom::cpu
