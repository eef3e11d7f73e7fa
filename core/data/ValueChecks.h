#pragma once

#include "data/Binding.h"

namespace netloom {

/// Whether what a field holds can fill the feed, coded as `coding` says. Labels are left to `bindLabels`. The message
/// still needs `file`, `field` and `layer`.
std::optional<Mismatch> checkValues(const FieldSummary& field, const Feed& feed, const FieldCoding& coding,
                                    bool isFitted, bool asPixels);

/// Whether the field's bytes are an image's, which go in as 0–1.
bool holdsPixels(const FieldSummary& field, const Feed& feed, std::span<const Feed> feeds);

} // namespace netloom
