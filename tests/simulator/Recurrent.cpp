#include "simulator/Recurrent.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netloom::test::simulator {
namespace {

double logistic(double value)
{
    return 1 / (1 + std::exp(-value));
}

} // namespace

Index Network::matricesAt(Index pseudoLayer, bool ofState) const
{
    Index columns = ofState ? inputsOf(pseudoLayer) : 0;
    for (Index earlier = 0; earlier < pseudoLayer; ++earlier)
        columns += inputsOf(earlier) + hidden;
    return columns * gates() * hidden;
}

Index Network::biasesAt(Index pseudoLayer, bool ofState) const
{
    if (!(ofState ? stateBias : inputBias))
        return -1;
    const Index earlier = pseudoLayer * (Index(inputBias) + Index(stateBias)) + Index(ofState && inputBias);
    return matricesAt(pseudoLayers(), false) + earlier * gates() * hidden;
}

Index Network::weightCount() const
{
    return matricesAt(pseudoLayers(), false) +
           pseudoLayers() * (Index(inputBias) + Index(stateBias)) * gates() * hidden;
}

Recurrence::Recurrence(const Network& network, const std::vector<int>& lengths) : m_network(network)
{
    for (const int length : lengths)
        m_starts.push_back(m_starts.back() + length);
    tape.resize(std::size_t(tapeSize(network, m_starts.back())));
}

Index Recurrence::tapeSize(const Network& network, Index rows)
{
    return network.pseudoLayers() * rows * (4 + 2 * network.gates()) * network.hidden;
}

Recurrence::Step Recurrence::stepAt(Index pseudoLayer, Index row)
{
    const Index size = m_network.hidden;
    double* start = &tape[(pseudoLayer * m_starts.back() + row) * (4 + 2 * m_network.gates()) * size];
    return {.previousHidden = start,
            .previousCell = start + size,
            .output = start + 2 * size,
            .inner = start + 3 * size,
            .gates = start + 4 * size,
            .stateGradients = start + (4 + m_network.gates()) * size};
}

std::vector<Index> Recurrence::rowsOf(Index pseudoLayer, Index sample) const
{
    std::vector<Index> rows(std::size_t(m_starts[sample + 1] - m_starts[sample]), 0);
    std::iota(rows.begin(), rows.end(), m_starts[sample]);
    if (pseudoLayer % m_network.directions == 1)
        std::ranges::reverse(rows);
    return rows;
}

Values Recurrence::outputsOf(Index layer)
{
    Values outputs;
    for (Index row = 0; row < m_starts.back(); ++row) {
        for (Index direction = 0; direction < m_network.directions; ++direction) {
            const double* output = stepAt(layer * m_network.directions + direction, row).output;
            outputs.insert(outputs.end(), output, output + m_network.hidden);
        }
    }
    return outputs;
}

Values Recurrence::asFactors(Values values) const
{
    if (m_network.tf32)
        roundToTf32(values);
    return values;
}

Values Recurrence::products(const Values& matrices, const Values& weights, Index pseudoLayer, bool ofState,
                            const double* vector) const
{
    const Index width = ofState ? m_network.hidden : m_network.inputsOf(pseudoLayer);
    const Values factors = asFactors(Values(vector, vector + width));
    const double* matrix = &matrices[m_network.matricesAt(pseudoLayer, ofState)];
    const Index biases = m_network.biasesAt(pseudoLayer, ofState);
    Values sums(std::size_t(m_network.gates() * m_network.hidden), 0);
    for (Index unit = 0; unit < Index(sums.size()); ++unit)
        sums[unit] = dot(matrix + unit * width, factors.data(), width) + (biases < 0 ? 0 : weights[biases + unit]);
    return sums;
}

void Recurrence::advance(const Step& step, const Values& fromInput, const Values& fromState, double* hidden,
                         double* cell) const
{
    const Index size = m_network.hidden;
    for (Index unit = 0; unit < size; ++unit) {
        const auto sum = [&](Index id) { return fromInput[id * size + unit] + fromState[id * size + unit]; };
        const auto keep = [&](Index id, double value) { return step.gates[id * size + unit] = value; };
        step.previousHidden[unit] = hidden[unit];
        step.previousCell[unit] = cell[unit];
        if (m_network.cell == CUDNN_LSTM) {
            const double input = keep(0, logistic(sum(0)));
            const double forget = keep(1, logistic(sum(1)));
            const double candidate = keep(2, std::tanh(sum(2)));
            step.inner[unit] = cell[unit] = forget * cell[unit] + input * candidate;
            hidden[unit] = keep(3, logistic(sum(3))) * std::tanh(cell[unit]);
        } else if (m_network.cell == CUDNN_GRU) {
            const double reset = keep(0, logistic(sum(0)));
            const double update = keep(1, logistic(sum(1)));
            step.inner[unit] = fromState[2 * size + unit];
            const double candidate = keep(2, std::tanh(fromInput[2 * size + unit] + reset * step.inner[unit]));
            hidden[unit] = (1 - update) * candidate + update * hidden[unit];
        } else {
            hidden[unit] = m_network.cell == CUDNN_RNN_TANH ? std::tanh(sum(0)) : std::max(sum(0), 0.0);
        }
        step.output[unit] = hidden[unit];
    }
}

