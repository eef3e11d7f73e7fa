#include "simulator/checks/RnnRig.h"

#include <cmath>
#include <numeric>

namespace netloom::test {
namespace {

class SimulatedRnn : public SimulatorTest {
protected:
    /// For what only shows when the work runs.
    testing::AssertionResult foundOut(cudnnStatus_t status, std::string_view words)
    {
        wait();
        return refused(status, CUDNN_STATUS_SUCCESS, words);
    }
};

/// The published gradients are sums over gates that are all alike, in one direction.
TEST_F(SimulatedRnn, GradientsAreThoseOfTheForwardPass)
{
    for (const cudnnRNNMode_t cell : {CUDNN_RNN_RELU, CUDNN_RNN_TANH, CUDNN_LSTM, CUDNN_GRU}) {
        SCOPED_TRACE(cell);
        RnnRig rig(*this, {.cell = cell, .hidden = 2, .layers = 2, .directions = 2, .lengths = {2, 0, 3}});
        int seed = 4;
        for (void** given : {&rig.hx, &rig.cx, &rig.dhy, &rig.dcy})
            *given = upload(varied(rig.stateCount, seed++));
        const auto weighted = [&](void* values, void* weights, int count) {
            const Floats left = read(values, count);
            return std::inner_product(left.begin(), left.end(), read(weights, count).data(), 0.0);
        };
        const auto loss = [&] {
            rig.forward(CUDNN_FWD_MODE_INFERENCE);
            return weighted(rig.y, rig.dy, rig.yCount) + weighted(rig.hy, rig.dhy, rig.stateCount) +
                   (cell == CUDNN_LSTM ? weighted(rig.cy, rig.dcy, rig.stateCount) : 0);
        };
        const auto expectSlopes = [&](void* address, void* gradients, int count) {
            constexpr float step = 0x1p-10F;
            const Floats slopes = read(gradients, count);
            Floats values = read(address, count);
            for (int at = 0; at < count; ++at) {
                const auto lossAt = [&](float value) {
                    write(static_cast<float*>(address) + at, {value});
                    return loss();
                };
                const double slope = (lossAt(values[at] + step) - lossAt(values[at] - step)) / (2 * step);
                lossAt(values[at]);
                // Only padding, which changes nothing, may have an undefined gradient.
                EXPECT_NEAR(std::isnan(slopes[at]) && slope == 0 ? 0 : slopes[at], slope, 2e-3) << at;
            }
        };
        rig.forward();
        rig.backwardData();
        rig.backwardWeights();
        expectSlopes(rig.weights, rig.gradients, rig.weightCount());
        expectSlopes(rig.x, rig.dx, rig.xCount);
        expectSlopes(rig.hx, rig.dhx, rig.stateCount);
        if (cell == CUDNN_LSTM)
            expectSlopes(rig.cx, rig.dcx, rig.stateCount);
    }
}

TEST_F(SimulatedRnn, AllLayoutsHoldTheSameSequences)
{
    const auto outputs = [&](cudnnRNNDataLayout_t layout, const Floats& x, const Axes& places) {
        RnnRig rig(*this, {.layout = layout, .inputs = 1, .hidden = 1, .directions = 2, .lengths = {3, 1}});
        write(rig.x, x);
        rig.forward();
        const Floats y = read(rig.y, rig.yCount);
        Floats picked;
        for (const int place : places)
            picked.insert(picked.end(), {y[2 * place], y[2 * place + 1]});
        return picked;
    };
    const Floats wanted = outputs(CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, {1, 4, 2, NAN, 3, NAN}, {0, 2, 4, 1});
    EXPECT_EQ(outputs(CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, {1, 2, 3, 4, NAN, NAN}, {0, 1, 2, 3}), wanted);
    EXPECT_EQ(outputs(CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, {1, 4, 2, 3}, {0, 2, 3, 1}), wanted);
}

TEST_F(SimulatedRnn, LeavesPaddingAndTheWorkSpaceUndefined)
{
    RnnRig rig(*this, {.fillsPadding = false});
    write(rig.y, Floats(rig.yCount, 0));
    write(rig.dx, Floats(rig.xCount, 0));
    write(rig.work, {0});
    rig.forward();
    rig.backwardData();
    EXPECT_TRUE(allNan(read(static_cast<float*>(rig.y) + rig.yCount - 3, 3)));
    EXPECT_TRUE(allNan(read(static_cast<float*>(rig.dx) + rig.xCount - 2, 2)));
    EXPECT_TRUE(allNan(read(rig.work, 1)));
}

TEST_F(SimulatedRnn, OnlyAddsToTheWeightsGradient)
{
    RnnRig rig(*this, {});
    rig.forward();
    rig.backwardData();
    EXPECT_TRUE(unsupported(rig.backwardWeights(CUDNN_WGRAD_MODE_SET), "ADD"));
    rig.backwardWeights();
    const Floats once = read(rig.gradients, rig.weightCount());
    rig.backwardWeights();
    const Floats twice = read(rig.gradients, rig.weightCount());
    EXPECT_NE(twice, once);
    for (std::size_t at = 0; at < once.size(); ++at)
        EXPECT_FLOAT_EQ(twice[at], 2 * once[at]);
}

TEST_F(SimulatedRnn, EnforcesTheOrderOfItsPasses)
{
    RnnRig rig(*this, {});
    rig.forward(CUDNN_FWD_MODE_INFERENCE);
    EXPECT_TRUE(foundOut(rig.backwardData(), "no forward pass in training mode"));
    rig.forward();
    EXPECT_TRUE(foundOut(rig.backwardWeights(), "must come before"));
    EXPECT_TRUE(allNan(read(rig.gradients, rig.weightCount())));
    rig.backwardData();
    EXPECT_TRUE(foundOut(rig.backwardData(), "already used up"));
}

TEST_F(SimulatedRnn, FindsWhatChangedBetweenItsPasses)
{
    RnnRig rig(*this, {});
    for (const auto& [address, words] :
         {std::pair<void*, const char*>(static_cast<float*>(rig.reserve) + 30, "between"),
          {rig.y, "y is not"},
          {rig.weights, "the weight space is not"}}) {
        rig.forward();
        write(address, {7});
        EXPECT_TRUE(foundOut(rig.backwardData(), words));
    }
    rig.forward();
    rig.backwardData();
    write(rig.x, {7});
    EXPECT_TRUE(foundOut(rig.backwardWeights(), "x is not"));

    RnnRig shorter(*this, {.lengths = {3, 1}});
    shorter.reserve = rig.reserve;
    rig.forward();
    EXPECT_TRUE(foundOut(shorter.backwardData(), "other lengths"));
}

TEST_F(SimulatedRnn, ChecksSizesAndDescriptors)
{
    RnnRig rig(*this, {});
    for (const auto& [bytes, words] : {std::pair(&rig.weightBytes, "weight space is smaller"),
                                       {&rig.workBytes, "work space is smaller"},
                                       {&rig.reserveBytes, "reserve space is smaller"}}) {
        --*bytes;
        EXPECT_TRUE(badParam(rig.forward(), words));
        ++*bytes;
    }
    rig.stateDesc = describe({2, 1, 3}, {3, 3, 1});
    EXPECT_TRUE(badParam(rig.forward(), "the hidden state"));
    rig.yDesc = RnnRig(*this, {.lengths = {3, 3}}).yDesc;
    EXPECT_TRUE(badParam(rig.forward(), "differ in layout or lengths"));
    rig.yDesc = rig.xDesc;
    EXPECT_TRUE(badParam(rig.forward(), "vector size"));
    rig.descriptor =
        RnnRig(*this, {.layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, .flags = 0, .lengths = {3, 3}}).descriptor;
    EXPECT_TRUE(badParam(rig.forward(), "PADDED_IO"));
}

TEST_F(SimulatedRnn, UsesTf32UnlessForbidden)
{
    const auto outputs = [&](cudnnMathType_t math) {
        RnnRig rig(*this, {.math = math});
        rig.forward();
        return read(rig.y, rig.yCount);
    };
    EXPECT_EQ(outputs(CUDNN_FMA_MATH), outputs(CUDNN_FMA_MATH));
    EXPECT_NE(outputs(CUDNN_DEFAULT_MATH), outputs(CUDNN_FMA_MATH));
}

} // namespace
} // namespace netloom::test
