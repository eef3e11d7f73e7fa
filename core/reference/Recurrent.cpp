#include "reference/Formulas.h"

#include <cmath>

namespace netloom::reference {
namespace {

using Vector = std::vector<double>;
using Cell = op::Recurrent::Cell;
using enum op::Recurrent::Part;

double sigmoid(double x)
{
    return 1 / (1 + std::exp(-x));
}

/// One direction's walk over one sample.
class Walk {
public:
    Walk(const op::Recurrent& op, const Call& call, std::int64_t sample, int direction)
        : m_op(op), m_call(call), m_sample(sample), m_direction(direction), m_length(call.inputLengths().steps(sample)),
          m_units(call.output().channels() / op.directions())
    {
        m_states.push_back({.hidden = Vector(m_units), .memory = Vector(m_units)});
        for (std::int64_t turn = 0; turn < m_length; ++turn)
            m_states.push_back(advance(m_states.back(), rowAt(m_call.in[0], turn)));
    }

    void giveOutput() const
    {
        for (std::int64_t turn = 0; turn < m_length; ++turn)
            if (const Numbers output = outputAt(m_call.out, turn); !output.empty())
                std::ranges::copy(m_states[turn + 1].hidden, output.begin());
    }

    void giveGradients() const
    {
        Vector ofHidden(m_units);
        Vector ofMemory(m_units);
        for (std::int64_t turn = m_length; turn-- > 0;) {
            const Numbers incoming = outputAt(m_call.outGradient, turn);
            for (std::size_t unit = 0; unit < incoming.size(); ++unit)
                ofHidden[unit] += incoming[unit];
            retreat(turn, ofHidden, ofMemory);
        }
    }

private:
    struct State {
        Vector hidden;
        Vector memory;
        /// After their functions.
        Vector gates;
        Vector fromState;
    };

    std::int64_t stepAt(std::int64_t turn) const
    {
        return m_sample * m_call.input().shape.size('T') + (m_direction == 0 ? turn : m_length - 1 - turn);
    }

    Numbers rowAt(Numbers values, std::int64_t turn) const
    {
        return values.subspan(stepAt(turn) * m_call.input().channels(), m_call.input().channels());
    }

    /// Empty for a turn that is not given out.
    Numbers outputAt(Numbers values, std::int64_t turn) const
    {
        if (m_op.last && turn + 1 < m_length)
            return {};
        const std::int64_t row = m_op.last ? m_sample : stepAt(turn);
        return values.subspan((row * m_op.directions() + m_direction) * m_units, m_units);
    }

    std::size_t port(op::Recurrent::Part part) const { return op::Recurrent::port(m_direction, part); }

    Vector affine(op::Recurrent::Part weight, op::Recurrent::Part bias, std::span<const double> x) const
    {
        Vector y(m_call.in[port(bias)].begin(), m_call.in[port(bias)].end());
        for (std::size_t index = 0; index < y.size() * x.size(); ++index)
            y[index / x.size()] += m_call.in[port(weight)][index] * x[index % x.size()];
        return y;
    }

    void affineBack(op::Recurrent::Part weight, op::Recurrent::Part bias, std::span<const double> x, const Vector& ofY,
                    Numbers ofX) const
    {
        for (std::size_t row = 0; row < ofY.size(); ++row) {
            m_call.inGradient[port(bias)][row] += ofY[row];
            for (std::size_t column = 0; column < x.size(); ++column) {
                m_call.inGradient[port(weight)][row * x.size() + column] += ofY[row] * x[column];
                ofX[column] += ofY[row] * m_call.in[port(weight)][row * x.size() + column];
            }
        }
    }

