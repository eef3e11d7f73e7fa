#include "simulator/Activation.h"
#include "simulator/BatchNorm.h"
#include "simulator/Reserve.h"

#include <cmath>
#include <cstring>

namespace netloom::test::simulator {
namespace {

using TensorDesc = cudnnTensorDescriptor_t;
using Mode = cudnnBatchNormMode_t;
using Ops = cudnnBatchNormOps_t;

/// What an `Ex` call adds to the plain one.
struct Fusion {
    Fusion(cudnnHandle_t handle, Mode mode, Ops ops, TensorDesc xDesc, cudnnActivationDescriptor_t activationDesc)
        : x(layoutOf("x", xDesc)), adds(ops == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    {
        state().object(handle, Object::Kind::Cudnn);
        if (ops == CUDNN_BATCHNORM_OPS_BN)
            return;
        activation.emplace(activationDesc);
        requireSupport(mode == CUDNN_BATCHNORM_SPATIAL_PERSISTENT, "only the persistent mode is fused");
        requireSupport(x.rank == 4 && x.isPacked(CUDNN_TENSOR_NHWC), "only packed NHWC is fused");
        requireSupport(x.channels() % 4 == 0, "only a multiple of 4 channels is fused");
        requireSupport(activation->mode == CUDNN_ACTIVATION_RELU, "only ReLU is fused in both passes");
        requireSupport(x.type == CUDNN_DATA_FLOAT, "the simulator fuses only floats");
    }

    /// Invented, and different for the two passes. The backward one keeps the gradient before the ReLU there.
    std::size_t forwardBytes() const { return activation ? std::size_t(x.channels()) * sizeof(float) : 0; }
    std::size_t backwardBytes() const { return activation ? std::size_t(x.count()) * sizeof(float) : 0; }
    std::size_t reserveBytes() const { return activation ? sizeof(Fingerprint) : 0; }

    /// z or its gradient, if there is one.
    std::optional<Tensor> added(std::string_view name, TensorDesc descriptor, const void* address) const
    {
        if (!adds)
            return std::nullopt;
        const Tensor tensor(name, descriptor, address);
        requireSameLayout(x, tensor);
        return tensor;
    }

    Layout x;
    bool adds;
    std::optional<Activation> activation;
};

Range spaceAt(std::string_view name, const void* address, std::size_t given, std::size_t needed)
{
    require(given >= needed, name, "is smaller than its query said");
    return {.address = state().memory.onDevice(name, address, given, 16).address, .bytes = needed};
}

void requireNoBlend(const void* alpha, const void* beta)
{
    const Blend blend = blendOf(alpha, beta);
    requireSupport(blend.alpha == 1 && blend.beta == 0, "the simulator does not blend a fused result");
}

void answer(std::size_t* place, std::size_t bytes)
{
    state().memory.requireHost("the place for the size", place);
    *place = bytes;
}

void forwardSize(cudnnHandle_t handle, Mode mode, Ops ops, TensorDesc xDesc, TensorDesc, TensorDesc yDesc, TensorDesc,
                 cudnnActivationDescriptor_t activation, std::size_t* bytes)
{
    const Fusion fusion(handle, mode, ops, xDesc, activation);
    requireSameLayout(fusion.x, layoutOf("y", yDesc));
    answer(bytes, fusion.forwardBytes());
}

void backwardSize(cudnnHandle_t handle, Mode mode, Ops ops, TensorDesc xDesc, TensorDesc, TensorDesc dyDesc, TensorDesc,
                  TensorDesc, TensorDesc, cudnnActivationDescriptor_t activation, std::size_t* bytes)
{
    const Fusion fusion(handle, mode, ops, xDesc, activation);
    requireSameLayout(fusion.x, layoutOf("dy", dyDesc));
    answer(bytes, fusion.backwardBytes());
}

void reserveSize(cudnnHandle_t handle, Mode mode, Ops ops, cudnnActivationDescriptor_t activation, TensorDesc xDesc,
                 std::size_t* bytes)
{
    answer(bytes, Fusion(handle, mode, ops, xDesc, activation).reserveBytes());
}

Work forward(cudnnHandle_t handle, Mode mode, Ops ops, const void* alpha, const void* beta, TensorDesc xDesc,
             const void* xData, TensorDesc zDesc, const void* zData, TensorDesc yDesc, void* yData,
             TensorDesc parameterDesc, const void* scale, const void* bias, double factor, void* runningMean,
             void* runningVariance, double epsilon, void* savedMean, void* savedInverse,
             cudnnActivationDescriptor_t activation, void* workData, std::size_t workBytes, void* reserveData,
             std::size_t reserveBytes)
{
    const Fusion fusion(handle, mode, ops, xDesc, activation);
    Work work = batchNormTraining(handle, mode, alpha, beta, xDesc, xData, yDesc, yData, parameterDesc, scale, bias,
                                  factor, runningMean, runningVariance, epsilon, savedMean, savedInverse);
    if (!fusion.activation)
        return work;
    requireNoBlend(alpha, beta);
    const Tensor y("y", yDesc, yData);
    const std::optional<Tensor> z = fusion.added("z", zDesc, zData);
    if (z)
        requireApart(y, *z);
    const Range workspace = spaceAt("the workspace", workData, workBytes, fusion.forwardBytes());
    const Range reserve = spaceAt("the reserve space", reserveData, reserveBytes, fusion.reserveBytes());
    work.run = [=, normalise = work.run, relu = *fusion.activation] {
        normalise();
        Values values = y.load();
        const Values added = z ? z->load() : Values(values.size(), 0);
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = relu(values[at] + added[at]);
        y.store(values);
        const Fingerprint print = fingerprintOf(values);
        std::memcpy(state().memory.behind(reserve.address, reserve.bytes), &print, sizeof(print));
        state().memory.fill(workspace, undefinedByte);
    };
    return work;
}

Work backward(cudnnHandle_t handle, Mode mode, Ops ops, const void* dataAlpha, const void* dataBeta,
              const void* parameterAlpha, const void* parameterBeta, TensorDesc xDesc, const void* xData,
              TensorDesc yDesc, const void* yData, TensorDesc dyDesc, const void* dyData, TensorDesc dzDesc,
              void* dzData, TensorDesc dxDesc, void* dxData, TensorDesc parameterDesc, const void* scale,
              const void* bias, void* dScale, void* dBias, double epsilon, const void* savedMean,
              const void* savedInverse, cudnnActivationDescriptor_t activation, void* workData, std::size_t workBytes,
              void* reserveData, std::size_t reserveBytes)
{
    const Fusion fusion(handle, mode, ops, xDesc, activation);
    const Range workspace = spaceAt("the workspace", workData, workBytes, fusion.backwardBytes());
    const Range reserve = spaceAt("the reserve space", reserveData, reserveBytes, fusion.reserveBytes());
    Work work = batchNormBackward(handle, mode, dataAlpha, dataBeta, parameterAlpha, parameterBeta, xDesc, xData,
                                  dyDesc, fusion.activation ? workData : dyData, dxDesc, dxData, parameterDesc, scale,
                                  dScale, dBias, epsilon, savedMean, savedInverse);
    if (!fusion.activation)
        return work;
    requireNoBlend(dataAlpha, dataBeta);
    const Tensor y("y", yDesc, yData);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor beforeRelu("the workspace", dyDesc, workData);
    const Tensor biases("the bias", parameterDesc, bias);
    const std::optional<Tensor> dz = fusion.added("dz", dzDesc, dzData);
    requireSameLayout(y, dy);
    for (const Tensor& input : {y, dy, biases}) {
        requireApart(beforeRelu, input);
        requireApart({"dx", dxDesc, dxData}, input);
        if (dz)
            requireApart(*dz, input);
    }
    work.run = [=, differentiate = work.run] {
        const Values outputs = y.load();
        const Fingerprint print = fingerprintOf(outputs);
        require(std::memcmp(state().memory.behind(reserve.address, reserve.bytes), &print, sizeof(print)) == 0,
                "y or the reserve space is not as the forward pass left it");
        Values gradients = dy.load();
        for (std::size_t at = 0; at < gradients.size(); ++at)
            gradients[at] = outputs[at] > 0 ? gradients[at] : 0;
        beforeRelu.store(gradients);
        if (dz)
            dz->store(gradients);
        differentiate();
        state().memory.fill(workspace, undefinedByte);
    };
    work.spoil = [dz, spoilRest = work.spoil] {
        spoilRest();
        if (dz)
            state().memory.fill(dz->range, undefinedByte);
    };
    return work;
}

} // namespace

void addFusedBatchNorm(gpu::Nvidia& table)
{
    NL_SERVE(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize, forwardSize);
    NL_SERVE(cudnnGetBatchNormalizationBackwardExWorkspaceSize, backwardSize);
    NL_SERVE(cudnnGetBatchNormalizationTrainingExReserveSpaceSize, reserveSize);
    NL_SERVE(cudnnBatchNormalizationForwardTrainingEx, forward);
    NL_SERVE(cudnnBatchNormalizationBackwardEx, backward);
}

} // namespace netloom::test::simulator
