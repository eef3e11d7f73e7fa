#include "cpu/convolution/Image.h"

#include "cpu/Loops.h"

namespace netloom::cpu {
namespace {

/// Columns of one row, and where they go.
struct Cut {
    Index row = 0;
    Index first = 0;
    Index count = 0;
    float* to = nullptr;
    Index pitch = 0;
};

void unpool(const Image& image, const Cut& cut)
{
    const Extent pooled = image.pooling.of(image.extent);
    const Index row = cut.row / image.pooling.down;
    const Index count =
        row < pooled.height ? std::clamp<Index>(pooled.width * image.pooling.across - cut.first, 0, cut.count) : 0;
    std::fill(cut.to + count * cut.pitch, cut.to + cut.count * cut.pitch, 0.0F);
    const auto overColumns = [image, cut, pooled, row](Index, Index end) {
        const Index across = image.pooling.across;
        const Index firstCell = cut.row % image.pooling.down * across;
        Index window = (row * pooled.width + cut.first / across) * pooled.channels;
        for (Index column = 0, cell = cut.first % across; column < end; ++column) {
            forEachLane(pooled.channels,
                        [to = cut.to + column * cut.pitch, values = image.values + window,
                         winners = image.winners + window, own = std::int32_t(firstCell + cell)](Index channel) {
                            const float value = values[channel];
                            to[channel] = winners[channel] == own ? value : 0;
                        });
            if (++cell == across) {
                cell = 0;
                window += pooled.channels;
            }
        }
    };
    vectorised(overColumns, 0, count);
}

void copy(const Image& image, const Cut& cut)
{
    const Extent& extent = image.extent;
    const Index position = cut.row * extent.width + cut.first;
    for (Index column = 0; column < cut.count && cut.pitch > extent.channels; ++column)
        std::fill(cut.to + column * cut.pitch + extent.channels, cut.to + (column + 1) * cut.pitch, 0.0F);
    if (image.winners) {
        unpool(image, cut);
    } else if (image.planar) {
        floatKernels().transpose(image.values + position, extent.height * extent.width, cut.to, cut.pitch,
                                 extent.channels, cut.count);
    } else if (cut.pitch == extent.channels) {
        std::copy_n(image.values + position * extent.channels, cut.count * extent.channels, cut.to);
    } else {
        for (Index column = 0; column < cut.count; ++column)
            std::copy_n(image.values + (position + column) * extent.channels, extent.channels,
                        cut.to + column * cut.pitch);
    }
}

} // namespace

Image Image::channels(Index first, Index most) const
{
    Image part = *this;
    part.values += first * extent.height * extent.width;
    part.extent.channels = std::min(most, extent.channels - first);
    return part;
}

Image Image::sample(Index number) const
{
    Image one = *this;
    const Index offset = number * pooling.of(extent).size();
    one.values = samples ? samples[number] : values + offset;
    one.samples = samples ? samples + number : nullptr;
    one.winners = winners ? winners + offset : nullptr;
    return one;
}

void Image::copyRows(Index top, Index count, const Frame& frame, float* to) const
{
    const Index before = std::clamp<Index>(-frame.left, 0, frame.width);
    const Index end = std::clamp<Index>(extent.width - frame.left, before, frame.width);
    for (Index row = top; row < top + count; ++row, to += frame.rowSize()) {
        const bool isInside = row >= 0 && row < extent.height && end > before;
        std::fill(to, to + before * frame.pitch, 0.0F);
        if (isInside)
            copy(*this, {.row = row,
                         .first = frame.left + before,
                         .count = end - before,
                         .to = to + before * frame.pitch,
                         .pitch = frame.pitch});
        std::fill(to + (isInside ? end : before) * frame.pitch, to + frame.rowSize(), 0.0F);
    }
}

void poolRows(const float* rows, const Extent& extent, const Pooling& pooling, float* to, std::int32_t* winners)
{
    const Extent pooled = pooling.of(extent);
    const auto overRows = [=](Index begin, Index end) {
        for (Index row = begin; row < end; ++row)
            for (Index column = 0; column < pooled.width; ++column) {
                const Index output = (row * pooled.width + column) * extent.channels;
                const float* window =
                    rows + row * pooling.down * extent.rowSize() + column * pooling.across * extent.channels;
                forEachStrip(extent.channels, [=](Index first, auto lanes) {
                    float best[stripWidth];
                    std::int32_t winner[stripWidth];
                    vectorLoop(lanes, [&](Index lane) {
                        best[lane] = window[first + lane];
                        winner[lane] = 0;
                    });
                    for (Index down = 0; down < pooling.down; ++down)
                        for (Index across = down == 0 ? 1 : 0; across < pooling.across; ++across)
                            vectorLoop(lanes, [&, cell = std::int32_t(down * pooling.across + across),
                                               values = window + down * extent.rowSize() + across * extent.channels +
                                                        first](Index lane) {
                                const bool wins = beats(values[lane], best[lane]);
                                best[lane] = wins ? values[lane] : best[lane];
                                winner[lane] = wins ? cell : winner[lane];
                            });
                    vectorLoop(lanes, [&](Index lane) { to[output + first + lane] = best[lane]; });
                    if (winners)
                        vectorLoop(lanes, [&](Index lane) { winners[output + first + lane] = winner[lane]; });
                });
            }
    };
    vectorised(overRows, 0, pooled.height);
}

} // namespace netloom::cpu
