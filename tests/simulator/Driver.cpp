#include "simulator/Entries.h"
#include "simulator/Kernels.h"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace netloom::test::simulator {
namespace {

using Kind = Object::Kind;

CUresult errorName(CUresult result, const char** name)
{
#define NL_NAMED(code) std::pair(code, #code)
    static const std::map<CUresult, const char*> names{
        NL_NAMED(CUDA_SUCCESS),
        NL_NAMED(CUDA_ERROR_INVALID_VALUE),
        NL_NAMED(CUDA_ERROR_OUT_OF_MEMORY),
        NL_NAMED(CUDA_ERROR_NOT_INITIALIZED),
        NL_NAMED(CUDA_ERROR_NO_DEVICE),
        NL_NAMED(CUDA_ERROR_INVALID_IMAGE),
        NL_NAMED(CUDA_ERROR_INVALID_CONTEXT),
        NL_NAMED(CUDA_ERROR_NOT_FOUND),
        NL_NAMED(CUDA_ERROR_ILLEGAL_ADDRESS),
        NL_NAMED(CUDA_ERROR_NOT_SUPPORTED),
        NL_NAMED(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED),
        NL_NAMED(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED),
        NL_NAMED(CUDA_ERROR_UNKNOWN),
    };
#undef NL_NAMED
    const auto found = names.find(result);
    *name = found == names.end() ? nullptr : found->second;
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

void getDevice(CUdevice* device, int ordinal)
{
    state().memory.requireHost("the place for the device", device);
    require(ordinal >= 0 && ordinal < state().machine.gpus, "there is no such device");
    *device = ordinal;
}

void deviceName(char* name, int room, CUdevice device)
{
    state().memory.requireHost("the place for the name", name);
    require(room > 0, "there is no room for the name");
    require(device >= 0 && device < state().machine.gpus, "there is no such device");
    std::snprintf(name, std::size_t(room), "%s", "Simulated GPU (not hardware)");
}

void loadModule(CUmodule* module, const void* image)
{
    constexpr std::uint32_t fatbinMagic = 0xBA55ED50;
    state().memory.requireHost("the image", image);
    require(std::memcmp(image, &fatbinMagic, sizeof(fatbinMagic)) == 0, "the image is not a fatbin", Outcome::BadImage);
    state().create(module, Kind::Module);
}

void unloadModule(CUmodule module)
{
    state().destroy(module, Kind::Module);
    std::erase_if(state().objects, [&](const auto& entry) { return entry.second->module == module; });
}

void findFunction(CUfunction* function, CUmodule module, const char* name)
{
    state().object(module, Kind::Module);
    state().memory.requireHost("the place for the function", static_cast<const void*>(function));
    state().memory.requireHost("the name", name);
    const auto found = allKernels().find(name);
    require(found != allKernels().end(), name, "is not a kernel of the module", Outcome::UnknownName);
    state().create(function, Kind::Function);
    Object& object = state().object(*function, Kind::Function);
    object.module = module;
    object.kernel = &found->second;
}

Work launch(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX, unsigned blockY,
            unsigned blockZ, unsigned sharedBytes, CUstream stream, void** parameters, void** extra)
{
    constexpr unsigned warp = 32;
    constexpr unsigned mostThreads = 1024;
    constexpr unsigned mostSharedBytes = 48 << 10;
    constexpr std::size_t mostParameterBytes = 4096;
    const Kernel& kernel = *state().object(function, Kind::Function).kernel;
    require(gridX >= 1 && gridX <= unsigned(INT32_MAX), "the grid is empty or too large");
    require(blockX >= 1 && blockX <= mostThreads, "the block is empty or too large");
    require(blockX % warp == 0, "the block is not whole warps");
    require(gridY == 1 && gridZ == 1 && blockY == 1 && blockZ == 1, "our kernels share out items along x alone");
    require(sharedBytes <= mostSharedBytes, "too much shared memory is asked for");
    require(kernel.bodyBytes + sizeof(std::int64_t) <= mostParameterBytes, kernel.name, "has over 4 KB of parameters");
    require(!extra, "the parameters are given through `extra`");
    state().memory.requireHost("the list of parameters", static_cast<const void*>(parameters));
    state().memory.requireHost("the body", parameters[0]);
    state().memory.requireHost("the number of items", parameters[1]);
    const std::int64_t count = *static_cast<const std::int64_t*>(parameters[1]);
    require(count >= 0, "the number of items is negative");
    const Kernel::Launch bound = kernel.bind(parameters[0]);
    return {.stream = state().checkedStream(stream),
            .run = [=] { bound(count); },
            .spoil = [=] { spoilWhatChanges(bound, count); },
            .accepted = [name = kernel.name] { state().launchedKernels.insert(name); },
            .name = kernel.name};
}

} // namespace

std::set<std::string> kernelNames()
{
    std::set<std::string> names;
    for (const auto& entry : allKernels())
        names.emplace(entry.first);
    return names;
}

void addDriver(gpu::Nvidia& table)
{
    table.cuGetErrorName = errorName;
    NL_SERVE_AS(Inquiry, cuDeviceGet, getDevice);
    NL_SERVE_AS(Inquiry, cuDeviceGetName, deviceName);
    NL_SERVE_AS(InContext, cuModuleLoadData, loadModule);
    NL_SERVE_AS(InContext, cuModuleGetFunction, findFunction);
    NL_SERVE_AS(InContext, cuLaunchKernel, launch);
    NL_SERVE_AS(Release, cuModuleUnload, unloadModule);
}

} // namespace netloom::test::simulator
