#include "simulator/checks/Bench.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace netloom::test {
namespace {

constexpr Form channelsFirst{.format = CUDNN_TENSOR_NCHW};

/// A convolution that is in order, for a test to break.
struct Rig : Bench {
    using Bench::Bench;

    void makeVolume(Form form = {})
    {
        x = filled({2, 2, 3, 3, 4}, 0, form);
        w = filled({4, 2, 2, 2, 2}, 1, form);
        y = filled({2, 4, 2, 2, 3}, 2, form);
        sliding = {.padding = {0, 0, 0}, .strides = {1, 1, 1}, .dilation = {1, 1, 1}};
    }

    cudnnStatus_t forward(int algorithm = 1)
    {
        return api.cudnnConvolutionForward(cudnn, &one, x.descriptor, x.data, w.filter, w.data, convolution(sliding),
                                           cudnnConvolutionFwdAlgo_t(algorithm), workspace, workspaceBytes, &zero,
                                           y.descriptor, y.data);
    }

    cudnnStatus_t dataGradient(int algorithm = 1)
    {
        return api.cudnnConvolutionBackwardData(cudnn, &one, w.filter, w.data, y.descriptor, y.data,
                                                convolution(sliding), cudnnConvolutionBwdDataAlgo_t(algorithm),
                                                workspace, workspaceBytes, &zero, x.descriptor, x.data);
    }

    cudnnStatus_t filterGradient(int algorithm = 1)
    {
        return api.cudnnConvolutionBackwardFilter(cudnn, &one, x.descriptor, x.data, y.descriptor, y.data,
                                                  convolution(sliding), cudnnConvolutionBwdFilterAlgo_t(algorithm),
                                                  workspace, workspaceBytes, &zero, w.filter, w.data);
    }

    cudnnStatus_t fused(const Operand& bias, const Operand& z, cudnnActivationMode_t mode, int algorithm = 1)
    {
        return api.cudnnConvolutionBiasActivationForward(
            cudnn, &one, x.descriptor, x.data, w.filter, w.data, convolution(sliding),
            cudnnConvolutionFwdAlgo_t(algorithm), workspace, workspaceBytes, &zero, z.descriptor, z.data,
            bias.descriptor, bias.data, activation(mode), y.descriptor, y.data);
    }

    cudnnStatus_t measure(int algorithm, std::size_t& bytes)
    {
        return api.cudnnGetConvolutionForwardWorkspaceSize(cudnn, x.descriptor, w.filter, convolution(sliding),
                                                           y.descriptor, cudnnConvolutionFwdAlgo_t(algorithm), &bytes);
    }

    Floats convolved(cudnnMathType_t math)
    {
        sliding.math = math;
        forward();
        return read(y);
    }

