#include "gpu/cudnn/Recipes.h"

namespace netloom::gpu::classic {
namespace {

struct Curve {
    cudnnActivationMode_t mode;
    double coefficient = 0;
    /// False where the output tells the slope, so that the input need not be kept.
    bool needsInput = false;
};

std::optional<Curve> curveOf(const op::Activation& activation)
{
    switch (activation.function) {
    case op::Function::Relu:
        return Curve{.mode = CUDNN_ACTIVATION_RELU};
    case op::Function::Relu6:
        return Curve{.mode = CUDNN_ACTIVATION_CLIPPED_RELU, .coefficient = 6, .needsInput = true};
    case op::Function::Elu:
        return Curve{.mode = CUDNN_ACTIVATION_ELU, .coefficient = 1, .needsInput = true};
    case op::Function::Sigmoid:
        return Curve{.mode = CUDNN_ACTIVATION_SIGMOID};
    case op::Function::Tanh:
        return Curve{.mode = CUDNN_ACTIVATION_TANH};
    default:
        return std::nullopt;
    }
}

class Activation final : public CudnnKernel {
public:
    Activation(Device& device, const KernelRequest& request, const op::Activation& activation)
        : CudnnKernel(device, request), m_curve(*curveOf(activation)), m_values(positionsInALine(device, input())),
          m_activation(activationOf(device, m_curve.mode, m_curve.coefficient))
    {
    }

    Needs needs() const override { return {.backwardReadsInputs = m_curve.needsInput}; }

private:
    void runForward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnActivationForward, m_device.cudnn(), m_activation, &one, m_values, call.inputs[0], &zero,
                m_values, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnActivationBackward, m_device.cudnn(), m_activation, &one, m_values, call.output,
                m_values, call.outputGradient, m_values, m_curve.needsInput ? call.inputs[0] : call.output, &zero,
                m_values, call.inputGradients[0]);
    }

    Curve m_curve;
    TensorDescriptor m_values;
    Owned<cudnnActivationDescriptor_t> m_activation;
};

class Softmax final : public CudnnKernel {
public:
    Softmax(Device& device, const KernelRequest& request, const op::Softmax& softmax)
        : CudnnKernel(device, request),
          m_rows(packedTensor(device, {int(input().rows()), int(input().channels()), 1, 1})),
          m_algorithm(softmax.log ? CUDNN_SOFTMAX_LOG : CUDNN_SOFTMAX_ACCURATE)
    {
    }

    Needs needs() const override { return {.backwardReadsInputs = false}; }

private:
    void runForward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnSoftmaxForward, m_device.cudnn(), m_algorithm, CUDNN_SOFTMAX_MODE_INSTANCE, &one, m_rows,
                call.inputs[0], &zero, m_rows, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnSoftmaxBackward, m_device.cudnn(), m_algorithm, CUDNN_SOFTMAX_MODE_INSTANCE, &one,
                m_rows, call.output, m_rows, call.outputGradient, &zero, m_rows, call.inputGradients[0]);
    }

    TensorDescriptor m_rows;
    cudnnSoftmaxAlgorithm_t m_algorithm;
};

} // namespace

Recipes recipesFor(const op::Activation& activation, Device& device, const KernelRequest& request)
{
    if (!curveOf(activation) || !isAddressable(request.output))
        return {};
    return {recipe<Activation>(device, request, activation)};
}

Recipes recipesFor(const op::Softmax& softmax, Device& device, const KernelRequest& request)
{
    if (!isAddressable(request.output))
        return {};
    return {recipe<Softmax>(device, request, softmax)};
}

} // namespace netloom::gpu::classic
