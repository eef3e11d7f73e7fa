#include "gpu/Calls.h"

#include <algorithm>
#include <array>

namespace netloom::gpu {
namespace {

using Kind = Trouble::Kind;

Message explanationOf(const Trouble& trouble)
{
    switch (trouble.kind) {
    case Kind::OutOfMemory:
        return NL_TR("Gpu", "The GPU ran out of memory.");
    case Kind::InDoubt:
        return NL_TR("Gpu", "Work on the GPU failed after it had been accepted.");
    case Kind::Lost:
        return NL_TR("Gpu", "A fault on the GPU has made it unusable until Netloom is started again.");
    case Kind::Local:
        break;
    }
    return trouble.reason;
}

Message explanationOf(cudnnStatus_t status)
{
    constexpr int loadingFailed = 1008; // early releases of cuDNN 9 lack its name
    if (status == CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH || int(status) == loadingFailed ||
        status == CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE)
        return NL_TR("Gpu", "A part of cuDNN is missing, or is of another version. Install cuDNN again.");
    switch (CUDNN_STATUS_CATEGORY(status)) {
    case CUDNN_STATUS_NOT_SUPPORTED:
        return NL_TR("Gpu", "cuDNN does not support this layer in this form on this GPU.");
    case CUDNN_STATUS_BAD_PARAM:
        return NL_TR("Gpu", "cuDNN rejected Netloom's request. The network is not at fault.");
    case CUDNN_STATUS_EXECUTION_FAILED:
        return NL_TR("Gpu", "cuDNN could not run its code on the GPU. The network is not at fault.");
    default:
        return NL_TR("Gpu", "cuDNN met a fault of its own.");
    }
}

/// The driver and the runtime number their errors alike.
Kind kindOf(cudaError_t error)
{
    if (poisonsContext(error))
        return Kind::Lost;
    return error == cudaErrorMemoryAllocation ? Kind::OutOfMemory : Kind::Local;
}

} // namespace

bool poisonsContext(cudaError_t error)
{
    // By number, since older toolkits lack some of the names. 214 is an uncorrectable memory error.
    constexpr std::array poisonous{214, 226, 700, 702, 710, 714, 715, 716, 717, 718, 719, 721, 810, 911};
    return std::ranges::find(poisonous, int(error)) != poisonous.end();
}

Stream::Stream(const Nvidia& nvidia, int gpu) : m_nvidia(nvidia), m_stream(nvidia.cudaStreamDestroy)
{
    NL_CALL(*this, cudaSetDevice, gpu);
    NL_CALL(*this, cudaStreamCreateWithFlags, m_stream.slot(), cudaStreamNonBlocking);
}

void Stream::beginCapture() const
{
    // In any other mode, the capture would bar other threads from allocating.
    NL_CALL(*this, cudaStreamBeginCapture, m_stream, cudaStreamCaptureModeThreadLocal);
    m_capturing = true;
}

Owned<cudaGraph_t> Stream::endCapture() const
{
    m_capturing = false;
    Owned<cudaGraph_t> graph(m_nvidia.cudaGraphDestroy);
    NL_CALL(*this, cudaStreamEndCapture, m_stream, graph.slot());
    return graph;
}

void Stream::abortCapture() const
{
    if (!std::exchange(m_capturing, false))
        return;
    Owned<cudaGraph_t> unwanted(m_nvidia.cudaGraphDestroy);
    m_nvidia.cudaStreamEndCapture(m_stream, unwanted.slot());
    m_nvidia.cudaGetLastError();
}

void Stream::check(cudaError_t error, const char* call) const
{
    if (error == cudaSuccess)
        return;
    const bool waited = std::string_view(call).ends_with("Synchronize") || std::string_view(call) == "cudaFree";
    raise({.reason = NL_TR("Gpu", "CUDA could not carry out a request."),
           .kind = waited && !poisonsContext(error) ? Kind::InDoubt : kindOf(error),
           .call = call,
           .status = m_nvidia.cudaGetErrorName(error)});
}

void Stream::check(CUresult result, const char* call) const
{
    if (result == CUDA_SUCCESS)
        return;
    const char* name = nullptr;
    m_nvidia.cuGetErrorName(result, &name);
    raise({.reason = NL_TR("Gpu", "The driver could not start one of Netloom's own kernels."),
           .kind = kindOf(cudaError_t(result)),
           .call = call,
           .status = name ? name : std::to_string(result)});
}

void Stream::check(cublasStatus_t status, const char* call) const
{
    if (status == CUBLAS_STATUS_SUCCESS)
        return;
    raise({.reason = NL_TR("Gpu", "cuBLAS could not run a matrix product. The network is not at fault."),
           .kind = status == CUBLAS_STATUS_ALLOC_FAILED || (status != CUBLAS_STATUS_NOT_SUPPORTED && isNearlyFull())
                       ? Kind::OutOfMemory
                       : Kind::Local,
           .call = call,
           .status = m_nvidia.cublasGetStatusName(status)});
}

void Stream::check(cudnnStatus_t status, const char* call) const
{
    if (status == CUDNN_STATUS_SUCCESS)
        return;
    Message reason = explanationOf(status);
    if (const std::string detail = takeCudnnDetail(); !detail.empty())
        reason =
            NL_TR("Gpu", "{explanation} It says: \"{detail}\".").with("explanation", reason).with("detail", detail);
    const int category = CUDNN_STATUS_CATEGORY(status);
    const bool mayBeForRoom = category == CUDNN_STATUS_INTERNAL_ERROR || category == CUDNN_STATUS_EXECUTION_FAILED;
    raise({.reason = std::move(reason),
           .kind = status == CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED || (mayBeForRoom && isNearlyFull())
                       ? Kind::OutOfMemory
                       : Kind::Local,
           .call = call,
           .status = m_nvidia.cudnnGetErrorString(status)});
}

bool Stream::isNearlyFull() const
{
    constexpr std::size_t roomForCode = 64 << 20;
    abortCapture();
    std::size_t free = 0;
    std::size_t total = 0;
    return m_nvidia.cudaMemGetInfo(&free, &total) == cudaSuccess && free < roomForCode;
}

std::string Stream::takeCudnnDetail() const
{
    std::array<char, 512> detail{};
    m_nvidia.cudnnGetLastErrorString(detail.data(), detail.size() - 1);
    return detail.data();
}

void Stream::raise(Trouble trouble) const
{
    abortCapture();
    std::string answer = trouble.status;
    const cudaError_t earlier = m_stream ? m_nvidia.cudaStreamSynchronize(m_stream) : cudaSuccess;
    if (earlier != cudaSuccess && trouble.kind != Kind::Lost) {
        trouble.kind = poisonsContext(earlier) ? Kind::Lost : Kind::InDoubt;
        answer += std::string(", ") + m_nvidia.cudaGetErrorName(earlier);
    }
    // Otherwise a library would find this error later, and take it for its own.
    m_nvidia.cudaGetLastError();
    trouble.reason = NL_TR("Gpu", "{explanation} ({call}: {status})")
                         .with("explanation", explanationOf(trouble))
                         .with("call", trouble.call)
                         .with("status", answer);
    throw std::move(trouble);
}

} // namespace netloom::gpu
