#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"
#include "cpu/products/Matrix.h"

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

class Linear final : public CpuKernel {
public:
    explicit Linear(const KernelRequest& request)
        : m_kernels(kernelsFor(request.tuning.bf16)), m_relu(fusesRelu(request)), m_rows(request.output.rows()),
          m_channels(request.inputs[X].channels()), m_units(request.output.channels()), m_loops(m_rows, m_units)
    {
        m_needs = {.backwardReadsOutput = m_relu};
    }

private:
    Matrix input(std::byte* address) const { return {.start = floats(address), .rows = m_rows, .columns = m_channels}; }
    Matrix output(std::byte* address) const { return {.start = floats(address), .rows = m_rows, .columns = m_units}; }
    Matrix weights(std::byte* address) const
    {
        return {.start = floats(address), .rows = m_units, .columns = m_channels};
    }

    void runForward(const KernelCall& call) override
    {
        multiply(m_kernels, input(call.inputs[X]), weights(call.inputs[Weight]).flipped(), output(call.output),
                 {.bias = floats(call.inputs, Bias), .relu = m_relu});
    }

    void runBackward(const KernelCall& call) override
    {
        maskAndSum(m_loops, m_units, floats(call.outputGradient), m_relu ? floats(call.output) : nullptr,
                   floats(call.inputGradients, Bias));
        const Matrix gradient = output(call.outputGradient);
        if (call.inputGradients[Weight])
            multiply(m_kernels, gradient.flipped(), input(call.inputs[X]), weights(call.inputGradients[Weight]));
        if (call.inputGradients[X])
            multiply(m_kernels, gradient, weights(call.inputs[Weight]), input(call.inputGradients[X]));
    }

    const ProductKernels& m_kernels;
    bool m_relu;
    Index m_rows;
    Index m_channels;
    Index m_units;
    ChannelLoops m_loops;
};

class Lookup final : public CpuKernel {
public:
    explicit Lookup(const KernelRequest& request)
        : m_rows(request.output.rows()), m_width(request.output.channels()),
          m_tableSize(request.inputs[Weight].elements())
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    static const std::int32_t* indices(const KernelCall& call)
    {
        return reinterpret_cast<const std::int32_t*>(call.inputs[X]);
    }

    void runForward(const KernelCall& call) override
    {
        parallelFor(m_rows, m_width, [&](Index begin, Index end) {
            for (Index row = begin; row < end; ++row)
                std::copy_n(floats(call.inputs[Weight]) + indices(call)[row] * m_width, m_width,
                            floats(call.output) + row * m_width);
        });
    }

    /// Each thread owns a part of the table, since an index may come many times.
    void runBackward(const KernelCall& call) override
    {
        parallelFor(m_tableSize / m_width, m_width, [&](Index begin, Index end) {
            float* table = floats(call.inputGradients[Weight]);
            std::fill(table + begin * m_width, table + end * m_width, 0.0F);
            for (Index row = 0; row < m_rows; ++row)
                if (const Index entry = indices(call)[row]; entry >= begin && entry < end)
                    vectorLoop(m_width,
                               [sum = table + entry * m_width, gradient = floats(call.outputGradient) + row * m_width](
                                   Index column) { sum[column] += gradient[column]; });
        });
    }

    Index m_rows;
    Index m_width;
    Index m_tableSize;
};

} // namespace

KernelPointer makeKernel(const op::Lookup&, const KernelRequest& request)
{
    return std::make_unique<Lookup>(request);
}

KernelPointer makeKernel(const op::Linear&, const KernelRequest& request)
{
    return std::make_unique<Linear>(request);
}

} // namespace netloom::cpu
