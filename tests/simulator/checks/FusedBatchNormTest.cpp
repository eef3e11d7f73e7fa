#include "simulator/checks/Bench.h"

namespace netloom::test {
namespace {

class SimulatedFusedBatchNorm : public SimulatorTest {
protected:
    cudnnStatus_t forward()
    {
        return api.cudnnBatchNormalizationForwardTrainingEx(
            cudnn, mode, ops, &one, &zero, x.descriptor, x.data, nullptr, nullptr, x.descriptor, y.data,
            scale.descriptor, scale.data, scale.data, 0.1, nullptr, nullptr, 1e-5, nullptr, nullptr,
            activation(function), allocate(1024), workBytes, reserve, 256);
    }

    cudnnStatus_t backward()
    {
        return api.cudnnBatchNormalizationBackwardEx(
            cudnn, mode, ops, &one, &zero, &one, &zero, x.descriptor, x.data, x.descriptor, y.data, x.descriptor,
            x.data, nullptr, nullptr, x.descriptor, dx.data, scale.descriptor, scale.data, scale.data, allocate(16),
            allocate(16), 1e-5, nullptr, nullptr, activation(function), allocate(1024), workBytes, reserve, 256);
    }

    cudnnBatchNormMode_t mode = CUDNN_BATCHNORM_SPATIAL_PERSISTENT;
    cudnnBatchNormOps_t ops = CUDNN_BATCHNORM_OPS_BN_ACTIVATION;
    cudnnActivationMode_t function = CUDNN_ACTIVATION_RELU;
    Operand x = filled({2, 4, 3, 3});
    Operand y = tensor(x.sizes);
    Operand dx = tensor(x.sizes);
    Operand scale = filled({1, 4, 1, 1});
    std::size_t workBytes = 1024;
    void* reserve = allocate(256);
};

TEST_F(SimulatedFusedBatchNorm, TakesOneFormOnly)
{
    workBytes = 0;
    EXPECT_TRUE(badParam(forward(), "smaller than its query"));
    function = CUDNN_ACTIVATION_TANH;
    EXPECT_TRUE(unsupported(forward(), "only ReLU"));
    x = filled({2, 3, 3, 3});
    EXPECT_TRUE(unsupported(forward(), "multiple of 4"));
    x = filled(y.sizes, 0, {.format = CUDNN_TENSOR_NCHW});
    EXPECT_TRUE(unsupported(forward(), "NHWC"));
    mode = CUDNN_BATCHNORM_SPATIAL;
    EXPECT_TRUE(unsupported(forward(), "persistent"));
    ops = CUDNN_BATCHNORM_OPS_BN;
    EXPECT_EQ(forward(), CUDNN_STATUS_SUCCESS);
    EXPECT_EQ(backward(), CUDNN_STATUS_SUCCESS);
    EXPECT_FALSE(allNan(read(dx)));
}

TEST_F(SimulatedFusedBatchNorm, NeedsItsReserveSpaceIntact)
{
    forward();
    backward();
    EXPECT_FALSE(allNan(read(dx)));
    write(reserve, {0});
    backward();
    EXPECT_TRUE(allNan(read(dx)));
    EXPECT_TRUE(violated("reserve space"));
}

} // namespace
} // namespace netloom::test
