#pragma once

#include "cpu/convolution/Sweep.h"

namespace netloom::cpu {

/// The gradient of a convolution's weights. Each thread adds its bands to sums of its own. In bfloat16, a word holds
/// the same place of two samples, so that every shift and stride works as it does for floats.
class WeightSweep {
public:
    /// Bands have at most `bandRows` rows of the narrow image.
    WeightSweep(const ConvolutionShape& shape, const Method& method, Index bandRows);

    Index samplesAtOnce() const { return rounds(*m_method.kernels) ? 2 : 1; }
    /// As a Lookahead counts it.
    Index workOfRow() const;
    Index sumFloats() const { return roundedUp(m_shape.narrow.channels * filterSize(), stripWidth); }
    Index scratchFloats() const { return m_wideFloats * 2 + m_narrowFloats * 2; }

    /// Each image starts at the first of `samples`.
    void add(const Image& wide, const Image& narrow, Index samples, const Band& band, bool isFirst, float* sums,
             float* scratch, Lookahead* lookahead) const;
    /// The threads' sums lie `step` apart, and are overwritten.
    void finish(float* sums, Index threads, Index step, float* gradient) const;

private:
    /// Each gives where the products find its result. `scratch` has room for two copies.
    const float* prepareInputs(const Image& wide, Index samples, Index slice, const Band& band, float* scratch) const;
    const float* prepareGradients(const Image& narrow, Index samples, const Band& band, float* scratch) const;
    void multiply(const float* inputs, const float* gradients, float* sums, Product product) const;
    /// With the rest of Winograd's last tile.
    Index rowsOf(const Band& band) const;
    Index tapRows() const;
    Index sliceSize() const { return tapRows() * m_shape.across.kernel * m_wideFrame.pitch; }
    Index filterSize() const { return m_method.slicesOf(m_shape.wide.channels) * sliceSize(); }
    Index wideRows(Index narrowRows) const { return (narrowRows - 1) * m_shape.down.stride + m_shape.down.reach(); }

    ConvolutionShape m_shape;
    Method m_method;
    Frame m_narrowFrame;
    Frame m_wideFrame;
    /// A row of a filter would leave most of a vector empty, so the filters go along the vectors instead.
    bool m_turned;
    Index m_wideFloats = 0;
    Index m_narrowFloats = 0;
    /// One for each row of a band, or each of Winograd's tiles.
    std::vector<Run> m_runs;
};

} // namespace netloom::cpu
