#pragma once

#include "data/Binding.h"

namespace netloom {

/// The brightest 8-bit value, which goes in as 1.
inline constexpr float brightestPixel = 255;

/// A bound feed's numbers, in rows: one a real step if it is read by steps or from a table of sequences, else one a
/// sample. They have the feed's type, or are 8-bit pixels that are still to be scaled.
std::shared_ptr<const Tensor> codedValues(const Source& source, std::span<const Feed> feeds, const Binding& binding,
                                          std::size_t index);

} // namespace netloom
