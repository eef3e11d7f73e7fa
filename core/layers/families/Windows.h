#pragma once

#include "layers/Lowering.h"

/// What convolution and pooling have in common.
namespace netloom {

/// `kernel`, `stride` and `padding` over `axes`. A pool's stride defaults to its kernel.
Schema windowAttributes(const std::string& axes, bool pooling);

/// The window as the layer's settings give it. `same` padding is still to be worked out.
Window declaredWindow(const Lowering& layer, const std::string& axes);

struct SlidWindow {
    Window window;
    TracedShape output;
};

/// Slides the layer's window over its input, which must have exactly C and `axes`. Nothing after a failure.
std::optional<SlidWindow> slideWindow(Lowering& layer, const std::string& axes);

/// A per-axis setting as "2" where all axes agree, otherwise as "2×1".
std::string compactSizes(const Sizes& sizes);

} // namespace netloom
