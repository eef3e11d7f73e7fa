#include "simulator/Convolution.h"

#include "simulator/RealCudnn.h"

#include <algorithm>

namespace netloom::test::simulator {
namespace {

/// A pass's algorithms, besides 0 and 1.
struct Algorithms {
    int count = 0;
    /// Offered for any 2-D convolution, with a workspace that no card has room for.
    int greedy = 0;
    std::optional<int> channelsFirstOnly;
};

Algorithms algorithmsOf(Pass pass)
{
    if (pass == Pass::Forward)
        return {.count = CUDNN_CONVOLUTION_FWD_ALGO_COUNT,
                .greedy = CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,
                .channelsFirstOnly = CUDNN_CONVOLUTION_FWD_ALGO_GEMM};
    if (pass == Pass::Data)
        return {.count = CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,
                .greedy = CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED};
    return {.count = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT,
            .greedy = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED,
            .channelsFirstOnly = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3};
}

/// The inputs under a window, of one group, in the order of a filter's weights.
struct Patch {
    /// For each tap, where its channels start among the inputs, or -1 in the padding.
    std::vector<Index> starts;
    Index channels = 0;
    Index firstFilter = 0;
    Index filters = 0;
    Index firstOutput = 0;

    void gather(const Values& inputs, Values& patch) const
    {
        auto next = patch.begin();
        for (const Index start : starts)
            next = start < 0 ? std::fill_n(next, channels, 0) : std::copy_n(&inputs[start], channels, next);
    }
};

} // namespace

Convolution::Convolution(Pass pass, cudnnTensorDescriptor_t xDesc, cudnnFilterDescriptor_t wDesc,
                         cudnnConvolutionDescriptor_t descriptor, cudnnTensorDescriptor_t yDesc)
    : m_pass(pass)
{
    const RealCudnn& real = realCudnn();
    x = layoutOf(pass == Pass::Data ? "dx" : "x", xDesc);
    w = layoutOf(pass == Pass::Filter ? "dw" : "w", wDesc, m_filterFormat);
    y = layoutOf(pass == Pass::Forward ? "y" : "dy", yDesc);
    constexpr std::string_view name = "the convolution";
    requireDescriptor(descriptor, name);
    int axes = 0;
    std::array<int, CUDNN_DIM_MAX> padding{};
    std::array<int, CUDNN_DIM_MAX> strides{};
    std::array<int, CUDNN_DIM_MAX> dilation{};
    cudnnDataType_t computeType{};
    requireAccepted(real.cudnnGetConvolutionNdDescriptor(descriptor, 3, &axes, padding.data(), strides.data(),
                                                         dilation.data(), &m_mode, &computeType),
                    name);
    requireAccepted(real.cudnnGetConvolutionGroupCount(descriptor, &m_groups), name);
    requireAccepted(real.cudnnGetConvolutionMathType(descriptor, &m_math), name);
    require(axes == x.rank - 2 && w.rank == x.rank && y.rank == x.rank, "the descriptors differ in rank");
    require(w.type == x.type && y.type == x.type, "the descriptors differ in type");
    requireSupport(computeType == CUDNN_DATA_FLOAT, "the simulator models only float arithmetic");
    require(w.samples() % m_groups == 0, "the output channels are not divisible by the groups");
    std::array<int, 5> queried{};
    requireAccepted(real.cudnnGetConvolutionNdForwardOutputDim(descriptor, xDesc, wDesc, x.rank, queried.data()),
                    "this filter on this input");
    requireQueriedSizes(y, queried);
    for (const Layout& data : {x, y}) {
        const bool packed = data.isPacked(CUDNN_TENSOR_NHWC) || data.isPacked(CUDNN_TENSOR_NCHW);
        require(!packed || data.strides == data.packedStrides(CUDNN_TENSOR_NHWC) ||
                    data.strides == data.packedStrides(CUDNN_TENSOR_NCHW),
                data.name, "does not give its axes of size 1 their canonical strides");
    }
    m_window = {.sizes = w.space(),
                .padding = spatial(padding.data(), axes, 0),
                .strides = spatial(strides.data(), axes, 1),
                .dilation = spatial(dilation.data(), axes, 1)};
}

std::string_view Convolution::layoutRefusal() const
{
    if (x.span() != x.count() || y.span() != y.count())
        return "no algorithm takes a strided x or y";
    const auto dataIs = [&](cudnnTensorFormat_t format) { return x.isPacked(format) && y.isPacked(format); };
    const bool takesEitherFilter = m_pass == Pass::Forward && dataIs(CUDNN_TENSOR_NHWC);
    if (!dataIs(m_filterFormat) && !takesEitherFilter)
        return "no algorithm takes this mix of layouts";
    if (x.type == CUDNN_DATA_BFLOAT16 && x.rank == 5 && m_pass == Pass::Data)
        return "no algorithm gives a 3-D data gradient in bfloat16";
    return {};
}

std::string_view Convolution::refusal(int algorithm) const
{
    const Algorithms algorithms = algorithmsOf(m_pass);
    require(algorithm >= 0 && algorithm < algorithms.count, "there is no such algorithm");
    if (const std::string_view reason = layoutRefusal(); !reason.empty())
        return reason;
    const bool channelsFirst =
        m_filterFormat == CUDNN_TENSOR_NCHW && x.isPacked(CUDNN_TENSOR_NCHW) && y.isPacked(CUDNN_TENSOR_NCHW);
    if (algorithm == 0 && x.rank == 5 && !channelsFirst)
        return "algorithm 0 does not take channels last in 3-D";
    if (algorithm == algorithms.channelsFirstOnly && !channelsFirst)
        return "this algorithm does not take channels last";
    if (algorithm <= 1 ||
        (x.rank == 4 && (algorithm == algorithms.greedy || algorithm == algorithms.channelsFirstOnly)))
        return {};
    return "this algorithm is not known to work";
}

bool Convolution::isTensorCoreMath(cudnnMathType_t math)
{
    return math == CUDNN_TENSOR_OP_MATH || math == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION;
}

std::size_t Convolution::workspaceBytes(int algorithm, cudnnMathType_t math) const
{
    if (algorithm == 0)
        return 0;
    if (algorithm == algorithmsOf(m_pass).greedy)
        return std::size_t(3) << 40;
    // Invented, but different for each pass, shape and math type, so that no answer serves for another question.
    const Index elements =
        y.samples() * y.positions() + (isTensorCoreMath(math) ? 2 : 1) * w.count() + 100 * (Index(m_pass) + 1);
    return std::size_t(elements * algorithm) * sizeof(float);
}

bool Convolution::isDeterministic(int algorithm) const
{
    if (m_pass == Pass::Filter && algorithm == CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3)
        return false;
    return m_pass == Pass::Forward || algorithm != 0;
}

std::vector<Candidate> Convolution::candidates() const
{
    const Algorithms algorithms = algorithmsOf(m_pass);
    const cudnnMathType_t plain = m_math == CUDNN_FMA_MATH ? CUDNN_FMA_MATH : CUDNN_DEFAULT_MATH;
    std::vector<Candidate> list;
    const auto add = [&](int algorithm, cudnnMathType_t math) {
        const bool works = refusal(algorithm).empty();
        list.push_back({.algorithm = algorithm,
                        .math = math,
                        .works = works,
                        .deterministic = isDeterministic(algorithm),
                        .workspaceBytes = works ? workspaceBytes(algorithm, math) : 0});
    };
    // What a caller may have to pass over comes first: too large, not deterministic, or in TF32.
    add(algorithms.greedy, plain);
    if (m_pass != Pass::Forward)
        add(0, plain);
    add(1, CUDNN_TENSOR_OP_MATH);
    add(1, plain);
    for (int algorithm = 0; algorithm < algorithms.count; ++algorithm) {
        if (std::ranges::count(list, algorithm, &Candidate::algorithm) == 0)
            add(algorithm, plain);
    }
    std::ranges::stable_partition(list, &Candidate::works);
    return list;
}

bool Convolution::roundsFactors() const
{
    // A conversion to half keeps as many bits as TF32 does.
    return x.type == CUDNN_DATA_FLOAT &&
           (m_math == CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION || (m_math != CUDNN_FMA_MATH && state().hasTf32()));
}

Values Convolution::compute(int algorithm, Values first, Values second) const
{
    if (roundsFactors()) {
        roundToTf32(first);
        roundToTf32(second);
    }
    Values result = m_pass == Pass::Forward ? forward(first, second)
                    : m_pass == Pass::Data  ? dataGradient(first, second)
                                            : filterGradient(first, second);
    if (!isDeterministic(algorithm))
        perturb(result);
    return result;
}

template <class Visit>
void Convolution::eachPatch(Visit visit) const
{
    const std::vector<Index> sources = m_window.sources(x.space(), y.space());
    const Index taps = m_window.taps();
    Patch patch{.starts = std::vector<Index>(taps), .channels = w.channels(), .filters = w.samples() / m_groups};
    for (Index sample = 0; sample < x.samples(); ++sample) {
        for (Index position = 0; position < y.positions(); ++position) {
            for (Index group = 0; group < m_groups; ++group) {
                for (Index tap = 0; tap < taps; ++tap) {
                    const Index source =
                        sources[position * taps + (m_mode == CUDNN_CONVOLUTION ? taps - 1 - tap : tap)];
                    patch.starts[tap] =
                        source < 0 ? -1 : (sample * x.positions() + source) * x.channels() + group * patch.channels;
                }
                patch.firstFilter = group * patch.filters;
                patch.firstOutput = (sample * y.positions() + position) * y.channels() + patch.firstFilter;
                visit(patch);
            }
        }
    }
}

Values Convolution::forward(const Values& inputs, const Values& weights) const
{
    const Index length = w.positions() * w.channels();
    Values outputs(std::size_t(y.count()), 0);
    Values seen(std::size_t(length), 0);
    eachPatch([&](const Patch& patch) {
        patch.gather(inputs, seen);
        for (Index filter = 0; filter < patch.filters; ++filter)
            outputs[patch.firstOutput + filter] =
                dot(seen.data(), &weights[(patch.firstFilter + filter) * length], length);
    });
    return outputs;
}

Values Convolution::dataGradient(const Values& weights, const Values& gradients) const
{
    const Index length = w.positions() * w.channels();
    Values result(std::size_t(x.count()), 0);
    Values spread;
    eachPatch([&](const Patch& patch) {
        spread.assign(std::size_t(length), 0);
        for (Index filter = 0; filter < patch.filters; ++filter)
            addScaled(spread.data(), gradients[patch.firstOutput + filter],
                      &weights[(patch.firstFilter + filter) * length], length);
        for (Index tap = 0; tap < w.positions(); ++tap) {
            if (patch.starts[tap] >= 0)
                addScaled(&result[patch.starts[tap]], 1, &spread[tap * patch.channels], patch.channels);
        }
    });
    return result;
}

Values Convolution::filterGradient(const Values& inputs, const Values& gradients) const
{
    const Index length = w.positions() * w.channels();
    Values result(std::size_t(w.count()), 0);
    Values seen(std::size_t(length), 0);
    eachPatch([&](const Patch& patch) {
        patch.gather(inputs, seen);
        for (Index filter = 0; filter < patch.filters; ++filter)
            addScaled(&result[(patch.firstFilter + filter) * length], gradients[patch.firstOutput + filter],
                      seen.data(), length);
    });
    return result;
}

} // namespace netloom::test::simulator
