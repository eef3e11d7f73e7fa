#pragma once

#include "data/Binding.h"

namespace netloom {

/// Names the classes in `coding`, unless it has names already, and checks that each label of `field` is one of the
/// feed's classes. `listed` are the names that the user gave, and `oneHotWidth` is 0 for plain labels. The message
/// still needs `file`, `field` and `layer`.
std::optional<Mismatch> bindLabels(const FieldSummary& field, std::int64_t oneHotWidth, const Feed& feed,
                                   const std::vector<std::string>& listed, FeedCoding& coding);

/// The same for a binary target that holds the names of two classes, or numbers that stand for them.
std::optional<Mismatch> bindTwoLabels(const FieldSummary& field, const Feed& feed,
                                      const std::vector<std::string>& listed, FeedCoding& coding);

/// Whether a binary target is to be looked up among class names.
bool holdsTwoLabels(const FieldSummary& field, const std::vector<std::string>& listed, const FeedCoding& coding);

} // namespace netloom
