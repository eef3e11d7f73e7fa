#pragma once

#include "backend/Backend.h"

#include <omp.h>

#include <algorithm>
#include <cstdint>
#include <exception>
#include <limits>
#include <vector>

namespace netloom::cpu {

using Index = std::int64_t;

/// Below this many elements, waking the other threads costs more than they save.
inline constexpr Index parallelElements = 16384;

/// Keeps a NaN, so that a run that has gone wrong is noticed.
inline float atLeast(float value, float floor)
{
    return value < floor ? floor : value;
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

/// Calls `task(index, worker)` for each index below `count`, on at most `workers` threads. A task may throw.
template <class Task>
void forEachTask(Index count, int workers, const Task& task)
{
    std::exception_ptr failure;
#pragma omp parallel for num_threads(workers) schedule(dynamic) if (count > 1)
    for (Index index = 0; index < count; ++index) {
        try {
            task(index, omp_get_thread_num());
        } catch (...) {
#pragma omp critical
            failure = std::current_exception();
        }
    }
    if (failure)
        std::rethrow_exception(failure);
}

/// Calls `element(index)` for each index below `count`. The calls must be independent.
template <class Element>
void forEachElement(Index count, const Element& element)
{
    // Whole cache lines to each thread.
    static constexpr Index line = 16;
    parallelFor((count + line - 1) / line, line, [element, count](Index begin, Index end) {
        const Index last = std::min(end * line, count);
#pragma omp simd
        for (Index index = begin * line; index < last; ++index)
            element(index);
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
