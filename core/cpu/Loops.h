#pragma once

#include <omp.h>

#include <algorithm>
#include <cstdint>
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

/// Per-channel loops over channels-last data. With few channels, several rows are taken as one wide row, so that the
/// inner loop fills its vectors; per-channel numbers are then repeated across that width.
class ChannelLoops {
public:
    ChannelLoops(Index rows, Index channels)
        : m_elements(rows * channels), m_channels(channels), m_width(widthFor(channels)),
          m_wideRows((m_elements + m_width - 1) / m_width), m_parts(std::clamp<Index>(m_wideRows / 16, 1, 64))
    {
    }

    Index width() const { return m_width; }

    /// Fills `wide` with `number(channel)`, repeated.
    template <class Number>
    void spread(std::vector<float>& wide, Number number) const
    {
        wide.resize(m_width);
        for (Index column = 0; column < m_width; ++column)
            wide[column] = column < m_channels ? float(number(column)) : wide[column - m_channels];
    }

    /// Calls `element(index, column)` for every element.
    template <class Element>
    void forEach(const Element& element) const
    {
        parallelFor(m_wideRows, m_width, [element, width = m_width, elements = m_elements](Index begin, Index end) {
            for (Index start = begin * width; start < end * width; start += width) {
                const Index count = std::min(width, elements - start);
#pragma omp simd
                for (Index column = 0; column < count; ++column)
                    element(start + column, column);
            }
        });
    }

    struct Terms {
        float first = 0;
        float second = 0;
    };

    /// Adds up the Terms of `element(index, column)` by channel, in an order that no thread count changes.
    template <class Element>
    void sum(const Element& element)
    {
        m_partial.assign(2 * m_parts * m_width, 0);
        const auto sumParts = [element, partial = m_partial.data(), width = m_width, elements = m_elements,
                               rows = m_wideRows, parts = m_parts](Index begin, Index end) {
            for (Index part = begin; part < end; ++part) {
                float* first = partial + 2 * part * width;
                float* second = first + width;
                for (Index row = rows * part / parts; row < rows * (part + 1) / parts; ++row) {
                    const Index count = std::min(width, elements - row * width);
#pragma omp simd
                    for (Index column = 0; column < count; ++column) {
                        const auto [one, other] = element(row * width + column, column);
                        first[column] += one;
                        second[column] += other;
                    }
                }
            }
        };
        parallelFor(m_parts, m_elements / m_parts, sumParts);

        m_sums.assign(2 * m_width, 0);
        const auto addParts = [sums = m_sums.data(), partial = m_partial.data(), both = 2 * m_width](Index,
                                                                                                     Index parts) {
            for (Index part = 0; part < parts; ++part)
                for (Index column = 0; column < both; ++column)
                    sums[column] += partial[part * both + column];
        };
        vectorised(addParts, 0, m_parts);
        for (Index column = m_width - 1; column >= m_channels; --column) {
            m_sums[column - m_channels] += m_sums[column];
            m_sums[m_width + column - m_channels] += m_sums[m_width + column];
        }
    }
    double firstSum(Index channel) const { return m_sums[channel]; }
    double secondSum(Index channel) const { return m_sums[m_width + channel]; }

private:
    static Index widthFor(Index channels)
    {
        constexpr Index wideEnough = 128;
        return channels * ((wideEnough + channels - 1) / channels);
    }

    Index m_elements;
    Index m_channels;
    Index m_width;
    Index m_wideRows;
    Index m_parts;
    std::vector<float> m_partial;
    std::vector<double> m_sums;
};

/// The backward pass of a bias and a ReLU, in one sweep: masks `gradient` in place by `output`, and sums it by
/// channel. Either of `output` and `biasGradient` may be null.
void maskAndSum(ChannelLoops& loops, Index channels, float* gradient, const float* output, float* biasGradient);

} // namespace netloom::cpu
