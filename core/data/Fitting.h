#pragma once

#include "data/Dataset.h"

namespace netloom {

struct TrainingData {
    /// In file order.
    Dataset training;
    std::optional<Dataset> validation;
    Preprocessing preprocessing;
};

struct SplitOptions {
    /// The share that is held out for validation.
    double fraction = 0;
    std::uint64_t seed = 0;
};

/// How many of `samples` are held out. Any share above 0 holds out one at least, and one always stays for training.
std::int64_t heldOutCount(std::int64_t samples, double fraction);

/// Splits the source, evenly over the classes if it has any, and fits the preprocessing to the training part alone.
/// Throws an Error if the source does not fit the feeds.
TrainingData splitAndFit(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                         const SplitOptions& split);

} // namespace netloom
