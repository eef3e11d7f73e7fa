#pragma once

#include "cpu/convolution/Image.h"
#include "cpu/products/Matrix.h"

namespace netloom::cpu {

/// How a convolution's sums are worked out.
struct Method {
    const ProductKernels* kernels = nullptr;
    bool winograd = false;
    /// If above 0, the wide image's channels come first and are taken so many at a time. It is never a destination.
    Index slice = 0;

    Index slicesOf(Index channels) const { return slice > 0 ? roundedUp(channels, slice) / slice : 1; }
    /// Of a frame of the source.
    Index pitchOf(Index channels) const;
};

/// Rows of one sample that are worked on together, so that all they need stays in the cache.
struct Band {
    Index first = 0;
    Index count = 0;
};

/// A convolution in one direction: from the wide image to the narrow one, or back. The way back is a convolution with a
/// stride of 1 for each remainder of the stride, called a phase. Its bands count the rows of one phase.
class Sweep {
public:
    Sweep(const ConvolutionShape& shape, const Method& method, bool backwards);

    Index rows() const { return m_down.places; }
    /// Where a band starts in its sample of the destination.
    Index offsetOf(const Band& band) const { return band.first * m_down.destinationStep * m_destination.rowSize(); }
    /// As a Lookahead counts it.
    Index workOfRow() const;

    Index packedFloats() const;
    Index scratchFloats(Index bandRows) const;
    /// Makes ready what every band of a step reads. `bias` may be null.
    void pack(const float* weights, const float* bias, float* packed) const;
    void run(const Image& source, const Band& band, const float* packed, bool relu, float* destination, float* scratch,
             Lookahead* lookahead) const;

private:
    struct Tap {
        /// The source's place, for the first place of its phase.
        Index offset = 0;
        Index number = 0;
    };
    struct Phase {
        Index first = 0;
        Index count = 0;
        std::vector<Tap> taps;
    };
    struct Axis {
        Axis(const WindowAxis& window, Index destinationSize, bool backwards);
        /// The source's places that so many of a phase read.
        Index reach(Index count) const { return (count - 1) * sourceStep + most - least + 1; }

        Index sourceStep = 1;
        Index destinationStep = 1;
        std::vector<Phase> phases;
        Index places = 0;
        Index least = 0;
        Index most = 0;
    };
    /// One phase of each axis, or for Winograd's way one of its points.
    struct Part {
        Phase down;
        Phase across;
        std::vector<Run> runs;
        Index depth = 0;
    };

    void addPart(const Phase& down, const Phase& across);
    void runSlice(const Image& source, const Band& band, const Packed& weights, const Finish& finish,
                  float* destination, float* scratch, Lookahead* lookahead) const;
    Index packedWords() const;
    Packed weightsAt(float* packed) const;
    Index biasFloats() const;

    Method m_method;
    bool m_backwards;
    Extent m_source;
    Extent m_destination;
    /// Of the weights as they are stored.
    Index m_tapsAcross;
    Index m_tapCount;
    Axis m_down;
    Axis m_across;
    Frame m_frame;
    /// Of one position of the frame.
    Index m_words;
    std::vector<Part> m_parts;
    /// The stored tap at each place of the packed depth.
    std::vector<Index> m_packedTaps;
};

} // namespace netloom::cpu
