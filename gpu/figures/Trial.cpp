#include "gpu/figures/Trial.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netloom::gpu::figures {
namespace {

template <class Element>
void* uploadAs(Trial& trial, const Floats& values)
{
    const std::vector<Element> elements(values.begin(), values.end());
    void* address = trial.allocate(elements.size() * sizeof(Element));
    trial.write(address, elements.data(), elements.size() * sizeof(Element));
    return address;
}

template <class Element>
Floats downloadAs(const Stream& stream, const void* address, std::size_t count)
{
    std::vector<Element> elements(count);
    NL_CALL(stream, cudaMemcpyAsync, elements.data(), address, count * sizeof(Element), cudaMemcpyDeviceToHost,
            stream.stream());
    NL_CALL(stream, cudaStreamSynchronize, stream.stream());
    return {elements.begin(), elements.end()};
}

} // namespace

std::size_t elementsIn(const Axes& sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), std::size_t(1), std::multiplies());
}

Trial::Trial(const Nvidia& nvidia, const Value& figure)
    : Stream(nvidia), m_figure(figure),
      m_type(choice<cudnnDataType_t>(
          "type", {{"", CUDNN_DATA_FLOAT}, {"HALF", CUDNN_DATA_HALF}, {"BFLOAT16", CUDNN_DATA_BFLOAT16}})),
      m_format(choice<cudnnTensorFormat_t>("layout", {{"", CUDNN_TENSOR_NCHW}, {"NHWC", CUDNN_TENSOR_NHWC}})),
      m_cudnn(nvidia.cudnnDestroy)
{
    // Otherwise what cuDNN said of some earlier call would be quoted for a failure here.
    takeCudnnDetail();
    NL_CALL(*this, cudnnCreate, m_cudnn.slot());
    NL_CUDNN(*this, cudnnSetStream, stream());
}

bool Trial::gpuHasType() const
{
    int major = 0;
    NL_CALL(*this, cudaDeviceGetAttribute, &major, cudaDevAttrComputeCapabilityMajor, 0);
    return m_type != CUDNN_DATA_BFLOAT16 || major >= 8;
}

Axes Trial::axes(std::string_view key) const
{
    Axes sizes;
    for (const Value& size : m_figure[key].items())
        sizes.push_back(int(size.integer()));
    return sizes.empty() ? Axes(m_figure["x"].items().size() - 2, whole(key)) : sizes;
}

Axes Trial::outputSizes(int channels, const Axes& window) const
{
    const Axes input = axes("x");
    Axes sizes{input[0], channels};
    for (std::size_t axis = 0; axis < window.size(); ++axis) {
        const int reach = (window[axis] - 1) * axes("dilation")[axis] + 1;
        sizes.push_back((input[axis + 2] + 2 * axes("pad")[axis] - reach) / axes("stride")[axis] + 1);
    }
    return sizes;
}

Blend Trial::blend(std::string_view name) const
{
    const Value::Array& pair = m_figure["blend"][name].items();
    return pair.empty() ? overwrite : Blend{.alpha = float(pair.at(0).number()), .beta = float(pair.at(1).number())};
}

Floats Trial::values(std::string_view name, std::size_t count) const
{
    const Value& given = m_figure["in"][name];
    const Value::Array& wave = given["wave"].items();
    Floats result(count, float(given.number()));
    for (std::size_t at = 0; at < count; ++at) {
        if (given.isArray()) {
            result[at] = float(given.items().at(at).number());
        } else if (!wave.empty()) {
            const std::size_t k = at + std::size_t(wave.at(1).integer());
            result[at] = float(wave[0].number()) * std::sin(0.7F * float(k) + 0.3F) + 0.1F * float(k % 5) - 0.2F;
        }
    }
    return result;
}

