#pragma once

#include "engine/Placement.h"
#include "engine/Plan.h"
#include "engine/Staging.h"

namespace netloom {

/// A data set, from which batches name their samples in `Batch::numbers`.
struct SampleSource {
    std::int64_t samples = 0;
    /// How many to ask for at once.
    std::int64_t batchSize = 1;
    /// Feeds that are marked get their lengths, but an empty tensor.
    std::function<void(Batch&, std::span<const std::int64_t> numbers, const std::vector<bool>& skipped)> fill;
    /// Where a sample lies in the host's memory just as a batch would have it. Null if a feed's do not. Optional.
    std::function<const float*(std::size_t feed, std::int64_t number)> find;
    /// False if each sample is used once.
    bool isWorthCopying = true;
};

/// Brings a batch's feeds to where a plan reads them: from a data set that is kept on the device, from an upload that
/// went ahead, or else straight from the host. Whatever fails in a back end throws a Fault.
class Feeder {
public:
    /// Both must outlive this.
    Feeder(const OpGraph& graph, const Placement& placement);
    Feeder(const Feeder&) = delete;
    Feeder& operator=(const Feeder&) = delete;
    ~Feeder() { release(); }

    /// Copies the source's float feeds to the device, if they take at most half of its free memory. On the host, it
    /// keeps those where they are that `plan`, which may be null, can read there.
    void keep(SampleSource source, const Plan* plan);
    /// For each feed, whether a batch with numbers may leave it empty.
    const std::vector<bool>& keptFeeds() const { return m_isKept; }
    /// Whether the batch counts on feeds that are no longer kept.
    bool isIncomplete(const Batch& batch) const;
    void complete(const Batch& batch, Batch& whole) const { m_source.fill(whole, batch.numbers, {}); }
    /// False if the plan wants a kept feed somewhere else.
    bool serves(const Plan& plan, const StagedBatch& batch) const;
    void dropKept();
    /// The graph has been given other feeds, which the source does not have.
    void followFeeds();

    void deliver(const StagedBatch& batch, const Plan::Upload& upload, std::byte* address);
    /// For a feed that is kept on the host. Good until it is asked for that feed again.
    const float* const* samplesOf(const StagedBatch& batch, int feed);
    /// Whether the best back end works while the host does.
    bool canRunAhead() const { return accelerator() != nullptr; }
    /// Starts uploading the large feeds of the batch that comes next, for a plan like this one.
    void sendAhead(const StagedBatch& batch, const Plan& plan);

    /// Frees all that it holds on the device, and sends no more ahead. False if it held nothing.
    bool release();

private:
    struct Kept {
        Buffer values;
        /// For each sample of the source, and room on the device for those of one batch.
        std::vector<Gather::Sample> samples;
        Buffer list;
    };

    Accelerator* accelerator() const { return m_placement.backend(m_placement.bestBackend()).accelerator(); }
    SpaceIndex deviceSpace() const { return m_placement.spaceOf(m_placement.bestBackend()); }
    std::vector<bool> keepableFeeds() const;
    void forEachRun(const std::vector<bool>& skipped,
                    const std::function<void(const Batch&, std::int64_t)>& visit) const;
    void copyIn(int feed, const Kept& kept, const Batch& batch, std::int64_t first) const;

    const OpGraph& m_graph;
    const Placement& m_placement;

    SampleSource m_source;
    std::vector<bool> m_isKept;
    std::vector<Kept> m_kept;
    SpaceIndex m_keptSpace = hostSpace;
    std::vector<Gather::Sample> m_list;
    /// For each feed.
    std::vector<std::vector<const float*>> m_found;

    bool m_sendsAhead = true;
    /// What has memory of ours for uploads, if anything does.
    Accelerator* m_sender = nullptr;
    std::uint64_t m_sentSerial = 0;
    std::vector<int> m_sentFeeds;
    std::vector<std::span<const std::byte>> m_sentPieces;
};

} // namespace netloom
