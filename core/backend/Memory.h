#pragma once

#include "base/Message.h"

#include <cstddef>

namespace netloom {

/// Why a back end refused or failed.
struct Trouble {
    enum class Kind {
        Local,       ///< Only this call is affected.
        OutOfMemory, ///< The same, for want of room.
        InDoubt,     ///< Work that was started earlier may not have been done.
        Lost,        ///< The device and its memory are gone for good.
    };
    Message reason;
    Kind kind = Kind::Local;
    /// The library's function and its answer, where there was one.
    std::string call;
    std::string status;
};

/// Back ends may live in plug-ins, so they never throw.
using Failure = std::optional<Trouble>;

/// Tensor cores want 16 bytes and vector loads 64; this serves all of them.
inline constexpr std::size_t bufferAlignment = 256;

constexpr std::size_t aligned(std::size_t bytes)
{
    return (bytes + bufferAlignment - 1) / bufferAlignment * bufferAlignment;
}

/// Where a back end's values live. The engine may offset its addresses, but only the host's may be read.
class MemorySpace {
public:
    virtual ~MemorySpace() = default;

    /// Filled with zeros. A failure leaves the address alone.
    [[nodiscard]] virtual Failure allocate(std::byte*& address, std::size_t bytes) = 0;
    virtual void release(std::byte* address) = 0;
    virtual std::size_t freeBytes() = 0;

    /// Makes ready to take this much between two waits, without waiting itself.
    [[nodiscard]] virtual Failure expectUploads(std::size_t /*bytes*/) { return {}; }
    /// The host's bytes may change as soon as it returns.
    [[nodiscard]] virtual Failure upload(std::byte* address, const void* host, std::size_t bytes) = 0;
    /// Waits for the work that was started before it.
    [[nodiscard]] virtual Failure download(void* host, const std::byte* address, std::size_t bytes) = 0;
    [[nodiscard]] virtual Failure synchronise() = 0;
};

MemorySpace& hostMemory();

/// Throws an Error unless the space has that much room.
void requireRoom(MemorySpace& space, std::size_t bytes);

/// Copies between two spaces, through the host if neither is the host.
[[nodiscard]] Failure transfer(MemorySpace& toSpace, std::byte* to, MemorySpace& fromSpace, const std::byte* from,
                               std::size_t bytes);

/// Owns one allocation.
class Buffer {
public:
    Buffer() = default;
    /// Throws an Error if there is no room.
    Buffer(MemorySpace& space, std::size_t bytes);
    [[nodiscard]] Failure allocate(MemorySpace& space, std::size_t bytes);

    std::byte* data() const { return m_address.get(); }
    std::size_t size() const { return m_address ? m_bytes : 0; }

private:
    struct Releaser {
        MemorySpace* space;
        void operator()(std::byte* address) const { space->release(address); }
    };

    std::unique_ptr<std::byte, Releaser> m_address{nullptr, Releaser{nullptr}};
    std::size_t m_bytes = 0;
};

} // namespace netloom
