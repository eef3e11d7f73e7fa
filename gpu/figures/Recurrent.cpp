#include "gpu/figures/Trial.h"

namespace netloom::gpu::figures {
namespace {

/// A case's network, with weights of zero.
struct Network {
    struct Place {
        float* matrix = nullptr;
        float* bias = nullptr;
    };

    explicit Network(Trial& given)
        : trial(given),
          cell(trial.choice<cudnnRNNMode_t>(
              "cell",
              {{"RNN_RELU", CUDNN_RNN_RELU}, {"RNN_TANH", CUDNN_RNN_TANH}, {"LSTM", CUDNN_LSTM}, {"GRU", CUDNN_GRU}})),
          hidden(trial.whole("hidden")), inputs(trial.whole("input", hidden)), layers(trial.whole("layers")),
          directions(trial.whole("directions")), descriptor(NL_DESCRIPTOR(trial, RNN))
    {
        const auto bias = trial.choice<cudnnRNNBiasMode_t>("bias", {{"", CUDNN_RNN_DOUBLE_BIAS},
                                                                    {"DOUBLE_BIAS", CUDNN_RNN_DOUBLE_BIAS},
                                                                    {"SINGLE_INP_BIAS", CUDNN_RNN_SINGLE_INP_BIAS}});
        NL_CALL(trial, cudnnSetRNNDescriptor_v8, descriptor, CUDNN_RNN_ALGO_STANDARD, cell, bias,
                directions == 2 ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT,
                CUDNN_DATA_FLOAT, CUDNN_FMA_MATH, inputs, hidden, hidden, layers, nullptr, CUDNN_RNN_PADDED_IO_ENABLED);
        NL_CUDNN(trial, cudnnGetRNNWeightSpaceSize, descriptor, &weightBytes);
        weights = zeroedWeightSpace();
    }

    int gates() const
    {
        if (cell == CUDNN_LSTM)
            return 4;
        return cell == CUDNN_GRU ? 3 : 1;
    }

    float* zeroedWeightSpace() const
    {
        void* space = trial.allocate(weightBytes);
        NL_CALL(trial, cudaMemsetAsync, space, 0, weightBytes, trial.stream());
        return static_cast<float*>(space);
    }

    Place locate(int pseudoLayer, int id) const
    {
        void* matrix = nullptr;
        void* bias = nullptr;
        NL_CUDNN(trial, cudnnGetRNNWeightParams, descriptor, pseudoLayer, weightBytes, weights, id,
                 NL_DESCRIPTOR(trial, Tensor), &matrix, NL_DESCRIPTOR(trial, Tensor), &bias);
        return {.matrix = static_cast<float*>(matrix), .bias = static_cast<float*>(bias)};
    }

    void set(int pseudoLayer, int id, const Floats& matrix, const Floats& bias) const
    {
        const Place place = locate(pseudoLayer, id);
        trial.write(place.matrix, matrix.data(), matrix.size() * sizeof(float));
        trial.write(place.bias, bias.data(), bias.size() * sizeof(float));
    }

    Trial& trial;
    cudnnRNNMode_t cell;
    int hidden;
    int inputs;
    int layers;
    int directions;
    cudnnRNNDescriptor_t descriptor;
    std::size_t weightBytes = 0;
    float* weights = nullptr;
};

/// Sequences for a network, with the spaces that its passes ask for.
struct Batch {
    Batch(const Network& given, const Axes& lengths, cudnnForwardMode_t forwardMode) : network(given), mode(forwardMode)
    {
        Trial& trial = network.trial;
        const int steps = trial.whole("steps");
        const auto samples = int(lengths.size());
        const auto describe = [&](int width) {
            float fill = 0;
            cudnnRNNDataDescriptor_t data = NL_DESCRIPTOR(trial, RNNData);
            NL_CALL(trial, cudnnSetRNNDataDescriptor, data, CUDNN_DATA_FLOAT, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED,
                    steps, samples, width, lengths.data(), &fill);
            return data;
        };
        const Axes states{network.layers * network.directions, samples, network.hidden};
        xDesc = describe(network.inputs);
        yDesc = describe(network.directions * network.hidden);
        stateDesc = trial.describe(states, CUDNN_TENSOR_NCHW);
        xCount = elementsIn({steps, samples, network.inputs});
        yCount = elementsIn({steps, samples, network.directions, network.hidden});
        stateCount = elementsIn(states);
        NL_CUDNN(trial, cudnnGetRNNTempSpaceSizes, network.descriptor, mode, xDesc, &workBytes, &reserveBytes);
        work = trial.allocate(workBytes);
        reserve = mode == CUDNN_FWD_MODE_TRAINING ? trial.allocate(reserveBytes) : nullptr;
        y = trial.allocate(yCount * sizeof(float));
    }

    void* newState() const { return network.trial.allocate(stateCount * sizeof(float)); }
    /// Only an LSTM has a cell state.
    void* ifCell(void* state) const { return network.cell == CUDNN_LSTM ? state : nullptr; }

