#include "cpu/Kernels.h"
#include "cpu/Loops.h"
#include "ops/Functions.h"

#include <array>
#include <cmath>

namespace netloom::cpu {
namespace {

/// The box of the output that one input covers, as nested loops.
class Coverage {
public:
    /// Along `joined`, if that is a role, the input covers only its own length, from `start`.
    Coverage(const Operand& input, const Operand& output, char joined, Index start)
        : m_inputSize(input.shape.elements()), m_outputSize(output.shape.elements()),
          m_offset(joined ? start * output.stride(joined) : 0)
    {
        // Neighbouring axes that run on in both operands become one longer loop.
        std::size_t level = m_loops.size();
        for (const char role : std::string(allRoles.rbegin(), allRoles.rend())) {
            const Loop loop{.count = (role == joined ? input : output).shape.size(role),
                            .inputStride = input.shape.size(role) == 1 ? 0 : input.stride(role),
                            .outputStride = output.stride(role)};
            if (loop.count == 1)
                continue;
            if (level < m_loops.size() && m_loops[level].runsInto(loop))
                m_loops[level].count *= loop.count;
            else
                m_loops[--level] = loop;
            m_broadcasts |= loop.inputStride == 0;
        }
    }

    bool broadcasts() const { return m_broadcasts; }
    Index inputSize() const { return m_inputSize; }

    /// Calls `element(input index, output index)` over one sample.
    template <class Element>
    void forEach(Index sample, Element element) const
    {
        descend<0>(sample * m_inputSize, sample * m_outputSize + m_offset, element);
    }

private:
    struct Loop {
        Index count = 1;
        Index inputStride = 0;
        Index outputStride = 0;

        bool runsInto(const Loop& outer) const
        {
            return outer.inputStride == inputStride * count && outer.outputStride == outputStride * count;
        }
    };

    template <std::size_t Level, class Element>
    void descend(Index input, Index output, Element element) const
    {
        const Loop loop = m_loops[Level];
        if constexpr (Level + 1 < allRoles.size()) {
            for (Index index = 0; index < loop.count; ++index)
                descend<Level + 1>(input + index * loop.inputStride, output + index * loop.outputStride, element);
        } else if (loop.inputStride == 1 && loop.outputStride == 1) {
#pragma omp simd
            for (Index index = 0; index < loop.count; ++index)
                element(input + index, output + index);
        } else {
            for (Index index = 0; index < loop.count; ++index)
                element(input + index * loop.inputStride, output + index * loop.outputStride);
        }
    }

    Index m_inputSize;
    Index m_outputSize;
    Index m_offset;
    std::array<Loop, allRoles.size()> m_loops;
    bool m_broadcasts = false;
};

/// Joins along a role, or with none, adds.
class Merge final : public CpuKernel {
public:
    Merge(const KernelRequest& request, char joined, const std::vector<double>& factors)
        : m_adds(joined == 0), m_factors(factors.begin(), factors.end()), m_samples(request.output.samples),
          m_sampleSize(request.output.shape.elements())
    {
        m_factors.resize(request.inputs.size(), 1);
        Index start = 0;
        for (const Operand& input : request.inputs) {
            m_inputs.emplace_back(input, request.output, joined, start);
            start += input.shape.size(joined);
        }
    }

private:
    template <class Action>
    void forEachInput(const Action& action) const
    {
        parallelFor(m_samples, m_sampleSize, [this, action](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample)
                for (std::size_t port = 0; port < m_inputs.size(); ++port)
                    action(sample, port, m_inputs[port]);
        });
    }

    void runForward(const KernelCall& call) override
    {
        forEachInput([&](Index sample, std::size_t port, const Coverage& coverage) {
            const float* x = floats(call.inputs[port]);
            float* y = floats(call.output);
            const float factor = m_factors[port];
            if (m_adds && port > 0)
                coverage.forEach(sample, [=](Index input, Index output) { y[output] += factor * x[input]; });
            else
                coverage.forEach(sample, [=](Index input, Index output) { y[output] = factor * x[input]; });
        });
    }

