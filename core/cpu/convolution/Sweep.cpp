#include "cpu/convolution/Sweep.h"

#include "cpu/convolution/Winograd.h"

namespace netloom::cpu {

/// With zeros after the channels, where that aligns them at little cost or bfloat16 needs it.
Index Method::pitchOf(Index channels) const
{
    const Index aligned = roundedUp(channels, stripWidth);
    return slice > 0 ? slice : rounds(*kernels) || 8 * (aligned - channels) <= channels ? aligned : channels;
}

Sweep::Axis::Axis(const WindowAxis& window, Index destinationSize, bool backwards)
    : sourceStep(backwards ? 1 : window.stride), destinationStep(backwards ? window.stride : 1),
      places(roundedUp(destinationSize, destinationStep) / destinationStep)
{
    std::vector<Index> offsets;
    for (Index first = 0; first < std::min(destinationStep, destinationSize); ++first) {
        Phase phase{.first = first, .count = roundedUp(destinationSize - first, destinationStep) / destinationStep};
        for (Index tap = 0; tap < window.kernel; ++tap) {
            const Index shift = tap * window.dilation - window.before;
            if (const Index offset = backwards ? first - shift : shift; offset % destinationStep == 0)
                phase.taps.push_back({.offset = offsets.emplace_back(offset / destinationStep), .number = tap});
        }
        std::ranges::sort(phase.taps, {}, &Tap::offset);
        phases.push_back(std::move(phase));
    }
    if (!offsets.empty()) {
        least = std::ranges::min(offsets);
        most = std::ranges::max(offsets);
    }
}

Sweep::Sweep(const ConvolutionShape& shape, const Method& method, bool backwards)
    : m_method(method), m_backwards(backwards), m_source(backwards ? shape.narrow : shape.wide),
      m_destination(backwards ? shape.wide : shape.narrow), m_tapsAcross(shape.across.kernel),
      m_tapCount((method.winograd ? winograd::points : shape.down.kernel) * m_tapsAcross),
      m_down(shape.down, m_destination.height, backwards), m_across(shape.across, m_destination.width, backwards),
      m_frame{
          .left = m_across.least, .width = m_across.reach(m_across.places), .pitch = method.pitchOf(m_source.channels)},
      m_words(rounds(*method.kernels) ? m_frame.pitch / 2 : m_frame.pitch)
{
    std::vector<Phase> downs = m_down.phases;
    if (method.winograd) {
        downs.clear();
        for (Index point = 0; point < winograd::points; ++point)
            downs.push_back({.first = point, .taps = {{.offset = m_down.least + point, .number = point}}});
    }
    for (const Phase& down : downs)
        for (const Phase& across : m_across.phases)
            addPart(down, across);
}

void Sweep::addPart(const Phase& down, const Phase& across)
{
    // Neighbouring taps read one stretch of the frame.
    const Index count = std::ssize(across.taps);
    const bool joins = count > 0 && across.taps.back().offset - across.taps.front().offset == count - 1;
    Part part{.down = down, .across = across, .depth = (joins ? count : 1) * m_words};
    for (const Tap& row : down.taps) {
        for (const Tap& column : across.taps) {
            if (!joins || &column == &across.taps.front())
                part.runs.push_back(
                    {.left = ((row.offset - m_down.least) * m_frame.width + column.offset - m_across.least) * m_words,
                     .right = std::ssize(m_packedTaps) * m_words * stripWidth});
            m_packedTaps.push_back(row.number * m_tapsAcross + column.number);
        }
    }
    m_parts.push_back(std::move(part));
}

Index Sweep::packedWords() const
{
    return m_method.slicesOf(m_source.channels) * std::ssize(m_packedTaps) * m_words;
}

Index Sweep::workOfRow() const
{
    return packedWords() * m_across.places * roundedUp(m_destination.channels, stripWidth) /
           (m_method.winograd ? winograd::tileRows : 1);
}

Packed Sweep::weightsAt(float* packed) const
{
    return {.kernels = m_method.kernels,
            .start = packed + biasFloats(),
            .words = packedWords(),
            .columns = m_destination.channels};
}

Index Sweep::biasFloats() const
{
    return roundedUp(m_method.winograd ? m_destination.rowSize() : m_destination.channels, stripWidth);
}

Index Sweep::packedFloats() const
{
    const Index weights = packedWords() * roundedUp(m_destination.channels, stripWidth);
    const Index spread = m_method.winograd ? m_tapCount * m_source.channels * m_destination.channels : 0;
    return biasFloats() + weights + roundedUp(spread, stripWidth);
}

Index Sweep::scratchFloats(Index bandRows) const
{
    if (!m_method.winograd)
        return roundedUp(m_down.reach(bandRows) * m_frame.rowSize(), stripWidth);
    // The products take the place of the framed rows.
    return 2 * roundedUp(winograd::tilesFor(bandRows) * winograd::points *
                             std::max(m_frame.rowSize(), m_destination.rowSize()),
                         stripWidth);
}

void Sweep::pack(const float* weights, const float* bias, float* packed) const
{
    for (Index place = 0; place < biasFloats(); place += m_destination.channels)
        for (Index channel = 0; channel < std::min(m_destination.channels, biasFloats() - place); ++channel)
            packed[place + channel] = bias ? bias[channel] : 0;

    const Packed target = weightsAt(packed);
    const Index filters = (m_backwards ? m_source : m_destination).channels;
    const Index channels = (m_backwards ? m_destination : m_source).channels;
    auto* stored = const_cast<float*>(weights);
    if (m_method.winograd) {
        stored = target.start + target.floats();
        const Index rowSize = m_tapsAcross * channels;
        forEachIndex(filters, winograd::points * rowSize, [&](Index filter) {
            winograd::spreadFilter(weights + filter * winograd::taps * rowSize, rowSize, m_backwards,
                                   stored + filter * winograd::points * rowSize);
        });
    }
    const Index taps = std::ssize(m_packedTaps);
    forEachIndex(packedWords() / m_words, m_frame.pitch * m_destination.channels, [&](Index place) {
        const Matrix tap{.start = stored + m_packedTaps[place % taps] * channels,
                         .rows = filters,
                         .columns = channels,
                         .pitch = m_tapCount * channels};
        const Index first = place / taps * m_frame.pitch;
        target.fill((m_backwards ? tap : tap.flipped()).band(first, std::min(m_frame.pitch, m_source.channels - first)),
                    place * m_words, m_words);
    });
}

void Sweep::run(const Image& source, const Band& band, const float* packed, bool relu, float* destination,
                float* scratch, Lookahead* lookahead) const
{
    const Index slices = m_method.slicesOf(m_source.channels);
    Packed weights = weightsAt(const_cast<float*>(packed));
    for (Index slice = 0; slice < slices; ++slice, weights.start += weights.stripStep() / slices)
        runSlice(source.channels(slice * m_frame.pitch, m_frame.pitch), band, weights,
                 {.bias = slice == 0 ? packed : nullptr, .adds = slice > 0, .relu = relu && slice + 1 == slices},
                 destination, scratch, lookahead);
}

void Sweep::runSlice(const Image& source, const Band& band, const Packed& weights, const Finish& finish,
                     float* destination, float* scratch, Lookahead* lookahead) const
{
    const ProductKernels& kernels = *m_method.kernels;
    const bool winograd = m_method.winograd;
    const Index tiles = winograd::tilesFor(band.count);
    const Index rows = m_down.reach(winograd ? tiles * winograd::tileRows : band.count);
    source.copyRows(band.first * m_down.sourceStep + m_down.least, rows, m_frame, scratch);
    float* left = winograd ? scratch + scratchFloats(band.count) / 2 : scratch;
    if (winograd)
        winograd::spreadInputs(scratch, m_frame.rowSize(), tiles, left);
    else if (rounds(kernels))
        kernels.pairAlong(scratch, rows * m_frame.rowSize(), scratch);

    const Index rowSize = m_destination.rowSize();
    for (const Part& part : m_parts)
        kernels.multiply({.left = left,
                          .lineStep = (winograd ? winograd::points : m_down.sourceStep) * m_frame.width * m_words,
                          .rowStep = m_across.sourceStep * m_words,
                          .right = weights.start,
                          .stripStep = weights.stripStep(),
                          .result = (winograd ? scratch : destination) + part.down.first * rowSize +
                                    part.across.first * m_destination.channels,
                          .resultLineStep = (winograd ? winograd::points : m_down.destinationStep) * rowSize,
                          .resultRowStep = m_across.destinationStep * m_destination.channels,
                          .lines = winograd ? tiles : std::min(band.count, part.down.count - band.first),
                          .rows = part.across.count,
                          .columns = m_destination.channels,
                          .depth = part.depth,
                          .runs = part.runs.data(),
                          .runCount = std::ssize(part.runs),
                          .finish = winograd ? Finish() : finish,
                          .lookahead = lookahead});
    if (winograd)
        winograd::gatherOutputs(scratch, {band.count, m_destination.width, m_destination.channels}, finish,
                                destination);
}

} // namespace netloom::cpu
