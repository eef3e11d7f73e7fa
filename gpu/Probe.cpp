#include "gpu/Probe.h"

#include "base/Text.h"
#include "gpu/Calls.h"

#include <array>

namespace netloom::gpu {
namespace {

/// Turing, as major × 10 + minor.
constexpr int oldestArchitecture = 75;
constexpr std::size_t wantedCudnn = 9;

struct Obstacle {
    Message reason;
    Message cure;
};

Message librariesCure()
{
    return NL_TR("Gpu", "Activate a Python environment that has PyTorch for CUDA 12 or 13, or install CUDA and cuDNN 9 "
                        "and add their folders to LD_LIBRARY_PATH.");
}

Obstacle noDriver()
{
    return {.reason = NL_TR("Gpu", "No NVIDIA driver found."),
            .cure = NL_TR("Gpu", "If this machine has an NVIDIA GPU, install NVIDIA's driver for it.")};
}

std::string cudaVersionText(int version)
{
    return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

std::string versionInName(const std::string& path)
{
    constexpr std::string_view suffix = ".so.";
    const std::size_t at = path.rfind(suffix);
    return at == std::string::npos ? "?" : path.substr(at + suffix.size());
}

/// cuDNN 9 gave the major version another digit of room.
std::size_t cudnnMajor(std::size_t version)
{
    return version / (version >= 90000 ? 10000 : 1000);
}

std::string cudnnVersionText(std::size_t version)
{
    const std::size_t rest = version % (version >= 90000 ? 10000 : 1000);
    return std::to_string(cudnnMajor(version)) + "." + std::to_string(rest / 100) + "." + std::to_string(rest % 100);
}

std::optional<Obstacle> checkCard(const Nvidia& nvidia, std::vector<Message>& details)
{
    int major = 0;
    int minor = 0;
    nvidia.cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
    nvidia.cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, 0);
    const std::string capability = std::to_string(major) + "." + std::to_string(minor);
    if (major * 10 + minor < oldestArchitecture)
        return Obstacle{.reason = NL_TR("Gpu", "The GPU is too old: its compute capability is {capability}.")
                                      .with("capability", capability),
                        .cure = NL_TR("Gpu", "Netloom needs compute capability 7.5 (Turing) or newer.")};
    CUdevice device = 0;
    std::array<char, 256> name{"GPU"};
    if (nvidia.cuDeviceGet(&device, 0) == CUDA_SUCCESS)
        nvidia.cuDeviceGetName(name.data(), int(name.size() - 1), device);
    details.push_back(NL_TR("Gpu", "{card}, of compute capability {capability}.")
                          .with("card", name.data())
                          .with("capability", capability));
    return std::nullopt;
}

Obstacle oldDriver(int driver, int wanted)
{
    return {
        .reason = NL_TR("Gpu", "The NVIDIA driver is too old: it serves CUDA {driver}, not {runtime}.")
                      .with("driver", cudaVersionText(driver))
                      .with("runtime", cudaVersionText(wanted)),
        .cure =
            wanted >= 13000
                ? NL_TR(
                      "Gpu",
                      "Update the driver to 580 or newer, or build with a CUDA 12 toolkit and run with its libraries.")
                : NL_TR("Gpu", "Update the driver to 525 or newer.")};
}

std::optional<Obstacle> checkDevice(const Nvidia& nvidia, std::vector<Message>& details)
{
    if (!nvidia.runtime.failure.empty()) {
        const Message reason =
            NL_TR("Gpu", "The CUDA runtime could not be loaded: {cause}.").with("cause", nvidia.runtime.failure);
        if (nvidia.driver.failure.empty() || !nvidia.driver.path.empty())
            return Obstacle{.reason = reason, .cure = librariesCure()};
        details.push_back(reason);
        return noDriver();
    }
    // With no driver a runtime may not even tell its own version, and the file's name has to do.
    int runtime = 0;
    const bool told = nvidia.cudaRuntimeGetVersion(&runtime) == cudaSuccess && runtime != 0;
    details.push_back(NL_TR("Gpu", "CUDA runtime {version}, from {path}.")
                          .with("version", told ? cudaVersionText(runtime) : versionInName(nvidia.runtime.path))
                          .with("path", nvidia.runtime.path));

    int driver = 0;
    int count = 0;
    nvidia.cudaDriverGetVersion(&driver);
    const cudaError_t status = nvidia.cudaGetDeviceCount(&count);
    if (status == cudaErrorStubLibrary || (status != cudaSuccess && driver == 0))
        return noDriver();
    details.push_back(NL_TR("Gpu", "The driver for CUDA {version}, from {path}.")
                          .with("version", cudaVersionText(driver))
                          .with("path", nvidia.driver.path));
    // Libraries of an older CUDA may be content with the driver, but it must also load our kernels.
    if (driver / 1000 < CUDART_VERSION / 1000)
        return oldDriver(driver, CUDART_VERSION);
    if (status == cudaErrorInsufficientDriver)
        return oldDriver(driver, told ? runtime : (driver / 1000 + 1) * 1000);
    if (status == cudaErrorNoDevice || (status == cudaSuccess && count == 0))
        return Obstacle{.reason = NL_TR("Gpu", "The NVIDIA driver finds no GPU."),
                        .cure = NL_TR("Gpu", "Check nvidia-smi and CUDA_VISIBLE_DEVICES.")};
    if (status != cudaSuccess)
        return Obstacle{
            .reason = NL_TR("Gpu", "CUDA could not start: {cause}.").with("cause", nvidia.cudaGetErrorString(status)),
            .cure = NL_TR("Gpu", "Check nvidia-smi. After a driver update, restart the machine.")};

    if (!nvidia.driver.failure.empty())
        return Obstacle{
            .reason =
                NL_TR("Gpu", "The NVIDIA driver could not be loaded: {cause}.").with("cause", nvidia.driver.failure),
            .cure = NL_TR("Gpu", "Update the driver, or build with an older CUDA toolkit.")};
    return checkCard(nvidia, details);
}

std::optional<Obstacle> checkCudnnLibrary(const Nvidia& nvidia, std::vector<Message>& details)
{
    Obstacle unusable{.reason = NL_TR("Gpu", "cuDNN could not be loaded: {cause}.").with("cause", nvidia.cudnn.failure),
                      .cure = librariesCure()};
    // Another version lacks functions too, but its number says more than their names would.
    if (!nvidia.cudnnGetVersion)
        return unusable;
    const std::size_t version = nvidia.cudnnGetVersion();
    details.push_back(NL_TR("Gpu", "cuDNN {version}, from {path}.")
                          .with("version", cudnnVersionText(version))
                          .with("path", nvidia.cudnn.path));
    if (cudnnMajor(version) != wantedCudnn)
        return Obstacle{
            .reason = NL_TR("Gpu", "cuDNN {version} is the wrong version.").with("version", cudnnVersionText(version)),
            .cure = NL_TR("Gpu", "Install cuDNN 9 in its place, or put that one's folder first in LD_LIBRARY_PATH.")};
    return nvidia.cudnn.failure.empty() ? std::nullopt : std::optional(unusable);
}

std::optional<Obstacle> checkCublasLibrary(const Nvidia& nvidia, std::vector<Message>& details)
{
    if (!nvidia.cublas.failure.empty())
        return Obstacle{.reason =
                            NL_TR("Gpu", "cuBLAS could not be loaded: {cause}.").with("cause", nvidia.cublas.failure),
                        .cure = librariesCure()};
    std::string version;
    for (const libraryPropertyType part : {MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL}) {
        int number = 0;
        nvidia.cublasGetProperty(part, &number);
        version += (version.empty() ? "" : ".") + std::to_string(number);
    }
    details.push_back(
        NL_TR("Gpu", "cuBLAS {version}, from {path}.").with("version", version).with("path", nvidia.cublas.path));
    return std::nullopt;
}

std::optional<Obstacle> checkStart(const Nvidia& nvidia, std::vector<Message>& details)
{
    std::size_t free = 0;
    std::size_t total = 0;
    const cudaError_t error = nvidia.cudaMemGetInfo(&free, &total);
    if (poisonsContext(error))
        return Obstacle{.reason = NL_TR("Gpu", "An earlier fault has left the GPU unusable to this process: {cause}.")
                                      .with("cause", nvidia.cudaGetErrorString(error)),
                        .cure = NL_TR("Gpu", "Start Netloom again.")};
    if (error == cudaSuccess)
        details.push_back(NL_TR("Gpu", "{free} of its {total} are free.")
                              .with("free", byteCount(double(free)))
                              .with("total", byteCount(double(total))));

    cudnnHandle_t handle = nullptr;
    if (const cudnnStatus_t status = nvidia.cudnnCreate(&handle); status != CUDNN_STATUS_SUCCESS)
        return Obstacle{
            .reason =
                NL_TR("Gpu", "cuDNN could not start: {status}.").with("status", nvidia.cudnnGetErrorString(status)),
            .cure =
                NL_TR("Gpu", "Check that cuDNN was built for this CUDA version, and that the GPU has free memory.")};
    nvidia.cudnnDestroy(handle);
    return std::nullopt;
}

} // namespace

Probe probeWithoutDriver()
{
    const Obstacle obstacle = noDriver();
    return {.reason = obstacle.reason, .cure = obstacle.cure};
}

Probe probeMachine(const Nvidia& nvidia)
{
    Probe probe;
    std::optional<Obstacle> obstacle = checkDevice(nvidia, probe.details);
    for (const auto check : {checkCudnnLibrary, checkCublasLibrary}) {
        const std::optional<Obstacle> found = check(nvidia, probe.details);
        // Whoever mends the first obstacle should know of the others.
        if (found && obstacle)
            probe.details.push_back(found->reason);
        else if (found)
            obstacle = found;
    }
    if (!obstacle) {
        obstacle = checkStart(nvidia, probe.details);
        probe.failedToStart = obstacle.has_value();
    }
    if (obstacle) {
        probe.reason = obstacle->reason;
        probe.cure = obstacle->cure;
    }
    return probe;
}

} // namespace netloom::gpu
