#include "simulator/checks/Bench.h"

#include <array>

namespace netloom::test {
namespace {

class SimulatedLayers : public SimulatorTest {
protected:
    /// For the forward calls that take their settings after the handle.
    template <class Call, class... Settings>
    cudnnStatus_t apply(const Operand& from, const Operand& to, Call call, Settings... settings)
    {
        return call(cudnn, settings..., &one, from.descriptor, from.data, &zero, to.descriptor, to.data);
    }

    template <class Call, class Setting>
    cudnnStatus_t backward(Call call, Setting setting, const Operand& input, const Operand& output, const Operand& dy,
                           const Operand& dx)
    {
        return call(cudnn, setting, &one, output.descriptor, output.data, dy.descriptor, dy.data, input.descriptor,
                    input.data, &zero, dx.descriptor, dx.data);
    }

    cudnnStatus_t train(const Operand& input, const Operand& parameters, void* runningMean = nullptr)
    {
        return api.cudnnBatchNormalizationForwardTraining(
            cudnn, CUDNN_BATCHNORM_SPATIAL, &one, &zero, input.descriptor, input.data, input.descriptor,
            tensor(input.sizes).data, parameters.descriptor, parameters.data, parameters.data, 0.1, runningMean,
            nullptr, 1e-5, savedMean.data, savedInverse.data);
    }

    cudnnStatus_t infer(const Operand& input, const Operand& output)
    {
        return api.cudnnBatchNormalizationForwardInference(
            cudnn, CUDNN_BATCHNORM_SPATIAL, &one, &zero, input.descriptor, input.data, output.descriptor, output.data,
            vector.descriptor, upload({2, 3}), upload({10, 20}), upload({1, -1}), upload({3, 15}), 1);
    }

