#include "reference/ReferenceBackend.h"

#include "reference/Formulas.h"

#include <algorithm>

namespace netloom {
namespace {

using reference::Numbers;

/// Widens every operand to doubles in scratch memory, so that the formulas are written once.
class ReferenceKernel final : public Kernel {
public:
    explicit ReferenceKernel(KernelRequest request) : m_request(std::move(request))
    {
        m_call.in.resize(m_request.inputs.size());
        m_call.inGradient.resize(m_request.inputs.size());
    }

    std::string label() const override { return "reference"; }

    Needs needs() const override
    {
        std::size_t bytes = m_request.output.elements() * sizeof(double);
        for (const Operand& input : m_request.inputs)
            bytes += input.elements() * sizeof(double);
        const auto* norm = std::get_if<op::BatchNorm>(&m_request.ops.front());
        return {.savedBytes = norm && norm->spansRanks ? m_request.output.channels() * sizeof(op::BatchNorm::Sums) : 0,
                .forwardScratchBytes = bytes,
                .backwardScratchBytes = 2 * bytes};
    }

    Failure forward(const KernelCall& call) override
    {
        widenInputs(call);
        m_call.out = widened(m_request.output, nullptr);
        const op::Any& op = m_request.ops.front();
        std::visit([&](const auto& kind) { reference::forward(kind, m_call); }, op);

        if (std::holds_alternative<op::Update>(op) || std::holds_alternative<op::Accumulate>(op))
            for (std::size_t index = 0; index < call.inputs.size(); ++index)
                narrow(m_call.in[index], m_request.inputs[index], call.inputs[index]);
        else
            narrow(m_call.out, m_request.output, call.output);
        return {};
    }

    Failure backward(const KernelCall& call) override
    {
        widenInputs(call);
        m_call.out = widened(m_request.output, call.output);
        m_call.outGradient = widened(m_request.output, call.outputGradient);
        for (std::size_t index = 0; index < call.inputs.size(); ++index)
            m_call.inGradient[index] = widened(m_request.inputs[index], nullptr);
        const auto run = [&](const auto& kind) {
            if constexpr (requires { reference::backward(kind, m_call); })
                reference::backward(kind, m_call);
        };
        std::visit(run, m_request.ops.front());
        for (std::size_t index = 0; index < call.inputs.size(); ++index)
            narrow(m_call.inGradient[index], m_request.inputs[index], call.inputGradients[index]);
        return {};
    }

private:
    void widenInputs(const KernelCall& call)
    {
        m_free = reinterpret_cast<double*>(call.scratch);
        m_call.step = call.step;
        m_call.controls = call.controls;
        m_call.lengthTable = call.lengths;
        m_call.ranks = call.ranks;
        m_call.saved = reinterpret_cast<double*>(call.saved);
        for (std::size_t index = 0; index < call.inputs.size(); ++index)
            m_call.in[index] = widened(m_request.inputs[index], call.inputs[index]);
    }

    /// Zeros where there is no source.
    Numbers widened(const Operand& operand, const std::byte* source)
    {
        const Numbers numbers(m_free, operand.elements());
        m_free += numbers.size();
        if (source)
            withScalar(operand.type, [&]<class Scalar>(Scalar) {
                std::copy_n(reinterpret_cast<const Scalar*>(source), numbers.size(), numbers.begin());
            });
        else
            std::ranges::fill(numbers, 0);
        return numbers;
    }

    static void narrow(Numbers numbers, const Operand& operand, std::byte* target)
    {
        if (target)
            withScalar(operand.type, [&]<class Scalar>(Scalar) {
                std::ranges::transform(numbers, reinterpret_cast<Scalar*>(target),
                                       [](double number) { return Scalar(number); });
            });
    }

    KernelRequest m_request;
    reference::Call m_call{.request = m_request};
    double* m_free = nullptr;
};

class ReferenceBackend final : public Backend {
public:
    std::string name() const override { return "reference"; }
    std::string label() const override { return name(); }
    MemorySpace& memory() override { return hostMemory(); }

    Prepared prepare(const KernelRequest& request) override
    {
        if (request.ops.size() > 1 || request.algorithm > 0)
            return {};
        return {.kernel = std::make_unique<ReferenceKernel>(request)};
    }
};

} // namespace

std::unique_ptr<Backend> makeReferenceBackend()
{
    return std::make_unique<ReferenceBackend>();
}

} // namespace netloom
