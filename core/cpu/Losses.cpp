#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <cmath>

namespace netloom::cpu {
namespace {

/// What an exponential costs, in plain elements.
constexpr Index exponentialCost = 8;

/// Turns one position's logits into log shares. The two parts stay apart, or large logits would swallow the sum.
struct Normaliser {
    float largest = 0;
    float logSum = 0;

    Normaliser(const float* logits, Index count) : largest(*std::max_element(logits, logits + count))
    {
        double sum = 0;
        for (Index index = 0; index < count; ++index)
            sum += std::exp(logits[index] - largest);
        logSum = float(std::log(sum));
    }

    float operator()(float logit) const { return logit - largest - logSum; }
};

/// Works on the channels of one position at a time.
class RowKernel : public CpuKernel {
protected:
    explicit RowKernel(const KernelRequest& request)
        : m_rows(request.inputs[0].rows()), m_channels(request.inputs[0].channels())
    {
    }

    template <class Action>
    void forEachRow(const Action& action) const
    {
        parallelFor(m_rows, m_channels * exponentialCost, [action](Index begin, Index end) {
            for (Index row = begin; row < end; ++row)
                action(row);
        });
    }

    float* rowOf(std::byte* address, Index row) const { return floats(address) + row * m_channels; }

    Index m_rows;
    Index m_channels;
};

class Softmax final : public RowKernel {
public:
    Softmax(const op::Softmax& softmax, const KernelRequest& request) : RowKernel(request), m_log(softmax.log)
    {
        m_needs.backwardReadsOutput = true;
    }

private:
    void runForward(const KernelCall& call) override
    {
        forEachRow([&](Index row) {
            const float* x = rowOf(call.inputs[0], row);
            float* y = rowOf(call.output, row);
            const Normaliser logShare(x, m_channels);
            for (Index channel = 0; channel < m_channels; ++channel)
                y[channel] = m_log ? logShare(x[channel]) : std::exp(logShare(x[channel]));
        });
    }

    void runBackward(const KernelCall& call) override
    {
        forEachRow([&](Index row) {
            const float* y = rowOf(call.output, row);
            const float* gradient = rowOf(call.outputGradient, row);
            float* result = rowOf(call.inputGradients[0], row);
            float sum = 0;
            for (Index channel = 0; channel < m_channels; ++channel)
                sum += m_log ? gradient[channel] : gradient[channel] * y[channel];
            for (Index channel = 0; channel < m_channels; ++channel)
                result[channel] =
                    m_log ? gradient[channel] - std::exp(y[channel]) * sum : y[channel] * (gradient[channel] - sum);
        });
    }

    bool m_log;
};

class CrossEntropy final : public RowKernel {
public:
    CrossEntropy(const op::Loss& loss, const KernelRequest& request)
        : RowKernel(request), m_loss(loss), m_hasLabels(request.inputs[1].type == DataType::Int32),
          m_weights(loss.classWeights.begin(), loss.classWeights.end())
    {
        m_weights.resize(m_channels, 1);
        m_needs.backwardReadsInputs = true;
    }

private:
    /// The factor of one log share in the loss.
    float emphasis(const KernelCall& call, Index row, Index channel) const
    {
        const float share = m_hasLabels ? float(reinterpret_cast<const std::int32_t*>(call.inputs[1])[row] == channel)
                                        : rowOf(call.inputs[1], row)[channel];
        return m_weights[channel] *
               (float(1 - m_loss.smoothing) * share + float(m_loss.smoothing / double(m_channels)));
    }

    void runForward(const KernelCall& call) override
    {
        const double sum = sumOver(m_rows, m_channels * exponentialCost, [&](Index row) {
            const float* logits = rowOf(call.inputs[0], row);
            const Normaliser logShare(logits, m_channels);
            double loss = 0;
            for (Index channel = 0; channel < m_channels; ++channel)
                loss -= emphasis(call, row, channel) * logShare(logits[channel]);
            return loss;
        });
        *reinterpret_cast<double*>(call.output) = sum / call.controls[m_loss.divisor];
    }

    void runBackward(const KernelCall& call) override
    {
        const auto scale = float(m_loss.weight / call.controls[m_loss.divisor]);
        forEachRow([&](Index row) {
            const float* logits = rowOf(call.inputs[0], row);
            const Normaliser logShare(logits, m_channels);
            float total = 0;
            for (Index channel = 0; channel < m_channels; ++channel)
                total += emphasis(call, row, channel);
            for (Index channel = 0; call.inputGradients[0] && channel < m_channels; ++channel)
                rowOf(call.inputGradients[0], row)[channel] =
                    scale * (total * std::exp(logShare(logits[channel])) - emphasis(call, row, channel));
            for (Index channel = 0; call.inputGradients[1] && channel < m_channels; ++channel)
                rowOf(call.inputGradients[1], row)[channel] =
                    -scale * m_weights[channel] * float(1 - m_loss.smoothing) * logShare(logits[channel]);
        });
    }

    op::Loss m_loss;
    bool m_hasLabels;
    std::vector<float> m_weights;
};

class SquaredError final : public CpuKernel {
public:
    SquaredError(op::Loss loss, const KernelRequest& request)
        : m_loss(std::move(loss)), m_count(request.inputs[0].elements())
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    static auto errors(const KernelCall& call)
    {
        return [guess = floats(call.inputs[0]), truth = floats(call.inputs[1])](Index index) {
            return guess[index] - truth[index];
        };
    }

    void runForward(const KernelCall& call) override
    {
        const double sum =
            sumOver(m_count, 1, [error = errors(call)](Index index) { return double(error(index)) * error(index); });
        *reinterpret_cast<double*>(call.output) = sum / call.controls[m_loss.divisor];
    }

    void runBackward(const KernelCall& call) override
    {
        for (const std::size_t port : {0, 1}) {
            const auto scale = float((port == 0 ? 2 : -2) * m_loss.weight / call.controls[m_loss.divisor]);
            if (float* result = floats(call.inputGradients[port]))
                forEachElement(m_count,
                               [=, error = errors(call)](Index index) { result[index] = scale * error(index); });
        }
    }

    op::Loss m_loss;
    Index m_count;
};

class CountCorrect final : public RowKernel {
public:
    explicit CountCorrect(const KernelRequest& request)
        : RowKernel(request), m_hasLabels(request.inputs[1].type == DataType::Int32)
    {
    }

private:
    void runForward(const KernelCall& call) override
    {
        *reinterpret_cast<double*>(call.output) = sumOver(m_rows, m_channels, [&](Index row) {
            const auto largest = [&](std::byte* address) {
                const float* values = rowOf(address, row);
                return std::max_element(values, values + m_channels) - values;
            };
            const Index truth =
                m_hasLabels ? reinterpret_cast<const std::int32_t*>(call.inputs[1])[row] : largest(call.inputs[1]);
            return largest(call.inputs[0]) == truth ? 1 : 0;
        });
    }

    bool m_hasLabels;
};

} // namespace

KernelPointer makeKernel(const op::Softmax& softmax, const KernelRequest& request)
{
    return std::make_unique<Softmax>(softmax, request);
}

KernelPointer makeKernel(const op::Loss& loss, const KernelRequest& request)
{
    if (loss.kind == op::LossKind::CrossEntropy)
        return std::make_unique<CrossEntropy>(loss, request);
    return std::make_unique<SquaredError>(loss, request);
}

KernelPointer makeKernel(const op::CountCorrect&, const KernelRequest& request)
{
    return std::make_unique<CountCorrect>(request);
}

} // namespace netloom::cpu
