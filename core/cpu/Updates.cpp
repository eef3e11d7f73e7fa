#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <cmath>

namespace netloom::cpu {
namespace {

using enum op::Update::Input;

constexpr Index pieceSize = 2048;

/// Cuts a range into pieces, so that threads can share out many ranges of very different sizes in one go.
std::vector<op::Range> piecesOf(const op::Range& range)
{
    std::vector<op::Range> pieces;
    for (Index done = 0; done < range.count; done += pieceSize)
        pieces.push_back({.offset = range.offset + done, .count = std::min(pieceSize, range.count - done)});
    return pieces;
}

class Accumulate final : public CpuKernel {
public:
    explicit Accumulate(Index count) : m_count(count) {}

private:
    void runForward(const KernelCall& call) override
    {
        float* total = floats(call.inputs[0]);
        const float* share = floats(call.inputs[1]);
        forEachElement(m_count, [=](Index index) { total[index] += share[index]; }, {total, share});
    }

    Index m_count;
};

class SumSquares final : public CpuKernel {
public:
    explicit SumSquares(const op::SumSquares& sums)
    {
        for (const op::Range& range : sums.gradients)
            std::ranges::copy(piecesOf(range), std::back_inserter(m_pieces.gradients));
        m_pieces.statistics = sums.statistics;
    }

private:
    static double total(const std::vector<op::Range>& pieces, const float* values, Index typicalSize)
    {
        return sumOver(std::ssize(pieces), typicalSize, [values, ranges = pieces.data()](Index piece) {
            const float* start = values + ranges[piece].offset;
            const Index count = ranges[piece].count;
            // Floats are several times as quick, and do unless a square leaves their range.
            constexpr Index lanes = 64;
            float sums[lanes] = {};
            for (Index done = 0; done + lanes <= count; done += lanes)
                vectorLoop(lanes, [&](Index lane) { sums[lane] += start[done + lane] * start[done + lane]; });
            const auto sum = vectorSum<double>(lanes, [&](Index lane) { return sums[lane]; });
            if (count % lanes == 0 && sum > 1e-24 && sum < 1e38)
                return sum;
            return vectorSum<double>(count, [start](Index index) { return double(start[index]) * start[index]; });
        });
    }

    void runForward(const KernelCall& call) override
    {
        auto* sums = reinterpret_cast<double*>(call.output);
        sums[0] = total(m_pieces.gradients, floats(call.inputs[0]), pieceSize);
        sums[1] = total(m_pieces.statistics, floats(call.inputs[0]), 1);
    }

    op::SumSquares m_pieces;
};

/// Moves a running mean by `share` of the way to `value`.
float blend(float& mean, float share, float value)
{
    return mean += share * (value - mean);
}

class Update final : public CpuKernel {
public:
    explicit Update(op::Update update) : m_update(std::move(update)), m_pieces(m_update.rules.size())
    {
        for (op::Update::Learned part : m_update.learned) {
            for (const op::Range& piece : piecesOf(part.range)) {
                part.range = piece;
                m_pieces[part.rule].push_back(part);
            }
        }
    }

private:
    /// `direction(index, gradient)` advances one weight's state, and gives what the weight moves against.
    template <class Direction>
    void descend(const KernelCall& call, std::size_t ruleIndex, const Direction& direction) const
    {
        const op::Update::Rule& rule = m_update.rules[ruleIndex];
        const double decay = call.controls[rule.weightDecay];
        const bool decoupled = rule.optimizer.kind == op::Optimizer::Kind::AdamW;
        const Streams streams{floats(call.inputs[Weights]), floats(call.inputs[Gradients]),
                              floats(call.inputs, FirstState), floats(call.inputs, SecondState)};
        const auto overPieces = [direction, streams, pieces = m_pieces[ruleIndex].data(),
                                 weights = floats(call.inputs[Weights]), gradients = floats(call.inputs[Gradients]),
                                 baseRate = call.controls[rule.learningRate],
                                 scale = float(call.controls[m_update.gradientScale]),
                                 limit = float(m_update.gradientLimit), coupled = decoupled ? 0 : decay,
                                 shrink = float(decoupled ? decay : 0)](Index begin, Index end) {
            for (const op::Update::Learned& piece : std::span(pieces + begin, pieces + end)) {
                const auto l1 = float(piece.l1);
                const auto l2 = float(piece.l2 + coupled);
                const auto rate = float(baseRate * piece.rateMultiplier);
                const auto move = [&](auto effective) {
                    streamingLoop(piece.range.offset, piece.range.offset + piece.range.count, streams,
                                  [&](Index index) {
                                      const float weight = weights[index];
                                      const float gradient = effective(gradients[index] * scale, weight) + l2 * weight;
                                      weights[index] = weight - rate * (direction(index, gradient) + shrink * weight);
                                  });
                };
                if (l1 == 0 && std::isinf(limit))
                    move([](float gradient, float) { return gradient; });
                else
                    move([=](float gradient, float weight) {
                        return (gradient > limit ? limit : atLeast(gradient, -limit)) + (weight > 0 ? l1 : 0) -
                               (weight < 0 ? l1 : 0);
                    });
            }
        };
        parallelFor(std::ssize(m_pieces[ruleIndex]), pieceSize, overPieces);
    }

