#pragma once

#include "cpu/convolution/Convolutions.h"
#include "cpu/convolution/Sweep.h"

/// Which requests a banded convolution takes, and by which method.
namespace netloom::cpu::banded {

enum Input { X, Weight, Bias };

/// Enough to be worth reading the weights for.
inline constexpr Index bandPositions = 512;

/// A request, as far as it is a chain that a banded convolution runs.
struct Chain {
    ConvolutionShape shape;
    bool transposed = false;
    bool planar = false;
    bool relu = false;
    std::optional<Pooling> pooling;

    const Extent& input() const { return transposed ? shape.narrow : shape.wide; }
    const Extent& output() const { return transposed ? shape.wide : shape.narrow; }
};

std::optional<Chain> chainOf(const KernelRequest& request);
Method methodFor(const Chain& chain, bool bf16);

} // namespace netloom::cpu::banded