    State advance(const State& before, Numbers x) const
    {
        State now{.hidden = before.hidden,
                  .memory = before.memory,
                  .gates = affine(InputWeight, InputBias, x),
                  .fromState = affine(StateWeight, StateBias, before.hidden)};
        for (std::int64_t unit = 0; unit < m_units; ++unit) {
            const auto gate = [&](int index) -> double& { return now.gates[index * m_units + unit]; };
            const auto sum = [&](int index, double gain = 1) {
                return gate(index) + gain * now.fromState[index * m_units + unit];
            };
            if (m_op.cell == Cell::Lstm) {
                for (int index = 0; index < 4; ++index)
                    gate(index) = index == 2 ? std::tanh(sum(index)) : sigmoid(sum(index));
                now.memory[unit] = gate(1) * before.memory[unit] + gate(0) * gate(2);
                now.hidden[unit] = gate(3) * std::tanh(now.memory[unit]);
            } else if (m_op.cell == Cell::Gru) {
                gate(0) = sigmoid(sum(0));
                gate(1) = sigmoid(sum(1));
                gate(2) = std::tanh(sum(2, gate(0)));
                now.hidden[unit] = (1 - gate(1)) * gate(2) + gate(1) * before.hidden[unit];
            } else {
                now.hidden[unit] = m_op.cell == Cell::Tanh ? std::tanh(sum(0)) : std::max(sum(0), 0.0);
            }
        }
        return now;
    }

    /// Takes the gradients of the state after a turn, and leaves those of the state before it.
    void retreat(std::int64_t turn, Vector& ofHidden, Vector& ofMemory) const
    {
        const State& before = m_states[turn];
        const State& now = m_states[turn + 1];
        Vector ofInputSide(now.gates.size());
        Vector ofStateSide(now.gates.size());
        for (std::int64_t unit = 0; unit < m_units; ++unit) {
            const auto gate = [&](int index) { return now.gates[index * m_units + unit]; };
            const auto give = [&](int index, double gradient, double gain = 1) {
                ofInputSide[index * m_units + unit] = gradient;
                ofStateSide[index * m_units + unit] = gradient * gain;
            };
            const auto throughSigmoid = [&](int index, double ofGate) {
                give(index, ofGate * gate(index) * (1 - gate(index)));
            };
            const double passed = ofHidden[unit];
            ofHidden[unit] = 0;
            if (m_op.cell == Cell::Lstm) {
                const double squashed = std::tanh(now.memory[unit]);
                const double memory = ofMemory[unit] + passed * gate(3) * (1 - squashed * squashed);
                throughSigmoid(0, memory * gate(2));
                throughSigmoid(1, memory * before.memory[unit]);
                give(2, memory * gate(0) * (1 - gate(2) * gate(2)));
                throughSigmoid(3, passed * squashed);
                ofMemory[unit] = memory * gate(1);
            } else if (m_op.cell == Cell::Gru) {
                const double candidate = passed * (1 - gate(1)) * (1 - gate(2) * gate(2));
                throughSigmoid(0, candidate * now.fromState[2 * m_units + unit]);
                throughSigmoid(1, passed * (before.hidden[unit] - gate(2)));
                give(2, candidate, gate(0));
                ofHidden[unit] = passed * gate(1);
            } else {
                const double hidden = now.hidden[unit];
                give(0, passed * (m_op.cell == Cell::Tanh ? 1 - hidden * hidden : double(hidden > 0)));
            }
        }
        affineBack(InputWeight, InputBias, rowAt(m_call.in[0], turn), ofInputSide, rowAt(m_call.inGradient[0], turn));
        affineBack(StateWeight, StateBias, before.hidden, ofStateSide, ofHidden);
    }

    const op::Recurrent& m_op;
    const Call& m_call;
    std::int64_t m_sample;
    int m_direction;
    std::int64_t m_length;
    std::int64_t m_units;
    /// The first is the zeros before any step.
    std::vector<State> m_states;
};

void forEachWalk(const op::Recurrent& op, const Call& call, void (Walk::*action)() const)
{
    for (std::int64_t sample = 0; sample < call.input().samples; ++sample)
        for (int direction = 0; direction < op.directions(); ++direction)
            (Walk(op, call, sample, direction).*action)();
}

} // namespace

void forward(const op::Recurrent& recurrent, const Call& call)
{
    forEachWalk(recurrent, call, &Walk::giveOutput);
}

void backward(const op::Recurrent& recurrent, const Call& call)
{
    forEachWalk(recurrent, call, &Walk::giveGradients);
}

} // namespace netloom::reference
