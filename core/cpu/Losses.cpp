#include "cpu/Kernels.h"
#include "cpu/Loops.h"
#include "cpu/VectorMath.h"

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
        logSum = float(std::log(vectorSum<double>(
            count, [logits, top = largest](Index index) { return exponential(logits[index] - top); })));
    }

    float operator()(float logit) const { return logit - largest - logSum; }
};

/// Works on the channels of one position at a time.
class RowKernel : public CpuKernel {
protected:
    explicit RowKernel(const KernelRequest& request)
        : m_input(request.inputs[0]), m_rows(m_input.rows()), m_channels(m_input.channels())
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

    /// Adds up `term(row)` over the rows that are not padding.
    template <class Term>
    double sumRealRows(const KernelCall& call, const Term& term) const
    {
        return sumOver(m_rows, m_channels * exponentialCost,
                       [&term, lengths = m_input.lengths(call.lengths)](Index row) {
                           return lengths.isReal(row) ? double(term(row)) : 0;
                       });
    }

    void clearGradientPadding(const KernelCall& call) const
    {
        for (std::byte* gradient : call.inputGradients)
            clearPadding(m_input, call, gradient);
    }

    float* rowOf(std::byte* address, Index row) const { return floats(address) + row * m_channels; }

    Operand m_input;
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
                y[channel] = m_log ? logShare(x[channel]) : exponential(logShare(x[channel]));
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
                    m_log ? gradient[channel] - exponential(y[channel]) * sum : y[channel] * (gradient[channel] - sum);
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
        const double sum = sumRealRows(call, [&](Index row) {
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
                    scale * (total * exponential(logShare(logits[channel])) - emphasis(call, row, channel));
            for (Index channel = 0; call.inputGradients[1] && channel < m_channels; ++channel)
                rowOf(call.inputGradients[1], row)[channel] =
                    -scale * m_weights[channel] * float(1 - m_loss.smoothing) * logShare(logits[channel]);
        });
        clearGradientPadding(call);
    }

    op::Loss m_loss;
    bool m_hasLabels;
    std::vector<float> m_weights;
};

struct ElementLoss {
    float value = 0;
    float byPrediction = 0;
    float byTarget = -byPrediction;
};

/// Adds up `formula(prediction, target).value` over the real elements.
template <class Formula>
class Elementwise final : public RowKernel {
public:
    Elementwise(std::optional<op::Loss> loss, const KernelRequest& request, Formula formula)
        : RowKernel(request), m_loss(std::move(loss)), m_formula(formula)
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    auto elements(const KernelCall& call) const
    {
        return [formula = m_formula, guess = floats(call.inputs[0]), truth = floats(call.inputs.back())](Index index) {
            return formula(guess[index], truth[index]);
        };
    }

    void runForward(const KernelCall& call) override
    {
        const Index size = m_input.shape.elements();
        const auto ofSample = [size, element = elements(call), channels = m_channels,
                               lengths = m_input.lengths(call.lengths)](Index sample) {
            return vectorSum<double>(lengths.positions(sample) * channels,
                                     [=](Index index) { return element(sample * size + index).value; });
        };
        *reinterpret_cast<double*>(call.output) =
            sumOver(m_input.samples, size, ofSample) / (m_loss ? call.controls[m_loss->divisor] : 1);
    }

    void runBackward(const KernelCall& call) override
    {
        const auto scale = float(m_loss->weight / call.controls[m_loss->divisor]);
        const auto element = elements(call);
        if (float* result = floats(call.inputGradients[0]))
            forEachElement(m_input.elements(),
                           [=](Index index) { result[index] = scale * element(index).byPrediction; });
        if (float* result = floats(call.inputGradients, 1))
            forEachElement(m_input.elements(), [=](Index index) { result[index] = scale * element(index).byTarget; });
        clearGradientPadding(call);
    }

    /// Absent for a metric.
    std::optional<op::Loss> m_loss;
    Formula m_formula;
};

