#pragma once

#include "gpu/cudnn/Descriptors.h"

/// Which of cuDNN's algorithms a convolution may use.
namespace netloom::gpu::classic {

/// A convolution from a wide tensor to a narrow one, padded alike at both ends.
struct ConvolutionShape {
    int samples = 1;
    int channels = 1;
    int filters = 1;
    int groups = 1;
    Dimensions wide;
    Dimensions narrow;
    Dimensions kernel;
    Dimensions padding;
    Dimensions stride;
    Dimensions dilation;
    /// Of all three tensors. The arithmetic is in floats either way.
    cudnnDataType_t type = CUDNN_DATA_FLOAT;

    auto operator<=>(const ConvolutionShape&) const = default;
};

struct ConvolutionDescriptors {
    ConvolutionDescriptors(Device& device, const ConvolutionShape& shape);

    TensorDescriptor wide;
    TensorDescriptor narrow;
    Owned<cudnnFilterDescriptor_t> filter;
    /// Its math type is set before each use.
    Owned<cudnnConvolutionDescriptor_t> convolution;
};

enum Direction { ToNarrow, ToWide, ToFilter, DirectionCount };

struct Algorithm {
    int number = 0;
    cudnnMathType_t math = CUDNN_FMA_MATH;
    std::size_t workspaceBytes = 0;
};

/// The end of its name in cuDNN's header: "FWD_ALGO_WINOGRAD".
std::string algorithmName(Direction direction, int number);

struct Ranking {
    /// The best first.
    std::vector<Algorithm> algorithms;
    /// cuDNN's last refusal, which explains an empty list.
    cudnnStatus_t status = CUDNN_STATUS_NOT_SUPPORTED;
    const char* call = "";
};

using Rankings = std::array<Ranking, DirectionCount>;

/// Asks cuDNN's heuristics once a shape. Timing the algorithms instead would make the choice, and with it the rounding,
/// differ from run to run.
class AlgorithmCache {
public:
    explicit AlgorithmCache(Device& device) : m_device(device) {}

    Rankings rankingsFor(const ConvolutionShape& shape, Tuning tuning);

private:
    Device& m_device;
    /// By shape, TF32 and determinism, before the workspace cap.
    std::map<std::tuple<ConvolutionShape, bool, bool>, Rankings> m_known;
};

} // namespace netloom::gpu::classic
