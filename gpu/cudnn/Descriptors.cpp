#include "gpu/cudnn/Descriptors.h"

namespace netloom::gpu::classic {
namespace {

TensorDescriptor stridedTensor(Device& device, const Dimensions& sizes, const Dimensions& strides,
                               cudnnDataType_t type = CUDNN_DATA_FLOAT)
{
    TensorDescriptor tensor = emptyTensor(device);
    NL_CALL(device, cudnnSetTensorNdDescriptor, tensor, type, int(sizes.size()), sizes.data(), strides.data());
    return tensor;
}

} // namespace

bool isAddressable(const Operand& operand)
{
    return operand.elements() <= INT32_MAX;
}

Trouble tooLarge()
{
    return {.reason = NL_TR("Gpu", "cuDNN takes no tensor of more than 2³¹ elements. A smaller batch may help.")};
}

Window atLeastTwoAxes(Window window)
{
    window.resize(std::max<std::size_t>(window.size(), 2));
    return window;
}

Dimensions sizesAlong(const Window& window, const Operand& operand)
{
    Dimensions sizes;
    for (const WindowAxis& axis : window)
        sizes.push_back(axis.role ? int(operand.shape.size(axis.role)) : 1);
    return sizes;
}

bool isSymmetric(const WindowAxis& axis, std::int64_t inputSize, std::int64_t outputSize)
{
    WindowAxis even = axis;
    even.after = axis.before;
    even.roundUp = false;
    // cuDNN lets any padding through, but not all of its kernels cope with a window that sees nothing else.
    return axis.before >= 0 && axis.before < axis.reach() && even.outputSize(inputSize) == outputSize;
}

TensorDescriptor emptyTensor(Device& device)
{
    TensorDescriptor tensor(device.nvidia().cudnnDestroyTensorDescriptor);
    NL_CALL(device, cudnnCreateTensorDescriptor, tensor.slot());
    return tensor;
}

TensorDescriptor packedTensor(Device& device, const Dimensions& sizes)
{
    Dimensions strides(sizes.size(), 1);
    for (std::size_t axis = sizes.size() - 1; axis > 0; --axis)
        strides[axis - 1] = strides[axis] * sizes[axis];
    return stridedTensor(device, sizes, strides);
}

TensorDescriptor channelsLast(Device& device, std::int64_t samples, std::int64_t channels, const Dimensions& spatial,
                              cudnnDataType_t type)
{
    Dimensions sizes{int(samples), int(channels)};
    sizes.insert(sizes.end(), spatial.begin(), spatial.end());
    Dimensions strides(sizes.size(), 1);
    strides[0] = int(channels);
    for (std::size_t axis = sizes.size(); axis-- > 2;) {
        strides[axis] = strides[0];
        strides[0] *= sizes[axis];
    }
    return stridedTensor(device, sizes, strides, type);
}

TensorDescriptor positionsInALine(Device& device, const Operand& operand)
{
    // Batch norm takes no more samples than this, and does not care which sample a position belongs to.
    constexpr std::int64_t mostSamples = 65535;
    const std::int64_t samples = operand.samples <= mostSamples ? operand.samples : 1;
    return channelsLast(device, samples, operand.channels(), {int(operand.rows() / samples), 1});
}

Owned<cudnnActivationDescriptor_t> activationOf(Device& device, cudnnActivationMode_t mode, double coefficient)
{
    Owned<cudnnActivationDescriptor_t> activation(device.nvidia().cudnnDestroyActivationDescriptor);
    NL_CALL(device, cudnnCreateActivationDescriptor, activation.slot());
    NL_CALL(device, cudnnSetActivationDescriptor, activation, mode, CUDNN_PROPAGATE_NAN, coefficient);
    return activation;
}

} // namespace netloom::gpu::classic
