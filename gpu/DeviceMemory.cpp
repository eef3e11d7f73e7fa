#include "gpu/DeviceMemory.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace netloom::gpu {
namespace {

/// Large enough for the bus's full speed, and small enough that the GPU starts reading long before the host is done.
constexpr std::size_t pieceBytes = 1 << 20;
/// Pinned memory cannot be swapped out, so a step that sends more than twice this waits now and then instead.
constexpr std::size_t mostPinnedBytes = 256 << 20;

} // namespace

DeviceMemory::DeviceMemory(const Stream& stream) : m_stream(stream)
{
    for (Pinned& buffer : m_buffers) {
        buffer.emptied = Owned<cudaEvent_t>(stream.nvidia().cudaEventDestroy);
        NL_CALL(stream, cudaEventCreateWithFlags, buffer.emptied.slot(), cudaEventDisableTiming);
    }
    grow(pieceBytes);
}

DeviceMemory::~DeviceMemory()
{
    m_stream.nvidia().cudaStreamSynchronize(m_stream.stream());
}

void DeviceMemory::grow(std::size_t capacity)
{
    for (Pinned& buffer : m_buffers) {
        if (buffer.capacity >= capacity)
            continue;
        wait();
        Owned<void*> larger(m_stream.nvidia().cudaFreeHost);
        NL_CALL(m_stream, cudaHostAlloc, larger.slot(), capacity, cudaHostAllocDefault);
        buffer.bytes = std::move(larger);
        buffer.capacity = capacity;
    }
}

Failure DeviceMemory::allocate(std::byte*& address, std::size_t bytes)
{
    void* granted = nullptr;
    Failure failure = failureOf([&] {
        NL_CALL(m_stream, cudaMalloc, &granted, bytes);
        NL_CALL(m_stream, cudaMemsetAsync, granted, 0, bytes, m_stream.stream());
        address = static_cast<std::byte*>(granted);
    });
    if (failure && granted)
        release(static_cast<std::byte*>(granted));
    return failure;
}

void DeviceMemory::release(std::byte* address)
{
    if (const cudaError_t error = m_stream.nvidia().cudaFree(address); error != cudaSuccess)
        m_untold = error;
}

std::size_t DeviceMemory::freeBytes()
{
    std::size_t free = 0;
    std::size_t total = 0;
    return m_stream.nvidia().cudaMemGetInfo(&free, &total) == cudaSuccess ? free : 0;
}

Failure DeviceMemory::expectUploads(std::size_t bytes)
{
    const Failure failure = failureOf([&] { grow(std::min(std::bit_ceil(bytes), mostPinnedBytes)); });
    // It is the host that has no room then, and the smaller buffers still work.
    return failure && failure->kind == Trouble::Kind::OutOfMemory ? Failure() : failure;
}

DeviceMemory::Pinned& DeviceMemory::bufferWithRoom()
{
    if (Pinned& current = m_buffers[m_current]; current.used < current.capacity)
        return current;
    NL_CALL(m_stream, cudaEventRecord, m_buffers[m_current].emptied, m_stream.stream());
    Pinned& other = m_buffers[1 - m_current];
    if (other.used > 0)
        NL_CALL(m_stream, cudaEventSynchronize, other.emptied);
    other.used = 0;
    m_current = 1 - m_current;
    return other;
}

Failure DeviceMemory::upload(std::byte* address, const void* host, std::size_t bytes)
{
    return failureOf([&] {
        for (std::size_t done = 0; done < bytes;) {
            Pinned& buffer = bufferWithRoom();
            const std::size_t piece = std::min({bytes - done, buffer.capacity - buffer.used, pieceBytes});
            void* const start = buffer.bytes;
            std::byte* staged = static_cast<std::byte*>(start) + buffer.used;
            std::memcpy(staged, static_cast<const std::byte*>(host) + done, piece);
            buffer.used += aligned(piece);
            NL_CALL(m_stream, cudaMemcpyAsync, address + done, staged, piece, cudaMemcpyHostToDevice,
                    m_stream.stream());
            done += piece;
        }
    });
}

Failure DeviceMemory::download(void* host, const std::byte* address, std::size_t bytes)
{
    return failureOf([&] {
        for (std::size_t done = 0; done < bytes;) {
            // The queue keeps its order, so this overwrites no upload that is still to be read.
            const Pinned& buffer = m_buffers[m_current];
            const std::size_t piece = std::min(bytes - done, buffer.capacity);
            NL_CALL(m_stream, cudaMemcpyAsync, buffer.bytes, address + done, piece, cudaMemcpyDeviceToHost,
                    m_stream.stream());
            wait();
            std::memcpy(static_cast<std::byte*>(host) + done, buffer.bytes, piece);
            done += piece;
        }
    });
}

Failure DeviceMemory::synchronise()
{
    return failureOf([&] { wait(); });
}

void DeviceMemory::wait()
{
    m_stream.check(std::exchange(m_untold, cudaSuccess), "cudaFree");
    NL_CALL(m_stream, cudaStreamSynchronize, m_stream.stream());
    for (Pinned& buffer : m_buffers)
        buffer.used = 0;
}

} // namespace netloom::gpu
