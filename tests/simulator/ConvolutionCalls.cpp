#include "simulator/Activation.h"
#include "simulator/Convolution.h"

#include <algorithm>

namespace netloom::test::simulator {
namespace {

using TensorDesc = cudnnTensorDescriptor_t;
using FilterDesc = cudnnFilterDescriptor_t;
using ConvolutionDesc = cudnnConvolutionDescriptor_t;

/// Each pass has its descriptors in another order.
Convolution described(TensorDesc x, FilterDesc w, ConvolutionDesc convolution, TensorDesc y)
{
    return {Pass::Forward, x, w, convolution, y};
}

Convolution described(FilterDesc w, TensorDesc dy, ConvolutionDesc convolution, TensorDesc dx)
{
    return {Pass::Data, dx, w, convolution, dy};
}

Convolution described(TensorDesc x, TensorDesc dy, ConvolutionDesc convolution, FilterDesc dw)
{
    return {Pass::Filter, x, dw, convolution, dy};
}

/// The descriptors of a pass's two operands and its result, and its entry in a list of algorithms.
template <class First, class Second, class Result, class Entry>
struct Queries {
    static void rank(cudnnHandle_t handle, First first, Second second, ConvolutionDesc descriptor, Result result,
                     int room, int* count, Entry* entries)
    {
        state().object(handle, Object::Kind::Cudnn);
        state().memory.requireHost("the place for the count", count);
        state().memory.requireHost("the place for the list", entries);
        require(room > 0, "no algorithm is asked for");
        const std::vector<Candidate> list = described(first, second, descriptor, result).candidates();
        *count = std::min(room, int(list.size()));
        for (int place = 0; place < *count; ++place) {
            const Candidate& candidate = list[place];
            entries[place] = {.algo = decltype(Entry::algo)(candidate.algorithm),
                              .status = candidate.works ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED,
                              .time = -1,
                              .memory = candidate.workspaceBytes,
                              .determinism = candidate.deterministic ? CUDNN_DETERMINISTIC : CUDNN_NON_DETERMINISTIC,
                              .mathType = candidate.math};
        }
    }

