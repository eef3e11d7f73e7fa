#include "simulator/checks/RnnRig.h"
#include "simulator/checks/RuntimeFixture.h"

#include <thread>

namespace netloom::test {
namespace {

using Fault = Simulator::Fault;

class SimulatedCapture : public SimulatedRuntime {
protected:
    /// The first launch loads the module, which a capture would not allow.
    SimulatedCapture()
    {
        launch(allocate(4), from.data, 1);
        wait();
    }

    void begin() { EXPECT_EQ(api.cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal), cudaSuccess); }

    cudaGraphExec_t end()
    {
        cudaGraph_t graph = nullptr;
        cudaGraphExec_t executable = nullptr;
        EXPECT_EQ(api.cudaStreamEndCapture(stream, &graph), cudaSuccess);
        EXPECT_EQ(api.cudaGraphInstantiateWithFlags(&executable, graph, 0), cudaSuccess);
        EXPECT_EQ(api.cudaGraphDestroy(graph), cudaSuccess);
        return executable;
    }

    cudaError_t endWithNoGraph()
    {
        auto* graph = reinterpret_cast<cudaGraph_t>(this);
        const cudaError_t status = api.cudaStreamEndCapture(stream, &graph);
        EXPECT_EQ(graph, nullptr);
        return status;
    }

    cudaError_t replay(cudaGraphExec_t executable)
    {
        EXPECT_EQ(api.cudaGraphLaunch(executable, stream), cudaSuccess);
        return wait();
    }

    Operand from = tensor({1, 2, 1, 1}, {1, 2});
    Operand to = tensor({1, 2, 1, 1}, {9, 9});
};

TEST_F(SimulatedCapture, RunsNothingFreezesHostValuesAndReadsMemoryAtEachReplay)
{
    float* host = pinned(2);
    void* copy = allocate(8);
    float alpha = 3;
    const std::size_t uploaded = simulator.uploadedBytes();
    begin();
    send(from.data, host, 2);
    api.cudnnAddTensor(cudnn, &alpha, from.descriptor, from.data, &one, to.descriptor, to.data);
    launch(copy, to.data, 2);
    cudaGraphExec_t executable = end();
    alpha = 0;
    api.cudnnDestroyTensorDescriptor(from.descriptor);
    EXPECT_EQ(read(to), (Floats{9, 9}));
    EXPECT_EQ(simulator.uploadedBytes(), uploaded);

    simulator.clearCalls();
    for (const float value : {1.0F, 10.0F}) {
        host[0] = value;
        host[1] = -value;
        EXPECT_EQ(replay(executable), cudaSuccess);
    }
    EXPECT_EQ(simulator.calls(), (std::vector<std::string>{"cudaGraphLaunch", "cudaStreamSynchronize",
                                                           "cudaGraphLaunch", "cudaStreamSynchronize"}));
    EXPECT_EQ(read(copy, 2), (Floats{42, -24}));
    EXPECT_EQ(simulator.graphLaunches(), 2);
    EXPECT_EQ(simulator.uploadedBytes(), uploaded + 16);
}

TEST_F(SimulatedCapture, FreezesTheLengthsOfSequences)
{
    const RnnSettings settings;
    RnnRig rig(*this, settings);
    rig.forward();
    const Floats wanted = read(rig.y, rig.yCount);
    write(rig.y, Floats(rig.yCount, 9));
    begin();
    rig.forward();
    cudaGraphExec_t executable = end();
    const Axes shorter{1, 1};
    for (const auto& [data, width] : {std::pair(rig.xDesc, settings.inputs), std::pair(rig.yDesc, settings.hidden)})
        api.cudnnSetRNNDataDescriptor(data, CUDNN_DATA_FLOAT, settings.layout, settings.steps, 2, width, shorter.data(),
                                      nullptr);
    replay(executable);
    EXPECT_EQ(read(rig.y, rig.yCount), wanted);
}

TEST_F(SimulatedCapture, NeedsAStreamOfOurOwnAndThreadLocalMode)
{
    EXPECT_TRUE(refused(api.cudaStreamBeginCapture(cudaStreamLegacy, cudaStreamCaptureModeThreadLocal),
                        cudaErrorStreamCaptureUnsupported, "legacy"));
    EXPECT_TRUE(invalid(api.cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "thread-local"));
    EXPECT_TRUE(refused(endWithNoGraph(), cudaErrorIllegalState, "no capture"));
    begin();
    EXPECT_TRUE(refused(api.cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal), cudaErrorIllegalState,
                        "already"));
    std::thread([&] { allocate(4); }).join();
    end();
    begin();
    std::thread([&] { EXPECT_TRUE(refused(endWithNoGraph(), cudaErrorStreamCaptureWrongThread, "thread")); }).join();
}

TEST_F(SimulatedCapture, AnIllegalCallVoidsTheGraph)
{
    void* address = nullptr;
    float* host = pinned(1);
    float pageable = 0;
    cudaStream_t side = newStream();
    cudaEvent_t event = mark(stream);
    const std::vector<std::function<cudaError_t()>> calls{
        [&] { return api.cudaMalloc(&address, 4); },
        [&] { return api.cudaHostAlloc(&address, 4, 0); },
        [&] { return api.cudaFree(from.data); },
        [&] { return api.cudaFreeHost(host); },
        [&] { return wait(); },
        [&] { return api.cudaStreamSynchronize(side); },
        [&] { return api.cudaEventSynchronize(event); },
        [&] { return send(to.data, &pageable, 1); },
        [&] { return fetch(&pageable, to.data, 1); },
    };
    const int before = simulator.liveObjects();
    for (const auto& call : calls) {
        begin();
        add(from, to);
        EXPECT_TRUE(refused(call(), cudaErrorStreamCaptureUnsupported, "illegal during a capture"));
        EXPECT_EQ(api.cudaMemsetAsync(to.data, 0, 4, stream), cudaErrorStreamCaptureInvalidated);
        EXPECT_EQ(launch(to.data, from.data, 2), CUDA_ERROR_STREAM_CAPTURE_INVALIDATED);
        EXPECT_EQ(add(from, to), CUDNN_STATUS_EXECUTION_FAILED);
        EXPECT_EQ(endWithNoGraph(), cudaErrorStreamCaptureInvalidated);
        EXPECT_EQ(read(to), (Floats{9, 9}));
    }
    EXPECT_EQ(simulator.liveObjects(), before);
}