template <class Formula>
KernelPointer elementwise(const std::optional<op::Loss>& loss, const KernelRequest& request, Formula formula)
{
    return std::make_unique<Elementwise<Formula>>(loss, request, formula);
}

constexpr auto squaredError = [](float guess, float truth) {
    return ElementLoss{.value = (guess - truth) * (guess - truth), .byPrediction = 2 * (guess - truth)};
};

class RightClass final : public RowKernel {
public:
    explicit RightClass(const KernelRequest& request)
        : RowKernel(request), m_hasLabels(request.inputs[1].type == DataType::Int32)
    {
    }

private:
    void runForward(const KernelCall& call) override
    {
        *reinterpret_cast<double*>(call.output) = sumRealRows(call, [&](Index row) {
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

class TargetWeight final : public CpuKernel {
public:
    TargetWeight(const op::TargetWeight& weighing, const KernelRequest& request)
        : m_weights(weighing.classWeights), m_target(request.inputs.front())
    {
    }

private:
    void runForward(const KernelCall& call) override
    {
        const Lengths lengths = m_target.lengths(call.lengths);
        const auto* labels = reinterpret_cast<const std::int32_t*>(call.inputs[0]);
        const Index channels = m_target.channels();
        const Index perSample = m_target.shape.elements();
        double sum = 0;
        for (Index sample = 0; sample < m_target.samples; ++sample)
            for (Index at = sample * perSample; at < sample * perSample + lengths.positions(sample) * channels; ++at)
                sum += m_target.type == DataType::Int32 ? m_weights[labels[at]]
                                                        : floats(call.inputs[0])[at] * m_weights[at % channels];
        *reinterpret_cast<double*>(call.output) = sum;
    }

    std::vector<double> m_weights;
    Operand m_target;
};

} // namespace

KernelPointer makeKernel(const op::TargetWeight& weighing, const KernelRequest& request)
{
    return std::make_unique<TargetWeight>(weighing, request);
}

KernelPointer makeKernel(const op::Softmax& softmax, const KernelRequest& request)
{
    return std::make_unique<Softmax>(softmax, request);
}

KernelPointer makeKernel(const op::Loss& loss, const KernelRequest& request)
{
    using enum op::LossKind;
    switch (loss.kind) {
    case BinaryCrossEntropy:
        return elementwise(loss, request, [](float guess, float truth) {
            // Apart, so that a confident and right guess keeps its small loss.
            const float cost = (guess > 0 ? guess : 0) - guess * truth;
            return ElementLoss{
                .value = cost + softplus(-std::abs(guess)), .byPrediction = sigmoid(guess) - truth, .byTarget = -guess};
        });
    case SquaredError:
        return elementwise(loss, request, squaredError);
    case AbsoluteError:
        return elementwise(loss, request, [](float guess, float truth) {
            return ElementLoss{.value = std::abs(guess - truth),
                               .byPrediction = float(guess > truth) - float(guess < truth)};
        });
    case Huber:
        return elementwise(loss, request, [delta = float(loss.delta)](float guess, float truth) {
            const float error = guess - truth;
            const float held = error > delta ? delta : atLeast(error, -delta);
            return ElementLoss{.value = held * (error - held / 2), .byPrediction = held};
        });
    case Mean:
        return elementwise(loss, request,
                           [](float own, float) { return ElementLoss{.value = own, .byPrediction = 1}; });
    case op::LossKind::CrossEntropy:
        break;
    }
    return std::make_unique<cpu::CrossEntropy>(loss, request);
}

KernelPointer makeKernel(const op::Metric& metric, const KernelRequest& request)
{
    if (metric.kind == op::Metric::Kind::RightClass)
        return std::make_unique<RightClass>(request);
    if (metric.kind == op::Metric::Kind::SquaredError)
        return elementwise({}, request, squaredError);
    return elementwise({}, request, [](float guess, float truth) {
        return ElementLoss{.value = float((guess > 0) == (truth > 0.5F))};
    });
}

} // namespace netloom::cpu
