#pragma once

#include "gpu/Device.h"
#include "gpu/kernels/CudnnAids.h"
#include "simulator/checks/Bench.h"

#include <array>

namespace netloom::test {

using gpu::kernels::SwapOuterAxes;

class SimulatedRuntime : public SimulatorTest {
protected:
    cudaError_t send(void* to, const void* from, int count)
    {
        return api.cudaMemcpyAsync(to, from, count * sizeof(float), cudaMemcpyHostToDevice, stream);
    }

    cudaError_t fetch(void* to, const void* from, int count)
    {
        return api.cudaMemcpyAsync(to, from, count * sizeof(float), cudaMemcpyDeviceToHost, stream);
    }

    /// Copies, by one of our own kernels.
    CUresult launch(void* to, const void* from, std::int64_t count, unsigned threads = 32)
    {
        if (!module) {
            api.cuModuleLoadData(&module, gpu::kernelImage().data());
            api.cuModuleGetFunction(&function, module, gpu::kernels::kernelName<SwapOuterAxes>);
        }
        SwapOuterAxes body{.from = static_cast<const float*>(from), .to = static_cast<float*>(to), .width = count};
        std::array<void*, 2> parameters{&body, &count};
        return api.cuLaunchKernel(function, 1, 1, 1, threads, 1, 1, 0, stream, parameters.data(), nullptr);
    }

    /// c (2 × 2) = a (2 × 3) · b (3 × 2).
    cublasStatus_t multiply(const void* a, const void* b, void* c, int lda = 2, const void* beta = &zero,
                            cublasComputeType_t compute = CUBLAS_COMPUTE_32F)
    {
        return api.cublasGemmEx(cublas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 3, &one, a, CUDA_R_32F, lda, b, CUDA_R_32F, 3,
                                beta, c, CUDA_R_32F, 2, compute, CUBLAS_GEMM_DEFAULT);
    }

    cudnnStatus_t add(const Operand& from, const Operand& to)
    {
        return api.cudnnAddTensor(cudnn, &one, from.descriptor, from.data, &zero, to.descriptor, to.data);
    }

    testing::AssertionResult invalid(cudaError_t status, std::string_view words)
    {
        return refused(status, cudaErrorInvalidValue, words);
    }

    cudaStream_t newStream()
    {
        cudaStream_t made = nullptr;
        api.cudaStreamCreateWithFlags(&made, cudaStreamNonBlocking);
        return made;
    }

    cudaEvent_t mark(cudaStream_t on)
    {
        cudaEvent_t event = nullptr;
        api.cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
        EXPECT_EQ(api.cudaEventRecord(event, on), cudaSuccess);
        return event;
    }

    CUmodule module = nullptr;
    CUfunction function = nullptr;
};

} // namespace netloom::test
