#pragma once

#include "data/Augmenter.h"
#include "data/Dataset.h"
#include "ranks/Ranks.h"

#include <array>
#include <future>

namespace netloom {

/// Cuts a batch's samples down to this rank's, or to a stand-in. `first` is the batch's place in its step.
Batch::Share takeShare(std::span<const std::int64_t>& samples, const Ranks& ranks, std::int64_t first = 0);

/// The batches of each training step. They depend only on the step's number, so any step can be made again.
class StepBatches {
public:
    struct Order {
        std::int64_t batchSize = 1;
        /// How many batches make one step.
        std::int64_t parts = 1;
        bool shuffle = true;
        std::uint64_t seed = 0;
        /// With these, only this rank's share of each batch is made.
        const Ranks* ranks = nullptr;
    };

    /// The data must outlive this.
    StepBatches(const Dataset& data, const Order& order, Augmenter augmenter = {})
        : m_data(data), m_order(order), m_augmenter(std::move(augmenter))
    {
    }

    /// The same steps, for a second reader.
    StepBatches twin() const { return over(m_data, m_order.ranks); }
    /// The same steps, from the same samples with other feeds. `ranks` may be null.
    StepBatches over(const Dataset& data, const Ranks* ranks) const;
    /// Whether a sample is the same in every epoch.
    bool repeatsSamples() const { return !m_augmenter.isActive(); }

    std::int64_t stepsPerEpoch() const { return (m_data.size() + samplesPerStep() - 1) / samplesPerStep(); }
    /// Good until it is asked for any step but this one or the next. The feeds that the engine keeps are left empty.
    /// Batches that are read from files or augmented are made ahead, on other threads.
    std::span<const Batch> of(std::int64_t step, const std::vector<bool>& keptFeeds = {});

private:
    struct Made {
        std::int64_t step = -1;
        std::vector<Batch> batches;
        std::size_t count = 0;
        /// Last, so that its thread ends before the batches go.
        std::future<void> making;
    };

    std::int64_t samplesPerStep() const { return m_order.batchSize * m_order.parts; }
    void arrange(std::int64_t epoch);
    Made& begin(std::int64_t step, const std::vector<bool>& keptFeeds, bool onThread);
    void make(Made& made, std::span<const std::int64_t> samples, std::int64_t epoch,
              const std::vector<bool>& keptFeeds) const;

    const Dataset& m_data;
    Order m_order;
    Augmenter m_augmenter;
    std::int64_t m_epoch = -1;
    std::vector<std::int64_t> m_samples;
    /// The two that may be in use, and two ahead.
    std::array<Made, 4> m_made;
};

} // namespace netloom
