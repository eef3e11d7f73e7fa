#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <type_traits>

/// Our own kernels. Each is a body: a plain struct of arguments, passed by value, with one of
///
///     NL_DEVICE void operator()(Index item) const;                    // one thread an item
///     NL_DEVICE void operator()(Index item, const Team& team) const;  // one warp an item
///
/// and `NL_KERNEL(Name)` after it. Items run in any order, and none may read what another writes. nvcc and the host's
/// compiler build the same bodies; only the `__CUDA_ARCH__` parts of this file and the loop in Kernels.cu differ.
namespace netloom::gpu::kernels {

#ifdef __CUDACC__
#define NL_DEVICE __device__
#else
#define NL_DEVICE
#endif

using Index = std::int64_t;

/// Where device memory lies when a body runs on the host. The product never runs one there, and does not define this.
std::byte* hostBytesOf(const std::byte* deviceAddress, std::size_t bytes);

/// An address in device memory. Only a body may look behind it.
template <class Element>
class Array {
public:
    using Byte = std::conditional_t<std::is_const_v<Element>, const std::byte, std::byte>;

    constexpr Array() = default;
    constexpr Array(Byte* address) : m_address(address) {}
    Array(Element* address) : m_address(reinterpret_cast<Byte*>(address)) {}
    template <class Writable>
        requires std::is_same_v<const Writable, Element>
    constexpr Array(const Array<Writable>& other) : m_address(other.address())
    {
    }

    constexpr explicit operator bool() const { return m_address != nullptr; }
    constexpr Byte* address() const { return m_address; }
    constexpr Array operator+(Index count) const { return m_address + count * Index(sizeof(Element)); }

    NL_DEVICE Element& operator[](Index index) const
    {
#ifdef __CUDACC__
        return reinterpret_cast<Element*>(m_address)[index];
#else
        return *reinterpret_cast<Element*>(hostBytesOf((*this + index).m_address, sizeof(Element)));
#endif
    }

private:
    Byte* m_address = nullptr;
};

using In = Array<const float>;
using Out = Array<float>;

/// The one exception to the rule on what items share. The order of the additions varies from run to run.
NL_DEVICE inline void addAtomically(float& total, float part)
{
#ifdef __CUDA_ARCH__
    atomicAdd(&total, part);
#else
    total += part;
#endif
}

/// The threads that share one item. All of them run the body, so outside these calls it may only read, and inside them
/// it may change no variable of its own. What one call writes, the next may read.
class Team {
public:
    static constexpr int size = 32;

    template <class Visit>
    NL_DEVICE void each(Index count, Visit visit) const
    {
        meet();
        for (Index index = first(); index < count; index += step())
            visit(index);
        meet();
    }

    template <class Visit>
    NL_DEVICE void once(Visit visit) const
    {
        each(1, [&](Index) { visit(); });
    }

    /// Gives every thread the same result. `merge` must not mind the order, and `neutral` must be a number.
    template <class Number, class Term, class Merge>
    NL_DEVICE Number reduce(Index count, Number neutral, Term term, Merge merge) const
    {
        Number result = neutral;
        for (Index index = first(); index < count; index += step())
            result = merge(result, term(index));
#ifdef __CUDA_ARCH__
        constexpr unsigned everyLane = 0xFFFFFFFF;
        for (int distance = size / 2; distance > 0; distance /= 2)
            result = merge(result, __shfl_down_sync(everyLane, result, distance));
        result = __shfl_sync(everyLane, result, 0);
#endif
        return result;
    }

    template <class Term>
    NL_DEVICE auto sum(Index count, Term term) const
    {
        using Number = std::decay_t<decltype(term(Index()))>;
        return reduce(count, Number(0), term, [](Number left, Number right) { return left + right; });
    }

private:
#ifdef __CUDA_ARCH__
    NL_DEVICE static Index first() { return threadIdx.x % size; }
    NL_DEVICE static Index step() { return size; }
    NL_DEVICE static void meet() { __syncwarp(); }
#else
    NL_DEVICE static Index first() { return 0; }
    NL_DEVICE static Index step() { return 1; }
    NL_DEVICE static void meet() {}
#endif
};

template <class Body>
concept TeamBody = requires { static_cast<void (Body::*)(Index, const Team&) const>(&Body::operator()); };

/// What the device's module calls the body's kernel. That takes the body, then the number of items.
template <class Body>
inline constexpr const char* kernelName = nullptr;

/// Whoever builds the bodies defines this first.
#ifndef NL_KERNEL_ENTRY
#define NL_KERNEL_ENTRY(Body)
#endif

#define NL_KERNEL(Body)                                                                                                \
    template <>                                                                                                        \
    inline constexpr const char* kernelName<Body> = "netloom" #Body;                                                   \
    NL_KERNEL_ENTRY(Body)

} // namespace netloom::gpu::kernels
