#pragma once

#include "simulator/Numbers.h"

#include <cudnn.h>

namespace netloom::test::simulator {

/// What an RNN descriptor says, and where that puts the weights. A pseudo-layer is one direction of one layer.
struct Network {
    cudnnRNNMode_t cell = CUDNN_LSTM;
    bool inputBias = true;
    bool stateBias = true;
    bool paddedIo = false;
    bool tf32 = false;
    Index inputs = 0;
    Index hidden = 0;
    Index layers = 1;
    Index directions = 1;

    Index gates() const { return cell == CUDNN_LSTM ? 4 : cell == CUDNN_GRU ? 3 : 1; }
    Index pseudoLayers() const { return layers * directions; }
    Index inputsOf(Index pseudoLayer) const { return pseudoLayer < directions ? inputs : directions * hidden; }

    /// In floats. The gates' matrices or biases for the input follow one another, and then those for the state.
    Index matricesAt(Index pseudoLayer, bool ofState) const;
    /// -1 where there are none.
    Index biasesAt(Index pseudoLayer, bool ofState) const;
    Index weightCount() const;
};

/// A batch of sequences on its way through a network. Inputs and outputs hold a row for each step of each sample in
/// turn, with no padding. States are (pseudo-layer, sample, hidden).
class Recurrence {
public:
    struct States {
        Values hidden;
        Values cell;
    };

    Recurrence(const Network& network, const std::vector<int>& lengths);

    /// How many values the passes hand on to each other, for so many rows.
    static Index tapeSize(const Network& network, Index rows);

    /// Turns the first states into the last, and gives y.
    Values forward(const Values& weights, Values x, States& states);
    /// Turns the gradients of the last states into those of the first, and gives dx.
    Values backwardData(const Values& weights, Values dy, States& gradients);
    void addWeightGradients(const Values& x, Values& total);

    Values tape;

private:
    /// One step of one pseudo-layer, on the tape.
    struct Step {
        double* previousHidden;
        double* previousCell;
        double* output;
        /// An LSTM's cell, or the state's part of a GRU's candidate.
        double* inner;
        /// After their activations. The backward pass puts the gradients of the input's products here.
        double* gates;
        double* stateGradients;
    };

    Step stepAt(Index pseudoLayer, Index row);
    /// The rows of a sample, in the order that the pseudo-layer reads them.
    std::vector<Index> rowsOf(Index pseudoLayer, Index sample) const;
    Values outputsOf(Index layer);
    Values asFactors(Values values) const;
    Values products(const Values& matrices, const Values& weights, Index pseudoLayer, bool ofState,
                    const double* vector) const;
    void advance(const Step& step, const Values& fromInput, const Values& fromState, double* hidden,
                 double* cell) const;
    void retreat(const Step& step, double* hidden, double* cell) const;

    Network m_network;
    /// Each sample's first row, and then the number of rows.
    std::vector<Index> m_starts{0};
};

} // namespace netloom::test::simulator
