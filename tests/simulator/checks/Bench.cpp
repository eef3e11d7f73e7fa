#include "simulator/checks/Bench.h"

#include "simulator/Numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace netloom::test {

int product(const Axes& sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), 1, std::multiplies());
}

Floats varied(int count, int seed)
{
    Floats values(count);
    for (int at = 0; at < count; ++at)
        values[at] = float(std::sin(1.7 * at + 0.9 * seed + 0.4));
    return values;
}

bool allNan(const Floats& values)
{
    return !values.empty() && std::ranges::all_of(values, [](float value) { return std::isnan(value); });
}

Bench::Bench(Simulator::Machine machine) : simulator(machine), api(simulator.table())
{
    api.cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    api.cudnnCreate(&cudnn);
    api.cudnnSetStream(cudnn, stream);
    api.cublasCreate_v2(&cublas);
    api.cublasSetStream_v2(cublas, stream);
    api.cublasSetWorkspace_v2(cublas, allocate(1024), 1024);
}

Bench::~Bench()
{
    for (std::size_t at = m_claimed; at < simulator.violations().size(); ++at)
        ADD_FAILURE() << simulator.violations()[at];
}

void* Bench::allocate(std::size_t bytes)
{
    void* address = nullptr;
    EXPECT_EQ(api.cudaMalloc(&address, bytes), cudaSuccess);
    return address;
}

float* Bench::pinned(int count)
{
    void* address = nullptr;
    EXPECT_EQ(api.cudaHostAlloc(&address, count * sizeof(float), cudaHostAllocDefault), cudaSuccess);
    return static_cast<float*>(address);
}

void* Bench::upload(const Floats& values, cudnnDataType_t type)
{
    void* address = allocate(values.size() * (type == CUDNN_DATA_FLOAT ? 4 : 2));
    write(address, values, type);
    return address;
}

void Bench::write(void* address, const Floats& values, cudnnDataType_t type)
{
    const auto send = [&](const auto& elements) {
        EXPECT_EQ(api.cudaMemcpyAsync(address, elements.data(), std::span(elements).size_bytes(),
                                      cudaMemcpyHostToDevice, stream),
                  cudaSuccess);
    };
    if (type == CUDNN_DATA_FLOAT)
        return send(values);
    std::vector<std::uint16_t> bits(values.size());
    std::ranges::transform(values, bits.begin(),
                           type == CUDNN_DATA_HALF ? simulator::halfBitsOf : simulator::bfloatBitsOf);
    send(bits);
}

Floats Bench::read(const void* address, int count, cudnnDataType_t type)
{
    const auto fetch = [&](auto elements) {
        EXPECT_EQ(api.cudaMemcpyAsync(elements.data(), address, std::span(elements).size_bytes(),
                                      cudaMemcpyDeviceToHost, stream),
                  cudaSuccess);
        return elements;
    };
    Floats values(count);
    if (type == CUDNN_DATA_FLOAT)
        return fetch(values);
    std::ranges::transform(fetch(std::vector<std::uint16_t>(count)), values.begin(),
                           type == CUDNN_DATA_HALF ? simulator::halfValueOf : simulator::bfloatValueOf);
    return values;
}

cudnnTensorDescriptor_t Bench::describe(const Axes& sizes, const Axes& strides, cudnnDataType_t type)
{
    cudnnTensorDescriptor_t descriptor = nullptr;
    api.cudnnCreateTensorDescriptor(&descriptor);
    api.cudnnSetTensorNdDescriptor(descriptor, type, int(sizes.size()), sizes.data(), strides.data());
    return descriptor;
}

Operand Bench::tensor(const Axes& sizes, const Floats& values, Form form)
{
    Axes order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    if (form.format == CUDNN_TENSOR_NHWC)
        std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    Axes strides(sizes.size());
    int stride = 1;
    std::for_each(order.rbegin(), order.rend(),
                  [&](int axis) { strides[axis] = std::exchange(stride, stride * sizes[axis]); });
    Operand operand{.descriptor = describe(sizes, strides, form.type),
                    .data = values.empty() ? allocate(product(sizes) * sizeof(float)) : upload(values, form.type),
                    .sizes = sizes,
                    .type = form.type};
    api.cudnnCreateFilterDescriptor(&operand.filter);
    api.cudnnSetFilterNdDescriptor(operand.filter, form.type, form.format, int(sizes.size()), sizes.data());
    return operand;
}

Operand Bench::filled(const Axes& sizes, int seed, Form form)
{
    return tensor(sizes, varied(product(sizes), seed), form);
}

cudnnConvolutionDescriptor_t Bench::convolution(const Sliding& sliding)
{
    cudnnConvolutionDescriptor_t descriptor = nullptr;
    api.cudnnCreateConvolutionDescriptor(&descriptor);
    api.cudnnSetConvolutionNdDescriptor(descriptor, int(sliding.padding.size()), sliding.padding.data(),
                                        sliding.strides.data(), sliding.dilation.data(), sliding.mode, sliding.compute);
    api.cudnnSetConvolutionGroupCount(descriptor, sliding.groups);
    api.cudnnSetConvolutionMathType(descriptor, sliding.math);
    return descriptor;
}

cudnnActivationDescriptor_t Bench::activation(cudnnActivationMode_t mode, double coefficient)
{
    cudnnActivationDescriptor_t descriptor = nullptr;
    api.cudnnCreateActivationDescriptor(&descriptor);
    api.cudnnSetActivationDescriptor(descriptor, mode, CUDNN_PROPAGATE_NAN, coefficient);
    return descriptor;
}

cudnnPoolingDescriptor_t Bench::pooling(cudnnPoolingMode_t mode, const Axes& window, const Axes& padding,
                                        const Axes& strides)
{
    cudnnPoolingDescriptor_t descriptor = nullptr;
    api.cudnnCreatePoolingDescriptor(&descriptor);
    api.cudnnSetPoolingNdDescriptor(descriptor, mode, CUDNN_PROPAGATE_NAN, int(window.size()), window.data(),
                                    padding.data(), strides.data());
    return descriptor;
}

cudnnLRNDescriptor_t Bench::responseNorm(unsigned window, double alpha, double beta, double k)
{
    cudnnLRNDescriptor_t descriptor = nullptr;
    api.cudnnCreateLRNDescriptor(&descriptor);
    api.cudnnSetLRNDescriptor(descriptor, window, alpha, beta, k);
    return descriptor;
}

testing::AssertionResult Bench::violated(std::string_view words)
{
    const std::vector<std::string>& all = simulator.violations();
    const std::vector<std::string> fresh(all.begin() + std::ptrdiff_t(std::exchange(m_claimed, all.size())), all.end());
    if (fresh.size() == 1 && fresh.front().find(words) != std::string::npos)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the new violations are " << testing::PrintToString(fresh);
}

testing::AssertionResult Bench::badParam(cudnnStatus_t status, std::string_view words)
{
    return refused(status, CUDNN_STATUS_BAD_PARAM, words);
}

testing::AssertionResult Bench::unsupported(cudnnStatus_t status, std::string_view words)
{
    return refused(status, CUDNN_STATUS_NOT_SUPPORTED, words);
}

void Bench::failNext(Simulator::Fault fault)
{
    simulator.inject = [fault](std::string_view) mutable { return std::exchange(fault, Simulator::Fault::None); };
}

} // namespace netloom::test
