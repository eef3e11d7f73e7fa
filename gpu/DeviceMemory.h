#pragma once

#include "gpu/Calls.h"

#include <array>

namespace netloom::gpu {

/// The GPU's memory. Uploads go through two pinned buffers, so the host fills one while the GPU reads the other.
class DeviceMemory final : public MemorySpace {
public:
    /// Throws Trouble. The stream must outlive this.
    explicit DeviceMemory(const Stream& stream);
    ~DeviceMemory() override;

    Failure allocate(std::byte*& address, std::size_t bytes) override;
    void release(std::byte* address) override;
    std::size_t freeBytes() override;

    Failure expectUploads(std::size_t bytes) override;
    Failure upload(std::byte* address, const void* host, std::size_t bytes) override;
    Failure download(void* host, const std::byte* address, std::size_t bytes) override;
    Failure synchronise() override;

private:
    struct Pinned {
        Owned<void*> bytes;
        std::size_t capacity = 0;
        /// What the GPU may still be reading.
        std::size_t used = 0;
        /// Recorded when it is full.
        Owned<cudaEvent_t> emptied;
    };

    void grow(std::size_t capacity);
    Pinned& bufferWithRoom();
    void wait();

    const Stream& m_stream;
    std::array<Pinned, 2> m_buffers;
    std::size_t m_current = 0;
    /// Freeing waits too, and so may be the one to hear that earlier work failed. The next wait tells.
    cudaError_t m_untold = cudaSuccess;
};

} // namespace netloom::gpu
