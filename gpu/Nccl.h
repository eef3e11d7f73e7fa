#pragma once

#include <cuda_runtime_api.h>

#include <array>
#include <string>

namespace netloom::gpu {

/// The few calls of NCCL 2 that we make. They are declared here so that a build needs no NCCL, which CUDA does not
/// bring.
struct Nccl {
    using Communicator = void*;
    struct UniqueId {
        std::array<char, 128> bytes{};
    };
    static constexpr int success = 0;
    static constexpr int sum = 0;
    static constexpr int float32 = 7;
    static constexpr int float64 = 8;

    /// What the loader said, if it was not found. No entry may be called then.
    std::string failure;

    int (*ncclGetUniqueId)(UniqueId* id) = nullptr;
    int (*ncclCommInitRank)(Communicator* made, int ranks, UniqueId id, int rank) = nullptr;
    int (*ncclAllReduce)(const void* from, void* to, std::size_t count, int type, int operation,
                         Communicator communicator, cudaStream_t stream) = nullptr;
    int (*ncclCommAbort)(Communicator communicator) = nullptr;
    const char* (*ncclGetErrorString)(int status) = nullptr;
};

} // namespace netloom::gpu
