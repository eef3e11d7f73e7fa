#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"
#include "cpu/OneDnn.h"

namespace netloom::cpu {
namespace {

enum Input { X, Weight, Bias };

/// The store's weights, which are (filters, taps…, channels), as oneDNN counts them.
Layout storedWeights(const Sizes& sizes, std::int64_t groups)
{
    if (groups == 1)
        return channelsLast(sizes);
    Sizes grouped = sizes;
    grouped[0] /= groups;
    grouped.insert(grouped.begin(), groups);
    using Tag = dnnl::memory::format_tag;
    constexpr Tag tags[] = {Tag::abdc, Tag::abdec, Tag::abdefc};
    return {grouped, dnnl::memory::data_type::f32, tags[sizes.size() - 3]};
}

/// One pass of a convolution. Its weights, or their gradient, go through the layout that oneDNN picked.
struct Pass {
    Primitive primitive;
    Primitive repack;
    std::size_t packedBytes = 0;

    std::size_t scratchBytes() const { return packedBytes + std::max(primitive.scratchBytes(), repack.scratchBytes()); }

    void apply(const KernelCall& call, const std::byte* from, std::byte* to, const std::byte* bias = nullptr)
    {
        repack.run({call.inputs[Weight], call.scratch}, call.scratch + packedBytes);
        primitive.run({from, call.scratch, to, bias}, call.scratch + packedBytes);
    }

    void learn(const KernelCall& call, const std::byte* source, const std::byte* destination)
    {
        primitive.run({source, destination, call.scratch}, call.scratch + packedBytes);
        repack.run({call.scratch, call.inputGradients[Weight]}, call.scratch + packedBytes);
    }
};

/// A convolution from a source to a destination, in oneDNN's terms.
class Description {
public:
    Description(const Window& window, std::int64_t groups, const Operand& source, const Operand& destination)
        : m_filters(destination.channels())
    {
        Sizes sourceSizes{source.samples, source.channels()};
        Sizes destinationSizes{source.samples, m_filters};
        Sizes weightSizes{m_filters, source.channels() / groups};
        for (const WindowAxis& axis : window) {
            sourceSizes.push_back(source.shape.size(axis.role));
            destinationSizes.push_back(destination.shape.size(axis.role));
            weightSizes.push_back(axis.kernel);
            m_strides.push_back(axis.stride);
            m_gaps.push_back(axis.dilation - 1);
            m_before.push_back(axis.before);
            m_after.push_back(axis.after);
        }
        m_source = channelsLast(sourceSizes);
        m_destination = channelsLast(destinationSizes);
        m_stored = storedWeights(weightSizes, groups);
        if (groups > 1) {
            weightSizes[0] /= groups;
            weightSizes.insert(weightSizes.begin(), groups);
        }
        m_weights = anyLayout(weightSizes);
        constexpr std::int64_t channelBlock = 16;
        m_stridesPartBlock = source.channels() / groups % channelBlock != 0 && product(m_strides) > 1;
    }

    Pass forwards(bool bias, bool relu) const
    {
        const auto pass = describeForwards(bias, relu);
        return {.primitive = Primitive(pass, {DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_DST, DNNL_ARG_BIAS}),
                .repack = Primitive::reorder(m_stored, pass.weights_desc()),
                .packedBytes = aligned(pass.weights_desc().get_size())};
    }

    Pass backwards() const
    {
        const auto pass = describeBack<dnnl::convolution_backward_data>();
        return {.primitive = Primitive(pass, {DNNL_ARG_DIFF_DST, DNNL_ARG_WEIGHTS, DNNL_ARG_DIFF_SRC, DNNL_ARG_BIAS}),
                .repack = Primitive::reorder(m_stored, pass.weights_desc()),
                .packedBytes = aligned(pass.weights_desc().get_size())};
    }

