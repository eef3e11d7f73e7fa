#pragma once

#include "simulator/Tensors.h"

namespace netloom::test::simulator {

/// The plain calls, which the `Ex` ones build on.
Work batchNormTraining(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
                       cudnnTensorDescriptor_t xDesc, const void* xData, cudnnTensorDescriptor_t yDesc, void* yData,
                       cudnnTensorDescriptor_t parameterDesc, const void* scaleData, const void* biasData,
                       double factor, void* runningMean, void* runningVariance, double epsilon, void* savedMean,
                       void* savedInverse);
Work batchNormBackward(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* dataAlpha, const void* dataBeta,
                       const void* parameterAlpha, const void* parameterBeta, cudnnTensorDescriptor_t xDesc,
                       const void* xData, cudnnTensorDescriptor_t dyDesc, const void* dyData,
                       cudnnTensorDescriptor_t dxDesc, void* dxData, cudnnTensorDescriptor_t parameterDesc,
                       const void* scaleData, void* dScaleData, void* dBiasData, double epsilon, const void* savedMean,
                       const void* savedInverse);

} // namespace netloom::test::simulator
