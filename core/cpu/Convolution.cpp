#include "cpu/Kernels.h"
#include "cpu/Loops.h"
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
    std::byte* spare(const KernelCall& call) const { return call.scratch + packedBytes; }
};

class Convolution final : public CpuKernel {
public:
    Convolution(const op::Conv& conv, const KernelRequest& request)
        : m_relu(fusesRelu(request)), m_hasBias(request.inputs.size() > Bias), m_filters(request.output.channels()),
          m_loops(request.output.rows(), m_filters)
    {
        const Operand& input = request.inputs[X];
        Sizes inputSizes{input.samples, input.channels()};
        Sizes outputSizes{input.samples, m_filters};
        Sizes weightSizes{m_filters, input.channels() / conv.groups};
        Sizes strides;
        Sizes gaps;
        Sizes before;
        Sizes after;
        for (const WindowAxis& axis : conv.window) {
            inputSizes.push_back(input.shape.size(axis.role));
            outputSizes.push_back(request.output.shape.size(axis.role));
            weightSizes.push_back(axis.kernel);
            strides.push_back(axis.stride);
            gaps.push_back(axis.dilation - 1);
            before.push_back(axis.before);
            after.push_back(axis.after);
        }
        const Layout x = channelsLast(inputSizes);
        const Layout y = channelsLast(outputSizes);
        const Layout stored = storedWeights(weightSizes, conv.groups);
        if (conv.groups > 1) {
            weightSizes[0] /= conv.groups;
            weightSizes.insert(weightSizes.begin(), conv.groups);
        }
        const Layout weights = anyLayout(weightSizes);
        const Layout bias = m_hasBias ? channelsLast({m_filters}) : Layout();
        const auto direct = dnnl::algorithm::convolution_direct;

        const auto forward =
            describe<dnnl::convolution_forward>(attributes(m_relu), dnnl::prop_kind::forward_training, direct, x,
                                                weights, bias, y, strides, gaps, before, after);
        m_forward = {.primitive = Primitive(forward, {DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_BIAS, DNNL_ARG_DST}),
                     .repack = Primitive::reorder(stored, forward.weights_desc()),
                     .packedBytes = aligned(forward.weights_desc().get_size())};
        if (request.wantsGradient[X]) {
            const auto pass = describeBackward<dnnl::convolution_backward_data>(forward, direct, x, weights, y, strides,
                                                                                gaps, before, after);
            m_data = {.primitive = Primitive(pass, {DNNL_ARG_DIFF_DST, DNNL_ARG_WEIGHTS, DNNL_ARG_DIFF_SRC}),
                      .repack = Primitive::reorder(stored, pass.weights_desc()),
                      .packedBytes = aligned(pass.weights_desc().get_size())};
        }
        if (request.wantsGradient[Weight]) {
            const auto pass = describeBackward<dnnl::convolution_backward_weights>(forward, direct, x, weights, y,
                                                                                   strides, gaps, before, after);
            m_weights = {.primitive = Primitive(pass, {DNNL_ARG_SRC, DNNL_ARG_DIFF_DST, DNNL_ARG_DIFF_WEIGHTS}),
                         .repack = Primitive::reorder(pass.diff_weights_desc(), stored),
                         .packedBytes = aligned(pass.diff_weights_desc().get_size())};
        }
        m_usesOneDnn = true;
        m_needs = {.forwardScratchBytes = m_forward.scratchBytes(),
                   .backwardScratchBytes = std::max(m_data.scratchBytes(), m_weights.scratchBytes()),
                   .backwardReadsOutput = m_relu};
    }

private:
    void runForward(const KernelCall& call) override
    {
        m_forward.repack.run({call.inputs[Weight], call.scratch}, m_forward.spare(call));
        m_forward.primitive.run({call.inputs[X], call.scratch, m_hasBias ? call.inputs[Bias] : nullptr, call.output},
                                m_forward.spare(call));
    }

    void runBackward(const KernelCall& call) override
    {
        maskAndSum(m_loops, m_filters, floats(call.outputGradient), m_relu ? floats(call.output) : nullptr,
                   m_hasBias ? floats(call.inputGradients[Bias]) : nullptr);
        if (m_weights.primitive) {
            m_weights.primitive.run({call.inputs[X], call.outputGradient, call.scratch}, m_weights.spare(call));
            m_weights.repack.run({call.scratch, call.inputGradients[Weight]}, m_weights.spare(call));
        }
        if (m_data.primitive) {
            m_data.repack.run({call.inputs[Weight], call.scratch}, m_data.spare(call));
            m_data.primitive.run({call.outputGradient, call.scratch, call.inputGradients[X]}, m_data.spare(call));
        }
    }

    bool m_relu;
    bool m_hasBias;
    Index m_filters;
    ChannelLoops m_loops;
    Pass m_forward;
    Pass m_data;
    Pass m_weights;
};

} // namespace

KernelPointer makeKernel(const op::Conv& conv, const KernelRequest& request)
{
    return std::make_unique<Convolution>(conv, request);
}

} // namespace netloom::cpu
