#pragma once

#include "simulator/Tensors.h"

namespace netloom::test::simulator {

enum class Pass { Forward, Data, Filter };

/// An entry of a `_v7` list.
struct Candidate {
    int algorithm = 0;
    cudnnMathType_t math = CUDNN_DEFAULT_MATH;
    bool works = false;
    bool deterministic = true;
    std::size_t workspaceBytes = 0;
};

/// One pass of a convolution whose descriptors agree. In a backward pass, x, w or y stands for its gradient.
class Convolution {
public:
    Convolution(Pass pass, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
                cudnnConvolutionDescriptor_t descriptor, cudnnTensorDescriptor_t yDesc);

    /// Why the algorithm cannot do it, or nothing.
    std::string_view refusal(int algorithm) const;
    std::size_t workspaceBytes(int algorithm) const { return workspaceBytes(algorithm, m_math); }
    bool asksForTensorCores() const { return isTensorCoreMath(m_math); }
    /// The best first, and those that fail last.
    std::vector<Candidate> candidates() const;

    /// From x and w, from w and dy, or from x and dy.
    Values compute(int algorithm, Values first, Values second) const;

    Layout x;
    Layout w;
    Layout y;

private:
    static bool isTensorCoreMath(cudnnMathType_t math);
    std::string_view layoutRefusal() const;
    std::size_t workspaceBytes(int algorithm, cudnnMathType_t math) const;
    bool isDeterministic(int algorithm) const;
    bool roundsFactors() const;

    template <class Visit>
    void eachPatch(Visit visit) const;
    Values forward(const Values& inputs, const Values& weights) const;
    Values dataGradient(const Values& weights, const Values& gradients) const;
    Values filterGradient(const Values& inputs, const Values& gradients) const;

    Pass m_pass;
    Window m_window;
    int m_groups = 1;
    cudnnTensorFormat_t m_filterFormat = CUDNN_TENSOR_NCHW;
    cudnnConvolutionMode_t m_mode = CUDNN_CROSS_CORRELATION;
    cudnnMathType_t m_math = CUDNN_DEFAULT_MATH;
};

} // namespace netloom::test::simulator