    void runBackward(const KernelCall& call) override
    {
        forEachInput([&](Index sample, std::size_t port, const Coverage& coverage) {
            const float* gradient = floats(call.outputGradient);
            float* result = floats(call.inputGradients[port]);
            const float factor = m_factors[port];
            if (result && coverage.broadcasts()) {
                std::fill_n(result + sample * coverage.inputSize(), coverage.inputSize(), 0.0F);
                coverage.forEach(sample,
                                 [=](Index input, Index output) { result[input] += factor * gradient[output]; });
            } else if (result) {
                coverage.forEach(sample, [=](Index input, Index output) { result[input] = factor * gradient[output]; });
            }
        });
    }

    bool m_adds;
    std::vector<float> m_factors;
    Index m_samples;
    Index m_sampleSize;
    std::vector<Coverage> m_inputs;
};

template <op::Combine::Kind Kind>
class Combine final : public CpuKernel {
public:
    explicit Combine(const KernelRequest& request)
        : m_output(request.output), m_samples(request.output.samples), m_sampleSize(request.output.shape.elements()),
          m_inputs{Coverage(request.inputs[0], request.output, 0, 0), Coverage(request.inputs[1], request.output, 0, 0)}
    {
        m_needs = {.backwardScratchBytes = request.output.bytes(), .backwardReadsOutput = false};
    }

private:
    template <class Action>
    void forEachSample(const Action& action) const
    {
        parallelFor(m_samples, m_sampleSize, [action](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample)
                action(sample);
        });
    }

    void broadcast(const KernelCall& call, std::size_t port, Index sample, float* to) const
    {
        m_inputs[port].forEach(
            sample, [to, x = floats(call.inputs[port])](Index input, Index output) { to[output] = x[input]; });
    }

    void runForward(const KernelCall& call) override
    {
        forEachSample([&](Index sample) {
            const float* x = floats(call.inputs[1]);
            float* y = floats(call.output);
            broadcast(call, 0, sample, y);
            m_inputs[1].forEach(
                sample, [=](Index input, Index output) { y[output] = op::combined(Kind, y[output], x[input]); });
        });
        clearPadding(m_output, call, call.output);
    }

    void differentiate(const KernelCall& call, std::size_t port, Index sample) const
    {
        const float* x = floats(call.inputs[port]);
        const float* gradient = floats(call.outputGradient);
        float* other = floats(call.scratch);
        float* result = floats(call.inputGradients[port]);
        const Coverage& coverage = m_inputs[port];
        broadcast(call, 1 - port, sample, other);
        std::fill_n(result + sample * coverage.inputSize(), coverage.inputSize(), 0.0F);
        const Index realEnd =
            sample * m_sampleSize + m_output.lengths(call.lengths).positions(sample) * m_output.channels();
        coverage.forEach(sample, [=](Index input, Index output) {
            const float share = op::chained(gradient[output], op::slopeOf(Kind, port == 0, x[input], other[output]));
            result[input] += output < realEnd ? share : 0;
        });
    }

    void runBackward(const KernelCall& call) override
    {
        forEachSample([&](Index sample) {
            for (std::size_t port = 0; port < m_inputs.size(); ++port)
                if (call.inputGradients[port])
                    differentiate(call, port, sample);
        });
    }

    Operand m_output;
    Index m_samples;
    Index m_sampleSize;
    std::array<Coverage, 2> m_inputs;
};

} // namespace

KernelPointer makeKernel(const op::Combine& combine, const KernelRequest& request)
{
    using enum op::Combine::Kind;
    switch (combine.kind) {
    case Multiply:
        return std::make_unique<Combine<Multiply>>(request);
    case Maximum:
        return std::make_unique<Combine<Maximum>>(request);
    case Minimum:
        return std::make_unique<Combine<Minimum>>(request);
    case Divide:
        return std::make_unique<Combine<Divide>>(request);
    case Power:
        break;
    }
    return std::make_unique<Combine<Power>>(request);
}

KernelPointer makeKernel(const op::Add& add, const KernelRequest& request)
{
    return std::make_unique<Merge>(request, 0, add.factors);
}

KernelPointer makeKernel(const op::Concat& concat, const KernelRequest& request)
{
    return std::make_unique<Merge>(request, concat.role, std::vector<double>());
}

} // namespace netloom::cpu
