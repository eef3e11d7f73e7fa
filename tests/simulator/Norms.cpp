#include "simulator/RealCudnn.h"
#include "simulator/Tensors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netloom::test::simulator {
namespace {

Index softmaxWidth(const Layout& layout, cudnnSoftmaxMode_t mode)
{
    return layout.channels() * (mode == CUDNN_SOFTMAX_MODE_INSTANCE ? layout.positions() : 1);
}

void softmax(std::span<double> row, cudnnSoftmaxAlgorithm_t algorithm)
{
    const double shift = algorithm == CUDNN_SOFTMAX_FAST ? 0 : std::ranges::max(row);
    // As a float, so that the fast algorithm overflows where the real one does.
    const auto power = [&](double value) { return double(float(std::exp(value - shift))); };
    double sum = 0;
    for (const double value : row)
        sum += power(value);
    for (double& value : row)
        value = algorithm == CUDNN_SOFTMAX_LOG ? value - shift - std::log(sum) : power(value) / sum;
}

Work softmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode, const void* alpha,
                    cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta, cudnnTensorDescriptor_t yDesc,
                    void* yData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameShape(x, y);
    requireApartOrSame(y, x);
    return cudnnWork(handle, {y}, {}, [=] {
        Values values = x.load();
        const Index width = softmaxWidth(x, mode);
        for (Index start = 0; start < x.count(); start += width)
            softmax(std::span(values).subspan(start, width), algorithm);
        y.store(values, blend);
    });
}

Work softmaxBackward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode,
                     const void* alpha, cudnnTensorDescriptor_t yDesc, const void* yData,
                     cudnnTensorDescriptor_t dyDesc, const void* dyData, const void* beta,
                     cudnnTensorDescriptor_t dxDesc, void* dxData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor y("y", yDesc, yData);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor dx("dx", dxDesc, dxData);
    requireSameLayout(y, dy);
    requireSameShape(y, dx);
    requireApartOrSame(dx, dy);
    return cudnnWork(handle, {dx}, {y}, [=] {
        const Values outputs = y.load();
        Values gradients = dy.load();
        const Index width = softmaxWidth(y, mode);
        const bool logarithmic = algorithm == CUDNN_SOFTMAX_LOG;
        for (Index start = 0; start < y.count(); start += width) {
            const double* output = &outputs[start];
            double* gradient = &gradients[start];
            const double total =
                logarithmic ? std::accumulate(gradient, gradient + width, 0.0) : dot(gradient, output, width);
            for (Index at = 0; at < width; ++at)
                gradient[at] =
                    logarithmic ? gradient[at] - std::exp(output[at]) * total : output[at] * (gradient[at] - total);
        }
        dx.store(gradients, blend);
    });
}

struct ResponseNorm {
    ResponseNorm(cudnnLRNDescriptor_t descriptor, const Layout& x) : channels(x.channels())
    {
        requireDescriptor(descriptor, "the LRN");
        requireAccepted(realCudnn().cudnnGetLRNDescriptor(descriptor, &window, &alpha, &beta, &k), "the LRN");
        requireSupport(x.rank == 4 || x.strides == x.packedStrides(CUDNN_TENSOR_NCHW),
                       "LRN takes channels last only at rank 4");
        requireSupport(x.type != CUDNN_DATA_BFLOAT16, "LRN does not take bfloat16");
    }

    /// The places in the window round one. An even window reaches further up.
    template <class Visit>
    void eachNeighbour(Index place, Visit visit) const
    {
        const Index channel = place % channels;
        const Index last = std::min<Index>(channel + window / 2, channels - 1);
        for (Index other = std::max<Index>(channel - (window - 1) / 2, 0); other <= last; ++other)
            visit(place - channel + other);
    }

    double base(const Values& x, Index place) const
    {
        double squares = 0;
        eachNeighbour(place, [&](Index other) { squares += x[other] * x[other]; });
        return k + alpha / window * squares;
    }

    Index channels;
    unsigned window = 1;
    double alpha = 0;
    double beta = 0;
    double k = 0;
};

Work responseForward(cudnnHandle_t handle, cudnnLRNDescriptor_t descriptor, cudnnLRNMode_t, const void* alpha,
                     cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta, cudnnTensorDescriptor_t yDesc,
                     void* yData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameShape(x, y);
    const ResponseNorm norm(descriptor, x);
    return cudnnWork(handle, {y}, {x}, [=] {
        const Values inputs = x.load();
        Values outputs = inputs;
        for (Index place = 0; place < x.count(); ++place)
            outputs[place] *= std::pow(norm.base(inputs, place), -norm.beta);
        y.store(outputs, blend);
    });
}

Work responseBackward(cudnnHandle_t handle, cudnnLRNDescriptor_t descriptor, cudnnLRNMode_t, const void* alpha,
                      cudnnTensorDescriptor_t yDesc, const void* yData, cudnnTensorDescriptor_t dyDesc,
                      const void* dyData, cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta,
                      cudnnTensorDescriptor_t dxDesc, void* dxData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor dx("dx", dxDesc, dxData);
    requireSameShape(x, y);
    requireSameLayout(y, dy);
    requireSameLayout(x, dx);
    const ResponseNorm norm(descriptor, x);
    return cudnnWork(handle, {dx}, {x, y, dy}, [=] {
        const Values inputs = x.load();
        const Values outputs = y.load();
        const Values given = dy.load();
        Values gradients(inputs.size(), 0);
        for (Index place = 0; place < x.count(); ++place) {
            const double base = norm.base(inputs, place);
            gradients[place] += given[place] * std::pow(base, -norm.beta);
            const double pull = 2 * norm.alpha / norm.window * norm.beta * given[place] * outputs[place] / base;
            norm.eachNeighbour(place, [&](Index other) { gradients[other] -= pull * inputs[other]; });
        }
        dx.store(gradients, blend);
    });
}

} // namespace

void addNorms(gpu::Nvidia& table)
{
    NL_SERVE(cudnnSoftmaxForward, softmaxForward);
    NL_SERVE(cudnnSoftmaxBackward, softmaxBackward);
    NL_SERVE(cudnnLRNCrossChannelForward, responseForward);
    NL_SERVE(cudnnLRNCrossChannelBackward, responseBackward);
}

} // namespace netloom::test::simulator