    void follow(const KernelCall& call, std::size_t rule) const
    {
        const op::Optimizer& optimizer = m_update.rules[rule].optimizer;
        float* first = floats(call.inputs, FirstState);
        float* second = floats(call.inputs, SecondState);
        const auto momentum = float(optimizer.momentum);
        const auto epsilon = float(optimizer.epsilon);
        const auto squareShare = float(1 - optimizer.squareDecay);
        const auto scaledDown = [=](Index index, float gradient) {
            return gradient / (std::sqrt(blend(first[index], squareShare, gradient * gradient)) + epsilon);
        };

        using enum op::Optimizer::Kind;
        if (optimizer.kind == Sgd && momentum == 0) {
            descend(call, rule, [](Index, float gradient) { return gradient; });
        } else if (optimizer.kind == Sgd) {
            descend(call, rule,
                    [=, ofVelocity = optimizer.nesterov ? momentum : 1,
                     ofGradient = optimizer.nesterov ? 1.0F : 0](Index index, float gradient) {
                        first[index] = momentum * first[index] + gradient;
                        return ofGradient * gradient + ofVelocity * first[index];
                    });
        } else if (optimizer.kind == RmsProp && momentum == 0) {
            descend(call, rule, scaledDown);
        } else if (optimizer.kind == RmsProp) {
            descend(call, rule, [=](Index index, float gradient) {
                return second[index] = momentum * second[index] + scaledDown(index, gradient);
            });
        } else if (optimizer.kind == Adagrad) {
            descend(call, rule, [=](Index index, float gradient) {
                return gradient / (std::sqrt(first[index] += gradient * gradient) + epsilon);
            });
        } else if (optimizer.kind == Adadelta) {
            descend(call, rule, [=](Index index, float gradient) {
                const float square = blend(first[index], squareShare, gradient * gradient);
                const float change = gradient * std::sqrt((second[index] + epsilon) / (square + epsilon));
                blend(second[index], squareShare, change * change);
                return change;
            });
        } else {
            const auto steps = double(call.step->step + 1);
            descend(call, rule,
                    [=, meanShare = float(1 - optimizer.meanDecay),
                     meanGain = float(1 / (1 - std::pow(optimizer.meanDecay, steps))),
                     squareGain = float(1 / std::sqrt(1 - std::pow(optimizer.squareDecay, steps)))](Index index,
                                                                                                    float gradient) {
                        return meanGain * blend(second[index], meanShare, gradient) /
                               (std::sqrt(blend(first[index], squareShare, gradient * gradient)) * squareGain +
                                epsilon);
                    });
        }
    }

    void runForward(const KernelCall& call) override
    {
        for (std::size_t rule = 0; rule < m_pieces.size(); ++rule)
            if (!m_pieces[rule].empty())
                follow(call, rule);
        for (const op::Update::Blended& part : m_update.blended)
            forEachElement(part.range.count,
                           [kept = floats(call.inputs[Weights]) + part.range.offset,
                            added = floats(call.inputs[Gradients]) + part.range.offset, keep = part.keep](Index index) {
                               kept[index] = float((keep == 0 ? 0 : keep * kept[index]) + added[index]);
                           });
    }

    op::Update m_update;
    /// For each rule.
    std::vector<std::vector<op::Update::Learned>> m_pieces;
};

} // namespace

KernelPointer makeKernel(const op::Accumulate&, const KernelRequest& request)
{
    return std::make_unique<Accumulate>(request.inputs[0].elements());
}

KernelPointer makeKernel(const op::SumSquares& sums, const KernelRequest&)
{
    return std::make_unique<SumSquares>(sums);
}

KernelPointer makeKernel(const op::Update& update, const KernelRequest&)
{
    return std::make_unique<Update>(update);
}

} // namespace netloom::cpu
