#pragma once

#include "data/Binding.h"

namespace netloom {

/// The brightest 8-bit value, which goes in as 1.
inline constexpr float brightestPixel = 255;

/// A bound feed's numbers. They have the feed's type, or are 8-bit pixels that are still to be scaled.
struct CodedFeed {
    /// In rows: one a real step if it is read by steps, one a row of a table, or else one a sample.
    std::shared_ptr<const Tensor> values;
    /// Where the values stay in their files: gives the rows of one sample. Any thread may call it.
    std::function<Tensor(std::int64_t sample)> read;
    /// If set, it holds floats that need no coding, so they can be read straight into a batch.
    std::shared_ptr<const ArrayStore> plain;
    /// A read takes long enough to be worth a thread.
    bool isCostly = false;
};

CodedFeed codedFeed(const Source& source, std::span<const Feed> feeds, const Binding& binding, std::size_t index,
                    const DataOptions& options, const std::stop_token& stop);

/// The rows of a table that a feed reads for each sample.
class SampleRows {
public:
    SampleRows(const SourceSummary& table, const BoundFeed& bound);

    std::int64_t first(std::int64_t sample) const { return m_starts.empty() ? sample : m_starts[sample]; }
    std::int64_t count(std::int64_t sample) const { return m_counts.empty() ? m_count : m_counts[sample]; }
    /// Each row that any of the samples has, once and in order.
    std::vector<std::int64_t> of(std::span<const std::int64_t> samples) const;

private:
    std::vector<std::int64_t> m_starts;
    SampleLengths m_counts;
    std::int64_t m_count = 1;
};

/// The place of each of `texts` among `names`, or `missingText`. One that is not there may differ in case or spacing,
/// or be another word for yes or no.
std::vector<std::int32_t> placesAmong(std::span<const std::string> names, std::span<const std::string> texts);

} // namespace netloom
