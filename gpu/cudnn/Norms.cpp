#include "gpu/cudnn/Recipes.h"
#include "gpu/kernels/CudnnAids.h"

namespace netloom::gpu::classic {
namespace {

enum Port { X, Weight, Bias, RunningMean, RunningVariance };

bool measures(const op::BatchNorm& norm, const KernelRequest& request)
{
    return request.training && !norm.frozen;
}

/// The persistent mode is faster, but may overflow on large values.
constexpr cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL;

class BatchNorm final : public CudnnKernel {
public:
    BatchNorm(Device& device, const KernelRequest& request, const op::BatchNorm& norm)
        : CudnnKernel(device, request), m_norm(norm), m_values(positionsInALine(device, input())),
          m_channels(emptyTensor(device)), m_vectorBytes(aligned(input(Weight).bytes()))
    {
        NL_CALL(device, cudnnDeriveBNTensorDescriptor, m_channels, m_values, mode);
    }

    /// Saved: the mean, then the inverse deviation. Scratch: the parameters' gradients, where they are not wanted.
    Needs needs() const override
    {
        return {.savedBytes = 2 * m_vectorBytes,
                .backwardScratchBytes = 2 * m_vectorBytes + (m_request.wantsGradient[X] ? 0 : input().bytes()),
                .backwardReadsOutput = false};
    }

private:
    void runForward(const KernelCall& call) override
    {
        // cuDNN would change the running pair in place, and a step that is done again would then count twice.
        if (measures(m_norm, m_request))
            NL_CALL(m_device, cudnnBatchNormalizationForwardTraining, m_device.cudnn(), mode, &one, &zero, m_values,
                    call.inputs[X], m_values, call.output, m_channels, call.inputs[Weight], call.inputs[Bias], 0.0,
                    nullptr, nullptr, m_norm.epsilon, call.saved, call.saved + m_vectorBytes);
        else
            NL_CALL(m_device, cudnnBatchNormalizationForwardInference, m_device.cudnn(), mode, &one, &zero, m_values,
                    call.inputs[X], m_values, call.output, m_channels, call.inputs[Weight], call.inputs[Bias],
                    call.inputs[RunningMean], call.inputs[RunningVariance], m_norm.epsilon);
    }

    void runBackward(const KernelCall& call) override
    {
        const auto gradient = [&](Port port, std::size_t spare) {
            return call.inputGradients[port] ? call.inputGradients[port] : call.scratch + spare * m_vectorBytes;
        };
        NL_CALL(m_device, cudnnBatchNormalizationBackward, m_device.cudnn(), mode, &one, &zero, &one, &zero, m_values,
                call.inputs[X], m_values, call.outputGradient, m_values, gradient(X, 2), m_channels,
                call.inputs[Weight], gradient(Weight, 0), gradient(Bias, 1), m_norm.epsilon, call.saved,
                call.saved + m_vectorBytes);
        const auto count = double(input().rows());
        m_device.launch(input().channels(),
                        kernels::ShareOfStatistics{.mean = call.saved,
                                                   .inverseDeviation = call.saved + m_vectorBytes,
                                                   .meanShare = call.inputGradients[RunningMean],
                                                   .varianceShare = call.inputGradients[RunningVariance],
                                                   .epsilon = m_norm.epsilon,
                                                   .momentum = m_norm.momentum,
                                                   .correction = count / (count - 1)});
    }

    op::BatchNorm m_norm;
    TensorDescriptor m_values;
    TensorDescriptor m_channels;
    std::size_t m_vectorBytes;
};

class ResponseNorm final : public CudnnKernel {
public:
    ResponseNorm(Device& device, const KernelRequest& request, const op::ResponseNorm& norm)
        : CudnnKernel(device, request), m_values(positionsInALine(device, input())),
          m_norm(device.nvidia().cudnnDestroyLRNDescriptor)
    {
        NL_CALL(device, cudnnCreateLRNDescriptor, m_norm.slot());
        NL_CALL(device, cudnnSetLRNDescriptor, m_norm, unsigned(norm.size), norm.alpha, norm.beta, norm.k);
    }

private:
    void runForward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnLRNCrossChannelForward, m_device.cudnn(), m_norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, &one,
                m_values, call.inputs[X], &zero, m_values, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnLRNCrossChannelBackward, m_device.cudnn(), m_norm, CUDNN_LRN_CROSS_CHANNEL_DIM1, &one,
                m_values, call.output, m_values, call.outputGradient, m_values, call.inputs[X], &zero, m_values,
                call.inputGradients[X]);
    }

    TensorDescriptor m_values;
    Owned<cudnnLRNDescriptor_t> m_norm;
};

} // namespace

Recipes recipesFor(const op::BatchNorm& norm, Device& device, const KernelRequest& request)
{
    // cuDNN knows no mask or other rank, no gradient through given statistics, and no guard against a variance over one
    // value.
    const Operand& input = request.inputs[X];
    if (input.varies() || norm.spansRanks || !isAddressable(input) ||
        (measures(norm, request) ? input.rows() < 2 : request.wantsBackward()))
        return {};
    return {recipe<BatchNorm>(device, request, norm)};
}

Recipes recipesFor(const op::ResponseNorm& norm, Device& device, const KernelRequest& request)
{
    // An even window of cuDNN's leans the other way.
    if (norm.size % 2 == 0 || norm.size > CUDNN_LRN_MAX_N || norm.k < CUDNN_LRN_MIN_K ||
        norm.beta < CUDNN_LRN_MIN_BETA || !isAddressable(request.output))
        return {};
    return {recipe<ResponseNorm>(device, request, norm)};
}

} // namespace netloom::gpu::classic
