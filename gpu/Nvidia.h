#pragma once

#include "gpu/Nccl.h"

#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cudnn.h>

#include <functional>
#include <string>

// clang-format off
#define NL_RUNTIME_CALLS(X) \
    X(cudaRuntimeGetVersion) X(cudaDriverGetVersion) X(cudaGetDeviceCount) X(cudaDeviceGetAttribute) X(cudaSetDevice) \
    X(cudaGetErrorName) X(cudaGetErrorString) X(cudaGetLastError) \
    X(cudaMalloc) X(cudaFree) X(cudaHostAlloc) X(cudaFreeHost) X(cudaMemGetInfo) X(cudaMemcpyAsync) X(cudaMemsetAsync) \
    X(cudaStreamCreateWithFlags) X(cudaStreamDestroy) X(cudaStreamSynchronize) \
    X(cudaEventCreateWithFlags) X(cudaEventDestroy) X(cudaEventRecord) X(cudaEventSynchronize) \
    X(cudaStreamWaitEvent) X(cudaStreamBeginCapture) X(cudaStreamEndCapture) \
    X(cudaGraphInstantiateWithFlags) X(cudaGraphLaunch) X(cudaGraphDestroy) X(cudaGraphExecDestroy)

#define NL_DRIVER_CALLS(X) \
    X(cuGetErrorName) X(cuDeviceGet) X(cuDeviceGetName) \
    X(cuModuleLoadData) X(cuModuleUnload) X(cuModuleGetFunction) X(cuLaunchKernel)

#define NL_CUBLAS_CALLS(X) \
    X(cublasGetProperty) X(cublasGetStatusName) \
    X(cublasCreate_v2) X(cublasDestroy_v2) X(cublasSetStream_v2) X(cublasSetWorkspace_v2) \
    X(cublasGemmEx) X(cublasGemmStridedBatchedEx)

/// These work with no driver.
#define NL_CUDNN_DESCRIPTOR_CALLS(X) \
    X(cudnnGetVersion) X(cudnnGetErrorString) X(cudnnGetLastErrorString) \
    X(cudnnCreateTensorDescriptor) X(cudnnDestroyTensorDescriptor) X(cudnnSetTensorNdDescriptor) \
    X(cudnnGetTensorNdDescriptor) X(cudnnDeriveBNTensorDescriptor) \
    X(cudnnCreateFilterDescriptor) X(cudnnDestroyFilterDescriptor) X(cudnnSetFilterNdDescriptor) \
    X(cudnnCreateConvolutionDescriptor) X(cudnnDestroyConvolutionDescriptor) X(cudnnSetConvolutionNdDescriptor) \
    X(cudnnSetConvolutionGroupCount) X(cudnnSetConvolutionMathType) \
    X(cudnnCreatePoolingDescriptor) X(cudnnDestroyPoolingDescriptor) X(cudnnSetPoolingNdDescriptor) \
    X(cudnnCreateActivationDescriptor) X(cudnnDestroyActivationDescriptor) X(cudnnSetActivationDescriptor) \
    X(cudnnCreateLRNDescriptor) X(cudnnDestroyLRNDescriptor) X(cudnnSetLRNDescriptor) \
    X(cudnnCreateRNNDescriptor) X(cudnnDestroyRNNDescriptor) X(cudnnSetRNNDescriptor_v8) \
    X(cudnnCreateRNNDataDescriptor) X(cudnnDestroyRNNDataDescriptor) X(cudnnSetRNNDataDescriptor)

#define NL_CUDNN_HANDLE_CALLS(X) \
    X(cudnnCreate) X(cudnnDestroy) X(cudnnSetStream) \
    X(cudnnGetConvolutionForwardAlgorithm_v7) X(cudnnGetConvolutionForwardWorkspaceSize) \
    X(cudnnGetConvolutionBackwardDataAlgorithm_v7) X(cudnnGetConvolutionBackwardDataWorkspaceSize) \
    X(cudnnGetConvolutionBackwardFilterAlgorithm_v7) X(cudnnGetConvolutionBackwardFilterWorkspaceSize) \
    X(cudnnConvolutionForward) X(cudnnConvolutionBiasActivationForward) X(cudnnConvolutionBackwardData) \
    X(cudnnConvolutionBackwardFilter) X(cudnnConvolutionBackwardBias) X(cudnnAddTensor) \
    X(cudnnActivationForward) X(cudnnActivationBackward) X(cudnnPoolingForward) X(cudnnPoolingBackward) \
    X(cudnnSoftmaxForward) X(cudnnSoftmaxBackward) X(cudnnLRNCrossChannelForward) X(cudnnLRNCrossChannelBackward) \
    X(cudnnBatchNormalizationForwardTraining) X(cudnnBatchNormalizationForwardInference) \
    X(cudnnBatchNormalizationBackward) \
    X(cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize) X(cudnnGetBatchNormalizationBackwardExWorkspaceSize) \
    X(cudnnGetBatchNormalizationTrainingExReserveSpaceSize) \
    X(cudnnBatchNormalizationForwardTrainingEx) X(cudnnBatchNormalizationBackwardEx) \
    X(cudnnGetRNNWeightSpaceSize) X(cudnnGetRNNWeightParams) X(cudnnGetRNNTempSpaceSizes) \
    X(cudnnRNNForward) X(cudnnRNNBackwardData_v8) X(cudnnRNNBackwardWeights_v8)

#define NL_NVIDIA_CALLS(X) \
    NL_RUNTIME_CALLS(X) NL_DRIVER_CALLS(X) NL_CUBLAS_CALLS(X) NL_CUDNN_DESCRIPTOR_CALLS(X) NL_CUDNN_HANDLE_CALLS(X)
// clang-format on

namespace netloom::gpu {

/// cuBLAS's header adds a C++ overload to each of these, so `decltype` needs help to find the library's own.
namespace signatures {

cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                            const void*, cudaDataType, int, const void*, cudaDataType, int, const void*, void*,
                            cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                          const void*, const void*, cudaDataType, int, long long, const void*,
                                          cudaDataType, int, long long, const void*, void*, cudaDataType, int,
                                          long long, int, cublasComputeType_t, cublasGemmAlgo_t);
// These compile only if the header has such a function.
using GemmCheck = decltype(static_cast<decltype(&cublasGemmEx)>(&::cublasGemmEx));
using BatchedGemmCheck = decltype(static_cast<decltype(&cublasGemmStridedBatchedEx)>(&::cublasGemmStridedBatchedEx));

#define NL_DECLARE_TYPE(name) using name##Entry = decltype(&(name));
NL_NVIDIA_CALLS(NL_DECLARE_TYPE)
#undef NL_DECLARE_TYPE

} // namespace signatures

/// The only way to NVIDIA's libraries, so that a test can stand in for them. A library's entries may only be called if
/// it has no `failure`.
struct Nvidia {
    struct Library {
        /// Where it was found.
        std::string path;
        /// What the loader said, if it was not.
        std::string failure;
    };

    Library runtime;
    Library driver;
    Library cublas;
    Library cudnn;
    /// It is large, and only ranks need it.
    std::function<Nccl()> loadNccl;

#define NL_DECLARE_ENTRY(name) signatures::name##Entry name = nullptr;
    NL_NVIDIA_CALLS(NL_DECLARE_ENTRY)
#undef NL_DECLARE_ENTRY
};

/// Opens the real libraries, which stay loaded, and with no driver only those that work without one. It also looks in
/// the toolkit of this build.
Nvidia loadNvidia();

} // namespace netloom::gpu
