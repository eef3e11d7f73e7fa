#include "simulator/checks/RnnRig.h"

namespace netloom::test {

RnnRig::RnnRig(Bench& given, const RnnSettings& settings)
    : bench(given), gates(settings.cell == CUDNN_LSTM ? 4 : (settings.cell == CUDNN_GRU ? 3 : 1))
{
    const gpu::Nvidia& api = bench.api;
    const auto samples = int(settings.lengths.size());
    const int hidden = settings.hidden;
    const int outputs = settings.directions * hidden;
    xCount = samples * settings.steps * settings.inputs;
    yCount = samples * settings.steps * outputs;
    stateCount = settings.layers * samples * outputs;
    api.cudnnCreateRNNDescriptor(&descriptor);
    api.cudnnSetRNNDescriptor_v8(descriptor, CUDNN_RNN_ALGO_STANDARD, settings.cell, settings.bias,
                                 settings.directions == 2 ? CUDNN_BIDIRECTIONAL : CUDNN_UNIDIRECTIONAL,
                                 CUDNN_LINEAR_INPUT, CUDNN_DATA_FLOAT, CUDNN_DATA_FLOAT, settings.math, settings.inputs,
                                 hidden, hidden, settings.layers, nullptr, settings.flags);
    float fill = 0;
    for (const auto& [data, width] : {std::pair(&xDesc, settings.inputs), std::pair(&yDesc, outputs)}) {
        api.cudnnCreateRNNDataDescriptor(data);
        api.cudnnSetRNNDataDescriptor(*data, CUDNN_DATA_FLOAT, settings.layout, settings.steps, samples, width,
                                      settings.lengths.data(), settings.fillsPadding ? &fill : nullptr);
    }
    stateDesc = bench.describe({settings.layers * settings.directions, samples, hidden}, {samples * hidden, hidden, 1});
    api.cudnnGetRNNWeightSpaceSize(bench.cudnn, descriptor, &weightBytes);
    api.cudnnGetRNNTempSpaceSizes(bench.cudnn, descriptor, CUDNN_FWD_MODE_TRAINING, xDesc, &workBytes, &reserveBytes);
    x = bench.upload(varied(xCount, 1));
    dy = bench.upload(varied(yCount, 2));
    weights = bench.upload(varied(weightCount(), 3));
    gradients = bench.upload(Floats(weightCount(), 0));
    y = bench.allocate(yCount * sizeof(float));
    dx = bench.allocate(xCount * sizeof(float));
    for (void** output : {&hy, &cy, &dhx, &dcx})
        *output = bench.allocate(stateCount * sizeof(float));
    work = bench.allocate(workBytes);
    reserve = bench.allocate(reserveBytes);
}

cudnnStatus_t RnnRig::forward(cudnnForwardMode_t mode)
{
    return bench.api.cudnnRNNForward(bench.cudnn, descriptor, mode, nullptr, xDesc, x, yDesc, y, stateDesc, hx, hy,
                                     stateDesc, cx, cy, weightBytes, weights, workBytes, work, reserveBytes, reserve);
}

cudnnStatus_t RnnRig::backwardData()
{
    return bench.api.cudnnRNNBackwardData_v8(bench.cudnn, descriptor, nullptr, yDesc, y, dy, xDesc, dx, stateDesc, hx,
                                             dhy, dhx, stateDesc, cx, dcy, dcx, weightBytes, weights, workBytes, work,
                                             reserveBytes, reserve);
}

cudnnStatus_t RnnRig::backwardWeights(cudnnWgradMode_t mode)
{
    return bench.api.cudnnRNNBackwardWeights_v8(bench.cudnn, descriptor, mode, nullptr, xDesc, x, stateDesc, hx, yDesc,
                                                y, weightBytes, gradients, workBytes, work, reserveBytes, reserve);
}

RnnRig::Parameters RnnRig::parameters(int pseudoLayer, int id)
{
    const Axes unit{1, 1, 1};
    cudnnTensorDescriptor_t matrixDesc = bench.describe(unit, unit);
    Parameters found;
    EXPECT_EQ(bench.api.cudnnGetRNNWeightParams(bench.cudnn, descriptor, pseudoLayer, weightBytes, weights, id,
                                                matrixDesc, &found.matrix, bench.describe(unit, unit), &found.bias),
              CUDNN_STATUS_SUCCESS);
    cudnnDataType_t type{};
    int rank = 0;
    Axes sizes = unit;
    Axes strides = unit;
    bench.api.cudnnGetTensorNdDescriptor(matrixDesc, 3, &type, &rank, sizes.data(), strides.data());
    found.matrixCount = product(sizes);
    return found;
}

} // namespace netloom::test
