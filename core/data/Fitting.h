#pragma once

#include "data/Dataset.h"
#include "data/Splits.h"

namespace netloom {

struct TrainingData {
    /// In file order.
    Dataset training;
    std::optional<Dataset> validation;
    Preprocessing preprocessing;
};

/// Splits the source, and fits the preprocessing to the training part alone. Throws an Error if the source does not
/// fit the feeds.
TrainingData splitAndFit(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                         const SplitOptions& split, const std::stop_token& stop = {});
/// Only its preprocessing, for which no image is decoded.
Preprocessing fitPreprocessing(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                               const SplitOptions& split);

} // namespace netloom