    /// To ask about an algorithm that does not work is no violation.
    static Outcome measure(cudnnHandle_t handle, First first, Second second, ConvolutionDesc descriptor, Result result,
                           int algorithm, std::size_t* bytes)
    {
        state().object(handle, Object::Kind::Cudnn);
        state().memory.requireHost("the place for the size", bytes);
        const Convolution convolution = described(first, second, descriptor, result);
        if (const std::string_view reason = convolution.refusal(algorithm); !reason.empty()) {
            state().lastCudnnError = reason;
            return Outcome::Unsupported;
        }
        *bytes = convolution.workspaceBytes(algorithm);
        return Outcome::Success;
    }
};

using ForwardQueries = Queries<TensorDesc, FilterDesc, TensorDesc, cudnnConvolutionFwdAlgoPerf_t>;
using DataQueries = Queries<FilterDesc, TensorDesc, TensorDesc, cudnnConvolutionBwdDataAlgoPerf_t>;
using FilterQueries = Queries<TensorDesc, TensorDesc, FilterDesc, cudnnConvolutionBwdFilterAlgoPerf_t>;

/// The part of the workspace that the algorithm uses.
Range workspaceFor(const Convolution& convolution, int algorithm, void* address, std::size_t bytes,
                   const std::vector<Tensor>& tensors)
{
    const std::string_view refusal = convolution.refusal(algorithm);
    requireSupport(refusal.empty(), refusal);
    const std::size_t needed = convolution.workspaceBytes(algorithm);
    require(bytes >= needed, "the workspace is smaller than the algorithm needs");
    const Range given = state().memory.onDevice("the workspace", address, bytes, 16);
    for (const Tensor& tensor : tensors) {
        require(!given.overlaps(tensor.range), tensor.name, "and the workspace overlap");
        require(!convolution.asksForTensorCores() || std::uintptr_t(tensor.range.address) % 16 == 0, tensor.name,
                "lacks the 16-byte alignment that tensor cores want", Outcome::Misaligned);
    }
    return {.address = given.address, .bytes = needed};
}

Work plainWork(cudnnHandle_t handle, const Convolution& convolution, int algorithm, const Tensor& first,
               const Tensor& second, const Tensor& result, Blend blend, void* workspace, std::size_t workspaceBytes)
{
    const Range used = workspaceFor(convolution, algorithm, workspace, workspaceBytes, {first, second, result});
    return cudnnWork(handle, {result}, {first, second}, [=] {
        result.store(convolution.compute(algorithm, first.load(), second.load()), blend);
        state().memory.fill(used, undefinedByte);
    });
}

Work forward(cudnnHandle_t handle, const void* alpha, TensorDesc xDesc, const void* x, FilterDesc wDesc, const void* w,
             ConvolutionDesc descriptor, int algorithm, void* workspace, std::size_t workspaceBytes, const void* beta,
             TensorDesc yDesc, void* y)
{
    const Convolution convolution = described(xDesc, wDesc, descriptor, yDesc);
    return plainWork(handle, convolution, algorithm, {convolution.x, x}, {convolution.w, w}, {convolution.y, y},
                     blendOf(alpha, beta), workspace, workspaceBytes);
}

Work dataGradient(cudnnHandle_t handle, const void* alpha, FilterDesc wDesc, const void* w, TensorDesc dyDesc,
                  const void* dy, ConvolutionDesc descriptor, int algorithm, void* workspace,
                  std::size_t workspaceBytes, const void* beta, TensorDesc dxDesc, void* dx)
{
    const Convolution convolution = described(wDesc, dyDesc, descriptor, dxDesc);
    return plainWork(handle, convolution, algorithm, {convolution.w, w}, {convolution.y, dy}, {convolution.x, dx},
                     blendOf(alpha, beta), workspace, workspaceBytes);
}

Work filterGradient(cudnnHandle_t handle, const void* alpha, TensorDesc xDesc, const void* x, TensorDesc dyDesc,
                    const void* dy, ConvolutionDesc descriptor, int algorithm, void* workspace,
                    std::size_t workspaceBytes, const void* beta, FilterDesc dwDesc, void* dw)
{
    const Convolution convolution = described(xDesc, dyDesc, descriptor, dwDesc);
    return plainWork(handle, convolution, algorithm, {convolution.x, x}, {convolution.y, dy}, {convolution.w, dw},
                     blendOf(alpha, beta), workspace, workspaceBytes);
}

Work fused(cudnnHandle_t handle, const void* alpha1, TensorDesc xDesc, const void* xData, FilterDesc wDesc,
           const void* wData, ConvolutionDesc descriptor, int algorithm, void* workspace, std::size_t workspaceBytes,
           const void* alpha2, TensorDesc zDesc, const void* zData, TensorDesc biasDesc, const void* biasData,
           cudnnActivationDescriptor_t activationDesc, TensorDesc yDesc, void* yData)
{
    const Convolution convolution = described(xDesc, wDesc, descriptor, yDesc);
    const Blend blend = blendOf(alpha1, alpha2);
    const Tensor x(convolution.x, xData);
    const Tensor w(convolution.w, wData);
    const Tensor y(convolution.y, yData);
    const Tensor z("z", zDesc, zData);
    const Tensor bias("the bias", biasDesc, biasData);
    const Activation activation(activationDesc);
    requireSameLayout(y, z);
    require(bias.isVectorFor(y) && bias.type == y.type, "the bias is not (1,K,1,1) of y's rank and type");
    requireSupport(activation.mode == CUDNN_ACTIVATION_RELU || activation.mode == CUDNN_ACTIVATION_IDENTITY,
                   "only ReLU and the identity can be fused");
    requireSupport(activation.mode == CUDNN_ACTIVATION_RELU ||
                       algorithm == CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
                   "the identity needs IMPLICIT_PRECOMP_GEMM");
    requireApart(z, x);
    requireApartOrSame(y, z);
    const Range used = workspaceFor(convolution, algorithm, workspace, workspaceBytes, {x, w, y, z, bias});
    return cudnnWork(handle, {y}, {x, w, bias}, [=] {
        Values values = convolution.compute(algorithm, x.load(), w.load());
        const Values biases = bias.load();
        const Values added = blend.beta == 0 ? Values(values.size(), 0) : z.load();
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] = activation(blend.alpha * values[at] + blend.beta * added[at] + biases[at % biases.size()]);
        y.store(values);
        state().memory.fill(used, undefinedByte);
    });
}

} // namespace

void addConvolution(gpu::Nvidia& table)
{
    NL_SERVE(cudnnGetConvolutionForwardAlgorithm_v7, ForwardQueries::rank);
    NL_SERVE(cudnnGetConvolutionForwardWorkspaceSize, ForwardQueries::measure);
    NL_SERVE(cudnnGetConvolutionBackwardDataAlgorithm_v7, DataQueries::rank);
    NL_SERVE(cudnnGetConvolutionBackwardDataWorkspaceSize, DataQueries::measure);
    NL_SERVE(cudnnGetConvolutionBackwardFilterAlgorithm_v7, FilterQueries::rank);
    NL_SERVE(cudnnGetConvolutionBackwardFilterWorkspaceSize, FilterQueries::measure);
    NL_SERVE(cudnnConvolutionForward, forward);
    NL_SERVE(cudnnConvolutionBackwardData, dataGradient);
    NL_SERVE(cudnnConvolutionBackwardFilter, filterGradient);
    NL_SERVE(cudnnConvolutionBiasActivationForward, fused);
}

} // namespace netloom::test::simulator
