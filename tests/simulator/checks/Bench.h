#pragma once

#include "simulator/Simulator.h"

#include <gtest/gtest.h>

namespace netloom::test {

using Floats = std::vector<float>;
using Axes = std::vector<int>;

constexpr float one = 1;
constexpr float zero = 0;

/// A tensor on the simulated device.
struct Operand {
    cudnnTensorDescriptor_t descriptor = nullptr;
    cudnnFilterDescriptor_t filter = nullptr;
    void* data = nullptr;
    Axes sizes;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

struct Form {
    cudnnTensorFormat_t format = CUDNN_TENSOR_NHWC;
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
};

struct Sliding {
    Axes padding{0, 0};
    Axes strides{1, 1};
    Axes dilation{1, 1};
    int groups = 1;
    cudnnConvolutionMode_t mode = CUDNN_CROSS_CORRELATION;
    cudnnMathType_t math = CUDNN_FMA_MATH;
    cudnnDataType_t compute = CUDNN_DATA_FLOAT;
};

int product(const Axes& sizes);
/// Values of both signs, no two alike.
Floats varied(int count, int seed = 0);
bool allNan(const Floats& values);

/// A simulator with a stream and both libraries' handles. What it makes lasts until it goes, and a violation that no
/// test has claimed is a failure then.
class Bench {
public:
    explicit Bench(Simulator::Machine machine = {});
    ~Bench();

    void* allocate(std::size_t bytes);
    float* pinned(int count);
    void* upload(const Floats& values, cudnnDataType_t type = CUDNN_DATA_FLOAT);
    void write(void* address, const Floats& values, cudnnDataType_t type = CUDNN_DATA_FLOAT);
    Floats read(const void* address, int count, cudnnDataType_t type = CUDNN_DATA_FLOAT);
    Floats read(const Operand& operand) { return read(operand.data, product(operand.sizes), operand.type); }
    cudaError_t wait() { return api.cudaStreamSynchronize(stream); }

    cudnnTensorDescriptor_t describe(const Axes& sizes, const Axes& strides, cudnnDataType_t type = CUDNN_DATA_FLOAT);
    /// Packed. With no values it stays undefined.
    Operand tensor(const Axes& sizes, const Floats& values = {}, Form form = {});
    Operand filled(const Axes& sizes, int seed = 0, Form form = {});
    cudnnConvolutionDescriptor_t convolution(const Sliding& sliding = {});
    cudnnActivationDescriptor_t activation(cudnnActivationMode_t mode, double coefficient = 0);
    cudnnPoolingDescriptor_t pooling(cudnnPoolingMode_t mode, const Axes& window, const Axes& padding,
                                     const Axes& strides);
    cudnnLRNDescriptor_t responseNorm(unsigned window, double alpha, double beta, double k);

    /// Whether exactly one violation is new, and holds these words. It claims them all.
    testing::AssertionResult violated(std::string_view words);
    template <class Status>
    testing::AssertionResult refused(Status status, Status wanted, std::string_view words)
    {
        const testing::AssertionResult reported = violated(words);
        return status == wanted ? reported : testing::AssertionFailure() << "the status is " << int(status);
    }
    testing::AssertionResult badParam(cudnnStatus_t status, std::string_view words);
    testing::AssertionResult unsupported(cudnnStatus_t status, std::string_view words);
    /// Gives the fault to the next call alone.
    void failNext(Simulator::Fault fault);

    Simulator simulator;
    const gpu::Nvidia api;
    cudaStream_t stream = nullptr;
    cudnnHandle_t cudnn = nullptr;
    cublasHandle_t cublas = nullptr;

private:
    std::size_t m_claimed = 0;
};

class SimulatorTest : public testing::Test, public Bench {};

} // namespace netloom::test
