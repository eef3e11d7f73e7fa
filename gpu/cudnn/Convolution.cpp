#include "gpu/cudnn/Recipes.h"
#include "gpu/kernels/CudnnAids.h"

#include <algorithm>
#include <numeric>

namespace netloom::gpu::classic {
namespace {

enum Port { X, Weight, Bias };

/// After this many, the CPU is the better hope.
constexpr std::size_t mostAttempts = 3;

/// A request in cuDNN's terms. The classic calls pad both ends alike, so any other padding is written out: the wide
/// tensor is then copied into a frame, or out of one.
struct Framing {
    ConvolutionShape shape;
    bool transposed = false;
    kernels::Reframe intoFrame;
    /// 0 if the wide tensor serves as it is.
    Index frameElements = 0;
};

Framing framingOf(const KernelRequest& request)
{
    const auto* mirrored = std::get_if<op::ConvTranspose>(&request.ops.front());
    const op::Conv conv = mirrored ? op::Conv{.window = mirrored->window, .groups = mirrored->groups}
                                   : std::get<op::Conv>(request.ops.front());
    const Operand& wide = mirrored ? request.output : request.inputs[X];
    const Operand& narrow = mirrored ? request.inputs[X] : request.output;
    if (!isAddressable(wide) || !isAddressable(narrow) || !isAddressable(request.inputs[Weight]))
        throw tooLarge();

    const Window window = atLeastTwoAxes(conv.window);
    Framing framing{.shape = {.samples = int(wide.samples),
                              .channels = int(wide.channels()),
                              .filters = int(narrow.channels()),
                              .groups = int(conv.groups),
                              .wide = sizesAlong(window, wide),
                              .narrow = sizesAlong(window, narrow)},
                    .transposed = mirrored != nullptr,
                    .intoFrame = {.channels = wide.channels()}};
    ConvolutionShape& shape = framing.shape;
    bool needsFrame = false;
    auto elements = double(wide.samples * wide.channels());
    for (std::size_t index = 0; index < window.size(); ++index) {
        const WindowAxis& axis = window[index];
        const bool symmetric = isSymmetric(axis, shape.wide[index], shape.narrow[index]);
        const Index size = symmetric ? shape.wide[index] : (shape.narrow[index] - 1) * axis.stride + axis.reach();
        needsFrame = needsFrame || !symmetric;
        elements *= double(size);
        if (elements > INT32_MAX || size + 2 * axis.before > INT32_MAX)
            throw tooLarge();
        framing.intoFrame.fromSizes[index] = shape.wide[index];
        framing.intoFrame.toSizes[index] = size;
        framing.intoFrame.starts[index] = symmetric ? 0 : axis.before;
        shape.wide[index] = int(size);
        shape.kernel.push_back(int(axis.kernel));
        shape.padding.push_back(symmetric ? int(axis.before) : 0);
        shape.stride.push_back(int(axis.stride));
        shape.dilation.push_back(int(axis.dilation));
    }
    framing.frameElements = needsFrame ? Index(elements) : 0;
    return framing;
}

std::array<bool, DirectionCount> directionsUsed(const KernelRequest& request, bool transposed)
{
    return {!transposed || request.wantsGradient[X], transposed || request.wantsGradient[X],
            request.wantsGradient[Weight]};
}

class Convolution final : public CudnnKernel {
public:
    using Algorithms = std::array<Algorithm, DirectionCount>;

    Convolution(Device& device, const KernelRequest& request, Framing framing, const Algorithms& algorithms, bool fused)
        : CudnnKernel(device, request), m_framing(std::move(framing)), m_algorithms(algorithms), m_fused(fused),
          m_descriptors(device, m_framing.shape),
          m_bias(channelsLast(device, 1, output().channels(), Dimensions(m_framing.shape.kernel.size(), 1))),
          m_output(channelsLast(device, output().samples, output().channels(), outputSizes())),
          m_activation(activationOf(device, hasRelu() ? CUDNN_ACTIVATION_RELU : CUDNN_ACTIVATION_IDENTITY))
    {
        if (fused && !hasBias())
            m_noBias = device.constant(std::vector<float>(output().channels()));
        const ConvolutionShape& shape = m_framing.shape;
        const auto elements = [](Index count, Index channels, const Dimensions& sizes) {
            return std::accumulate(sizes.begin(), sizes.end(), count * channels, std::multiplies<>());
        };
        m_scratch.add(frameBytes());
        m_wide.elements = elements(shape.samples, shape.channels, shape.wide);
        m_narrow.elements = elements(shape.samples, shape.filters, shape.narrow);
        m_filter.elements = input(Weight).elements();
        for (Rounded* copy : {&m_wide, &m_narrow, &m_filter})
            copy->offset = m_scratch.add(rounds() ? copy->elements * sizeof(std::uint16_t) : 0);
    }

