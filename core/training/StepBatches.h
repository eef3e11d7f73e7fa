#pragma once

#include "data/Dataset.h"

#include <array>

namespace netloom {

/// The batches of each training step. They depend only on the step's number, so any step can be made again.
class StepBatches {
public:
    struct Order {
        std::int64_t batchSize = 1;
        /// How many batches make one step.
        std::int64_t parts = 1;
        bool shuffle = true;
        std::uint64_t seed = 0;
    };

    /// The data must outlive this.
    StepBatches(const Dataset& data, const Order& order) : m_data(data), m_order(order) {}

    std::int64_t stepsPerEpoch() const { return (m_data.size() + samplesPerStep() - 1) / samplesPerStep(); }
    /// Good until it is asked for another step of the same parity. The feeds that the engine keeps are left empty.
    std::span<const Batch> of(std::int64_t step, const std::vector<bool>& keptFeeds = {});

private:
    struct Made {
        std::int64_t step = -1;
        std::vector<Batch> batches;
        std::size_t count = 0;
    };

    std::int64_t samplesPerStep() const { return m_order.batchSize * m_order.parts; }
    void arrange(std::int64_t epoch);

    const Dataset& m_data;
    Order m_order;
    std::int64_t m_epoch = -1;
    std::vector<std::int64_t> m_samples;
    std::array<Made, 2> m_made;
};

} // namespace netloom
