#pragma once

#include "backend/Memory.h"
#include "gpu/Nvidia.h"

#include <utility>

/// Calls an entry of the table through a Stream, or whatever derives from one. Throws Trouble if it fails.
#define NL_CALL(stream, function, ...) (stream).check((stream).nvidia().function(__VA_ARGS__), #function)

namespace netloom::gpu {

/// Owns one of NVIDIA's handles or descriptors.
template <class Handle>
class Owned {
public:
    Owned() = default;
    template <class Destroy>
    explicit Owned(Destroy destroy) : m_destroy(destroy)
    {
    }
    Owned(Owned&& other) noexcept { *this = std::move(other); }
    Owned& operator=(Owned&& other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        std::swap(m_destroy, other.m_destroy);
        return *this;
    }
    ~Owned()
    {
        if (m_handle)
            m_destroy(m_handle);
    }

    operator Handle() const { return m_handle; }
    /// For the call that creates it.
    Handle* slot() { return &m_handle; }

private:
    Handle m_handle = nullptr;
    std::function<void(Handle)> m_destroy;
};

/// Inside the plug-in, Trouble is thrown. This is where it stops.
template <class Action>
Failure failureOf(const Action& action) noexcept
{
    try {
        action();
        return {};
    } catch (const Trouble& trouble) {
        return trouble;
    } catch (const std::exception& error) {
        return Trouble{
            .reason = NL_TR("Gpu", "The GPU back end met a fault of its own: {cause}.").with("cause", error.what())};
    }
}

inline void raiseAgain(Failure failure)
{
    if (failure)
        throw std::move(*failure);
}

/// Whether the error leaves CUDA, or what is in its memory, unusable until the process ends.
bool poisonsContext(cudaError_t error);

/// The one queue that all work of a back end goes through, and the reading of NVIDIA's answers.
class Stream {
public:
    /// Makes that GPU current on this thread. The table must outlive this.
    explicit Stream(const Nvidia& nvidia, int gpu = 0);

    const Nvidia& nvidia() const { return m_nvidia; }
    cudaStream_t stream() const { return m_stream; }

    /// From here until either of the next two, work is recorded and not run.
    void beginCapture() const;
    Owned<cudaGraph_t> endCapture() const;
    /// Does nothing if there is no capture.
    void abortCapture() const;

    /// After a failure these end any capture and wait for the queue, to learn how far the harm goes.
    void check(cudaError_t error, const char* call) const;
    void check(CUresult result, const char* call) const;
    void check(cublasStatus_t status, const char* call) const;
    void check(cudnnStatus_t status, const char* call) const;
    /// What cuDNN has to say of its last refusal. It keeps that until it is asked, however many calls succeed.
    std::string takeCudnnDetail() const;

private:
    /// A library that finds no room to load its kernels often gives some other reason.
    bool isNearlyFull() const;
    [[noreturn]] void raise(Trouble trouble) const;

    const Nvidia& m_nvidia;
    Owned<cudaStream_t> m_stream;
    mutable bool m_capturing = false;
};

} // namespace netloom::gpu