TEST_F(SimulatedCapture, ACallThatFailsAddsNothingAndVoidsNothing)
{
    for (const Fault fault : {Fault::Failure, Fault::Refusal, Fault::OutOfMemory}) {
        begin();
        failNext(fault);
        EXPECT_NE(add(from, to), CUDNN_STATUS_SUCCESS);
        EXPECT_EQ(replay(end()), cudaSuccess);
        EXPECT_EQ(read(to), (Floats{9, 9}));
    }
}

TEST_F(SimulatedCapture, ADeferredFaultStrikesInTheFirstReplay)
{
    begin();
    failNext(Fault::Deferred);
    EXPECT_EQ(add(from, to), CUDNN_STATUS_SUCCESS);
    cudaGraphExec_t executable = end();
    EXPECT_EQ(wait(), cudaSuccess);
    EXPECT_EQ(replay(executable), cudaErrorUnknown);
    EXPECT_TRUE(allNan(read(to)));
    EXPECT_EQ(replay(executable), cudaSuccess);
    EXPECT_EQ(read(to), (Floats{1, 2}));

    failNext(Fault::Deferred);
    EXPECT_EQ(replay(executable), cudaErrorUnknown);
    EXPECT_TRUE(allNan(read(to)));
}

TEST_F(SimulatedCapture, EndsEvenWhenEndingFails)
{
    for (const Fault fault : {Fault::Failure, Fault::Refusal, Fault::OutOfMemory, Fault::Deferred, Fault::Sticky}) {
        begin();
        failNext(fault);
        EXPECT_NE(endWithNoGraph(), cudaSuccess);
        EXPECT_EQ(wait(), fault == Fault::Sticky ? cudaErrorIllegalAddress : cudaSuccess);
    }
}

TEST_F(SimulatedCapture, FreedDeviceMemoryIsFoundInAReplay)
{
    begin();
    add(from, to);
    cudaGraphExec_t executable = end();
    api.cudaFree(from.data);
    allocate(8);
    EXPECT_TRUE(refused(replay(executable), cudaErrorIllegalAddress, "was freed"));
}

TEST_F(SimulatedCapture, FreedPinnedMemoryIsFoundInAReplay)
{
    float* host = pinned(2);
    begin();
    fetch(host, from.data, 2);
    cudaGraphExec_t executable = end();
    api.cudaFreeHost(host);
    pinned(2);
    EXPECT_TRUE(refused(replay(executable), cudaErrorIllegalAddress, "pinned memory was freed"));
}

TEST_F(SimulatedCapture, ALaunchOutlivesItsGraph)
{
    const int before = simulator.liveObjects();
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    begin();
    add(from, to);
    api.cudaStreamEndCapture(stream, &graph);
    api.cudaGraphInstantiateWithFlags(&executable, graph, 0);
    EXPECT_EQ(simulator.liveObjects(), before + 2);
    api.cudaGraphLaunch(executable, stream);
    api.cudaGraphDestroy(graph);
    api.cudaGraphExecDestroy(executable);
    EXPECT_EQ(simulator.liveObjects(), before);
    EXPECT_EQ(read(to), (Floats{1, 2}));
    EXPECT_TRUE(invalid(api.cudaGraphLaunch(executable, stream), "destroyed"));
}

TEST_F(SimulatedCapture, EventsDrawInStreamsThatMustJoinAgain)
{
    cudaStream_t side = newStream();
    const auto fork = [&] {
        begin();
        api.cudaStreamWaitEvent(side, mark(stream), 0);
        api.cudaMemsetAsync(to.data, 0, 8, side);
    };
    fork();
    EXPECT_TRUE(refused(endWithNoGraph(), cudaErrorStreamCaptureUnjoined, "not joined"));
    fork();
    cudaEvent_t inside = mark(side);
    api.cudaStreamWaitEvent(stream, inside, 0);
    cudaGraphExec_t executable = end();
    api.cudaStreamSynchronize(side);
    EXPECT_EQ(read(to), (Floats{9, 9}));
    replay(executable);
    EXPECT_EQ(read(to), (Floats{0, 0}));
    EXPECT_TRUE(refused(api.cudaEventSynchronize(inside), cudaErrorCapturedEvent, "recorded in a capture"));

    cudaEvent_t outside = mark(side);
    begin();
    EXPECT_TRUE(refused(api.cudaStreamWaitEvent(stream, outside, 0), cudaErrorStreamCaptureIsolation, "this capture"));
    EXPECT_EQ(endWithNoGraph(), cudaErrorStreamCaptureInvalidated);
}

TEST_F(SimulatedCapture, AReplayMayNotMeetAnUploadOnAnotherStream)
{
    begin();
    add(from, to);
    cudaGraphExec_t executable = end();
    api.cudaMemcpyAsync(from.data, pinned(2), 8, cudaMemcpyHostToDevice, newStream());
    replay(executable);
    EXPECT_TRUE(violated("cudnnAddTensor: it touches memory that another stream writes"));
}

} // namespace
} // namespace netloom::test
