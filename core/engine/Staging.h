#pragma once

#include "ops/OpGraph.h"

namespace netloom {

/// A batch as plans read it: checked, with every length worked out, and with varying feeds padded by zeros to one of a
/// few sizes, so that few plans serve all batches. Staging batches of like sizes again allocates nothing.
class StagedBatch {
public:
    /// Both must outlive the use of this. Feeds that `needed` does not mark may be empty. Throws an Error for an index
    /// or a length that the network cannot take.
    void stage(const OpGraph& graph, const Batch& batch, const std::vector<bool>& needed, DataType precision);

    std::int64_t samples() const { return m_batch->samples; }
    /// Tells this staging from every other. Never 0.
    std::uint64_t serial() const { return m_serial; }
    std::span<const std::int64_t> numbers() const { return m_batch->numbers; }
    /// Empty for a feed that is kept on the device.
    std::span<const std::byte> bytes(int feed) const { return m_bytes[feed]; }
    /// For each length rule, the size of the T axis that holds it.
    const Sizes& paddedLengths() const { return m_padded; }
    /// One row for each length rule, with one entry a sample.
    std::span<const std::int32_t> lengthTable() const { return m_table; }
    std::span<const std::int32_t> lengths(LengthId length) const;

    /// A value's elements in the whole batch, without the padding.
    std::int64_t realElements(ValueId value) const;
    /// The summed class weights of a target, which is class numbers or rows of shares.
    double summedWeights(int feed, const std::vector<double>& weights) const;

private:
    /// The size of the T axis in the feed's own tensor; 1 where it does not vary.
    std::int64_t givenSteps(int feed) const;
    void findLengths();
    void checkTargetLengths(int feed) const;
    void checkIndices(int feed) const;
    void pad(int feed, DataType precision);
    template <class Visit>
    void forEachRun(int feed, Visit visit) const;

    const OpGraph* m_graph = nullptr;
    const Batch* m_batch = nullptr;
    std::uint64_t m_serial = 0;
    Sizes m_padded;
    Sizes m_ofOneSample;
    std::vector<std::int32_t> m_table;
    std::vector<std::span<const std::byte>> m_bytes;
    std::vector<std::vector<std::byte>> m_copies;
};

/// The `paddedLengths` of a batch in which each feed's longest sample has this length.
Sizes paddedLengthsFor(const OpGraph& graph, std::int64_t longest);

/// Normal values and uniform indices, for timing and testing. Where T varies, the first sample has `longest` steps and
/// the others at least `shortest`, which by default is the same.
Batch randomBatch(const OpGraph& graph, std::int64_t samples, std::uint64_t seed, std::int64_t longest = 7,
                  std::optional<std::int64_t> shortest = {});

} // namespace netloom
