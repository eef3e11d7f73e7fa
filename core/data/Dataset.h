#pragma once

#include "data/Coding.h"

namespace netloom {

/// Samples that are ready for a network. Copies and subsets share the values, and any thread may read them.
class Dataset {
public:
    /// Floats that were worked out from the samples, with T first.
    struct Derived {
        Feed feed;
        CodedFeed coded;
        /// By the source's numbers: each sample's first row, and where T varies, its steps.
        std::vector<std::int64_t> starts;
        SampleLengths lengths;
    };

    /// Applies fitted preprocessing, and leaves out the samples whose target is missing. Throws an Error if the source
    /// does not fit the feeds.
    Dataset(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
            const Preprocessing& preprocessing, const std::stop_token& stop = {});

    std::int64_t size() const { return std::ssize(m_rows); }
    /// The source's number for each sample.
    std::span<const std::int64_t> sourceSamples() const { return m_rows; }
    /// Whether filling a batch reads files.
    bool streams() const;
    /// The size that the source gives a feed's T axis, padding included. 0 for a feed that is not read.
    std::int64_t paddedSteps(std::size_t feed) const;

    /// Gathers the samples, which count from 0 to `size()` - 1, and pads each varying feed with zeros to the longest of
    /// them. Unless it streams, it allocates only if the batch's sizes change. A feed that is skipped gets only its
    /// lengths. Throws an Error for a file that cannot be read.
    void fill(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped = {}) const;
    /// The same with the help of the threads that run this thread's kernels, which would only be waiting.
    void fillWithTeam(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped) const;
    /// Where a sample lies in memory just as a batch would have it. Null if the feed's samples do not.
    const float* find(std::size_t feed, std::int64_t sample) const;
    /// Fills the next `most` samples from `start`, or as many as are left.
    void fillRange(Batch& batch, std::int64_t start, std::int64_t most) const;
    /// Visits all samples in order until `visit` gives false. If they stream, the next batch is read meanwhile.
    void forEachBatch(std::int64_t batchSize, const std::function<bool(const Batch&)>& visit) const;
    /// A sample's steps in a feed whose T varies.
    std::int64_t stepsOf(std::size_t feed, std::int64_t sample) const;
    /// The samples, with the longest first in each run of `window`, so that batches of them need little padding.
    std::vector<std::int64_t> byLength(std::int64_t window) const;

    [[nodiscard]] Dataset subset(std::span<const std::int64_t> samples) const;
    /// With more feeds after its own, of which those that are `skipped` give only their lengths.
    [[nodiscard]] Dataset extended(std::vector<Derived> feeds, const std::vector<bool>& skipped) const;

private:
    struct Prepared;

    void gather(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped,
                bool hasTeam) const;

    std::vector<std::shared_ptr<const Prepared>> m_feeds;
    std::vector<std::int64_t> m_rows;
};

/// Up to `most` of the numbers below `samples`, spread over all, since folders and many files are sorted by class.
std::vector<std::int64_t> spread(std::int64_t samples, std::int64_t most);

/// The binding, or else an Error for its first mismatch.
Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted = nullptr);

/// The samples that have all their targets. Throws an Error if there are none.
std::vector<std::int64_t> completeSamples(const Source& source, const Binding& binding);

} // namespace netloom
