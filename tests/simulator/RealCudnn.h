#pragma once

#include "gpu/Nvidia.h"

#include <string_view>

// clang-format off
#define NL_CUDNN_GETTERS(X) \
    X(cudnnGetFilterNdDescriptor) X(cudnnGetConvolutionNdDescriptor) X(cudnnGetConvolutionGroupCount) \
    X(cudnnGetConvolutionMathType) X(cudnnGetConvolutionNdForwardOutputDim) X(cudnnGetPoolingNdDescriptor) \
    X(cudnnGetPoolingNdForwardOutputDim) X(cudnnGetActivationDescriptor) X(cudnnGetLRNDescriptor) \
    X(cudnnGetRNNDescriptor_v8) X(cudnnGetRNNDataDescriptor)
// clang-format on

namespace netloom::test::simulator {

/// The installed library, for the calls that need no handle.
struct RealCudnn {
    gpu::Nvidia table;

#define NL_DECLARE_GETTER(name) std::add_pointer_t<decltype(::name)> name{}; // NOLINT(bugprone-macro-parentheses)
    NL_CUDNN_GETTERS(NL_DECLARE_GETTER)
#undef NL_DECLARE_GETTER
};

/// Throws if it cannot be loaded.
const RealCudnn& realCudnn();

/// Throws a breach unless the real library accepted what `subject` names.
void requireAccepted(cudnnStatus_t status, std::string_view subject);
/// Throws a breach unless the descriptor is alive and has been set.
void requireDescriptor(const void* descriptor, std::string_view name);

} // namespace netloom::test::simulator
