#include "simulator/checks/RuntimeFixture.h"

#include <cmath>
#include <thread>

namespace netloom::test {
namespace {

TEST_F(SimulatedRuntime, FillsTheWholeTable)
{
#define NL_EXPECT_FILLED(name) EXPECT_TRUE(api.name) << #name;
    NL_NVIDIA_CALLS(NL_EXPECT_FILLED)
#undef NL_EXPECT_FILLED
    std::array<char, 64> name{};
    api.cuDeviceGetName(name.data(), int(name.size()), 0);
    EXPECT_STREQ(name.data(), "Simulated GPU (not hardware)");
    EXPECT_STREQ(api.cudaGetErrorName(cudaErrorIllegalAddress), "cudaErrorIllegalAddress");
    int major = 0;
    failNext(Simulator::Fault::Sticky);
    EXPECT_EQ(api.cublasGetProperty(MAJOR_VERSION, &major), CUBLAS_STATUS_SUCCESS);
    EXPECT_EQ(major, CUBLAS_VER_MAJOR);
    EXPECT_THROW(Simulator(), std::logic_error);
}

TEST(SimulatedMachine, AnswersAsOneWithNoUsableGpuDoes)
{
    for (const auto& [machine, wanted] :
         {std::pair(Simulator::Machine{.driverVersion = 0}, cudaErrorInsufficientDriver),
          std::pair(Simulator::Machine{.driverVersion = CUDART_VERSION - 1000}, cudaErrorInsufficientDriver),
          std::pair(Simulator::Machine{.gpus = 0}, cudaErrorNoDevice)}) {
        const Simulator simulator(machine);
        int answer = -1;
        cudnnHandle_t handle = nullptr;
        EXPECT_EQ(simulator.table().cudaGetDeviceCount(&answer), wanted);
        EXPECT_EQ(answer, -1);
        EXPECT_EQ(simulator.table().cudaDriverGetVersion(&answer), cudaSuccess);
        EXPECT_EQ(answer, machine.driverVersion);
        EXPECT_EQ(simulator.table().cudnnCreate(&handle), CUDNN_STATUS_NOT_INITIALIZED);
    }
}

TEST(SimulatedMachine, CountsWhatADeviceMakesAndReleases)
{
    const Simulator simulator;
    const gpu::Nvidia table = simulator.table();
    {
        const gpu::Device device(table);
        EXPECT_GT(simulator.liveObjects(), 5);
        EXPECT_GT(simulator.usedBytes(), 0U);
    }
    EXPECT_EQ(simulator.liveObjects(), 0);
    EXPECT_EQ(simulator.usedBytes(), 0U);
    EXPECT_EQ(simulator.violations(), std::vector<std::string>());
}

TEST_F(SimulatedRuntime, NewMemoryIsAlignedUndefinedAndOutOfTheHostsReach)
{
    void* address = allocate(12);
    EXPECT_EQ(std::uintptr_t(address) % 256, 0U);
    EXPECT_TRUE(allNan(read(address, 3)));
    EXPECT_DEATH(*static_cast<volatile float*>(address) = 1, "");
}

TEST_F(SimulatedRuntime, ChecksEveryPointer)
{
    auto* device = static_cast<float*>(allocate(16));
    Floats host(8);
    EXPECT_TRUE(invalid(send(device + 1, host.data(), 4), "out of bounds"));
    EXPECT_TRUE(invalid(send(device - 1, host.data(), 1), "out of bounds"));
    EXPECT_TRUE(invalid(send(&host[4], host.data(), 1), "is a host pointer"));
    EXPECT_TRUE(invalid(send(device, device + 2, 1), "is a device pointer"));
    EXPECT_TRUE(invalid(send(device, pinned(2), 3), "its pinned buffer"));
    EXPECT_TRUE(invalid(api.cudaMemcpyAsync(device, device + 1, 8, cudaMemcpyDeviceToDevice, stream), "overlap"));
    EXPECT_EQ(api.cudaFree(device), cudaSuccess);
    allocate(16);
    EXPECT_TRUE(invalid(send(device, host.data(), 1), "was freed"));
    EXPECT_TRUE(invalid(api.cudaFree(device), "not a live allocation"));
    EXPECT_TRUE(invalid(api.cudaFreeHost(host.data()), "not a live allocation"));
}

TEST_F(SimulatedRuntime, RunsOutOfMemoryAndRecovers)
{
    simulator.setMemoryBytes(simulator.usedBytes() + 1024);
    const int before = simulator.allocations();
    void* address = nullptr;
    EXPECT_EQ(api.cudaMalloc(&address, 1025), cudaErrorMemoryAllocation);
    EXPECT_EQ(api.cudaMalloc(&address, 1024), cudaSuccess);
    EXPECT_EQ(simulator.allocations(), before + 1);
    EXPECT_EQ(api.cudaGetLastError(), cudaErrorMemoryAllocation);
    EXPECT_EQ(api.cudaGetLastError(), cudaSuccess);
}

TEST_F(SimulatedRuntime, NeverHandsOutAnAddressThatIsInUse)
{
    void* kept = upload({7});
    for (int turn = 0; turn < 100; ++turn) {
        void* large = allocate(std::size_t(7) << 30);
        ASSERT_EQ(api.cudaMemsetAsync(large, 0, std::size_t(7) << 30, stream), cudaSuccess);
        ASSERT_EQ(api.cudaFree(large), cudaSuccess);
    }
    EXPECT_EQ(read(kept, 1), Floats{7});
}

TEST_F(SimulatedRuntime, TouchesPinnedMemoryOnlyWhenTheHostWaits)
{
    float* host = pinned(3);
    void* device = allocate(4);
    cudaEvent_t event = nullptr;
    api.cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
    host[0] = 1;
    send(device, host, 1);
    fetch(host + 1, device, 1);
    api.cudaEventRecord(event, stream);
    fetch(host + 2, device, 1);
    host[0] = 2;
    EXPECT_TRUE(std::isnan(host[1]));
    EXPECT_EQ(simulator.waits(), 0);
    api.cudaEventSynchronize(event);
    EXPECT_EQ(host[1], 2);
    EXPECT_TRUE(std::isnan(host[2]));
    wait();
    EXPECT_EQ(host[2], 2);
    read(device, 1);
    api.cudaFree(device);
    EXPECT_EQ(simulator.waits(), 4);
}

TEST_F(SimulatedRuntime, KeepsArgumentsAndDescriptorsAsTheyWereAtTheCall)
{
    const Operand from = tensor({1, 2, 1, 1}, {1, 2}), to = tensor({1, 2, 1, 1});
    float alpha = 3;
    api.cudnnAddTensor(cudnn, &alpha, from.descriptor, from.data, &zero, to.descriptor, to.data);
    alpha = 0;
    api.cudnnDestroyTensorDescriptor(from.descriptor);
    EXPECT_EQ(read(to), (Floats{3, 6}));
    EXPECT_TRUE(badParam(add(from, to), "destroyed"));
    EXPECT_TRUE(badParam(api.cudnnDestroyTensorDescriptor(from.descriptor), "destroyed"));
}

TEST_F(SimulatedRuntime, RefusesDefaultStreamsAndDeadHandles)
{
    const Operand from = filled({1, 2, 1, 1}), to = tensor(from.sizes);
    EXPECT_TRUE(invalid(api.cudaMemsetAsync(to.data, 0, 4, nullptr), "default stream"));
    EXPECT_TRUE(invalid(api.cudaMemsetAsync(to.data, 0, 4, cudaStreamLegacy), "default stream"));
    api.cudnnDestroy(cudnn);
    EXPECT_TRUE(badParam(add(from, to), "cuDNN handle was destroyed"));
    api.cudnnCreate(&cudnn);
    EXPECT_TRUE(badParam(add(from, to), "no stream set"));
}

TEST_F(SimulatedRuntime, LaunchesOurKernelsOutOfOrder)
{
    const std::string name = gpu::kernels::kernelName<SwapOuterAxes>;
    EXPECT_TRUE(simulator.kernelsNeverLaunched().contains(name));
    for (const int count : {1, 2, 100, 20000}) {
        const Floats values = varied(count);
        void* copy = allocate(count * sizeof(float));
        ASSERT_EQ(launch(copy, upload(values), count), CUDA_SUCCESS);
        EXPECT_EQ(read(copy, count), values);
    }
    EXPECT_FALSE(simulator.kernelsNeverLaunched().contains(name));

    // Moving values down in place works only if the items run upwards.
    const Floats values = varied(100);
    auto* shared = static_cast<float*>(upload(values));
    launch(shared, shared + 1, 99);
    EXPECT_NE(read(shared, 99), Floats(values.begin() + 1, values.end()));
}

TEST_F(SimulatedRuntime, ChecksModulesAndLaunches)
{
    void* from = upload({1, 2});
    void* to = allocate(8);
    EXPECT_TRUE(refused(launch(to, from, 2, 48), CUDA_ERROR_INVALID_VALUE, "whole warps"));
    EXPECT_TRUE(refused(launch(to, from, 2, 2048), CUDA_ERROR_INVALID_VALUE, "too large"));
    CUmodule other = nullptr;
    CUfunction missing = nullptr;
    EXPECT_TRUE(refused(api.cuModuleLoadData(&other, "some text"), CUDA_ERROR_INVALID_IMAGE, "fatbin"));
    EXPECT_TRUE(refused(api.cuModuleGetFunction(&missing, module, "absent"), CUDA_ERROR_NOT_FOUND, "absent"));
    std::thread([&] { EXPECT_TRUE(refused(launch(to, from, 2), CUDA_ERROR_INVALID_CONTEXT, "thread")); }).join();
    api.cuModuleUnload(module);
    EXPECT_TRUE(refused(launch(to, from, 2), CUDA_ERROR_INVALID_VALUE, "function was destroyed"));
}

TEST_F(SimulatedRuntime, AStrayAccessInAKernelPoisonsTheContext)
{
    EXPECT_EQ(launch(allocate(8), upload({1, 2, 3}), 3), CUDA_SUCCESS);
    EXPECT_TRUE(refused(wait(), cudaErrorIllegalAddress, "netloomSwapOuterAxes: an address is out of bounds"));
    EXPECT_EQ(wait(), cudaErrorIllegalAddress);
}

TEST_F(SimulatedRuntime, MultipliesColumnMajorMatrices)
{
    void* b = upload({1, 0, 2, 0, 3, 1});
    void* c = allocate(16);
    multiply(upload({1, 4, 2, 5, 3, 6}), b, c);
    EXPECT_EQ(read(c, 4), (Floats{7, 16, 9, 21}));
    multiply(upload({1, 4, NAN, 2, 5, NAN, 3, 6}), b, c, 3, &one);
    EXPECT_EQ(read(c, 4), (Floats{14, 32, 18, 42}));

    void* both = allocate(32);
    api.cublasGemmStridedBatchedEx(cublas, CUBLAS_OP_T, CUBLAS_OP_T, 2, 2, 3, &one,
                                   upload({1, 2, 3, 4, 5, 6, -1, -2, -3, 0, 0, 0}), CUDA_R_32F, 3, 6,
                                   upload({1, 0, 0, 3, 2, 1}), CUDA_R_32F, 2, 0, &zero, both, CUDA_R_32F, 2, 4, 2,
                                   CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
    EXPECT_EQ(read(both, 8), (Floats{7, 16, 9, 21, -7, 0, -9, 0}));
}

TEST_F(SimulatedRuntime, MultipliesInTf32OnlyWhenAsked)
{
    const float fine = 1 + 0x1p-10F + 0x1p-12F;
    void* a = upload(Floats(6, fine));
    void* b = upload({1, 0, 0, 1, 0, 0});
    void* c = allocate(16);
    multiply(a, b, c);
    EXPECT_EQ(read(c, 1), Floats{fine});
    multiply(a, b, c, 2, &zero, CUBLAS_COMPUTE_32F_FAST_TF32);
    EXPECT_EQ(read(c, 1), Floats{1 + 0x1p-10F});
}

TEST_F(SimulatedRuntime, ChecksMatrixProducts)
{
    void* a = upload(varied(6));
    void* c = allocate(16);
    constexpr cublasStatus_t wrong = CUBLAS_STATUS_INVALID_VALUE;
    EXPECT_TRUE(refused(multiply(a, a, c, 1), wrong, "leading dimension"));
    EXPECT_TRUE(refused(multiply(a, a, c, 3), wrong, "A is out of bounds"));
    EXPECT_TRUE(refused(multiply(a, a, a), wrong, "C overlaps"));
    EXPECT_TRUE(refused(multiply(a, a, c, 2, a), wrong, "beta is a device pointer"));
    EXPECT_TRUE(refused(api.cublasSetWorkspace_v2(cublas, static_cast<float*>(a) + 1, 4), wrong, "misaligned"));
    api.cublasSetStream_v2(cublas, stream);
    EXPECT_TRUE(refused(multiply(a, a, c), wrong, "no workspace"));
}

} // namespace
} // namespace netloom::test
