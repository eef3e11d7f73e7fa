#include "simulator/Environment.h"
#include "simulator/checks/RuntimeFixture.h"

#include <cmath>

namespace netloom::test {
namespace {

using Fault = Simulator::Fault;

/// One call of each library, each writing four values that are not there yet.
class SimulatedFaults : public SimulatedRuntime {
protected:
    SimulatedFaults() : m_from(filled({1, 6, 1, 1})), m_four(filled({1, 4, 1, 1})), m_to(tensor({1, 4, 1, 1}))
    {
        launch(m_to.data, m_from.data, 4);
    }

    /// The statuses are the runtime's, the driver's, cuBLAS's and cuDNN's.
    void expectOfEach(Fault fault, const std::array<int, 4>& statuses, cudaError_t waited, bool spoilt)
    {
        const std::array<std::function<int()>, 4> calls{
            [&] { return api.cudaMemcpyAsync(m_to.data, m_from.data, 16, cudaMemcpyDeviceToDevice, stream); },
            [&] { return launch(m_to.data, m_from.data, 4); },
            [&] { return multiply(m_from.data, m_from.data, m_to.data); }, [&] { return add(m_four, m_to); }};
        for (std::size_t library = 0; library < calls.size(); ++library) {
            SCOPED_TRACE(library);
            write(m_to.data, Floats(4, 9));
            failNext(fault);
            EXPECT_EQ(calls[library](), statuses[library]);
            EXPECT_EQ(wait(), waited);
            EXPECT_EQ(wait(), cudaSuccess);
            EXPECT_TRUE(spoilt ? allNan(read(m_to)) : read(m_to) == Floats(4, 9));
        }
        EXPECT_EQ(read(m_from), varied(6));
    }

    Operand m_from;
    Operand m_four;
    Operand m_to;
};

TEST_F(SimulatedFaults, ARefusalDoesNothing)
{
    expectOfEach(
        Fault::Refusal,
        {cudaErrorNotSupported, CUDA_ERROR_NOT_SUPPORTED, CUBLAS_STATUS_NOT_SUPPORTED, CUDNN_STATUS_NOT_SUPPORTED},
        cudaSuccess, false);
}

TEST_F(SimulatedFaults, NoMemoryDoesNothing)
{
    expectOfEach(Fault::OutOfMemory,
                 {cudaErrorMemoryAllocation, CUDA_ERROR_OUT_OF_MEMORY, CUBLAS_STATUS_ALLOC_FAILED,
                  CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED},
                 cudaSuccess, false);
}

TEST_F(SimulatedFaults, AFailureLeavesNan)
{
    expectOfEach(Fault::Failure,
                 {cudaErrorUnknown, CUDA_ERROR_UNKNOWN, CUBLAS_STATUS_EXECUTION_FAILED, CUDNN_STATUS_EXECUTION_FAILED},
                 cudaSuccess, true);
}

TEST_F(SimulatedFaults, ADeferredFailureIsToldOnceByTheNextWait)
{
    expectOfEach(Fault::Deferred, {0, 0, 0, 0}, cudaErrorUnknown, true);
    const int before = simulator.liveObjects();
    void* address = nullptr;
    failNext(Fault::Deferred);
    EXPECT_EQ(api.cudaMalloc(&address, 4), cudaErrorUnknown);
    EXPECT_EQ(simulator.liveObjects(), before);
}

TEST_F(SimulatedFaults, AStickyErrorDropsWorkAndFailsEverythingButStillReleases)
{
    float* host = pinned(1);
    fetch(host, m_from.data, 1);
    failNext(Fault::Sticky);
    EXPECT_EQ(add(m_four, m_to), CUDNN_STATUS_EXECUTION_FAILED);
    EXPECT_EQ(wait(), cudaErrorIllegalAddress);
    EXPECT_EQ(api.cudaGetLastError(), cudaErrorIllegalAddress);
    EXPECT_EQ(api.cudaGetLastError(), cudaErrorIllegalAddress);
    EXPECT_EQ(fetch(host, m_from.data, 1), cudaErrorIllegalAddress);
    EXPECT_EQ(launch(m_to.data, m_from.data, 4), CUDA_ERROR_ILLEGAL_ADDRESS);
    EXPECT_EQ(multiply(m_from.data, m_from.data, m_to.data), CUBLAS_STATUS_EXECUTION_FAILED);
    const int before = simulator.liveObjects();
    EXPECT_EQ(api.cudaFree(m_to.data), cudaErrorIllegalAddress);
    EXPECT_EQ(api.cudnnDestroy(cudnn), CUDNN_STATUS_EXECUTION_FAILED);
    EXPECT_EQ(simulator.liveObjects(), before - 2);
    EXPECT_TRUE(std::isnan(*host));
}

TEST_F(SimulatedFaults, ADeferredStickyErrorStrikesWhenItsWorkIsReached)
{
    float* host = pinned(2);
    fetch(host, m_from.data, 1);
    failNext(Fault::DeferredSticky);
    EXPECT_EQ(add(m_four, m_to), CUDNN_STATUS_SUCCESS);
    EXPECT_EQ(fetch(host + 1, m_from.data, 1), cudaSuccess);
    EXPECT_EQ(wait(), cudaErrorIllegalAddress);
    EXPECT_EQ(host[0], varied(1)[0]);
    EXPECT_TRUE(std::isnan(host[1]));
    EXPECT_EQ(add(m_four, m_to), CUDNN_STATUS_EXECUTION_FAILED);
}

TEST_F(SimulatedFaults, OnlyCallsThatCanFailAreListed)
{
    simulator.clearCalls();
    add(m_four, tensor(m_four.sizes));
    api.cudaGetLastError();
    api.cudaFree(m_to.data);
    EXPECT_EQ(simulator.calls(), (std::vector<std::string>{"cudaMalloc", "cudnnAddTensor"}));
}

TEST(SimulatorSettings, ScheduleFaultsByCallAndTurn)
{
    FaultSchedule schedule("cudnnRNNForward:failure:2+,cudaMalloc:out-of-memory:2");
    for (const auto& [recurrent, allocation] :
         {std::pair(Fault::None, Fault::None), std::pair(Fault::Failure, Fault::OutOfMemory),
          std::pair(Fault::Failure, Fault::None)}) {
        EXPECT_EQ(schedule("cudnnRNNForward"), recurrent);
        EXPECT_EQ(schedule("cuLaunchKernel"), Fault::None);
        EXPECT_EQ(schedule("cudaMalloc"), allocation);
    }
    EXPECT_EQ(machineWithMegabytes("3").memoryBytes, 3U << 20);
}

TEST(SimulatorSettings, RefuseMistakes)
{
    for (const char* text : {"cudaMaloc:failure:1", "cudaMalloc:crash:1", "cudaMalloc:failure", "cudaMalloc:failure:0",
                             "cudaMalloc:failure:1x", "cudaFree:failure:1"})
        EXPECT_THROW(FaultSchedule{text}, std::invalid_argument) << text;
    EXPECT_THROW(machineWithMegabytes("-1"), std::invalid_argument);
}

} // namespace
} // namespace netloom::test