    /// `first` is both the hidden state and the cell's.
    Results forward(const void* x, void* first) const
    {
        Trial& trial = network.trial;
        void* hy = newState();
        void* cy = ifCell(newState());
        NL_CUDNN(trial, cudnnRNNForward, network.descriptor, mode, nullptr, xDesc, x, yDesc, y, stateDesc, first, hy,
                 stateDesc, ifCell(first), cy, network.weightBytes, network.weights, workBytes, work,
                 reserve ? reserveBytes : 0, reserve);
        Results results{{"y", trial.download(y, yCount)}, {"hy", trial.download(hy, stateCount)}};
        if (cy)
            results["cy"] = trial.download(cy, stateCount);
        return results;
    }

    const Network& network;
    cudnnForwardMode_t mode;
    cudnnRNNDataDescriptor_t xDesc = nullptr;
    cudnnRNNDataDescriptor_t yDesc = nullptr;
    cudnnTensorDescriptor_t stateDesc = nullptr;
    std::size_t xCount = 0;
    std::size_t yCount = 0;
    std::size_t stateCount = 0;
    std::size_t workBytes = 0;
    std::size_t reserveBytes = 0;
    void* work = nullptr;
    void* reserve = nullptr;
    void* y = nullptr;
};

} // namespace

/// All samples are alike, so one is run and its results are multiplied.
Results trainUniformRnn(Trial& trial)
{
    const Network network(trial);
    const std::size_t matrixCount = elementsIn({network.hidden, network.hidden});
    const Floats matrix(matrixCount, 1 / float(matrixCount));
    for (int layer = 0; layer < network.layers; ++layer) {
        for (int id = 0; id < 2 * network.gates(); ++id)
            network.set(layer, id, matrix, Floats(std::size_t(network.hidden), 1));
    }
    const Batch batch(network, {trial.whole("steps")}, CUDNN_FWD_MODE_TRAINING);
    const auto ones = [&](std::size_t count) { return trial.upload(Floats(count, 1)); };
    void* x = ones(batch.xCount);
    void* first = ones(batch.stateCount);
    Results results = batch.forward(x, first);

    void* dx = trial.allocate(batch.xCount * sizeof(float));
    void* dhx = batch.newState();
    void* dcx = batch.ifCell(batch.newState());
    void* dw = network.zeroedWeightSpace();
    NL_CUDNN(trial, cudnnRNNBackwardData_v8, network.descriptor, nullptr, batch.yDesc, batch.y, ones(batch.yCount),
             batch.xDesc, dx, batch.stateDesc, first, ones(batch.stateCount), dhx, batch.stateDesc, batch.ifCell(first),
             batch.ifCell(ones(batch.stateCount)), dcx, network.weightBytes, network.weights, batch.workBytes,
             batch.work, batch.reserveBytes, batch.reserve);
    NL_CUDNN(trial, cudnnRNNBackwardWeights_v8, network.descriptor, CUDNN_WGRAD_MODE_ADD, nullptr, batch.xDesc, x,
             batch.stateDesc, first, batch.yDesc, batch.y, network.weightBytes, dw, batch.workBytes, batch.work,
             batch.reserveBytes, batch.reserve);
    results["dx"] = trial.download(dx, batch.xCount);
    results["dhx"] = trial.download(dhx, batch.stateCount);
    results["dw"] = trial.download(dw, network.weightBytes / sizeof(float));
    if (dcx)
        results["dcx"] = trial.download(dcx, batch.stateCount);
    const auto samples = float(trial.number("batch"));
    for (auto& [name, values] : results) {
        for (float& value : values)
            value *= samples;
    }
    return results;
}

Results inferWithRnn(Trial& trial)
{
    const Network network(trial);
    const auto share = [&](std::string_view name, std::ptrdiff_t gate, int columns) {
        const std::ptrdiff_t count = std::ptrdiff_t(network.hidden) * columns;
        const Floats all = trial.values(name, std::size_t(network.gates() * count));
        return Floats(all.begin() + gate * count, all.begin() + (gate + 1) * count);
    };
    for (int direction = 0; direction < network.directions; ++direction) {
        for (int gate = 0; gate < network.gates(); ++gate) {
            network.set(direction, gate, share("W", gate, network.inputs), share("biasW", gate, 1));
            network.set(direction, network.gates() + gate, share("R", gate, network.hidden), share("biasR", gate, 1));
        }
    }
    const Batch batch(network, trial.axes("lengths"), CUDNN_FWD_MODE_INFERENCE);
    return batch.forward(trial.upload(trial.values("x", batch.xCount)), nullptr);
}

Results locateRnnWeights(Trial& trial)
{
    const Network network(trial);
    const auto offsetOf = [&](const float* address) { return address ? float(address - network.weights) : -1; };
    Results results{{"bytes", {float(network.weightBytes)}}};
    for (int pseudoLayer = 0; pseudoLayer < network.layers * network.directions; ++pseudoLayer) {
        for (int id = 0; id < 2 * network.gates(); ++id) {
            const Network::Place place = network.locate(pseudoLayer, id);
            results["matrices"].push_back(offsetOf(place.matrix));
            results["biases"].push_back(offsetOf(place.bias));
        }
    }
    // So that a failure of the queued fill is told here, and not lost in a free.
    NL_CALL(trial, cudaStreamSynchronize, trial.stream());
    return results;
}

} // namespace netloom::gpu::figures
