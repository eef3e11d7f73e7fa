#pragma once

#include <cudnn.h>

namespace netloom::test::simulator {

struct Activation {
    explicit Activation(cudnnActivationDescriptor_t descriptor);

    double operator()(double x) const;
    double gradient(double x, double y, double dy) const;

    cudnnActivationMode_t mode = CUDNN_ACTIVATION_IDENTITY;
    cudnnNanPropagation_t nans = CUDNN_PROPAGATE_NAN;
    double coefficient = 0;
};

} // namespace netloom::test::simulator