cudnnTensorDescriptor_t Trial::describe(const Axes& sizes, cudnnTensorFormat_t layout)
{
    std::vector<std::size_t> outermostFirst(sizes.size());
    std::iota(outermostFirst.begin(), outermostFirst.end(), 0);
    if (layout == CUDNN_TENSOR_NHWC)
        std::rotate(outermostFirst.begin() + 1, outermostFirst.begin() + 2, outermostFirst.end());
    Axes strides(sizes.size());
    auto stride = int(elementsIn(sizes));
    for (const std::size_t axis : outermostFirst) {
        stride /= sizes[axis];
        strides[axis] = stride;
    }
    cudnnTensorDescriptor_t descriptor = NL_DESCRIPTOR(*this, Tensor);
    NL_CALL(*this, cudnnSetTensorNdDescriptor, descriptor, m_type, int(sizes.size()), sizes.data(), strides.data());
    return descriptor;
}

cudnnActivationDescriptor_t Trial::activation(cudnnActivationMode_t mode)
{
    cudnnActivationDescriptor_t descriptor = NL_DESCRIPTOR(*this, Activation);
    NL_CALL(*this, cudnnSetActivationDescriptor, descriptor, mode, CUDNN_NOT_PROPAGATE_NAN, number("coef"));
    return descriptor;
}

cudnnActivationDescriptor_t Trial::activation(std::string_view key)
{
    return activation(choice<cudnnActivationMode_t>(key, {{"RELU", CUDNN_ACTIVATION_RELU},
                                                          {"SIGMOID", CUDNN_ACTIVATION_SIGMOID},
                                                          {"TANH", CUDNN_ACTIVATION_TANH},
                                                          {"CLIPPED_RELU", CUDNN_ACTIVATION_CLIPPED_RELU},
                                                          {"ELU", CUDNN_ACTIVATION_ELU},
                                                          {"IDENTITY", CUDNN_ACTIVATION_IDENTITY}}));
}

void* Trial::allocate(std::size_t bytes)
{
    void* address = nullptr;
    NL_CALL(*this, cudaMalloc, &address, aligned(std::max<std::size_t>(bytes, 1)));
    m_owned.push_back(std::shared_ptr<void>(address, nvidia().cudaFree));
    return address;
}

void Trial::write(void* address, const void* host, std::size_t bytes)
{
    NL_CALL(*this, cudaMemcpyAsync, address, host, bytes, cudaMemcpyHostToDevice, stream());
    NL_CALL(*this, cudaStreamSynchronize, stream());
}

void* Trial::upload(const Floats& values, cudnnDataType_t element)
{
    if (element == CUDNN_DATA_FLOAT)
        return uploadAs<float>(*this, values);
    return element == CUDNN_DATA_HALF ? uploadAs<__half>(*this, values) : uploadAs<__nv_bfloat16>(*this, values);
}

Floats Trial::download(const void* address, std::size_t count, cudnnDataType_t element)
{
    if (element == CUDNN_DATA_FLOAT)
        return downloadAs<float>(*this, address, count);
    return element == CUDNN_DATA_HALF ? downloadAs<__half>(*this, address, count)
                                      : downloadAs<__nv_bfloat16>(*this, address, count);
}

Floats Trial::download(const Operand& operand)
{
    return download(operand.data, elementsIn(operand.sizes), operand.type);
}

Operand Trial::tensor(std::string_view name, const Axes& sizes)
{
    return {.descriptor = describe(sizes, m_format),
            .data = upload(values(name, elementsIn(sizes)), m_type),
            .sizes = sizes,
            .type = m_type};
}

Operand Trial::perChannel(std::string_view name, const Operand& other)
{
    Axes sizes(other.sizes.size(), 1);
    sizes[1] = other.sizes[1];
    // The layouts differ only in the strides of unit axes here, and these are the ones that the sources gave.
    return {.descriptor = describe(sizes, CUDNN_TENSOR_NCHW),
            .data = upload(values(name, elementsIn(sizes)), m_type),
            .sizes = sizes,
            .type = m_type};
}

} // namespace netloom::gpu::figures
