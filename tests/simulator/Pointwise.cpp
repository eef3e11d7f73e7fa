#include "simulator/Activation.h"
#include "simulator/RealCudnn.h"
#include "simulator/Tensors.h"

#include <algorithm>
#include <cmath>

namespace netloom::test::simulator {

Activation::Activation(cudnnActivationDescriptor_t descriptor)
{
    requireDescriptor(descriptor, "the activation");
    requireAccepted(realCudnn().cudnnGetActivationDescriptor(descriptor, &mode, &nans, &coefficient), "the activation");
}

double Activation::operator()(double x) const
{
    const auto rectified = [&] { return x > 0 || (std::isnan(x) && nans == CUDNN_PROPAGATE_NAN) ? x : 0; };
    switch (mode) {
    case CUDNN_ACTIVATION_SIGMOID:
        return 1 / (1 + std::exp(-x));
    case CUDNN_ACTIVATION_RELU:
        return rectified();
    case CUDNN_ACTIVATION_TANH:
        return std::tanh(x);
    case CUDNN_ACTIVATION_CLIPPED_RELU:
        return x > coefficient ? coefficient : rectified();
    case CUDNN_ACTIVATION_ELU:
        return x > 0 ? x : coefficient * std::expm1(x);
    default:
        return x;
    }
}

double Activation::gradient(double x, double y, double dy) const
{
    switch (mode) {
    case CUDNN_ACTIVATION_SIGMOID:
        return dy * y * (1 - y);
    case CUDNN_ACTIVATION_RELU:
        return x > 0 ? dy : 0;
    case CUDNN_ACTIVATION_TANH:
        return dy * (1 - y * y);
    case CUDNN_ACTIVATION_CLIPPED_RELU:
        return x > 0 && x < coefficient ? dy : 0;
    case CUDNN_ACTIVATION_ELU:
        return y > 0 ? dy : dy * (y + coefficient);
    default:
        return dy;
    }
}

namespace {

Activation standalone(cudnnActivationDescriptor_t descriptor)
{
    const Activation activation(descriptor);
    require(activation.mode != CUDNN_ACTIVATION_IDENTITY, "the identity is only for the fused convolution");
    requireSupport(activation.mode != CUDNN_ACTIVATION_SWISH, "the simulator does not model swish");
    return activation;
}

Work activationForward(cudnnHandle_t handle, cudnnActivationDescriptor_t descriptor, const void* alpha,
                       cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta,
                       cudnnTensorDescriptor_t yDesc, void* yData)
{
    const Activation activation = standalone(descriptor);
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameShape(x, y);
    requireApartOrSame(y, x);
    return cudnnWork(handle, {y}, {}, [=] {
        Values values = x.load();
        std::ranges::transform(values, values.begin(), activation);
        y.store(values, blend);
    });
}

Work activationBackward(cudnnHandle_t handle, cudnnActivationDescriptor_t descriptor, const void* alpha,
                        cudnnTensorDescriptor_t yDesc, const void* yData, cudnnTensorDescriptor_t dyDesc,
                        const void* dyData, cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta,
                        cudnnTensorDescriptor_t dxDesc, void* dxData)
{
    const Activation activation = standalone(descriptor);
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor dx("dx", dxDesc, dxData);
    requireSameShape(x, y);
    requireSameLayout(y, dy);
    requireSameLayout(x, dx);
    requireApartOrSame(dx, dy);
    return cudnnWork(handle, {dx}, {x, y}, [=] {
        const Values inputs = x.load();
        const Values outputs = y.load();
        Values gradients = dy.load();
        for (std::size_t at = 0; at < gradients.size(); ++at)
            gradients[at] = activation.gradient(inputs[at], outputs[at], gradients[at]);
        dx.store(gradients, blend);
    });
}

Work addTensor(cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t aDesc, const void* aData,
               const void* beta, cudnnTensorDescriptor_t cDesc, void* cData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor a("A", aDesc, aData);
    const Tensor c("C", cDesc, cData);
    require(a.rank == c.rank && a.type == c.type, "A and C differ in rank or type");
    for (std::size_t axis = 0; axis < a.sizes.size(); ++axis)
        require(a.sizes[axis] == c.sizes[axis] || a.sizes[axis] == 1, "a dimension of A is neither C's nor 1");
    requireSupport(a.sizes == c.sizes || a.isVectorFor(c), "only (1,C,1,1) is known to broadcast in every release");
    requireApartOrSame(c, a);
    return cudnnWork(handle, {c}, {}, [=] {
        const Values added = a.load();
        Values repeated;
        while (Index(repeated.size()) < c.count())
            repeated.insert(repeated.end(), added.begin(), added.end());
        c.store(repeated, blend);
    });
}

Work biasGradient(cudnnHandle_t handle, const void* alpha, cudnnTensorDescriptor_t dyDesc, const void* dyData,
                  const void* beta, cudnnTensorDescriptor_t dbDesc, void* dbData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor db("db", dbDesc, dbData);
    require(db.isVectorFor(dy) && db.type == dy.type, "db is not (1,K,1,1) of dy's rank and type");
    requireSupport(dy.type != CUDNN_DATA_BFLOAT16, "the bias gradient does not take bfloat16");
    return cudnnWork(handle, {db}, {dy}, [=] {
        const Values gradients = dy.load();
        Values sums(std::size_t(dy.channels()), 0);
        for (Index start = 0; start < dy.count(); start += dy.channels())
            addScaled(sums.data(), 1, &gradients[start], dy.channels());
        db.store(sums, blend);
    });
}

} // namespace

void addPointwise(gpu::Nvidia& table)
{
    NL_SERVE(cudnnActivationForward, activationForward);
    NL_SERVE(cudnnActivationBackward, activationBackward);
    NL_SERVE(cudnnAddTensor, addTensor);
    NL_SERVE(cudnnConvolutionBackwardBias, biasGradient);
}

} // namespace netloom::test::simulator
