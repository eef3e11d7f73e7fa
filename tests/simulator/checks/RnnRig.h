#pragma once

#include "simulator/checks/Bench.h"

namespace netloom::test {

struct RnnSettings {
    cudnnRNNMode_t cell = CUDNN_LSTM;
    cudnnRNNBiasMode_t bias = CUDNN_RNN_DOUBLE_BIAS;
    cudnnRNNDataLayout_t layout = CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
    cudnnMathType_t math = CUDNN_FMA_MATH;
    unsigned flags = CUDNN_RNN_PADDED_IO_ENABLED;
    int inputs = 2;
    int hidden = 3;
    int layers = 1;
    int directions = 1;
    int steps = 3;
    Axes lengths{3, 2};
    bool fillsPadding = true;
};

/// An RNN with all its buffers. x, dy and the weights start varied, the weights' gradient at zero, and the states null.
struct RnnRig {
    RnnRig(Bench& given, const RnnSettings& settings);

    cudnnStatus_t forward(cudnnForwardMode_t mode = CUDNN_FWD_MODE_TRAINING);
    cudnnStatus_t backwardData();
    cudnnStatus_t backwardWeights(cudnnWgradMode_t mode = CUDNN_WGRAD_MODE_ADD);

    struct Parameters {
        void* matrix = nullptr;
        void* bias = nullptr;
        int matrixCount = 0;
    };
    Parameters parameters(int pseudoLayer, int id);
    int weightCount() const { return int(weightBytes / sizeof(float)); }

    Bench& bench;
    int gates;
    int xCount;
    int yCount;
    int stateCount;
    cudnnRNNDescriptor_t descriptor = nullptr;
    cudnnRNNDataDescriptor_t xDesc = nullptr;
    cudnnRNNDataDescriptor_t yDesc = nullptr;
    cudnnTensorDescriptor_t stateDesc = nullptr;
    std::size_t weightBytes = 0;
    std::size_t workBytes = 0;
    std::size_t reserveBytes = 0;
    void *x = nullptr, *y = nullptr, *dx = nullptr, *dy = nullptr;
    void *hx = nullptr, *hy = nullptr, *dhx = nullptr, *dhy = nullptr;
    void *cx = nullptr, *cy = nullptr, *dcx = nullptr, *dcy = nullptr;
    void *weights = nullptr, *gradients = nullptr, *work = nullptr, *reserve = nullptr;
};

} // namespace netloom::test
