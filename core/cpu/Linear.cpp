#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <oneapi/dnnl/dnnl.h>

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

/// A dense row-major matrix, perhaps read transposed.
struct Matrix {
    std::byte* address = nullptr;
    Index rows = 0;
    Index columns = 0;
    bool transposed = false;

    Matrix flipped() const { return {.address = address, .rows = columns, .columns = rows, .transposed = !transposed}; }
    char flag() const { return transposed ? 'T' : 'N'; }
    Index rowLength() const { return transposed ? rows : columns; }
};

void multiply(const Matrix& left, const Matrix& right, std::byte* result)
{
    if (dnnl_sgemm(left.flag(), right.flag(), left.rows, right.columns, left.columns, 1, floats(left.address),
                   left.rowLength(), floats(right.address), right.rowLength(), 0, floats(result),
                   right.columns) != dnnl_success)
        throw std::runtime_error("could not multiply matrices");
}

class Linear final : public CpuKernel {
public:
    explicit Linear(const KernelRequest& request)
        : m_relu(fusesRelu(request)), m_hasBias(request.inputs.size() > Bias), m_rows(request.output.rows()),
          m_channels(request.inputs[X].channels()), m_units(request.output.channels()), m_loops(m_rows, m_units)
    {
        m_usesOneDnn = true;
        m_needs = {.backwardReadsOutput = m_relu};
    }

private:
    Matrix input(const KernelCall& call) const
    {
        return {.address = call.inputs[X], .rows = m_rows, .columns = m_channels};
    }
    Matrix weights(const KernelCall& call) const
    {
        return {.address = call.inputs[Weight], .rows = m_units, .columns = m_channels};
    }

    void runForward(const KernelCall& call) override
    {
        multiply(input(call), weights(call).flipped(), call.output);
        if (!m_hasBias && !m_relu)
            return;
        m_loops.spread(m_bias, [&](Index unit) { return m_hasBias ? floats(call.inputs[Bias])[unit] : 0; });
        m_loops.forEach([y = floats(call.output), bias = m_bias.data(), floor = reluFloor(m_relu)](
                            Index index, Index column) { y[index] = atLeast(y[index] + bias[column], floor); });
    }

    void runBackward(const KernelCall& call) override
    {
        maskAndSum(m_loops, m_units, floats(call.outputGradient), m_relu ? floats(call.output) : nullptr,
                   m_hasBias ? floats(call.inputGradients[Bias]) : nullptr);
        const Matrix gradient{.address = call.outputGradient, .rows = m_rows, .columns = m_units};
        if (call.inputGradients[Weight])
            multiply(gradient.flipped(), input(call), call.inputGradients[Weight]);
        if (call.inputGradients[X])
            multiply(gradient, weights(call), call.inputGradients[X]);
    }

    bool m_relu;
    bool m_hasBias;
    Index m_rows;
    Index m_channels;
    Index m_units;
    ChannelLoops m_loops;
    std::vector<float> m_bias;
};

} // namespace

KernelPointer makeKernel(const op::Linear&, const KernelRequest& request)
{
    return std::make_unique<Linear>(request);
}

} // namespace netloom::cpu
