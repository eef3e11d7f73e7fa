#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <algorithm>

/// Ops that follow indices, and have no table to learn.
namespace netloom::cpu {
namespace {

class OneHot final : public CpuKernel {
public:
    explicit OneHot(const KernelRequest& request) : m_output(request.output) {}

private:
    void runForward(const KernelCall& call) override
    {
        const auto* labels = reinterpret_cast<const std::int32_t*>(call.inputs[0]);
        float* y = floats(call.output);
        const Index classes = m_output.channels();
        forEachIndex(m_output.rows(), classes, [=](Index row) {
            for (Index channel = 0; channel < classes; ++channel)
                y[row * classes + channel] = float(labels[row] == channel);
        });
    }

    Operand m_output;
};

class Gather final : public CpuKernel {
public:
    explicit Gather(const KernelRequest& request)
        : m_input(request.inputs[0]), m_output(request.output), m_width(m_output.channels())
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    /// Calls `action(from, to)` with where each picked step starts in the input and in the output.
    template <class Action>
    void forEachPick(const KernelCall& call, const Action& action) const
    {
        const auto* indices = reinterpret_cast<const std::int32_t*>(call.inputs[1]);
        const Lengths given = m_input.lengths(call.lengths);
        const Lengths picked = m_output.lengths(call.lengths);
        forEachIndex(m_output.samples, m_output.shape.elements(), [&](Index sample) {
            for (Index row = sample * picked.padded; row < sample * picked.padded + picked.steps(sample); ++row)
                if (indices[row] >= 0 && indices[row] < given.steps(sample))
                    action((sample * given.padded + indices[row]) * m_width, row * m_width);
        });
    }

    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        float* y = floats(call.output);
        std::fill_n(y, m_output.elements(), 0.0F);
        forEachPick(call, [&](Index from, Index to) { std::copy_n(x + from, m_width, y + to); });
    }

    void runBackward(const KernelCall& call) override
    {
        const float* gradient = floats(call.outputGradient);
        float* result = floats(call.inputGradients[0]);
        std::fill_n(result, m_input.elements(), 0.0F);
        forEachPick(call, [&](Index from, Index to) {
            vectorLoop(m_width, [=](Index channel) { result[from + channel] += gradient[to + channel]; });
        });
    }

    Operand m_input;
    Operand m_output;
    Index m_width;
};

} // namespace

KernelPointer makeKernel(const op::OneHot&, const KernelRequest& request)
{
    return std::make_unique<OneHot>(request);
}

KernelPointer makeKernel(const op::Gather&, const KernelRequest& request)
{
    return std::make_unique<Gather>(request);
}

} // namespace netloom::cpu