    Operand x = filled({2, 2, 4, 4});
    Operand w = filled({4, 2, 3, 3}, 1);
    Operand y = tensor({2, 4, 2, 2});
    Sliding sliding;
    std::size_t workspaceBytes = 1 << 16;
    void* workspace = allocate(workspaceBytes);
};

class SimulatedConvolution : public testing::Test, public Rig {};

TEST_F(SimulatedConvolution, ChecksShapes)
{
    sliding.padding = {1, 1};
    EXPECT_TRUE(badParam(forward(), "y does not have the dimensions"));
    sliding = {.groups = 2};
    EXPECT_TRUE(badParam(forward(), "the real cuDNN rejects"));
    w = filled({3, 1, 3, 3});
    EXPECT_TRUE(badParam(forward(), "not divisible"));
    x = filled({2, 2, 4});
    EXPECT_TRUE(badParam(forward(), "rank below 4"));
}

TEST_F(SimulatedConvolution, ChecksPointers)
{
    void* inputs = std::exchange(x.data, static_cast<std::byte*>(allocate(1024)) + 2);
    EXPECT_TRUE(refused(forward(), CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER, "x is misaligned"));
    x.data = y.data = inputs;
    EXPECT_TRUE(badParam(forward(), "y and x overlap"));
    y.data = workspace;
    EXPECT_TRUE(badParam(forward(), "y and the workspace overlap"));
}

TEST_F(SimulatedConvolution, RefusesAlgorithmsThatDoNotTakeChannelsLast)
{
    for (const int algorithm : {0, 1}) {
        EXPECT_EQ(forward(algorithm), CUDNN_STATUS_SUCCESS);
        EXPECT_EQ(dataGradient(algorithm), CUDNN_STATUS_SUCCESS);
        EXPECT_EQ(filterGradient(algorithm), CUDNN_STATUS_SUCCESS);
    }
    EXPECT_TRUE(unsupported(forward(2), "channels last"));
    EXPECT_TRUE(unsupported(filterGradient(3), "channels last"));
    std::size_t bytes = 0;
    EXPECT_EQ(measure(2, bytes), CUDNN_STATUS_NOT_SUPPORTED);
    makeVolume();
    EXPECT_TRUE(unsupported(forward(0), "3-D"));
    EXPECT_TRUE(unsupported(dataGradient(0), "3-D"));
    EXPECT_TRUE(unsupported(filterGradient(0), "3-D"));
    makeVolume({.type = CUDNN_DATA_BFLOAT16});
    EXPECT_TRUE(unsupported(dataGradient(), "bfloat16"));
}

TEST_F(SimulatedConvolution, RefusesMixedLayoutsAndSlices)
{
    w = filled(w.sizes, 1, channelsFirst);
    EXPECT_EQ(forward(), CUDNN_STATUS_SUCCESS);
    EXPECT_TRUE(unsupported(dataGradient(), "mix of layouts"));
    EXPECT_TRUE(unsupported(filterGradient(), "mix of layouts"));
    y.descriptor = describe(y.sizes, {32, 1, 16, 8});
    y.data = allocate(1024);
    EXPECT_TRUE(unsupported(forward(), "strided"));
    x.descriptor = describe({1, 2, 4, 4}, {5, 1, 8, 2});
    y = tensor({1, 4, 2, 2});
    EXPECT_TRUE(badParam(forward(), "canonical"));
}

TEST_F(SimulatedConvolution, NeedsItsWorkspaceAndLeavesItUndefined)
{
    ASSERT_EQ(measure(1, workspaceBytes), CUDNN_STATUS_SUCCESS);
    const int count = int(workspaceBytes / sizeof(float));
    write(workspace, Floats(count, 1));
    forward();
    EXPECT_TRUE(allNan(read(workspace, count)));
    --workspaceBytes;
    EXPECT_TRUE(badParam(forward(), "workspace is smaller"));
}

TEST_F(SimulatedConvolution, ChecksTheFusedCall)
{
    const Operand bias = filled({1, 4, 1, 1});
    EXPECT_EQ(fused(bias, y, CUDNN_ACTIVATION_RELU, 0), CUDNN_STATUS_SUCCESS);
    EXPECT_TRUE(std::ranges::all_of(read(y), [](float value) { return value >= 0; }));
    EXPECT_TRUE(unsupported(fused(bias, y, CUDNN_ACTIVATION_SIGMOID), "only ReLU"));
    EXPECT_TRUE(unsupported(fused(bias, y, CUDNN_ACTIVATION_IDENTITY, 0), "IMPLICIT_PRECOMP_GEMM"));
    EXPECT_TRUE(badParam(fused(filled({4, 1, 1, 1}), y, CUDNN_ACTIVATION_RELU), "(1,K,1,1)"));
    EXPECT_TRUE(badParam(fused(bias, x, CUDNN_ACTIVATION_RELU), "differ in their dimensions"));
    EXPECT_TRUE(badParam(fused(bias, {.descriptor = y.descriptor, .data = x.data}, CUDNN_ACTIVATION_RELU), "overlap"));
}

TEST_F(SimulatedConvolution, RanksAlgorithmsThatACallerMustSift)
{
    using Entry = cudnnConvolutionBwdFilterAlgoPerf_t;
    std::vector<Entry> list(20);
    int count = 0;
    api.cudnnGetConvolutionBackwardFilterAlgorithm_v7(cudnn, x.descriptor, y.descriptor, convolution(), w.filter, 20,
                                                      &count, list.data());
    list.resize(count);
    ASSERT_GE(count, 5);
    EXPECT_GT(list[0].memory, std::size_t(1) << 40);
    EXPECT_EQ(list[1].determinism, CUDNN_NON_DETERMINISTIC);
    EXPECT_EQ(list[2].mathType, CUDNN_TENSOR_OP_MATH);
    EXPECT_EQ(list[3].mathType, CUDNN_FMA_MATH);
    EXPECT_EQ(list.back().status, CUDNN_STATUS_NOT_SUPPORTED);
    for (const Entry& entry : std::span(list).subspan(1, 3)) {
        sliding.math = entry.mathType;
        workspaceBytes = entry.memory;
        EXPECT_EQ(filterGradient(entry.algo), entry.status);
    }
}

TEST_F(SimulatedConvolution, VariesInTheLastBitOnlyWhereItIsNotDeterministic)
{
    forward();
    const auto gradient = [&](int algorithm) {
        filterGradient(algorithm);
        return read(w);
    };
    const Floats steady = gradient(1);
    const Floats varying = gradient(0);
    EXPECT_EQ(gradient(1), steady);
    EXPECT_NE(gradient(0), varying);
    for (std::size_t at = 0; at < steady.size(); ++at)
        EXPECT_FLOAT_EQ(varying[at], steady[at]);
}

TEST(SimulatedTf32, RoundsFactorsFromAmpereOnUnlessForbidden)
{
    for (const int architecture : {75, 80}) {
        Rig rig({.architecture = architecture});
        EXPECT_EQ(rig.convolved(CUDNN_DEFAULT_MATH) != rig.convolved(CUDNN_FMA_MATH), architecture == 80);
    }
}

/// The published figures have no grouped or 3-D case with channels last.
TEST_F(SimulatedConvolution, GivesTheSameGroupedVolumeInBothLayouts)
{
    const auto relaid = [&](const Operand& from) {
        const Operand to = tensor(from.sizes, {}, channelsFirst);
        const Floats values = read(from);
        Floats moved(values.size());
        const int channels = from.sizes[1];
        const int positions = product(from.sizes) / from.sizes[0] / channels;
        for (int at = 0; at < int(values.size()); ++at)
            moved[(at / channels / positions * channels + at % channels) * positions + at / channels % positions] =
                values[at];
        write(to.data, moved);
        return to;
    };
    const auto allPasses = [&] {
        forward();
        dataGradient();
        filterGradient();
    };
    makeVolume();
    x = filled({2, 4, 3, 3, 4});
    sliding.groups = 2;
    const std::array first{relaid(x), relaid(w), relaid(y)};
    allPasses();
    const std::array wanted{read(relaid(x)), read(relaid(w)), read(relaid(y))};
    std::tie(x, w, y) = std::tuple_cat(first);
    allPasses();
    EXPECT_EQ((std::array{read(x), read(w), read(y)}), wanted);
}

} // namespace
} // namespace netloom::test
