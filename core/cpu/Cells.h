#pragma once

#include "cpu/Loops.h"
#include "cpu/VectorMath.h"

/// The arithmetic of one recurrent step of one sample, between its matrix products.
namespace netloom::cpu {

/// What the forward pass leaves for the backward one.
struct CellRow {
    Index units = 0;
    /// Holds the input's product, then the gates after their functions, and at last the gradient of that product.
    float* gates = nullptr;
    /// An LSTM's cell state. A GRU keeps the state's side of its candidate here.
    float* memory = nullptr;
    const float* memoryBefore = nullptr;
    const float* hiddenBefore = nullptr;
};

struct CellInputs {
    const float* fromState = nullptr;
    const float* inputBias = nullptr;
    const float* stateBias = nullptr;
};

inline void advanceCell(op::Recurrent::Cell cell, const CellRow row, const CellInputs in, float* hidden)
{
    const Index units = row.units;
    float* gates = row.gates;
    const auto ofState = [=](Index at) { return in.fromState[at] + in.stateBias[at]; };
    const auto ofInput = [=](Index at) { return gates[at] + in.inputBias[at]; };
    const auto sum = [=](Index at) { return ofInput(at) + ofState(at); };

    using enum op::Recurrent::Cell;
    switch (cell) {
    case Tanh:
        return vectorLoop(units, [=](Index at) { hidden[at] = gates[at] = hyperbolicTangent(sum(at)); });
    case Relu:
        return vectorLoop(units, [=](Index at) { hidden[at] = gates[at] = atLeast(sum(at), 0); });
    case Lstm:
        return vectorLoop(units, [=](Index at) {
            const float admit = gates[at] = sigmoid(sum(at));
            const float keep = gates[units + at] = sigmoid(sum(units + at));
            const float candidate = gates[2 * units + at] = hyperbolicTangent(sum(2 * units + at));
            const float show = gates[3 * units + at] = sigmoid(sum(3 * units + at));
            const float memory = row.memory[at] = keep * row.memoryBefore[at] + admit * candidate;
            hidden[at] = show * hyperbolicTangent(memory);
        });
    case Gru:
        return vectorLoop(units, [=](Index at) {
            const float reset = gates[at] = sigmoid(sum(at));
            const float keep = gates[units + at] = sigmoid(sum(units + at));
            const float recalled = row.memory[at] = ofState(2 * units + at);
            const float candidate = gates[2 * units + at] =
                hyperbolicTangent(ofInput(2 * units + at) + reset * recalled);
            hidden[at] = candidate + keep * (row.hiddenBefore[at] - candidate);
        });
    }
}

struct CellGradients {
    /// Of the state after the step. It is left holding what reaches the state before other than by the product.
    float* hidden = nullptr;
    float* memory = nullptr;
    /// Of the state's product. Only a GRU's differs from that of the input's.
    float* fromState = nullptr;
};

inline void retreatCell(op::Recurrent::Cell cell, const CellRow row, const CellGradients of)
{
    const Index units = row.units;
    float* gates = row.gates;
    const auto take = [=](Index at) {
        const float passed = of.hidden[at];
        of.hidden[at] = 0;
        return passed;
    };

    using enum op::Recurrent::Cell;
    switch (cell) {
    case Tanh:
        return vectorLoop(units, [=](Index at) { gates[at] = take(at) * (1 - gates[at] * gates[at]); });
    case Relu:
        return vectorLoop(units, [=](Index at) { gates[at] = take(at) * (gates[at] > 0 ? 1.0F : 0); });
    case Lstm:
        return vectorLoop(units, [=](Index at) {
            const float admit = gates[at];
            const float keep = gates[units + at];
            const float candidate = gates[2 * units + at];
            const float show = gates[3 * units + at];
            const float passed = take(at);
            const float squashed = hyperbolicTangent(row.memory[at]);
            const float memory = of.memory[at] + passed * show * (1 - squashed * squashed);
            gates[at] = memory * candidate * admit * (1 - admit);
            gates[units + at] = memory * row.memoryBefore[at] * keep * (1 - keep);
            gates[2 * units + at] = memory * admit * (1 - candidate * candidate);
            gates[3 * units + at] = passed * squashed * show * (1 - show);
            of.memory[at] = memory * keep;
        });
    case Gru:
        return vectorLoop(units, [=](Index at) {
            const float reset = gates[at];
            const float keep = gates[units + at];
            const float candidate = gates[2 * units + at];
            const float passed = of.hidden[at];
            const float ofCandidate = gates[2 * units + at] = passed * (1 - keep) * (1 - candidate * candidate);
            of.fromState[at] = gates[at] = ofCandidate * row.memory[at] * reset * (1 - reset);
            of.fromState[units + at] = gates[units + at] =
                passed * (row.hiddenBefore[at] - candidate) * keep * (1 - keep);
            of.fromState[2 * units + at] = ofCandidate * reset;
            of.hidden[at] = passed * keep;
        });
    }
}

} // namespace netloom::cpu
