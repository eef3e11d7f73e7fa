#include "gpu/figures/Trial.h"

namespace netloom::gpu::figures {
namespace {

/// What the plain passes and the fused one have in common.
struct Convolution {
    explicit Convolution(Trial& trial)
        : x(trial.tensor("x", trial.axes("x"))), w(trial.tensor("w", trial.axes("w"))),
          y(trial.tensor("y", trial.outputSizes(w.sizes[0], Axes(w.sizes.begin() + 2, w.sizes.end())))),
          filter(NL_DESCRIPTOR(trial, Filter)), descriptor(NL_DESCRIPTOR(trial, Convolution))
    {
        const auto rank = int(w.sizes.size());
        const auto mode = trial.choice<cudnnConvolutionMode_t>(
            "mode", {{"", CUDNN_CROSS_CORRELATION}, {"CONVOLUTION", CUDNN_CONVOLUTION}});
        NL_CALL(trial, cudnnSetFilterNdDescriptor, filter, trial.type(), trial.format(), rank, w.sizes.data());
        NL_CALL(trial, cudnnSetConvolutionNdDescriptor, descriptor, rank - 2, trial.axes("pad").data(),
                trial.axes("stride").data(), trial.axes("dilation").data(), mode, CUDNN_DATA_FLOAT);
        NL_CALL(trial, cudnnSetConvolutionGroupCount, descriptor, trial.whole("groups"));
        // TF32 would miss the tolerances. It takes nothing from a 16-bit type, whose figures came from default math.
        NL_CALL(trial, cudnnSetConvolutionMathType, descriptor,
                trial.type() == CUDNN_DATA_FLOAT ? CUDNN_FMA_MATH : CUDNN_DEFAULT_MATH);
    }

    std::size_t forwardBytes(Trial& trial, cudnnConvolutionFwdAlgo_t algorithm) const
    {
        std::size_t bytes = 0;
        NL_CUDNN(trial, cudnnGetConvolutionForwardWorkspaceSize, x.descriptor, filter, descriptor, y.descriptor,
                 algorithm, &bytes);
        return bytes;
    }

    Operand x;
    Operand w;
    Operand y;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t descriptor;
};

Floats forward(Trial& trial, const Convolution& convolution)
{
    constexpr auto algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    const auto& [x, w, y, filter, descriptor] = convolution;
    const Blend blend = trial.blend("y");
    const std::size_t bytes = convolution.forwardBytes(trial, algorithm);
    NL_CUDNN(trial, cudnnConvolutionForward, &blend.alpha, x.descriptor, x.data, filter, w.data, descriptor, algorithm,
             trial.allocate(bytes), bytes, &blend.beta, y.descriptor, y.data);
    return trial.download(y);
}

Floats dataGradient(Trial& trial, const Convolution& convolution, const Operand& dy)
{
    constexpr auto algorithm = CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    const Operand dx = trial.tensor("dx", convolution.x.sizes);
    const Blend blend = trial.blend("dx");
    std::size_t bytes = 0;
    NL_CUDNN(trial, cudnnGetConvolutionBackwardDataWorkspaceSize, convolution.filter, dy.descriptor,
             convolution.descriptor, dx.descriptor, algorithm, &bytes);
    NL_CUDNN(trial, cudnnConvolutionBackwardData, &blend.alpha, convolution.filter, convolution.w.data, dy.descriptor,
             dy.data, convolution.descriptor, algorithm, trial.allocate(bytes), bytes, &blend.beta, dx.descriptor,
             dx.data);
    return trial.download(dx);
}

Floats filterGradient(Trial& trial, const Convolution& convolution, const Operand& dy)
{
    constexpr auto algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
    const Operand& x = convolution.x;
    const Operand dw = trial.tensor("dw", convolution.w.sizes);
    const Blend blend = trial.blend("dw");
    std::size_t bytes = 0;
    NL_CUDNN(trial, cudnnGetConvolutionBackwardFilterWorkspaceSize, x.descriptor, dy.descriptor, convolution.descriptor,
             convolution.filter, algorithm, &bytes);
    NL_CUDNN(trial, cudnnConvolutionBackwardFilter, &blend.alpha, x.descriptor, x.data, dy.descriptor, dy.data,
             convolution.descriptor, algorithm, trial.allocate(bytes), bytes, &blend.beta, convolution.filter, dw.data);
    return trial.download(dw);
}

Floats biasGradient(Trial& trial, const Operand& dy)
{
    const Operand db = trial.perChannel("db", dy);
    const Blend blend = trial.blend("db");
    NL_CUDNN(trial, cudnnConvolutionBackwardBias, &blend.alpha, dy.descriptor, dy.data, &blend.beta, db.descriptor,
             db.data);
    return trial.download(db);
}

} // namespace

Results convolve(Trial& trial)
{
    const Convolution convolution(trial);
    const Operand dy = trial.tensor("dy", convolution.y.sizes);
    Results results;
    results["y"] = forward(trial, convolution);
    results["dx"] = dataGradient(trial, convolution, dy);
    results["dw"] = filterGradient(trial, convolution, dy);
    if (trial.expects("db"))
        results["db"] = biasGradient(trial, dy);
    return results;
}

Results convolveFused(Trial& trial)
{
    constexpr auto algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
    const Convolution convolution(trial);
    const auto& [x, w, y, filter, descriptor] = convolution;
    const Operand z = trial.tensor("z", y.sizes);
    const Operand bias = trial.perChannel("bias", y);
    const auto alpha2 = float(trial.number("alpha2"));
    const std::size_t bytes = convolution.forwardBytes(trial, algorithm);
    NL_CUDNN(trial, cudnnConvolutionBiasActivationForward, &overwrite.alpha, x.descriptor, x.data, filter, w.data,
             descriptor, algorithm, trial.allocate(bytes), bytes, &alpha2, z.descriptor, z.data, bias.descriptor,
             bias.data, trial.activation("activation"), y.descriptor, y.data);
    return {{"y", trial.download(y)}};
}

Results addBias(Trial& trial)
{
    const Operand y = trial.tensor("y", trial.axes("x"));
    const Operand bias = trial.perChannel("bias", y);
    const Blend blend = trial.blend("y");
    NL_CUDNN(trial, cudnnAddTensor, &blend.alpha, bias.descriptor, bias.data, &blend.beta, y.descriptor, y.data);
    return {{"y", trial.download(y)}};
}

} // namespace netloom::gpu::figures
