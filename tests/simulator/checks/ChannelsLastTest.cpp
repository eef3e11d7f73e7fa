// One test for each row of what the real cuDNN was found to take and refuse with channels last.

#include "simulator/checks/ConvolutionRig.h"

namespace netloom::test {
namespace {

constexpr cudnnStatus_t accepted = CUDNN_STATUS_SUCCESS;
constexpr Form brief{.type = CUDNN_DATA_BFLOAT16};

class SimulatedChannelsLast : public testing::Test, public ConvolutionRig {
protected:
    void expectAllPasses(int algorithm)
    {
        EXPECT_EQ(forward(algorithm), accepted);
        EXPECT_EQ(dataGradient(algorithm), accepted);
        EXPECT_EQ(filterGradient(algorithm), accepted);
    }

    void makeDepthwise()
    {
        w = filled({2, 1, 3, 3});
        y = filled({2, 2, 2, 2});
        sliding = {.groups = 2};
    }

    Operand like(const Operand& other) { return filled(other.sizes, 0, {.type = other.type}); }

    Operand perChannel(const Operand& other, cudnnDataType_t type)
    {
        Axes sizes(other.sizes.size(), 1);
        sizes[1] = other.sizes[1];
        return filled(sizes, 0, {.type = type});
    }

    cudnnStatus_t fusedRelu() { return fused(perChannel(y, y.type), y, CUDNN_ACTIVATION_RELU); }

    template <class Call, class... Settings>
    cudnnStatus_t apply(const Operand& from, const Operand& to, Call call, Settings... settings)
    {
        return call(cudnn, settings..., &one, from.descriptor, from.data, &zero, to.descriptor, to.data);
    }

    cudnnStatus_t biasGradient(const Operand& dy)
    {
        return apply(dy, perChannel(dy, dy.type), api.cudnnConvolutionBackwardBias);
    }

    cudnnStatus_t pool(const Operand& input)
    {
        const Axes ones(input.sizes.size() == 5 ? 3 : 2, 1);
        return apply(input, like(input), api.cudnnPoolingForward,
                     pooling(CUDNN_POOLING_MAX, ones, Axes(ones.size(), 0), ones));
    }

    cudnnStatus_t softmax(const Operand& input)
    {
        return apply(input, like(input), api.cudnnSoftmaxForward, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL);
    }

    cudnnStatus_t lrn(const Operand& input)
    {
        return apply(input, like(input), api.cudnnLRNCrossChannelForward, responseNorm(3, 1, 1, 1),
                     CUDNN_LRN_CROSS_CHANNEL_DIM1);
    }

