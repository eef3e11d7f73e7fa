#include "cpu/Kernels.h"
#include "cpu/OneDnn.h"

#include <cstring>

namespace netloom::cpu {
namespace {

Layout layoutOf(const Operand& operand)
{
    Sizes sizes{operand.samples};
    Sizes strides{operand.shape.elements()};
    for (const char role : operand.shape.axes) {
        if (operand.shape.size(role) > 1) {
            sizes.push_back(operand.shape.size(role));
            strides.push_back(operand.stride(role));
        }
    }
    using Type = dnnl::memory::data_type;
    return {sizes, operand.type == DataType::Int32 ? Type::s32 : Type::f32, strides};
}

/// From one operand's memory order to its axis order, then from the other's axis order to its memory order. Where
/// those orders agree, that half is left out.
class Move {
public:
    Move() = default;
    Move(const Operand& from, const Operand& to) : m_bytes(from.bytes())
    {
        const auto transposes = [](const Operand& operand) {
            return !operand.declaredOrder && !operand.shape.isChannelsLast();
        };
        const auto declared = [](Operand operand) {
            operand.declaredOrder = true;
            return layoutOf(operand);
        };
        if (transposes(from))
            m_gather = Primitive::reorder(layoutOf(from), declared(from));
        if (transposes(to))
            m_scatter = Primitive::reorder(declared(to), layoutOf(to));
    }

    bool usesOneDnn() const { return m_gather || m_scatter; }
    std::size_t scratchBytes() const
    {
        return stagedBytes() + std::max(m_gather.scratchBytes(), m_scatter.scratchBytes());
    }

    void run(const std::byte* from, std::byte* to, std::byte* scratch)
    {
        if (m_gather)
            m_gather.run({from, m_scatter ? scratch : to}, scratch + stagedBytes());
        if (m_scatter)
            m_scatter.run({m_gather ? scratch : from, to}, scratch + stagedBytes());
        if (!usesOneDnn())
            std::memcpy(to, from, m_bytes);
    }

private:
    std::size_t stagedBytes() const { return m_gather && m_scatter ? aligned(m_bytes) : 0; }

    std::size_t m_bytes = 0;
    Primitive m_gather;
    Primitive m_scatter;
};

class Reorder final : public CpuKernel {
public:
    explicit Reorder(const KernelRequest& request) : m_forward(request.inputs[0], request.output)
    {
        if (request.wantsBackward())
            m_backward = Move(request.output, request.inputs[0]);
        m_usesOneDnn = m_forward.usesOneDnn();
        m_needs.forwardScratchBytes = m_forward.scratchBytes();
        m_needs.backwardScratchBytes = m_backward.scratchBytes();
    }

private:
    void runForward(const KernelCall& call) override { m_forward.run(call.inputs[0], call.output, call.scratch); }
    void runBackward(const KernelCall& call) override
    {
        m_backward.run(call.outputGradient, call.inputGradients[0], call.scratch);
    }

    Move m_forward;
    Move m_backward;
};

} // namespace

KernelPointer makeKernel(const op::Reorder&, const KernelRequest& request)
{
    return std::make_unique<Reorder>(request);
}

} // namespace netloom::cpu
