#include "cpu/convolution/WeightSweep.h"

#include "cpu/convolution/Winograd.h"

namespace netloom::cpu {

WeightSweep::WeightSweep(const ConvolutionShape& shape, const Method& method, Index bandRows)
    : m_shape(shape), m_method(method),
      m_narrowFrame{.width = wordsFor(*method.kernels, samplesAtOnce() * shape.narrow.width),
                    .pitch = shape.narrow.channels},
      m_wideFrame{.left = -shape.across.before,
                  .width = (m_narrowFrame.width - 1) * shape.across.stride + shape.across.reach(),
                  .pitch = method.pitchOf(shape.wide.channels)},
      m_turned(!rounds(*method.kernels) && !method.winograd && shape.across.dilation == 1 &&
               shape.across.kernel * m_wideFrame.pitch < std::min(2 * stripWidth, shape.narrow.channels))
{
    const Index lines = method.winograd ? winograd::tilesFor(bandRows) : bandRows;
    const Index rows = method.winograd ? lines * winograd::points : bandRows;
    // Either may be the right factor, which is read to the end of a strip.
    m_wideFloats =
        roundedUp((method.winograd ? rows : wideRows(rows)) * m_wideFrame.rowSize(), stripWidth) + stripWidth;
    m_narrowFloats = roundedUp(rows * m_narrowFrame.rowSize(), stripWidth) + stripWidth;
    const Index wideStep = (method.winograd ? winograd::points : shape.down.stride) * m_wideFrame.rowSize();
    const Index narrowStep = rounds(*method.kernels) ? m_narrowFrame.width : rows / lines * m_narrowFrame.rowSize();
    for (Index line = 0; line < lines; ++line)
        m_runs.push_back(m_turned ? Run{line * wideStep, line * narrowStep} : Run{line * narrowStep, line * wideStep});
}

Index WeightSweep::tapRows() const
{
    return m_method.winograd ? winograd::points : m_shape.down.kernel;
}

Index WeightSweep::workOfRow() const
{
    return sumFloats() * m_narrowFrame.width / (m_method.winograd ? winograd::tileRows : 1);
}

Index WeightSweep::rowsOf(const Band& band) const
{
    return roundedUp(band.count, m_method.winograd ? winograd::tileRows : 1);
}

const float* WeightSweep::prepareInputs(const Image& wide, Index samples, Index slice, const Band& band,
                                        float* scratch) const
{
    const Index rows = wideRows(rowsOf(band));
    float* other = scratch + m_wideFloats;
    for (Index sample = 0; sample < samples; ++sample)
        wide.sample(sample)
            .channels(slice * m_wideFrame.pitch, m_wideFrame.pitch)
            .copyRows(band.first * m_shape.down.stride - m_shape.down.before, rows, m_wideFrame,
                      sample == 0 ? scratch : other);
    if (m_method.winograd)
        winograd::spreadInputs(scratch, m_wideFrame.rowSize(), winograd::tilesFor(band.count), other);
    else if (rounds(*m_method.kernels))
        m_method.kernels->pairAcross(scratch, samples > 1 ? other : nullptr, rows * m_wideFrame.rowSize(), scratch,
                                     stripWidth);
    return m_method.winograd ? other : scratch;
}

const float* WeightSweep::prepareGradients(const Image& narrow, Index samples, const Band& band, float* scratch) const
{
    const ProductKernels& kernels = *m_method.kernels;
    const Index positions = band.count * m_narrowFrame.width;
    const Index filters = m_narrowFrame.pitch;
    float* other = scratch + m_narrowFloats;
    for (Index sample = 0; sample < samples; ++sample)
        narrow.sample(sample).copyRows(band.first, rowsOf(band), m_narrowFrame, sample == 0 ? scratch : other);
    if (m_method.winograd) {
        winograd::spreadGradients(scratch, m_narrowFrame.rowSize(), winograd::tilesFor(band.count), other);
    } else if (rounds(kernels)) {
        kernels.pairAcross(scratch, samples > 1 ? other : nullptr, positions * filters, other, stripWidth);
        kernels.transpose(other, filters, scratch, positions, positions, filters);
    }
    return m_method.winograd ? other : scratch;
}

void WeightSweep::add(const Image& wide, const Image& narrow, Index samples, const Band& band, bool isFirst,
                      float* sums, float* scratch, Lookahead* lookahead) const
{
    const float* gradients = prepareGradients(narrow, samples, band, scratch + 2 * m_wideFloats);
    for (Index slice = 0; slice < m_method.slicesOf(m_shape.wide.channels); ++slice)
        multiply(prepareInputs(wide, samples, slice, band, scratch), gradients, sums + slice * sliceSize(),
                 {.depth = m_narrowFrame.width,
                  .runs = m_runs.data(),
                  .runCount = m_method.winograd ? winograd::tilesFor(band.count) : band.count,
                  .finish = {.adds = !isFirst},
                  .lookahead = lookahead});
}

void WeightSweep::multiply(const float* inputs, const float* gradients, float* sums, Product product) const
{
    const ProductKernels& kernels = *m_method.kernels;
    const WindowAxis& across = m_shape.across;
    const Index filters = m_shape.narrow.channels;
    const Index pitch = m_wideFrame.pitch;
    const Index tapRowStep = m_shape.down.dilation * m_wideFrame.rowSize();
    if (m_turned) {
        product.left = inputs;
        product.lineStep = tapRowStep;
        product.rowStep = 1;
        product.depthStep = across.stride * pitch;
        product.right = gradients;
        product.pitch = product.resultRowStep = product.columns = filters;
        product.result = sums;
        product.lines = tapRows();
        product.rows = across.kernel * pitch;
        product.resultLineStep = product.rows * filters;
        kernels.multiply(product);
        return;
    }
    // Neighbouring taps are one stretch of the frame.
    const Index joined = across.dilation == 1 ? across.kernel : 1;
    product.rowStep = rounds(kernels) ? product.runCount * m_narrowFrame.width : 1;
    product.depthStep = rounds(kernels) ? 1 : filters;
    product.pitch = across.stride * pitch;
    product.resultRowStep = filterSize();
    product.rows = filters;
    product.columns = joined * pitch;
    for (Index row = 0; row < tapRows(); ++row) {
        for (Index column = 0; column < across.kernel; column += joined) {
            product.left = gradients + (m_method.winograd ? row * m_narrowFrame.rowSize() : 0);
            product.right = inputs + row * tapRowStep + column * across.dilation * pitch;
            product.result = sums + (row * across.kernel + column) * pitch;
            kernels.multiply(product);
        }
    }
}

void WeightSweep::finish(float* sums, Index threads, Index step, float* gradient) const
{
    const Index filters = m_shape.narrow.channels;
    const Index channels = m_shape.wide.channels;
    const Index taps = m_shape.down.kernel * m_shape.across.kernel;
    const Index size = filterSize();
    const auto addUp = [=](Index begin, Index end) {
        for (Index thread = 1; thread < threads; ++thread)
            vectorLoop(end - begin, [total = sums + begin, part = sums + thread * step + begin](Index index) {
                total[index] += part[index];
            });
    };
    if (m_turned) {
        vectorised(addUp, 0, filters * size);
        for (Index tap = 0; tap < taps; ++tap)
            m_method.kernels->transpose(sums + tap * m_wideFrame.pitch * filters, filters, gradient + tap * channels,
                                        taps * channels, channels, filters);
        return;
    }
    forEachIndex(filters, threads * size, [&](Index filter) {
        vectorised(addUp, filter * size, (filter + 1) * size);
        if (m_method.winograd)
            winograd::gatherFilter(sums + filter * size, size / winograd::points);
        const Index pitch = m_wideFrame.pitch;
        for (Index first = 0; first < channels; first += pitch)
            for (Index tap = 0; tap < taps; ++tap)
                std::copy_n(sums + filter * size + first / pitch * sliceSize() + tap * pitch,
                            std::min(pitch, channels - first), gradient + (filter * taps + tap) * channels + first);
    });
}

} // namespace netloom::cpu
