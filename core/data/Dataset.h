#pragma once

#include "data/Binding.h"

namespace netloom {

/// Samples that are ready for a network. Copies and subsets share the values.
class Dataset {
public:
    /// Applies fitted preprocessing. Throws an Error if the source does not fit the feeds.
    Dataset(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
            const Preprocessing& preprocessing);

    std::int64_t size() const { return std::ssize(m_rows); }
    /// One sample of a feed, with a varying length made definite.
    const Sizes& sampleSizes(std::size_t feed) const { return m_feeds[feed].sizes; }

    /// Gathers the samples, which count from 0 to `size()` - 1. A batch that already has their number allocates
    /// nothing.
    void fill(Batch& batch, std::span<const std::int64_t> samples) const;
    [[nodiscard]] Dataset subset(std::span<const std::int64_t> samples) const;

private:
    struct Prepared {
        /// Of the feed's type, or 8-bit pixels that are scaled as they are gathered.
        std::shared_ptr<const Tensor> values;
        DataType type = DataType::Float32;
        Sizes sizes;
    };

    std::vector<Prepared> m_feeds;
    /// The source's row for each sample.
    std::vector<std::int64_t> m_rows;
};

/// The binding, or else an Error for its first mismatch.
Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted = nullptr);

} // namespace netloom
