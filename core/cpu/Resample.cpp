#include "backend/Taps.h"
#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <utility>

namespace netloom::cpu {
namespace {

/// Neighbouring elements of a line's output that take the same share of neighbouring elements of its input.
struct Run {
    Index input = 0;
    Index output = 0;
    Index count = 0;
    float share = 1;
    /// No earlier run writes these elements.
    bool isFirst = true;

    bool runsInto(const Run& next) const
    {
        return next.share == share && next.isFirst == isFirst && next.output == output + count &&
               (share == 0 || next.input == input + count);
    }
};

/// Works a line at a time: the axis and all that lies inside it.
template <class Scalar>
class Resample final : public CpuKernel {
public:
    Resample(const op::Resample& resample, const KernelRequest& request)
        : m_resample(resample), m_input(request.inputs[0]), m_output(request.output),
          m_inner(m_output.stride(resample.role)), m_inputLine(m_input.shape.size(resample.role) * m_inner),
          m_outputLine(m_output.shape.size(resample.role) * m_inner), m_lines(m_output.elements() / m_outputLine),
          m_masked(resample.role == 'T' && (m_input.varies() || m_output.varies()))
    {
        if (!m_masked)
            findRuns(m_inputLine / m_inner, m_outputLine / m_inner, [this](const Run& run) { m_runs.push_back(run); });
    }

private:
    template <class Action>
    void findRuns(Index inputSize, Index outputSize, const Action& action) const
    {
        Run pending;
        for (Index place = 0; place < outputSize; ++place) {
            const Taps taps = tapsOf(m_resample, place, inputSize, outputSize);
            for (Index tap = 0; tap < std::max<Index>(taps.count, 1); ++tap) {
                const Run run{.input = (taps.first + tap) * m_inner,
                              .output = place * m_inner,
                              .count = m_inner,
                              .share = taps.count == 0 ? 0 : float(taps.share(tap)),
                              .isFirst = tap == 0};
                if (pending.runsInto(run))
                    pending.count += run.count;
                else
                    action(std::exchange(pending, run));
            }
        }
        action(pending);
    }

    /// Calls `action(run)` with its places counted through the whole batch. `cleared` is zeroed just before.
    template <class Action>
    void forEachRun(const KernelCall& call, Scalar* cleared, const Action& action) const
    {
        const auto overLines = [this, action, cleared, input = m_input.lengths(call.lengths),
                                output = m_output.lengths(call.lengths)](Index begin, Index end) {
            for (Index line = begin; line < end; ++line) {
                const auto onLine = [&](Run run) {
                    run.input += line * m_inputLine;
                    run.output += line * m_outputLine;
                    action(run);
                };
                if (cleared)
                    std::fill_n(cleared + line * m_inputLine, m_inputLine, Scalar());
                if (m_masked)
                    findRuns(input.steps(line), output.steps(line), onLine);
                else
                    std::ranges::for_each(m_runs, onLine);
            }
        };
        parallelFor(m_lines, m_inputLine + m_outputLine, overLines);
    }

    void runForward(const KernelCall& call) override
    {
        forEachRun(call, nullptr,
                   [from = reinterpret_cast<const Scalar*>(call.inputs[0]),
                    to = reinterpret_cast<Scalar*>(call.output)](const Run& run) {
                       const Scalar* x = from + run.input;
                       Scalar* y = to + run.output;
                       const auto share = Scalar(run.share);
                       if (run.isFirst && run.share == 0)
                           std::fill_n(y, run.count, Scalar());
                       else if (run.isFirst)
                           vectorLoop(run.count, [=](Index index) { y[index] = share * x[index]; });
                       else if (run.share != 0)
                           vectorLoop(run.count, [=](Index index) { y[index] += share * x[index]; });
                   });
        if (m_masked)
            clearPadding(m_output, call, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        auto* result = reinterpret_cast<Scalar*>(call.inputGradients[0]);
        forEachRun(call, result,
                   [result, gradient = reinterpret_cast<const Scalar*>(call.outputGradient)](const Run& run) {
                       if (run.share != 0)
                           vectorLoop(run.count, [=](Index index) {
                               result[run.input + index] += Scalar(run.share) * gradient[run.output + index];
                           });
                   });
    }

    op::Resample m_resample;
    Operand m_input;
    Operand m_output;
    Index m_inner;
    Index m_inputLine;
    Index m_outputLine;
    Index m_lines;
    /// Each line is then a sample, with runs of its own.
    bool m_masked;
    std::vector<Run> m_runs;
};

} // namespace

KernelPointer makeKernel(const op::Resample& resample, const KernelRequest& request)
{
    if (request.output.type == DataType::Int32)
        return std::make_unique<Resample<std::int32_t>>(resample, request);
    return std::make_unique<Resample<float>>(resample, request);
}

} // namespace netloom::cpu
