#pragma once

#include "simulator/checks/Bench.h"

namespace netloom::test {

constexpr Form channelsFirst{.format = CUDNN_TENSOR_NCHW};

/// A convolution that is in order, for a test to break.
struct ConvolutionRig : Bench {
    using Bench::Bench;

    void makeVolume(Form form = {})
    {
        x = filled({2, 2, 3, 3, 4}, 0, form);
        w = filled({4, 2, 2, 2, 2}, 1, form);
        y = filled({2, 4, 2, 2, 3}, 2, form);
        sliding = {.padding = {0, 0, 0}, .strides = {1, 1, 1}, .dilation = {1, 1, 1}};
    }

    cudnnStatus_t forward(int algorithm = 1)
    {
        return api.cudnnConvolutionForward(cudnn, &one, x.descriptor, x.data, w.filter, w.data, convolution(sliding),
                                           cudnnConvolutionFwdAlgo_t(algorithm), workspace, workspaceBytes, &zero,
                                           y.descriptor, y.data);
    }

    cudnnStatus_t dataGradient(int algorithm = 1)
    {
        return api.cudnnConvolutionBackwardData(cudnn, &one, w.filter, w.data, y.descriptor, y.data,
                                                convolution(sliding), cudnnConvolutionBwdDataAlgo_t(algorithm),
                                                workspace, workspaceBytes, &zero, x.descriptor, x.data);
    }

    cudnnStatus_t filterGradient(int algorithm = 1)
    {
        return api.cudnnConvolutionBackwardFilter(cudnn, &one, x.descriptor, x.data, y.descriptor, y.data,
                                                  convolution(sliding), cudnnConvolutionBwdFilterAlgo_t(algorithm),
                                                  workspace, workspaceBytes, &zero, w.filter, w.data);
    }

    cudnnStatus_t fused(const Operand& bias, const Operand& z, cudnnActivationMode_t mode, int algorithm = 1)
    {
        return api.cudnnConvolutionBiasActivationForward(
            cudnn, &one, x.descriptor, x.data, w.filter, w.data, convolution(sliding),
            cudnnConvolutionFwdAlgo_t(algorithm), workspace, workspaceBytes, &zero, z.descriptor, z.data,
            bias.descriptor, bias.data, activation(mode), y.descriptor, y.data);
    }

    cudnnStatus_t measure(int algorithm, std::size_t& bytes)
    {
        return api.cudnnGetConvolutionForwardWorkspaceSize(cudnn, x.descriptor, w.filter, convolution(sliding),
                                                           y.descriptor, cudnnConvolutionFwdAlgo_t(algorithm), &bytes);
    }

    Floats convolved(cudnnMathType_t math)
    {
        sliding.math = math;
        forward();
        return read(y);
    }

    Operand x = filled({2, 2, 4, 4});
    Operand w = filled({4, 2, 3, 3}, 1);
    Operand y = tensor({2, 4, 2, 2});
    Sliding sliding;
    std::size_t workspaceBytes = 1 << 16;
    void* workspace = allocate(workspaceBytes);
};

} // namespace netloom::test