    Pass forWeights() const
    {
        // With a stride and a part-filled block of channels, oneDNN 2.6's 1×1 kernels write past their scratch memory.
        const auto pass = describeBack<dnnl::convolution_backward_weights>(m_stridesPartBlock ? "1x1" : "");
        return {.primitive = Primitive(pass, {DNNL_ARG_SRC, DNNL_ARG_DIFF_DST, DNNL_ARG_DIFF_WEIGHTS}),
                .repack = Primitive::reorder(pass.diff_weights_desc(), m_stored),
                .packedBytes = aligned(pass.diff_weights_desc().get_size())};
    }

private:
    static constexpr auto direct = dnnl::algorithm::convolution_direct;

    dnnl::convolution_forward::primitive_desc describeForwards(bool bias, bool relu) const
    {
        return describe<dnnl::convolution_forward>(attributes(relu), dnnl::prop_kind::forward_training, direct,
                                                   m_source, m_weights, bias ? channelsLast({m_filters}) : Layout(),
                                                   m_destination, m_strides, m_gaps, m_before, m_after);
    }

    template <class Kind>
    typename Kind::primitive_desc describeBack(std::string_view avoided = {}) const
    {
        return describeBackwardAvoiding<Kind>(avoided, describeForwards(false, false), direct, m_source, m_weights,
                                              m_destination, m_strides, m_gaps, m_before, m_after);
    }

    std::int64_t m_filters;
    Layout m_source;
    Layout m_destination;
    Layout m_stored;
    Layout m_weights;
    Sizes m_strides;
    Sizes m_gaps;
    Sizes m_before;
    Sizes m_after;
    bool m_stridesPartBlock = false;
};

/// A transposed convolution is an ordinary one with its two data passes swapped.
class Convolution final : public CpuKernel {
public:
    Convolution(const Description& description, bool transposed, const KernelRequest& request)
        : m_transposed(transposed), m_relu(fusesRelu(request)), m_filters(request.output.channels()),
          m_loops(request.output.rows(), m_filters),
          m_forward(transposed ? description.backwards() : description.forwards(request.inputs.size() > Bias, m_relu))
    {
        if (request.wantsGradient[X])
            m_data = transposed ? description.forwards(false, false) : description.backwards();
        if (request.wantsGradient[Weight])
            m_weights = description.forWeights();
        m_usesOneDnn = true;
        m_needs = {.forwardScratchBytes = m_forward.scratchBytes(),
                   .backwardScratchBytes = std::max(m_data.scratchBytes(), m_weights.scratchBytes()),
                   .backwardReadsOutput = m_relu};
    }

private:
    void runForward(const KernelCall& call) override
    {
        const bool addsBias = !m_transposed && call.inputs.size() > Bias;
        m_forward.apply(call, call.inputs[X], call.output, addsBias ? call.inputs[Bias] : nullptr);
        if (m_transposed)
            addBias(m_loops, m_bias, floats(call.output), floats(call.inputs, Bias), m_relu);
    }

    void runBackward(const KernelCall& call) override
    {
        maskAndSum(m_loops, m_filters, floats(call.outputGradient), m_relu ? floats(call.output) : nullptr,
                   floats(call.inputGradients, Bias));
        if (m_weights.primitive)
            m_weights.learn(call, m_transposed ? call.outputGradient : call.inputs[X],
                            m_transposed ? call.inputs[X] : call.outputGradient);
        if (m_data.primitive)
            m_data.apply(call, call.outputGradient, call.inputGradients[X]);
    }

    bool m_transposed;
    bool m_relu;
    Index m_filters;
    ChannelLoops m_loops;
    std::vector<float> m_bias;
    Pass m_forward;
    Pass m_data;
    Pass m_weights;
};

} // namespace

KernelPointer makeKernel(const op::Conv& conv, const KernelRequest& request)
{
    return std::make_unique<Convolution>(Description(conv.window, conv.groups, request.inputs[X], request.output),
                                         false, request);
}

KernelPointer makeKernel(const op::ConvTranspose& conv, const KernelRequest& request)
{
    return std::make_unique<Convolution>(Description(conv.window, conv.groups, request.output, request.inputs[X]), true,
                                         request);
}

} // namespace netloom::cpu
