#include "gpu/cudnn/Algorithms.h"

#include <algorithm>

namespace netloom::gpu::classic {
namespace {

/// cuDNN's two queries for one direction. All three take the same descriptors, but each in an order of its own.
template <class Result, class Suggest, class Measure>
Ranking rank(Device& device, const ConvolutionDescriptors& descriptors, const Tuning& tuning,
             std::pair<const char*, Suggest> suggest, std::pair<const char*, Measure> measure)
{
    using Number = decltype(Result::algo);
    Ranking ranking;
    const auto isAccepted = [&](cudnnStatus_t status, const char* call) {
        if (CUDNN_STATUS_CATEGORY(status) != CUDNN_STATUS_NOT_SUPPORTED) {
            device.check(status, call);
            return true;
        }
        device.takeCudnnDetail();
        ranking.status = status;
        ranking.call = call;
        return false;
    };
    const auto useMath = [&](cudnnMathType_t math) {
        NL_CALL(device, cudnnSetConvolutionMathType, descriptors.convolution, math);
        return math;
    };

    const cudnnMathType_t allowed = useMath(tuning.tf32 ? CUDNN_TENSOR_OP_MATH : CUDNN_FMA_MATH);
    constexpr int mostResults = 16;
    std::vector<Result> results(mostResults);
    int count = 0;
    if (!isAccepted(suggest.second(mostResults, &count, results.data()), suggest.first))
        count = 0;
    results.resize(count);
    // In each direction, algorithm 1 takes every channels-last shape and is deterministic.
    results.push_back({.algo = Number(1), .determinism = CUDNN_DETERMINISTIC, .mathType = allowed});

    for (const Result& result : results) {
        if (result.status != CUDNN_STATUS_SUCCESS ||
            (tuning.deterministic && result.determinism != CUDNN_DETERMINISTIC) ||
            std::ranges::count(ranking.algorithms, int(result.algo), &Algorithm::number) > 0)
            continue;
        // Allowing conversion would mean half precision, which nobody asked for.
        const bool mayFollow = tuning.tf32 && result.mathType != CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION;
        Algorithm algorithm{.number = int(result.algo), .math = useMath(mayFollow ? result.mathType : allowed)};
        if (isAccepted(measure.second(result.algo, &algorithm.workspaceBytes), measure.first))
            ranking.algorithms.push_back(algorithm);
    }
    return ranking;
}

Rankings rankAll(Device& device, const ConvolutionShape& shape, const Tuning& tuning)
{
    const ConvolutionDescriptors all(device, shape);
#define NL_QUERY(function, from, other, to)                                                                            \
    std::pair(#function, [&](auto... rest) {                                                                           \
        return device.nvidia().function(device.cudnn(), all.from, all.other, all.convolution, all.to, rest...);        \
    })
    return {rank<cudnnConvolutionFwdAlgoPerf_t>(
                device, all, tuning, NL_QUERY(cudnnGetConvolutionForwardAlgorithm_v7, wide, filter, narrow),
                NL_QUERY(cudnnGetConvolutionForwardWorkspaceSize, wide, filter, narrow)),
            rank<cudnnConvolutionBwdDataAlgoPerf_t>(
                device, all, tuning, NL_QUERY(cudnnGetConvolutionBackwardDataAlgorithm_v7, filter, narrow, wide),
                NL_QUERY(cudnnGetConvolutionBackwardDataWorkspaceSize, filter, narrow, wide)),
            rank<cudnnConvolutionBwdFilterAlgoPerf_t>(
                device, all, tuning, NL_QUERY(cudnnGetConvolutionBackwardFilterAlgorithm_v7, wide, narrow, filter),
                NL_QUERY(cudnnGetConvolutionBackwardFilterWorkspaceSize, wide, narrow, filter))};
#undef NL_QUERY
}

} // namespace

std::string algorithmName(Direction direction, int number)
{
    constexpr std::array prefixes{"FWD_ALGO_", "BWD_DATA_ALGO_", "BWD_FILTER_ALGO_"};
    const std::array<std::vector<const char*>, DirectionCount> names{
        {{"IMPLICIT_GEMM", "IMPLICIT_PRECOMP_GEMM", "GEMM", "DIRECT", "FFT", "FFT_TILING", "WINOGRAD",
          "WINOGRAD_NONFUSED"},
         {"0", "1", "FFT", "FFT_TILING", "WINOGRAD", "WINOGRAD_NONFUSED"},
         {"0", "1", "FFT", "3", "WINOGRAD", "WINOGRAD_NONFUSED", "FFT_TILING"}}};
    const std::vector<const char*>& known = names[direction];
    return prefixes[direction] + (std::size_t(number) < known.size() ? known[number] : std::to_string(number));
}

ConvolutionDescriptors::ConvolutionDescriptors(Device& device, const ConvolutionShape& shape)
    : wide(channelsLast(device, shape.samples, shape.channels, shape.wide, shape.type)),
      narrow(channelsLast(device, shape.samples, shape.filters, shape.narrow, shape.type)),
      filter(device.nvidia().cudnnDestroyFilterDescriptor),
      convolution(device.nvidia().cudnnDestroyConvolutionDescriptor)
{
    Dimensions sizes{shape.filters, shape.channels / shape.groups};
    sizes.insert(sizes.end(), shape.kernel.begin(), shape.kernel.end());
    NL_CALL(device, cudnnCreateFilterDescriptor, filter.slot());
    NL_CALL(device, cudnnSetFilterNdDescriptor, filter, shape.type, CUDNN_TENSOR_NHWC, int(sizes.size()), sizes.data());
    NL_CALL(device, cudnnCreateConvolutionDescriptor, convolution.slot());
    NL_CALL(device, cudnnSetConvolutionNdDescriptor, convolution, int(shape.kernel.size()), shape.padding.data(),
            shape.stride.data(), shape.dilation.data(), CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    NL_CALL(device, cudnnSetConvolutionGroupCount, convolution, shape.groups);
}

Rankings AlgorithmCache::rankingsFor(const ConvolutionShape& shape, Tuning tuning)
{
    // Tensor cores are what bfloat16 is for.
    tuning.tf32 |= shape.type == CUDNN_DATA_BFLOAT16;
    const std::tuple key(shape, tuning.tf32, tuning.deterministic);
    if (!m_known.contains(key))
        m_known[key] = rankAll(m_device, shape, tuning);
    Rankings rankings = m_known[key];
    for (Ranking& ranking : rankings) {
        if (ranking.algorithms.empty())
            continue;
        const std::size_t least = std::ranges::min(ranking.algorithms, {}, &Algorithm::workspaceBytes).workspaceBytes;
        std::erase_if(ranking.algorithms, [&](const Algorithm& algorithm) {
            return algorithm.workspaceBytes > std::max(tuning.workspaceBytes, least);
        });
    }
    return rankings;
}

} // namespace netloom::gpu::classic
