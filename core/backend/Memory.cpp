#include "backend/Memory.h"

#include "base/Text.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace netloom {
namespace {

constexpr std::size_t hugePageBytes = 2 << 20;

Message noRoom(MemorySpace& space, std::size_t bytes)
{
    return NL_TR("Engine", "The network needs {needed} of memory, but only {free} is free. Make the batch or the "
                           "largest layers smaller.")
        .with("needed", byteCount(double(bytes)))
        .with("free", byteCount(double(space.freeBytes())));
}

class HostMemory final : public MemorySpace {
public:
    Failure allocate(std::byte*& address, std::size_t bytes) override
    {
        // Linux grants more than it has, and kills the process when that is used.
        constexpr std::size_t worthChecking = 64 << 20;
        const bool mayFit = bytes <= worthChecking || bytes <= freeBytes();
        const std::size_t unit = bytes < hugePageBytes / 2 ? bufferAlignment : hugePageBytes;
        const std::size_t whole = (bytes + unit - 1) / unit * unit;
        void* granted = mayFit ? std::aligned_alloc(unit, whole) : nullptr;
        if (!granted)
            return Trouble{.reason = noRoom(*this, bytes), .kind = Trouble::Kind::OutOfMemory};
        // Kernels that stride through memory would otherwise wait for the page tables.
        if (unit == hugePageBytes)
            madvise(granted, whole, MADV_HUGEPAGE);
        address = static_cast<std::byte*>(std::memset(granted, 0, bytes));
        return {};
    }

    void release(std::byte* address) override { std::free(address); }

    std::size_t freeBytes() override
    {
        std::size_t free = SIZE_MAX;
        std::ifstream memory("/proc/meminfo");
        for (std::string word; memory >> word;)
            if (std::size_t kibibytes = 0; word == "MemAvailable:" && memory >> kibibytes)
                free = kibibytes * 1024;
        if (std::size_t containerLimit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> containerLimit)
            free = std::min(free, containerLimit);
        return free;
    }

    Failure upload(std::byte* address, const void* host, std::size_t bytes) override
    {
        std::memcpy(address, host, bytes);
        return {};
    }

    Failure download(void* host, const std::byte* address, std::size_t bytes) override
    {
        std::memcpy(host, address, bytes);
        return {};
    }

    Failure synchronise() override { return {}; }
};

} // namespace

MemorySpace& hostMemory()
{
    static HostMemory memory;
    return memory;
}

void requireRoom(MemorySpace& space, std::size_t bytes)
{
    if (bytes > space.freeBytes())
        throw Error(noRoom(space, bytes));
}

Failure transfer(MemorySpace& toSpace, std::byte* to, MemorySpace& fromSpace, const std::byte* from, std::size_t bytes)
{
    if (&fromSpace == &hostMemory())
        return toSpace.upload(to, from, bytes);
    if (&toSpace == &hostMemory())
        return fromSpace.download(to, from, bytes);
    std::vector<std::byte> staged(bytes);
    if (Failure failure = fromSpace.download(staged.data(), from, bytes))
        return failure;
    if (Failure failure = toSpace.upload(to, staged.data(), bytes))
        return failure;
    return toSpace.synchronise();
}

Buffer::Buffer(MemorySpace& space, std::size_t bytes)
{
    if (const Failure failure = allocate(space, bytes))
        throw Error(failure->reason);
}

Failure Buffer::allocate(MemorySpace& space, std::size_t bytes)
{
    std::byte* address = nullptr;
    Failure failure = space.allocate(address, std::max<std::size_t>(bytes, 1));
    m_address = {address, Releaser{&space}};
    m_bytes = bytes;
    return failure;
}

} // namespace netloom
