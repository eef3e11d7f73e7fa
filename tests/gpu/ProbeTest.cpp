#include "gpu/Probe.h"
#include "devices/Plugins.h"
#include "support/Support.h"

namespace netloom::test {
namespace {

/// What the stand-in for NVIDIA's libraries answers. It starts as a machine on which everything works.
struct Machine {
    int driver = CUDART_VERSION;
    cudaError_t status = cudaSuccess;
    int major = 8;
    std::size_t cudnn = 91900;
    cudnnStatus_t handle = CUDNN_STATUS_SUCCESS;
    std::string cudnnFailure;
} machine;

std::string reasonOn(const Machine& answers)
{
    machine = answers;
    const auto give = [](int* result, int value) {
        *result = value;
        return cudaSuccess;
    };
    using Give = decltype(give);
    const gpu::Nvidia nvidia{
        .cudnn = {.failure = machine.cudnnFailure},
        .cudaRuntimeGetVersion = [](int* version) { return Give()(version, CUDART_VERSION); },
        .cudaDriverGetVersion = [](int* version) { return Give()(version, machine.driver); },
        .cudaGetDeviceCount =
            [](int* count) { return machine.status == cudaSuccess ? Give()(count, 1) : machine.status; },
        .cudaDeviceGetAttribute =
            [](int* value, cudaDeviceAttr attribute, int) {
                return Give()(value, attribute == cudaDevAttrComputeCapabilityMajor ? machine.major : 0);
            },
        .cudaGetErrorString = [](cudaError_t) { return "unknown error"; },
        .cudnnGetVersion = [] { return machine.cudnn; },
        .cudnnGetErrorString = [](cudnnStatus_t) { return "CUDNN_STATUS_NOT_INITIALIZED"; },
        .cudnnCreate = [](cudnnHandle_t*) { return machine.handle; },
        .cudnnDestroy = [](cudnnHandle_t) { return CUDNN_STATUS_SUCCESS; }};
    const Probe probe = gpu::probeMachine(nvidia);
    EXPECT_EQ(probe.cure.empty(), probe.reason.empty());
    return probe.reason.english();
}

} // namespace

TEST(Probe, TellsEachObstacleApartOnAStandIn)
{
    EXPECT_EQ(reasonOn({}), "");
    EXPECT_EQ(reasonOn({.driver = 0, .status = cudaErrorInsufficientDriver}), "No NVIDIA driver found.");
    EXPECT_EQ(reasonOn({.status = cudaErrorStubLibrary}), "No NVIDIA driver found.");
    EXPECT_TRUE(
        contains(reasonOn({.driver = 11040, .status = cudaErrorInsufficientDriver}), "too old: it serves CUDA 11.4"));
    EXPECT_TRUE(contains(reasonOn({.status = cudaErrorNoDevice}), "finds no GPU"));
    EXPECT_TRUE(contains(reasonOn({.status = cudaErrorUnknown}), "unknown error"));
    EXPECT_TRUE(contains(reasonOn({.major = 6}), "compute capability is 6.0"));
    EXPECT_TRUE(contains(reasonOn({.cudnnFailure = "no such file"}), "cuDNN could not be loaded"));
    EXPECT_TRUE(contains(reasonOn({.cudnn = 8907}), "cuDNN 8.9.7 is the wrong version"));
    EXPECT_TRUE(contains(reasonOn({.handle = CUDNN_STATUS_NOT_INITIALIZED}), "NOT_INITIALIZED"));
}

TEST(Probe, ThePluginLoadsTheRealLibraries)
{
    const LoadedPlugin loaded = loadPlugin(pluginPath("gpu"));
    ASSERT_TRUE(loaded.plugin) << loaded.failure.english();
    std::string details;
    for (const Message& detail : loaded.plugin->probe().details)
        details += detail.english();
    EXPECT_TRUE(contains(details, "libcudart.so"));
    EXPECT_TRUE(contains(details, "cuDNN " + std::to_string(CUDNN_MAJOR) + "."));
}

TEST(Probe, APluginOfAnotherBuildIsRefused)
{
    EXPECT_TRUE(contains(loadPlugin(pluginPath("gpu"), "other").failure.english(), "another build"));
    EXPECT_TRUE(contains(loadPlugin(pluginPath("absent")).failure.english(), "could not be loaded"));
}

} // namespace netloom::test
