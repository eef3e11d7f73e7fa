#include "gpu/cudnn/Recipes.h"

namespace netloom::gpu::classic {
namespace {

cudnnPoolingMode_t modeOf(const op::Pool& pool, const Tuning& tuning)
{
    if (pool.reduction == op::Reduction::Max)
        return tuning.deterministic ? CUDNN_POOLING_MAX_DETERMINISTIC : CUDNN_POOLING_MAX;
    return pool.countPadding ? CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
                             : CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING;
}

class Pooling final : public CudnnKernel {
public:
    Pooling(Device& device, const KernelRequest& request, const op::Pool& pool)
        : CudnnKernel(device, request), m_pooling(device.nvidia().cudnnDestroyPoolingDescriptor)
    {
        const Window window = atLeastTwoAxes(pool.window);
        m_input = channelsLast(device, input().samples, input().channels(), sizesAlong(window, input()));
        m_output = channelsLast(device, input().samples, input().channels(), sizesAlong(window, output()));
        const auto each = [&](std::int64_t WindowAxis::* setting) {
            Dimensions values;
            for (const WindowAxis& axis : window)
                values.push_back(int(axis.*setting));
            return values;
        };
        NL_CALL(device, cudnnCreatePoolingDescriptor, m_pooling.slot());
        NL_CALL(device, cudnnSetPoolingNdDescriptor, m_pooling, modeOf(pool, request.tuning), CUDNN_PROPAGATE_NAN,
                int(window.size()), each(&WindowAxis::kernel).data(), each(&WindowAxis::before).data(),
                each(&WindowAxis::stride).data());
    }

private:
    void runForward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnPoolingForward, m_device.cudnn(), m_pooling, &one, m_input, call.inputs[0], &zero,
                m_output, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        NL_CALL(m_device, cudnnPoolingBackward, m_device.cudnn(), m_pooling, &one, m_output, call.output, m_output,
                call.outputGradient, m_input, call.inputs[0], &zero, m_input, call.inputGradients[0]);
    }

    TensorDescriptor m_input;
    TensorDescriptor m_output;
    Owned<cudnnPoolingDescriptor_t> m_pooling;
};

} // namespace

Recipes recipesFor(const op::Pool& pool, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[0];
    const auto isExpressible = [&](const WindowAxis& axis) {
        const std::int64_t inputSize = input.shape.size(axis.role);
        const std::int64_t outputSize = request.output.shape.size(axis.role);
        // cuDNN would count cells beyond our padding in the divisor.
        const bool overhangs = (outputSize - 1) * axis.stride + axis.kernel > axis.before + inputSize + axis.after;
        return axis.dilation == 1 && isSymmetric(axis, inputSize, outputSize) &&
               (!overhangs || pool.reduction != op::Reduction::Average || !pool.countPadding);
    };
    if (input.varies() || !isAddressable(input) || !isAddressable(request.output) ||
        !std::ranges::all_of(pool.window, isExpressible))
        return {};
    return {recipe<Pooling>(device, request, pool)};
}

} // namespace netloom::gpu::classic
