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
    /// The size that the source gives a feed's T axis, padding included. 0 for a feed that is not read.
    std::int64_t paddedSteps(std::size_t feed) const;

    /// Gathers the samples, which count from 0 to `size()` - 1, and pads each varying feed with zeros to the longest of
    /// them. It allocates only if the batch's sizes change. A feed that is skipped gets only its lengths.
    void fill(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped = {}) const;
    /// The same for the next `most` samples from `start`, or as many as are left.
    void fillRange(Batch& batch, std::int64_t start, std::int64_t most) const;
    [[nodiscard]] Dataset subset(std::span<const std::int64_t> samples) const;

private:
    struct Prepared;

    std::vector<std::shared_ptr<const Prepared>> m_feeds;
    /// The source's number for each sample.
    std::vector<std::int64_t> m_rows;
};

/// The binding, or else an Error for its first mismatch.
Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted = nullptr);

} // namespace netloom
