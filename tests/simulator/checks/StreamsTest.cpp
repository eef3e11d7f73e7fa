#include "simulator/checks/RuntimeFixture.h"

#include <cmath>

namespace netloom::test {
namespace {

/// A second stream uploads what the first works on.
class SimulatedStreams : public SimulatedRuntime {
protected:
    void sendAside(float value)
    {
        float* host = pinned(1);
        *host = value;
        EXPECT_EQ(api.cudaMemcpyAsync(input, host, 4, cudaMemcpyHostToDevice, side), cudaSuccess);
    }

    cudaStream_t side = newStream();
    void* input = allocate(4);
    void* output = allocate(4);
};

TEST_F(SimulatedStreams, AWaitRunsOnlyWhatItDependsOn)
{
    float* unrelated = pinned(1);
    sendAside(5);
    cudaEvent_t sent = mark(side);
    api.cudaMemcpyAsync(unrelated, input, 4, cudaMemcpyDeviceToHost, side);
    EXPECT_EQ(api.cudaStreamWaitEvent(stream, sent, 0), cudaSuccess);
    // The wait keeps to the record that came before it.
    api.cudaEventRecord(sent, side);
    launch(output, input, 1);
    EXPECT_EQ(read(output, 1), Floats{5});
    EXPECT_TRUE(std::isnan(*unrelated));
    api.cudaEventSynchronize(sent);
    EXPECT_EQ(*unrelated, 5);
    EXPECT_EQ(simulator.uploadedBytes(), 4U);
}

TEST_F(SimulatedStreams, DependenciesPassThroughAThirdStream)
{
    cudaStream_t third = newStream();
    sendAside(5);
    api.cudaStreamWaitEvent(third, mark(side), 0);
    api.cudaStreamWaitEvent(stream, mark(third), 0);
    EXPECT_EQ(read(input, 1), Floats{5});
}

TEST_F(SimulatedStreams, AMissingJoinReadsWhatWasThere)
{
    sendAside(5);
    launch(output, input, 1);
    EXPECT_TRUE(allNan(read(output, 1)));
    EXPECT_TRUE(violated("netloomSwapOuterAxes: it touches memory that another stream writes"));
}

TEST_F(SimulatedStreams, AnUploadMustWaitForTheReadersOfWhatItReplaces)
{
    write(input, {1});
    launch(output, input, 1);
    api.cudaStreamWaitEvent(side, mark(stream), 0);
    sendAside(2);
    api.cudaStreamSynchronize(side);
    EXPECT_EQ(read(output, 1), Floats{1});

    launch(output, input, 1);
    sendAside(3);
    api.cudaStreamSynchronize(side);
    EXPECT_EQ(read(output, 1), Floats{3});
    EXPECT_TRUE(violated("another stream writes"));
}

} // namespace
} // namespace netloom::test
