#include "gpu/Probe.h"
#include "devices/Plugins.h"
#include "gpu/Device.h"
#include "gpu/loader/Load.h"
#include "simulator/Simulator.h"
#include "support/Support.h"

#include <dlfcn.h>

#include <cstring>

namespace netloom::test {
namespace {

using Injected = Simulator::Fault;
using Change = std::function<void(Simulator&, gpu::Nvidia&)>;

/// The reason and the cure.
std::string adviceOn(const Simulator::Machine& machine, const Change& change = [](auto&, auto&) {})
{
    Simulator simulator(machine);
    gpu::Nvidia nvidia = simulator.table();
    change(simulator, nvidia);
    const Probe probe = gpu::probeMachine(nvidia);
    EXPECT_EQ(probe.cure.empty(), probe.reason.empty());
    return probe.reason.empty() ? "" : probe.reason.english() + " " + probe.cure.english();
}

Change failing(const std::string& name, Injected fault)
{
    return [=](Simulator& simulator, gpu::Nvidia&) {
        simulator.inject = [=](std::string_view call) { return call == name ? fault : Injected::None; };
    };
}

} // namespace

TEST(Probe, TellsEachObstacleApartOnTheSimulator)
{
    const std::string noDriver =
        "No NVIDIA driver found. If this machine has an NVIDIA GPU, install NVIDIA's driver for it.";
    EXPECT_EQ(adviceOn({}), "");
    EXPECT_EQ(adviceOn({.architecture = 75}), "");
    EXPECT_EQ(adviceOn({.driverVersion = 0}), noDriver);
    EXPECT_EQ(adviceOn({},
                       [](auto&, gpu::Nvidia& nvidia) {
                           nvidia.cudaGetDeviceCount = [](int*) { return cudaErrorStubLibrary; };
                       }),
              noDriver);
    EXPECT_TRUE(contains(adviceOn({.driverVersion = 11040}), "too old: it serves CUDA 11.4"));
    const auto nothingInstalled = [](auto&, gpu::Nvidia& nvidia) {
        nvidia.driver = nvidia.runtime = {.failure = "no such file"};
    };
    EXPECT_EQ(adviceOn({}, nothingInstalled), noDriver);
    EXPECT_TRUE(contains(adviceOn({.gpus = 0}), "finds no GPU. Check nvidia-smi"));
    EXPECT_TRUE(
        contains(adviceOn({.architecture = 61}), "compute capability is 6.1. Netloom needs compute capability 7.5"));
    EXPECT_TRUE(contains(adviceOn({}, failing("cudaGetDeviceCount", Injected::Failure)), "CUDA could not start"));
    EXPECT_TRUE(contains(adviceOn({}, failing("cudnnCreate", Injected::Failure)), "cuDNN could not start"));
    EXPECT_TRUE(contains(adviceOn({}, failing("cudaMemGetInfo", Injected::Sticky)), "Start Netloom again."));
    EXPECT_TRUE(contains(adviceOn({}, [](auto&, gpu::Nvidia& nvidia) { nvidia.cublas.failure = "no such file"; }),
                         "cuBLAS could not be loaded"));

    const auto noCudnn = [](auto&, gpu::Nvidia& nvidia) {
        nvidia.cudnn.failure = "no such file";
        nvidia.cudnnGetVersion = nullptr;
    };
    EXPECT_TRUE(
        contains(adviceOn({}, noCudnn), "cuDNN could not be loaded: no such file. Activate a Python environment"));
    const auto oldCudnn = [](auto&, gpu::Nvidia& nvidia) {
        nvidia.cudnn.failure = "it lacks cudnnGetLastErrorString";
        nvidia.cudnnGetVersion = []() -> std::size_t { return 8907; };
    };
    EXPECT_TRUE(contains(adviceOn({}, oldCudnn), "cuDNN 8.9.7 is the wrong version. Install cuDNN 9 in its place"));
}

TEST(Probe, TheRealLibrariesHaveEveryFunctionOfTheTable)
{
    const gpu::Nvidia nvidia =
        gpu::loadNvidia(gpu::placesOfThisMachine(gpu::toolkitOfThisBuild()), gpu::Wanted::Everything);
    EXPECT_EQ(nvidia.runtime.failure, "");
    EXPECT_EQ(nvidia.cudnn.failure, "");
    EXPECT_EQ(nvidia.cublas.failure, "");
    // The toolkit's stub exports what a driver does.
#define NL_EXPECT_EXPORTED(name) EXPECT_TRUE(dlsym(library, #name)) << #name;
    void* library = dlopen(NETLOOM_DRIVER_STUB, RTLD_LAZY);
    if (!library)
        GTEST_SKIP() << "The toolkit has no stub of the driver.";
    NL_DRIVER_CALLS(NL_EXPECT_EXPORTED)
    dlclose(library);
#undef NL_EXPECT_EXPORTED
}

TEST(Probe, TheKernelsAreBuiltForTuringOnwardsWithPtx)
{
    // A fat binary is a header of 16 bytes, then entries that each start with their kind, sizes and architecture.
    const std::span image = gpu::kernelImage();
    const auto read = [&]<class Number>(Number number, std::size_t offset) {
        std::memcpy(&number, &image[offset], sizeof number);
        return number;
    };
    constexpr std::uint16_t ptx = 1;
    std::set<std::string> targets;
    for (std::size_t at = 16; at < image.size(); at += read(std::uint32_t(), at + 4) + read(std::uint64_t(), at + 8))
        targets.insert((read(std::uint16_t(), at) == ptx ? "compute_" : "sm_") +
                       std::to_string(read(std::uint32_t(), at + 28)));
    for (const char* target : {"compute_75", "sm_75", "sm_80", "sm_90"})
        EXPECT_TRUE(targets.contains(target)) << target;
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
    EXPECT_TRUE(contains(details, "cuBLAS 1"));
}

TEST(Probe, APluginOfAnotherBuildIsRefused)
{
    EXPECT_TRUE(contains(loadPlugin(pluginPath("gpu"), "other").failure.english(), "another build"));
    EXPECT_TRUE(contains(loadPlugin(pluginPath("absent")).failure.english(), "could not be loaded"));
}

} // namespace netloom::test
