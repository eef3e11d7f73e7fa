#pragma once

#include "backend/Backend.h"
#include "cpu/products/Product.h"

#include <omp.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <exception>
#include <limits>
#include <vector>

namespace netloom::cpu {

/// Below this many elements, waking the other threads costs more than they save.
inline constexpr Index parallelElements = 16384;

/// Keeps a NaN, so that a run that has gone wrong is noticed.
inline float atLeast(float value, float floor)
{
    return value < floor ? floor : value;
}

/// For a maximum in which the first of equals wins, and a NaN over all.
inline bool beats(float value, float best)
{
    return (value > best) | (value != value); // NOLINT(misc-redundant-expression)
}

/// The floor that makes `atLeast` a ReLU, or makes it do nothing.
inline float reluFloor(bool relu)
{
    return relu ? 0 : -std::numeric_limits<float>::infinity();
}

#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define NETLOOM_VECTOR_CLONES __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define NETLOOM_VECTOR_CLONES
#endif

namespace {
/// Compiles `body` once for each instruction set and picks one at start-up, so that one binary serves all machines.
template <class Body>
#ifndef __clang__ // which cannot clone templates
NETLOOM_VECTOR_CLONES
#endif
    void
    vectorised(Body body, Index begin, Index end)
{
    body(begin, end);
}
} // namespace

/// Calls `body(begin, end)` on each thread for its share of `count` items of `itemSize` elements. The body is copied,
/// and should capture by value: the compiler can then keep its state in registers.
template <class Body>
void parallelFor(Index count, Index itemSize, const Body& body)
{
    if (count < 2 || count * itemSize < parallelElements) {
        vectorised(body, 0, count);
        return;
    }
#pragma omp parallel
    {
        const Index threads = omp_get_num_threads();
        const Index thread = omp_get_thread_num();
        vectorised(body, count * thread / threads, count * (thread + 1) / threads);
    }
}

/// Carries an exception out of a parallel region, which none may leave by itself.
class FirstFailure {
public:
    template <class Action>
    void catchFrom(const Action& action)
    {
        try {
            action();
        } catch (...) {
#pragma omp critical
            m_failure = m_failure ? m_failure : std::current_exception();
        }
    }
    void rethrow() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    std::exception_ptr m_failure;
};

/// Calls `action(index)` for each index below `count`, on all threads if that pays. It is for actions that call vector
/// code.
template <class Action>
void forEachIndex(Index count, Index itemSize, const Action& action)
{
    const bool isWorthIt = count > 1 && count * itemSize >= parallelElements;
    if (!isWorthIt) {
        for (Index index = 0; index < count; ++index)
            action(index);
        return;
    }
    FirstFailure failure;
#pragma omp parallel for schedule(static)
    for (Index index = 0; index < count; ++index)
        failure.catchFrom([&] { action(index); });
    failure.rethrow();
}

/// The same for large shares of some work. Each goes to the same thread every time, where its memory may still be.
template <class Action>
void forEachShare(Index shares, const Action& action)
{
    forEachIndex(shares, parallelElements, action);
}

/// Calls `task(index, worker)` for each index below `count`, on at most `workers` threads. A task may throw.
template <class Task>
void forEachTask(Index count, int workers, const Task& task)
{
    FirstFailure failure;
#pragma omp parallel for num_threads(workers) schedule(dynamic) if (count > 1)
    for (Index index = 0; index < count; ++index)
        failure.catchFrom([&] { task(index, omp_get_thread_num()); });
    failure.rethrow();
}

/// The arrays that a loop goes through. Asking for them a little ahead gets a third more from memory than the
/// processor's own guesses do.
struct Streams {
    /// Those at the end may be null.
    std::array<const float*, 4> arrays{};

    void prefetchAfter(Index first, Index count) const
    {
        constexpr Index ahead = 256;
        for (std::size_t stream = 0; stream < arrays.size() && arrays[stream]; ++stream)
            for (Index done = 0; done < count; done += stripWidth)
                __builtin_prefetch(arrays[stream] + first + ahead + done);
    }
};

/// Calls `element(index)` for each index from `first` up to `end`, on this thread and in vectors.
template <class Element>
void streamingLoop(Index first, Index end, const Streams& streams, const Element& element)
{
    constexpr Index piece = 4 * stripWidth;
    for (; first + piece <= end; first += piece) {
        streams.prefetchAfter(first, piece);
#pragma omp simd
        for (Index place = 0; place < piece; ++place)
            element(first + place);
    }
#pragma omp simd
    for (Index index = first; index < end; ++index)
        element(index);
}

/// Calls `element(index)` for each index below `count`. The calls must be independent.
template <class Element>
void forEachElement(Index count, const Element& element, const Streams& streams = {})
{
    // Whole cache lines to each thread.
    static constexpr Index line = 16;
    parallelFor((count + line - 1) / line, line, [element, count, streams](Index begin, Index end) {
        streamingLoop(begin * line, std::min(end * line, count), streams, element);
    });
}

/// Adds up `term(index)` for each index below `count`, on this thread and in vectors.
template <class Sum, class Term>
Sum vectorSum(Index count, const Term& term)
{
    Sum sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index index = 0; index < count; ++index)
        sum += term(index);
    return sum;
}

/// Calls `element(index)` for each index below `count`, on this thread and in vectors.
template <class Element>
void vectorLoop(Index count, const Element& element)
{
#pragma omp simd
    for (Index index = 0; index < count; ++index)
        element(index);
}

/// Calls `action(first, count)` for each vector's worth of a short row. Where the count is a constant, a `vectorLoop`
/// over it is one instruction.
template <class Action>
void forEachStrip(Index count, const Action& action)
{
    Index first = 0;
    for (; first + stripWidth <= count; first += stripWidth)
        action(first, std::integral_constant<Index, stripWidth>());
    if (first < count)
        action(first, count - first);
}

/// A `vectorLoop` that is quick to start.
template <class Element>
void forEachLane(Index count, const Element& element)
{
    forEachStrip(count,
                 [&](Index first, auto lanes) { vectorLoop(lanes, [&](Index lane) { element(first + lane); }); });
}

/// Adds up `item(index)` in a fixed order, whatever the thread count.
template <class Item>
double sumOver(Index count, Index itemSize, const Item& item)
{
    constexpr Index parts = 64;
    double sums[parts] = {};
    parallelFor(parts, count * itemSize / parts, [item, count, sums = +sums](Index begin, Index end) {
        for (Index part = begin; part < end; ++part) {
            double sum = 0;
            for (Index index = count * part / parts; index < count * (part + 1) / parts; ++index)
                sum += item(index);
            sums[part] = sum;
        }
    });
    double total = 0;
    for (const double sum : sums)
        total += sum;
    return total;
}

/// Zeroes the padding of a value that is shaped like `operand`, unless its address is null.
void clearPadding(const Operand& operand, const KernelCall& call, std::byte* address);

} // namespace netloom::cpu