Values Recurrence::forward(const Values& weights, Values x, States& states)
{
    const Values matrices = asFactors(weights);
    const auto samples = Index(m_starts.size()) - 1;
    for (Index pseudoLayer = 0; pseudoLayer < m_network.pseudoLayers(); ++pseudoLayer) {
        const Index width = m_network.inputsOf(pseudoLayer);
        for (Index sample = 0; sample < samples; ++sample) {
            const Index at = (pseudoLayer * samples + sample) * m_network.hidden;
            for (const Index row : rowsOf(pseudoLayer, sample))
                advance(stepAt(pseudoLayer, row), products(matrices, weights, pseudoLayer, false, &x[row * width]),
                        products(matrices, weights, pseudoLayer, true, &states.hidden[at]), &states.hidden[at],
                        &states.cell[at]);
        }
        if ((pseudoLayer + 1) % m_network.directions == 0)
            x = outputsOf(pseudoLayer / m_network.directions);
    }
    return x;
}

/// Leaves in `hidden` only the gradient that reaches the previous state through no matrix.
void Recurrence::retreat(const Step& step, double* hidden, double* cell) const
{
    const Index size = m_network.hidden;
    for (Index unit = 0; unit < size; ++unit) {
        const auto gate = [&](Index id) { return step.gates[id * size + unit]; };
        const auto give = [&](Index id, double gradient, double stateShare = 1) {
            step.gates[id * size + unit] = gradient;
            step.stateGradients[id * size + unit] = gradient * stateShare;
        };
        const double given = hidden[unit];
        hidden[unit] = 0;
        if (m_network.cell == CUDNN_LSTM) {
            const double input = gate(0);
            const double forget = gate(1);
            const double candidate = gate(2);
            const double output = gate(3);
            const double squashed = std::tanh(step.inner[unit]);
            const double ofCell = cell[unit] + given * output * (1 - squashed * squashed);
            give(0, ofCell * candidate * input * (1 - input));
            give(1, ofCell * step.previousCell[unit] * forget * (1 - forget));
            give(2, ofCell * input * (1 - candidate * candidate));
            give(3, given * squashed * output * (1 - output));
            cell[unit] = ofCell * forget;
        } else if (m_network.cell == CUDNN_GRU) {
            const double reset = gate(0);
            const double update = gate(1);
            const double candidate = gate(2);
            const double ofCandidate = given * (1 - update) * (1 - candidate * candidate);
            give(0, ofCandidate * step.inner[unit] * reset * (1 - reset));
            give(1, given * (step.previousHidden[unit] - candidate) * update * (1 - update));
            give(2, ofCandidate, reset);
            hidden[unit] = given * update;
        } else {
            const double output = step.output[unit];
            give(0, given * (m_network.cell == CUDNN_RNN_TANH ? 1 - output * output : double(output > 0)));
        }
    }
}

Values Recurrence::backwardData(const Values& weights, Values dy, States& gradients)
{
    const Values matrices = asFactors(weights);
    const auto samples = Index(m_starts.size()) - 1;
    const Index size = m_network.hidden;
    const Index units = m_network.gates() * size;
    const auto spread = [&](double* total, const double* given, Index matrix, Index width) {
        const Values factors = asFactors(Values(given, given + units));
        for (Index unit = 0; unit < units; ++unit)
            addScaled(total, factors[unit], &matrices[matrix + unit * width], width);
    };
    for (Index layer = m_network.layers - 1; layer >= 0; --layer) {
        const Index width = m_network.inputsOf(layer * m_network.directions);
        Values dx(std::size_t(m_starts.back() * width), 0);
        for (Index direction = 0; direction < m_network.directions; ++direction) {
            const Index pseudoLayer = layer * m_network.directions + direction;
            for (Index sample = 0; sample < samples; ++sample) {
                const Index at = (pseudoLayer * samples + sample) * size;
                double* hidden = &gradients.hidden[at];
                std::vector<Index> rows = rowsOf(pseudoLayer, sample);
                std::ranges::reverse(rows);
                for (const Index row : rows) {
                    const Step step = stepAt(pseudoLayer, row);
                    addScaled(hidden, 1, &dy[(row * m_network.directions + direction) * size], size);
                    retreat(step, hidden, &gradients.cell[at]);
                    spread(&dx[row * width], step.gates, m_network.matricesAt(pseudoLayer, false), width);
                    spread(hidden, step.stateGradients, m_network.matricesAt(pseudoLayer, true), size);
                }
            }
        }
        dy = std::move(dx);
    }
    return dy;
}

void Recurrence::addWeightGradients(const Values& x, Values& total)
{
    const Index units = m_network.gates() * m_network.hidden;
    for (Index pseudoLayer = 0; pseudoLayer < m_network.pseudoLayers(); ++pseudoLayer) {
        const auto add = [&](bool ofState, const double* given, const double* vector, Index width) {
            const Values left = asFactors(Values(given, given + units));
            const Values right = asFactors(Values(vector, vector + width));
            double* matrix = &total[m_network.matricesAt(pseudoLayer, ofState)];
            for (Index unit = 0; unit < units; ++unit)
                addScaled(matrix + unit * width, left[unit], right.data(), width);
            if (const Index biases = m_network.biasesAt(pseudoLayer, ofState); biases >= 0)
                addScaled(&total[biases], 1, given, units);
        };
        const Index layer = pseudoLayer / m_network.directions;
        const Values inputs = layer == 0 ? x : outputsOf(layer - 1);
        const Index width = m_network.inputsOf(pseudoLayer);
        for (Index row = 0; row < m_starts.back(); ++row) {
            const Step step = stepAt(pseudoLayer, row);
            add(false, step.gates, &inputs[row * width], width);
            add(true, step.stateGradients, step.previousHidden, m_network.hidden);
        }
    }
}

} // namespace netloom::test::simulator
