#include "cpu/Kernels.h"
#include "cpu/Loops.h"
#include "cpu/VectorMath.h"

namespace netloom::cpu {
namespace {

class ResponseNorm final : public CpuKernel {
public:
    ResponseNorm(const op::ResponseNorm& norm, const KernelRequest& request)
        : m_norm(norm), m_rows(request.output.rows()), m_channels(request.output.channels()),
          m_below(std::min(norm.size / 2, m_channels)), m_above(std::min((norm.size - 1) / 2, m_channels)),
          m_gain(float(norm.alpha / double(norm.size)))
    {
        m_needs.savedBytes = request.output.bytes();
        m_needs.backwardReadsInputs = true;
    }

private:
    /// Calls `action(start)` with the first element of each position.
    template <class Action>
    void forEachRow(const Action& action) const
    {
        parallelFor(m_rows, m_channels * (m_below + m_above + 1),
                    [action, channels = m_channels](Index begin, Index end) {
                        for (Index row = begin; row < end; ++row)
                            action(row * channels);
                    });
    }

    /// Calls `pair(channel, neighbour)` for each channel and each neighbour in its window.
    template <class Pair>
    void forEachPair(const Pair& pair) const
    {
        for (Index offset = -m_below; offset <= m_above; ++offset) {
            const Index first = std::max<Index>(-offset, 0);
            vectorLoop(m_channels - std::abs(offset), [=](Index at) { pair(first + at, first + at + offset); });
        }
    }

    auto factor() const
    {
        return [power = float(-m_norm.beta)](float base) { return exponential(power * logarithm(base)); };
    }

    void runForward(const KernelCall& call) override
    {
        forEachRow([&](Index start) {
            const float* x = floats(call.inputs[0]) + start;
            float* base = floats(call.saved) + start;
            std::fill_n(base, m_channels, float(m_norm.k));
            forEachPair(
                [=, gain = m_gain](Index channel, Index other) { base[channel] += gain * x[other] * x[other]; });
            vectorLoop(m_channels,
                       [=, y = floats(call.output) + start, of = factor()](Index at) { y[at] = x[at] * of(base[at]); });
        });
    }

    void runBackward(const KernelCall& call) override
    {
        forEachRow([&](Index start) {
            const float* x = floats(call.inputs[0]) + start;
            const float* base = floats(call.saved) + start;
            float* gradient = floats(call.outputGradient) + start;
            float* result = floats(call.inputGradients[0]) + start;
            // The gradient's own room then holds what each window hands to its members.
            vectorLoop(m_channels, [=, of = factor(), gain = float(-2 * m_norm.beta) * m_gain](Index at) {
                result[at] = gradient[at] * of(base[at]);
                gradient[at] = gain * result[at] * x[at] / base[at];
            });
            forEachPair([=](Index channel, Index other) { result[other] += gradient[channel] * x[other]; });
        });
    }

    op::ResponseNorm m_norm;
    Index m_rows;
    Index m_channels;
    Index m_below;
    Index m_above;
    float m_gain;
};

} // namespace

KernelPointer makeKernel(const op::ResponseNorm& norm, const KernelRequest& request)
{
    return std::make_unique<ResponseNorm>(norm, request);
}

} // namespace netloom::cpu