    cudnnStatus_t batchNorm(const Operand& input)
    {
        const Operand each = perChannel(input, CUDNN_DATA_FLOAT);
        return api.cudnnBatchNormalizationForwardInference(
            cudnn, CUDNN_BATCHNORM_SPATIAL, &one, &zero, input.descriptor, input.data, input.descriptor,
            like(input).data, each.descriptor, each.data, each.data, each.data, each.data, 2);
    }
};

TEST_F(SimulatedChannelsLast, DescriptorsKeepTheirDimensionsInOrder)
{
    const Operand image = tensor({1, 2, 1, 3}, {1, 10, 2, 20, 3, 30}), sums = tensor({1, 2, 1, 1});
    apply(image, sums, api.cudnnConvolutionBackwardBias);
    EXPECT_EQ(read(sums), (Floats{6, 60}));
    x.descriptor = describe({2, 4, 4, 2}, {32, 8, 2, 1});
    EXPECT_TRUE(badParam(forward(), "the real cuDNN rejects"));
}

TEST_F(SimulatedChannelsLast, FiltersStoreTheirChannelsLast)
{
    x = tensor({1, 2, 1, 2}, {1, 10, 100, 1000});
    w = tensor({1, 2, 1, 2}, {1, 2, 3, 4});
    y = tensor({1, 1, 1, 1});
    EXPECT_EQ(convolved(CUDNN_FMA_MATH), Floats{4321});
    w = tensor(w.sizes, {1, 2, 3, 4}, channelsFirst);
    EXPECT_EQ(convolved(CUDNN_FMA_MATH), Floats{4231});
}

TEST_F(SimulatedChannelsLast, MixedLayoutsGoOnlyForward)
{
    for (const bool depthwise : {false, true}) {
        if (depthwise)
            makeDepthwise();
        w = filled(w.sizes, 1, channelsFirst);
        EXPECT_EQ(forward(), accepted);
        EXPECT_TRUE(unsupported(dataGradient(), "mix of layouts"));
        EXPECT_TRUE(unsupported(filterGradient(), "mix of layouts"));
    }
}

TEST_F(SimulatedChannelsLast, ImagesTakeAlgorithmsZeroAndOne)
{
    const auto expectRule = [&] {
        expectAllPasses(0);
        expectAllPasses(1);
        EXPECT_TRUE(unsupported(forward(2), "channels last"));
        EXPECT_TRUE(unsupported(filterGradient(3), "channels last"));
        EXPECT_TRUE(unsupported(forward(CUDNN_CONVOLUTION_FWD_ALGO_FFT), "not known to work"));
        EXPECT_TRUE(unsupported(forward(CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD), "not known to work"));
        std::size_t bytes = 0;
        EXPECT_EQ(measure(2, bytes), CUDNN_STATUS_NOT_SUPPORTED);
    };
    expectRule();
    sliding = {.padding = {1, 1}, .dilation = {2, 2}};
    expectRule();
    makeDepthwise();
    expectRule();
    x = filled({2, 4, 4, 4});
    w = filled({2, 2, 3, 3});
    expectRule();
}

TEST_F(SimulatedChannelsLast, VolumesTakeOnlyAlgorithmOne)
{
    makeVolume();
    expectAllPasses(1);
    EXPECT_TRUE(unsupported(forward(0), "3-D"));
    EXPECT_TRUE(unsupported(dataGradient(0), "3-D"));
    EXPECT_TRUE(unsupported(filterGradient(0), "3-D"));
}

TEST_F(SimulatedChannelsLast, SlicesOfChannelsHaveNoAlgorithm)
{
    for (const auto& [operand, strides] : {std::pair(&x, Axes{64, 1, 16, 4}), std::pair(&y, Axes{32, 1, 16, 8})}) {
        const Operand whole = *operand;
        operand->descriptor = describe(whole.sizes, strides);
        operand->data = allocate(1024);
        for (const int algorithm : {0, 1}) {
            EXPECT_TRUE(unsupported(forward(algorithm), "strided"));
            EXPECT_TRUE(unsupported(dataGradient(algorithm), "strided"));
            EXPECT_TRUE(unsupported(filterGradient(algorithm), "strided"));
        }
        EXPECT_TRUE(unsupported(fusedRelu(), "strided"));
        *operand = whole;
    }
}

TEST_F(SimulatedChannelsLast, UnitAxesNeedCanonicalStrides)
{
    x = filled({1, 2, 4, 4});
    y = tensor({1, 4, 2, 2});
    EXPECT_EQ(forward(), accepted);
    x.descriptor = describe(x.sizes, {5, 1, 8, 2});
    EXPECT_TRUE(badParam(forward(), "canonical"));
}

TEST_F(SimulatedChannelsLast, OtherCallsTakeRanksFourAndFiveButNeverThree)
{
    const Operand row = filled({2, 2, 4}), volume = filled({2, 2, 2, 2, 2});
    for (const Operand& input : {x, volume})
        EXPECT_EQ((std::vector{biasGradient(input), batchNorm(input), pool(input), softmax(input)}),
                  std::vector(4, accepted));
    EXPECT_TRUE(badParam(biasGradient(row), "rank"));
    EXPECT_TRUE(badParam(batchNorm(row), "rank"));
    EXPECT_TRUE(badParam(pool(row), "rank"));
    EXPECT_TRUE(badParam(softmax(row), "rank"));
    EXPECT_EQ(lrn(x), accepted);
    EXPECT_TRUE(unsupported(lrn(volume), "rank 4"));
    EXPECT_EQ(fusedRelu(), accepted);
    makeDepthwise();
    EXPECT_EQ(fusedRelu(), accepted);
    makeVolume();
    EXPECT_EQ(fusedRelu(), accepted);
}

TEST_F(SimulatedChannelsLast, TensorsNeedFourByteAlignment)
{
    auto* block = static_cast<std::byte*>(allocate(1024));
    x.data = block + 4;
    EXPECT_EQ(forward(), accepted);
    x.data = block + 2;
    EXPECT_TRUE(refused(forward(), CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER, "x is misaligned"));
}

TEST_F(SimulatedChannelsLast, TensorCoresWantSixteenByteAlignment)
{
    auto* block = static_cast<std::byte*>(allocate(1024));
    sliding.math = CUDNN_TENSOR_OP_MATH;
    x.data = block + 16;
    EXPECT_EQ(forward(), accepted);
    x.data = block + 4;
    EXPECT_TRUE(refused(forward(), CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER, "tensor cores"));
}

TEST_F(SimulatedChannelsLast, Bfloat16PassesInSomeCallsOnly)
{
    for (Operand* operand : {&x, &w, &y})
        *operand = filled(operand->sizes, 0, brief);
    expectAllPasses(1);
    EXPECT_EQ((std::vector{fusedRelu(), apply(perChannel(x, x.type), x, api.cudnnAddTensor), pool(x), softmax(x),
                           batchNorm(x)}),
              std::vector(5, accepted));
    cudnnRNNDescriptor_t rnn = nullptr;
    api.cudnnCreateRNNDescriptor(&rnn);
    EXPECT_EQ(api.cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_LSTM, CUDNN_RNN_DOUBLE_BIAS,
                                           CUDNN_UNIDIRECTIONAL, CUDNN_LINEAR_INPUT, CUDNN_DATA_BFLOAT16,
                                           CUDNN_DATA_FLOAT, CUDNN_DEFAULT_MATH, 8, 8, 8, 1, nullptr, 0),
              accepted);
    EXPECT_TRUE(unsupported(biasGradient(y), "bfloat16"));
    EXPECT_TRUE(unsupported(lrn(x), "bfloat16"));
    sliding.compute = CUDNN_DATA_HALF;
    EXPECT_TRUE(unsupported(forward(), "float arithmetic"));
    makeVolume(brief);
    EXPECT_TRUE(unsupported(dataGradient(), "bfloat16"));
}

TEST(SimulatedBfloat16, NeedsAmpere)
{
    ConvolutionRig rig({.architecture = 75});
    for (Operand* operand : {&rig.x, &rig.w, &rig.y})
        *operand = rig.filled(operand->sizes, 0, brief);
    EXPECT_TRUE(rig.unsupported(rig.forward(), "sm_80"));
}

} // namespace
} // namespace netloom::test