    Operand x = filled({2, 2, 4, 4});
    Operand y = tensor(x.sizes);
    Operand vector = filled({1, 2, 1, 1});
    Operand savedMean = tensor(vector.sizes);
    Operand savedInverse = tensor(vector.sizes);
};

TEST_F(SimulatedLayers, ListDescriptorsThatTheRealLibraryRejects)
{
    y.descriptor = describe({50, 1, 224, 0}, {224, 224, 1, 1});
    EXPECT_TRUE(violated("cudnnSetTensorNdDescriptor: the real cuDNN rejects it: CUDNN_STATUS_BAD_PARAM"));
    EXPECT_TRUE(badParam(apply(x, y, api.cudnnAddTensor), "is not set"));
    std::array<char, 100> detail{};
    api.cudnnGetLastErrorString(detail.data(), detail.size());
    EXPECT_STREQ(detail.data(), "C has a descriptor that is not set");
    api.cudnnGetLastErrorString(detail.data(), detail.size());
    EXPECT_STREQ(detail.data(), "");
}

TEST_F(SimulatedLayers, RefuseRankThree)
{
    const Operand from = filled({2, 2, 4}), to = tensor(from.sizes);
    EXPECT_TRUE(badParam(apply(from, to, api.cudnnAddTensor), "rank"));
    EXPECT_TRUE(badParam(apply(from, to, api.cudnnConvolutionBackwardBias), "rank"));
    EXPECT_TRUE(
        badParam(apply(from, to, api.cudnnSoftmaxForward, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL), "rank"));
    EXPECT_TRUE(
        badParam(apply(from, to, api.cudnnPoolingForward, pooling(CUDNN_POOLING_MAX, {1, 1}, {0, 0}, {1, 1})), "rank"));
    EXPECT_TRUE(badParam(train(from, vector), "rank"));
}

TEST_F(SimulatedLayers, CheckBiases)
{
    EXPECT_TRUE(badParam(apply(filled({1, 3, 1, 1}), y, api.cudnnAddTensor), "neither C's nor 1"));
    EXPECT_TRUE(unsupported(apply(filled({2, 1, 4, 1}), y, api.cudnnAddTensor), "broadcast"));
    EXPECT_TRUE(badParam(apply(x, filled({2, 1, 1, 1}), api.cudnnConvolutionBackwardBias), "(1,K,1,1)"));
    const Form brief{.type = CUDNN_DATA_BFLOAT16};
    EXPECT_TRUE(
        unsupported(apply(filled(x.sizes, 0, brief), filled(vector.sizes, 0, brief), api.cudnnConvolutionBackwardBias),
                    "bfloat16"));
    EXPECT_TRUE(badParam(api.cudnnAddTensor(cudnn, x.data, x.descriptor, x.data, &zero, y.descriptor, y.data),
                         "alpha is a device pointer"));
}

TEST_F(SimulatedLayers, ActivationsWorkInPlaceOnlyAsDocumented)
{
    cudnnActivationDescriptor_t relu = activation(CUDNN_ACTIVATION_RELU);
    const Operand values = tensor({1, 3, 1, 1}, {-1, 0, 2}), gradients = tensor(values.sizes, {4, 5, 6});
    apply(values, values, api.cudnnActivationForward, relu);
    backward(api.cudnnActivationBackward, relu, values, values, gradients, gradients);
    EXPECT_EQ(read(values), (Floats{0, 0, 2}));
    EXPECT_EQ(read(gradients), (Floats{0, 0, 6}));
    EXPECT_TRUE(badParam(backward(api.cudnnActivationBackward, relu, values, values, gradients, values), "overlap"));
    EXPECT_TRUE(badParam(
        backward(api.cudnnActivationBackward, relu, x, x, filled(x.sizes, 0, {.format = CUDNN_TENSOR_NCHW}), y),
        "strides"));
    EXPECT_TRUE(badParam(apply(x, y, api.cudnnActivationForward, activation(CUDNN_ACTIVATION_IDENTITY)), "identity"));
}

TEST_F(SimulatedLayers, CheckPooling)
{
    const auto pool = [&](const Axes& output, int window, int padding) {
        return apply(x, tensor(output), api.cudnnPoolingForward,
                     pooling(CUDNN_POOLING_MAX, {window, window}, {padding, padding}, {2, 2}));
    };
    EXPECT_TRUE(badParam(pool({2, 2, 4, 4}, 2, 2), "padding"));
    EXPECT_TRUE(badParam(pool({2, 2, 1, 1}, 2, -1), "padding"));
    EXPECT_TRUE(badParam(pool({2, 2, 2, 2}, 3, 0), "dimensions"));
    EXPECT_TRUE(badParam(pool({2, 2, 1, 1}, 7, 0), "the real cuDNN rejects"));
}

TEST_F(SimulatedLayers, AMaximumsGradientGoesToTheFirstInputThatEqualsY)
{
    cudnnPoolingDescriptor_t maximum = pooling(CUDNN_POOLING_MAX_DETERMINISTIC, {1, 3}, {0, 0}, {1, 3});
    const Operand input = tensor({1, 1, 1, 3}, {1, 5, 5}), dx = tensor(input.sizes), dy = tensor({1, 1, 1, 1}, {2});
    backward(api.cudnnPoolingBackward, maximum, input, tensor(dy.sizes, {5}), dy, dx);
    EXPECT_EQ(read(dx), (Floats{0, 2, 0}));
    backward(api.cudnnPoolingBackward, maximum, input, tensor(dy.sizes, {6}), dy, dx);
    EXPECT_EQ(read(dx), (Floats{0, 0, 0}));
}

TEST_F(SimulatedLayers, OnlyTheAccurateSoftmaxTakesLargeValues)
{
    const Operand large = tensor(vector.sizes, {100, 100});
    apply(large, vector, api.cudnnSoftmaxForward, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL);
    EXPECT_EQ(read(vector), (Floats{0.5, 0.5}));
    apply(large, vector, api.cudnnSoftmaxForward, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL);
    EXPECT_TRUE(allNan(read(vector)));
}

TEST_F(SimulatedLayers, CheckBatchNorm)
{
    EXPECT_TRUE(badParam(train(x, filled({2, 1, 1, 1})), "(1,C,1,1)"));
    EXPECT_TRUE(badParam(train(x, vector, y.data), "both null or neither"));
    EXPECT_TRUE(badParam(train(filled(vector.sizes), vector), "more than one value"));
    EXPECT_EQ(train(tensor({880801, 2, 1, 1}), vector), CUDNN_STATUS_SUCCESS);
    EXPECT_TRUE(unsupported(train(tensor({880802, 2, 1, 1}), vector), "batch is larger"));
    EXPECT_EQ(infer(tensor({65535, 2, 1, 1}), tensor({65535, 2, 1, 1})), CUDNN_STATUS_SUCCESS);
    EXPECT_TRUE(unsupported(infer(tensor({65536, 2, 1, 1}), tensor({65536, 2, 1, 1})), "batch is larger"));
    EXPECT_TRUE(badParam(infer(x, x), "overlap"));
}

TEST_F(SimulatedLayers, BatchNormInfersFromTheGivenStatistics)
{
    const Operand output = tensor({2, 2, 1, 1});
    infer(tensor(output.sizes, {3, 3, -1, 7}), output);
    EXPECT_EQ(read(output), (Floats{12, 23, 8, 26}));
}

TEST_F(SimulatedLayers, BatchNormBackwardNeedsItsForwardPassesEpsilon)
{
    train(x, vector);
    api.cudnnBatchNormalizationBackward(cudnn, CUDNN_BATCHNORM_SPATIAL, &one, &zero, &one, &zero, x.descriptor, x.data,
                                        x.descriptor, x.data, y.descriptor, y.data, vector.descriptor, vector.data,
                                        allocate(8), allocate(8), 1e-3, savedMean.data, savedInverse.data);
    EXPECT_TRUE(allNan(read(y)));
    EXPECT_TRUE(violated("this epsilon"));
}

} // namespace
} // namespace netloom::test
