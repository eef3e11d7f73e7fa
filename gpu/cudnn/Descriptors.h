#pragma once

#include "gpu/Recipe.h"

/// What the kernels on cuDNN's classic calls share.
namespace netloom::gpu::classic {

/// cuDNN blends: result = alpha · new + beta · old. With these as alpha and beta, it overwrites or adds.
inline constexpr float one = 1;
inline constexpr float zero = 0;

using Dimensions = std::vector<int>;
using TensorDescriptor = Owned<cudnnTensorDescriptor_t>;

/// cuDNN counts elements in an int.
bool isAddressable(const Operand& operand);
Trouble tooLarge();

/// A window as cuDNN wants it, over two axes or three: one along a single axis gets a unit axis after it.
Window atLeastTwoAxes(Window window);
/// The operand's sizes along the window's axes.
Dimensions sizesAlong(const Window& window, const Operand& operand);
/// Whether padding both ends by `before` gives this many windows.
bool isSymmetric(const WindowAxis& axis, std::int64_t inputSize, std::int64_t outputSize);

TensorDescriptor emptyTensor(Device& device);
TensorDescriptor packedTensor(Device& device, const Dimensions& sizes);
TensorDescriptor channelsLast(Device& device, std::int64_t samples, std::int64_t channels, const Dimensions& spatial,
                              cudnnDataType_t type = CUDNN_DATA_FLOAT);
/// Any rank as (samples, channels, positions, 1), for calls that treat all positions alike but insist on rank 4.
TensorDescriptor positionsInALine(Device& device, const Operand& operand);
Owned<cudnnActivationDescriptor_t> activationOf(Device& device, cudnnActivationMode_t mode, double coefficient = 0);

class CudnnKernel : public DeviceKernel {
public:
    using DeviceKernel::DeviceKernel;

    std::string label() const final { return "cuDNN"; }
    Needs needs() const override { return {}; }
};

} // namespace netloom::gpu::classic