    std::string algorithms() const override
    {
        const std::array used = directionsUsed(m_request, m_framing.transposed);
        std::string text;
        for (const Direction direction : {ToNarrow, ToWide, ToFilter})
            if (used[direction])
                text += (text.empty() ? "" : ", ") + algorithmName(direction, m_algorithms[direction].number);
        return text + (rounds() ? ", in bfloat16" : "");
    }

    Needs needs() const override
    {
        const bool transposed = m_framing.transposed;
        const auto workspace = [&](Direction direction) { return m_algorithms[direction].workspaceBytes; };
        return {.savedBytes = transposed ? 0 : frameBytes(),
                .forwardScratchBytes = m_scratch.bytes() + workspace(transposed ? ToWide : ToNarrow),
                .backwardScratchBytes =
                    m_scratch.bytes() + std::max(workspace(transposed ? ToNarrow : ToWide), workspace(ToFilter)),
                .backwardReadsOutput = hasRelu()};
    }

private:
    bool hasRelu() const { return m_request.ops.size() > 1; }
    bool hasBias() const { return m_request.inputs.size() > Bias; }
    bool rounds() const { return m_framing.shape.type == CUDNN_DATA_BFLOAT16; }
    /// The scratch memory starts with room for a frame. Any copies in bfloat16 and the workspace follow.
    std::size_t frameBytes() const { return aligned(m_framing.frameElements * sizeof(float)); }

    Dimensions outputSizes() const
    {
        const auto& sizes = m_framing.intoFrame.fromSizes;
        return m_framing.transposed ? Dimensions(sizes.begin(), sizes.begin() + m_framing.shape.kernel.size())
                                    : m_framing.shape.narrow;
    }

