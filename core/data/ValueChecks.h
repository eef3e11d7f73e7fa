#pragma once

#include "data/Binding.h"

namespace netloom {

/// Whether what a field holds can fill the feed, coded as `coding` says. Labels are left to `bindLabels`. The message
/// still needs `file`, `field` and `layer`.
std::optional<Mismatch> checkValues(const FieldSummary& field, const Feed& feed, const FieldCoding& coding,
                                    bool isFitted, bool asPixels);

/// Whether the feed can do without a table's missing cells. With `leavesOut`, the samples that have them are not used.
std::optional<Mismatch> checkMissing(const FieldSummary& field, const Feed& feed, bool leavesOut,
                                     Imputation imputation);

/// Whether the field's texts can be looked up as words. Sets the highest id that they need in `content`.
std::optional<Mismatch> checkWords(const FieldSummary& field, const Feed& feed, const FieldCoding& coding,
                                   FieldSummary& content);

/// The same for word pieces. `fitted` is how the field was coded in training, if that is known.
std::optional<Mismatch> checkPieces(const SourceSummary& source, const FieldSummary& field, const Feed& feed,
                                    const DataOptions& options, const FieldCoding* fitted, FieldSummary& content);

/// Whether the field's bytes are an image's, which go in as 0–1.
bool holdsPixels(const FieldSummary& field, const Feed& feed, std::span<const Feed> feeds);

} // namespace netloom
