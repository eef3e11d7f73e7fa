#pragma once

#include "cpu/Loops.h"

namespace netloom::cpu {

/// Per-channel loops over channels-last data. With few channels, several rows are taken as one wide row, so that the
/// inner loop fills its vectors; per-channel numbers are then repeated across that width.
class ChannelLoops {
public:
    /// The rows come in `samples` equal parts, each of which `keepTo` may shorten.
    ChannelLoops(Index rows, Index channels, Index samples = 1)
        : m_channels(channels),
          m_rows{.channels = channels, .width = widthFor(channels), .sampleSize = rows / samples * channels},
          m_wideRows(samples * m_rows.perSample), m_parts(std::clamp<Index>(m_wideRows / 16, 1, 64))
    {
    }
    explicit ChannelLoops(const Operand& value)
        : ChannelLoops(value.rows(), value.channels(), value.varies() ? value.samples : 1)
    {
    }

    /// The loops that follow leave out the padding.
    void keepTo(const Lengths& lengths) { m_rows.lengths = lengths; }

    /// The loops that follow go through these.
    void goThrough(const Streams& streams) { m_rows.streams = streams; }

    /// Fills `wide` with `number(channel)`, repeated.
    template <class Number>
    void spread(std::vector<float>& wide, Number number) const
    {
        wide.resize(m_rows.width);
        for (Index column = 0; column < m_rows.width; ++column)
            wide[column] = column < m_channels ? float(number(column)) : wide[column - m_channels];
    }

    /// Calls `element(index, column)` for every element. It goes backwards through large blocks, since what a pass
    /// before it read last is still in the cache.
    template <class Element>
    void forEach(const Element& element) const
    {
        parallelFor(m_wideRows, m_rows.width, [element, rows = m_rows](Index begin, Index end) {
            const Index blockRows = std::max<Index>(blockSize / rows.width, 1);
            for (Index last = end; last > begin; last -= blockRows) {
                for (Index row = std::max(last - blockRows, begin); row < last; ++row) {
                    rows.forEachIn(row, element);
                }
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
        const Index width = m_rows.width;
        m_partial.assign(2 * m_parts * width, 0);
        const auto sumParts = [element, partial = m_partial.data(), rows = m_rows, count = m_wideRows,
                               parts = m_parts](Index begin, Index end) {
            for (Index part = begin; part < end; ++part) {
                float* first = partial + 2 * part * rows.width;
                float* second = first + rows.width;
                for (Index row = count * part / parts; row < count * (part + 1) / parts; ++row) {
                    rows.forEachIn(row, [&](Index index, Index column) {
                        const auto [one, other] = element(index, column);
                        first[column] += one;
                        second[column] += other;
                    });
                }
            }
        };
        parallelFor(m_parts, m_wideRows * width / m_parts, sumParts);

        m_sums.assign(2 * width, 0);
        const auto addParts = [sums = m_sums.data(), partial = m_partial.data(), both = 2 * width](Index, Index parts) {
            for (Index part = 0; part < parts; ++part)
                for (Index column = 0; column < both; ++column)
                    sums[column] += partial[part * both + column];
        };
        vectorised(addParts, 0, m_parts);
        for (Index column = width - 1; column >= m_channels; --column) {
            m_sums[column - m_channels] += m_sums[column];
            m_sums[width + column - m_channels] += m_sums[width + column];
        }
    }
    double firstSum(Index channel) const { return m_sums[channel]; }
    double secondSum(Index channel) const { return m_sums[m_rows.width + channel]; }

private:
    static constexpr Index blockSize = 16384;

    struct WideRows {
        Index channels = 0;
        Index width = 0;
        Index sampleSize = 0;
        Index perSample = (sampleSize + width - 1) / width;
        Lengths lengths;
        Streams streams;

        template <class Element>
        void forEachIn(Index row, const Element& element) const
        {
            const Index sample = row < perSample ? 0 : row / perSample;
            const Index start = (row - sample * perSample) * width;
            const Index real = lengths.ofSample ? lengths.positions(sample) * channels : sampleSize;
            const Index first = sample * sampleSize + start;
            streamingLoop(first, first + std::min(width, real - start), streams,
                          [&](Index index) { element(index, index - first); });
        }
    };

    static Index widthFor(Index channels)
    {
        constexpr Index wideEnough = 128;
        return channels * ((wideEnough + channels - 1) / channels);
    }

    Index m_channels;
    WideRows m_rows;
    Index m_wideRows;
    Index m_parts;
    std::vector<float> m_partial;
    std::vector<double> m_sums;
};

/// A bias, which may be null, and perhaps a ReLU, in place. `spread` is the caller's room for the bias.
void addBias(ChannelLoops& loops, std::vector<float>& spread, float* output, const float* bias, bool relu);

/// The backward pass of a bias and a ReLU, in one sweep: masks `gradient` in place by `output`, and sums it by
/// channel. Either of `output` and `biasGradient` may be null.
void maskAndSum(ChannelLoops& loops, Index channels, float* gradient, const float* output, float* biasGradient);

} // namespace netloom::cpu