    void runForward(const KernelCall& call) override
    {
        if (m_fused) {
            runFused(framed(call.inputs[X], call.saved), call);
            return;
        }
        if (m_framing.transposed)
            toWide(call.inputs[X], call.output, call);
        else
            toNarrow(framed(call.inputs[X], call.saved), call.output, call);
        if (hasBias())
            NL_CALL(m_device, cudnnAddTensor, m_device.cudnn(), &one, m_bias, call.inputs[Bias], &one, m_output,
                    call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        // A ReLU's output is positive just where its input was, so it can stand in for the input that fusing lost.
        if (hasRelu())
            NL_CALL(m_device, cudnnActivationBackward, m_device.cudnn(), m_activation, &one, m_output, call.output,
                    m_output, call.outputGradient, m_output, call.output, &zero, m_output, call.outputGradient);
        if (hasBias() && call.inputGradients[Bias])
            NL_CALL(m_device, cudnnConvolutionBackwardBias, m_device.cudnn(), &one, m_output, call.outputGradient,
                    &zero, m_bias, call.inputGradients[Bias]);
        if (m_framing.transposed) {
            const std::byte* wide = framed(call.outputGradient, call.scratch);
            toFilter(wide, call.inputs[X], call);
            if (call.inputGradients[X])
                toNarrow(wide, call.inputGradients[X], call);
        } else {
            toFilter(frameBytes() > 0 ? call.saved : call.inputs[X], call.outputGradient, call);
            if (call.inputGradients[X])
                toWide(call.outputGradient, call.inputGradients[X], call);
        }
    }

    const std::byte* framed(const std::byte* wide, std::byte* frame)
    {
        if (frameBytes() == 0)
            return wide;
        kernels::Reframe body = m_framing.intoFrame;
        body.from = wide;
        body.to = frame;
        m_device.launch(m_framing.frameElements, body);
        return frame;
    }

    /// A tensor's copy in bfloat16.
    struct Rounded {
        Index elements = 0;
        std::size_t offset = 0;
    };

    /// What cuDNN is to read in place of `floats`.
    const std::byte* given(const std::byte* floats, const Rounded& copy, const KernelCall& call)
    {
        if (!rounds())
            return floats;
        m_device.launch(copy.elements, kernels::ToBfloat16{.from = floats, .to = call.scratch + copy.offset});
        return call.scratch + copy.offset;
    }

    /// `write(address)` has cuDNN give the result that belongs in `floats`.
    template <class Write>
    void take(std::byte* floats, const Rounded& copy, const KernelCall& call, const Write& write)
    {
        write(rounds() ? call.scratch + copy.offset : floats);
        if (rounds())
            m_device.launch(copy.elements, kernels::FromBfloat16{.from = call.scratch + copy.offset, .to = floats});
    }

    struct Use {
        int algorithm = 0;
        std::byte* workspace = nullptr;
        std::size_t bytes = 0;
    };

    Use ready(Direction direction, const KernelCall& call)
    {
        const auto& [number, math, bytes] = m_algorithms[direction];
        NL_CALL(m_device, cudnnSetConvolutionMathType, m_descriptors.convolution, math);
        return {
            .algorithm = number, .workspace = bytes > 0 ? call.scratch + m_scratch.bytes() : nullptr, .bytes = bytes};
    }

    void runFused(const std::byte* wide, const KernelCall& call)
    {
        const Use use = ready(ToNarrow, call);
        NL_CALL(m_device, cudnnConvolutionBiasActivationForward, m_device.cudnn(), &one, m_descriptors.wide, wide,
                m_descriptors.filter, call.inputs[Weight], m_descriptors.convolution,
                cudnnConvolutionFwdAlgo_t(use.algorithm), use.workspace, use.bytes, &zero, m_output, call.output,
                m_bias, hasBias() ? call.inputs[Bias] : m_noBias.address(), m_activation, m_output, call.output);
    }

    void toNarrow(const std::byte* wide, std::byte* narrow, const KernelCall& call)
    {
        const Use use = ready(ToNarrow, call);
        const std::byte* source = given(wide, m_wide, call);
        const std::byte* filter = given(call.inputs[Weight], m_filter, call);
        take(narrow, m_narrow, call, [&](std::byte* result) {
            NL_CALL(m_device, cudnnConvolutionForward, m_device.cudnn(), &one, m_descriptors.wide, source,
                    m_descriptors.filter, filter, m_descriptors.convolution, cudnnConvolutionFwdAlgo_t(use.algorithm),
                    use.workspace, use.bytes, &zero, m_descriptors.narrow, result);
        });
    }

    void toWide(const std::byte* narrow, std::byte* wide, const KernelCall& call)
    {
        const Use use = ready(ToWide, call);
        const std::byte* source = given(narrow, m_narrow, call);
        const std::byte* filter = given(call.inputs[Weight], m_filter, call);
        take(frameBytes() > 0 ? call.scratch : wide, m_wide, call, [&](std::byte* result) {
            NL_CALL(m_device, cudnnConvolutionBackwardData, m_device.cudnn(), &one, m_descriptors.filter, filter,
                    m_descriptors.narrow, source, m_descriptors.convolution,
                    cudnnConvolutionBwdDataAlgo_t(use.algorithm), use.workspace, use.bytes, &zero, m_descriptors.wide,
                    result);
        });
        if (frameBytes() == 0)
            return;
        const kernels::Reframe& into = m_framing.intoFrame;
        m_device.launch((m_framing.transposed ? output() : input()).elements(),
                        kernels::Reframe{.from = call.scratch,
                                         .to = wide,
                                         .channels = into.channels,
                                         .fromSizes = into.toSizes,
                                         .toSizes = into.fromSizes,
                                         .starts = {-into.starts[0], -into.starts[1], -into.starts[2]}});
    }

    void toFilter(const std::byte* wide, const std::byte* narrow, const KernelCall& call)
    {
        if (!call.inputGradients[Weight])
            return;
        const Use use = ready(ToFilter, call);
        const std::byte* source = given(wide, m_wide, call);
        const std::byte* gradient = given(narrow, m_narrow, call);
        take(call.inputGradients[Weight], m_filter, call, [&](std::byte* result) {
            NL_CALL(m_device, cudnnConvolutionBackwardFilter, m_device.cudnn(), &one, m_descriptors.wide, source,
                    m_descriptors.narrow, gradient, m_descriptors.convolution,
                    cudnnConvolutionBwdFilterAlgo_t(use.algorithm), use.workspace, use.bytes, &zero,
                    m_descriptors.filter, result);
        });
    }

    Framing m_framing;
    Algorithms m_algorithms;
    bool m_fused;
    ConvolutionDescriptors m_descriptors;
    /// Always (1, filters, 1…): cuDNN answers any other shape with an unexplained NOT_SUPPORTED.
    TensorDescriptor m_bias;
    TensorDescriptor m_output;
    Owned<cudnnActivationDescriptor_t> m_activation;
    kernels::In m_noBias;
    Parts m_scratch;
    Rounded m_wide;
    Rounded m_narrow;
    Rounded m_filter;
};

bool isConvolutionAndRelu(const std::vector<op::Any>& ops)
{
    const auto* activation = std::get_if<op::Activation>(&ops.back());
    return ops.size() == 2 && std::holds_alternative<op::Conv>(ops.front()) && activation &&
           activation->function == op::Function::Relu;
}

Recipes recipesIn(cudnnDataType_t type, Device& device, const KernelRequest& request, AlgorithmCache& cache)
{
    const bool alone = request.ops.size() == 1;
    Framing framing = framingOf(request);
    framing.shape.type = type;
    const Rankings rankings = cache.rankingsFor(framing.shape, request.tuning);
    const std::array used = directionsUsed(request, framing.transposed);

    std::size_t attempts = 0;
    for (int direction = 0; direction < DirectionCount; ++direction) {
        const Ranking& ranking = rankings[direction];
        if (used[direction] && ranking.algorithms.empty())
            device.check(ranking.status, ranking.call);
        attempts = std::max(attempts, std::min(ranking.algorithms.size(), mostAttempts));
    }
    const auto algorithmsOf = [&](std::size_t attempt) {
        Convolution::Algorithms chosen;
        for (int direction = 0; direction < DirectionCount; ++direction)
            if (const std::vector<Algorithm>& list = rankings[direction].algorithms; used[direction])
                chosen[direction] = list[std::min(attempt, list.size() - 1)];
        return chosen;
    };
    Recipes recipes;
    const auto add = [&](const Convolution::Algorithms& algorithms, bool fused) {
        recipes.push_back(
            {.make = [&, framing, algorithms,
                      fused] { return std::make_unique<Convolution>(device, request, framing, algorithms, fused); },
             .fused = fused});
    };

    if (type == CUDNN_DATA_BFLOAT16) {
        add(algorithmsOf(0), false);
        return recipes;
    }
    // The fused call takes the identity with one algorithm alone, which is also the surest for ReLU.
    const std::vector<Algorithm>& forward = rankings[ToNarrow].algorithms;
    const auto surest =
        std::ranges::find(forward, int(CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM), &Algorithm::number);
    if (!alone || (!framing.transposed && request.inputs.size() > Bias && surest != forward.end())) {
        Convolution::Algorithms algorithms = algorithmsOf(0);
        if (surest != forward.end())
            algorithms[ToNarrow] = *surest;
        add(algorithms, true);
    }
    for (std::size_t attempt = 0; alone && attempt < attempts; ++attempt)
        add(algorithmsOf(attempt), false);
    return recipes;
}

} // namespace

Recipes convolutionRecipes(Device& device, const KernelRequest& request, AlgorithmCache& cache)
{
    // cuDNN has no data gradient in bfloat16 over three axes.
    const bool rounds = request.tuning.bf16 && framingOf(request).shape.kernel.size() == 2;
    if (request.ops.size() > 1 && (rounds || !isConvolutionAndRelu(request.ops)))
        return {};
    Recipes recipes = recipesIn(CUDNN_DATA_FLOAT, device, request, cache);
    if (!rounds)
        return recipes;
    // Made only when asked for, so that a refusal is one step down, to floats.
    const auto rounded = [&] { return recipesIn(CUDNN_DATA_BFLOAT16, device, request, cache).front().make(); };
    std::erase_if(recipes, [](const Recipe& recipe) { return recipe.fused; });
    recipes.insert(recipes.begin(), {.make = rounded});
    return recipes;
}

} // namespace netloom::gpu::classic
