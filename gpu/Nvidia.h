#pragma once

#include <cuda_runtime_api.h>
#include <cudnn.h>

#include <string>

namespace netloom::gpu {

/// The only way to NVIDIA's libraries, so that a test can stand in for them. A library's entries may only be called if
/// it has no `failure`.
struct Nvidia {
    struct Library {
        /// Where it was found.
        std::string path;
        /// What the loader said, if it was not.
        std::string failure;
    };

    Library runtime;
    decltype(&::cudaRuntimeGetVersion) cudaRuntimeGetVersion = nullptr;
    decltype(&::cudaDriverGetVersion) cudaDriverGetVersion = nullptr;
    decltype(&::cudaGetDeviceCount) cudaGetDeviceCount = nullptr;
    decltype(&::cudaDeviceGetAttribute) cudaDeviceGetAttribute = nullptr;
    decltype(&::cudaGetErrorString) cudaGetErrorString = nullptr;

    Library cudnn;
    decltype(&::cudnnGetVersion) cudnnGetVersion = nullptr;
    decltype(&::cudnnCreate) cudnnCreate = nullptr;
    decltype(&::cudnnDestroy) cudnnDestroy = nullptr;
    decltype(&::cudnnGetErrorString) cudnnGetErrorString = nullptr;
};

/// Opens the real libraries, from the loader's path or else from the toolkit of this build. They stay loaded.
Nvidia loadNvidia();

} // namespace netloom::gpu
