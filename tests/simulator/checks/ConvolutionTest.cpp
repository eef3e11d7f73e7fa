#include "simulator/checks/ConvolutionRig.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace netloom::test {
namespace {

class SimulatedConvolution : public testing::Test, public ConvolutionRig {};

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
    y.data = x.data;
    EXPECT_TRUE(badParam(forward(), "y and x overlap"));
    y.data = workspace;
    EXPECT_TRUE(badParam(forward(), "y and the workspace overlap"));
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
        ConvolutionRig rig({.architecture = architecture});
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
