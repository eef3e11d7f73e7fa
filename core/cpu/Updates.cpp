#include "cpu/Kernels.h"
#include "cpu/Loops.h"

#include <cmath>

namespace netloom::cpu {
namespace {

enum UpdateInput { Weights, Gradients, FirstState, SecondState };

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
        forEachElement(m_count, [total = floats(call.inputs[0]), share = floats(call.inputs[1])](Index index) {
            total[index] += share[index];
        });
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
            double sum = 0;
#pragma omp simd reduction(+ : sum)
            for (Index index = 0; index < count; ++index)
                sum += double(start[index]) * start[index];
            return sum;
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

/// The state of a dead unit decays into denormal numbers, which many processors handle a hundred times slower.
float flushed(float value)
{
    constexpr float negligible = 1e-30F;
    return std::abs(value) < negligible ? 0 : value;
}

class Update final : public CpuKernel {
public:
    explicit Update(op::Update update) : m_update(std::move(update))
    {
        for (op::Update::Learned part : m_update.learned) {
            for (const op::Range& piece : piecesOf(part.range)) {
                part.range = piece;
                m_pieces.push_back(part);
            }
        }
    }

private:
    /// `direction(index, gradient)` advances one weight's state, and gives what the weight moves against.
    template <class Direction>
    void descend(const KernelCall& call, const Direction& direction) const
    {
        const auto overPieces = [direction, pieces = m_pieces.data(), weights = floats(call.inputs[Weights]),
                                 gradients = floats(call.inputs[Gradients]),
                                 baseRate = call.controls[m_update.learningRate],
                                 decay = call.controls[m_update.weightDecay]](Index begin, Index end) {
            for (const op::Update::Learned& piece : std::span(pieces + begin, pieces + end)) {
                const auto l1 = float(piece.l1);
                const auto l2 = float(piece.l2 + decay);
                const auto rate = float(baseRate * piece.rateMultiplier);
                const Index last = piece.range.offset + piece.range.count;
#pragma omp simd
                for (Index index = piece.range.offset; index < last; ++index) {
                    const float weight = weights[index];
                    const float pull = l2 * weight + (weight > 0 ? l1 : 0) - (weight < 0 ? l1 : 0);
                    weights[index] = flushed(weight - rate * direction(index, gradients[index] + pull));
                }
            }
        };
        parallelFor(std::ssize(m_pieces), pieceSize, overPieces);
    }

    void runAdam(const KernelCall& call) const
    {
        const op::Optimizer& adam = m_update.optimizer;
        const auto steps = double(call.step->step + 1);
        descend(call,
                [first = floats(call.inputs[FirstState]), second = floats(call.inputs[SecondState]),
                 firstShare = float(1 - adam.beta1), secondShare = float(1 - adam.beta2), epsilon = float(adam.epsilon),
                 firstGain = float(1 / (1 - std::pow(adam.beta1, steps))),
                 secondGain = float(1 / std::sqrt(1 - std::pow(adam.beta2, steps)))](Index index, float gradient) {
                    const float mean = first[index] = flushed(first[index] + firstShare * (gradient - first[index]));
                    const float square = second[index] =
                        flushed(second[index] + secondShare * (gradient * gradient - second[index]));
                    return firstGain * mean / (std::sqrt(square) * secondGain + epsilon);
                });
    }

    void runForward(const KernelCall& call) override
    {
        const op::Optimizer& optimizer = m_update.optimizer;
        if (optimizer.kind == op::Optimizer::Kind::Adam) {
            runAdam(call);
        } else if (optimizer.stateCount() == 0) {
            descend(call, [](Index, float gradient) { return gradient; });
        } else {
            descend(call, [velocity = floats(call.inputs[FirstState]), momentum = float(optimizer.momentum),
                           ofVelocity = optimizer.nesterov ? float(optimizer.momentum) : 1,
                           ofGradient = optimizer.nesterov ? 1.0F : 0](Index index, float gradient) {
                velocity[index] = flushed(momentum * velocity[index] + gradient);
                return ofGradient * gradient + ofVelocity * velocity[index];
            });
        }
        float* weights = floats(call.inputs[Weights]);
        for (const auto& [range, keep] : m_update.blended)
            for (Index index = range.offset; index < range.offset + range.count; ++index)
                weights[index] = float(keep * weights[index] + floats(call.inputs[Gradients])[index]);
    }

    op::Update m_update;
    std::vector<op::Update::Learned> m_pieces;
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
