#pragma once

#include "data/ByteSource.h"
#include "data/Fitting.h"
#include "engine/Engine.h"
#include "ops/FrozenStart.h"

namespace netloom {

/// There is no room for a cache. Training can go on without it.
class NoRoomForCache : public Error {
public:
    using Error::Error;
};

/// What a frozen start gives for every training and validation sample. It lasts no longer than its run, so it cannot
/// outlive the data or the weights that it was made from.
class StartCache {
public:
    struct Room {
        /// Up to this it stays in memory. Beyond, it goes to a temporary file.
        std::int64_t memoryBytes = 0;
        std::int64_t mostBytes = 0;
    };

    /// The data must outlive this. Throws NoRoomForCache.
    StartCache(FrozenStart start, const OpGraph& graph, const TrainingData& data, const Room& room);

    const FrozenStart& start() const { return m_start; }
    std::int64_t bytes() const { return m_bytes; }
    bool isOnDisk() const { return m_file != nullptr; }
    /// The share of the samples that it has.
    double progress() const;
    bool isFull() const { return m_parts.back().extended.has_value(); }

    /// The engine's graph must be the one `making` the start's values. Throws NoRoomForCache.
    void fillBatch(Engine& engine, std::int64_t batchSize);

    /// Once it is full, for the graph `taking` those values.
    const Dataset& training() const { return *m_parts.front().extended; }
    const Dataset& validation() const { return *m_parts.back().extended; }

private:
    struct Part {
        /// The longest first.
        Dataset sorted;
        const Dataset* original = nullptr;
        std::int64_t filled = 0;
        /// One for each of the start's values.
        std::vector<Dataset::Derived> feeds;
        std::vector<std::int64_t> rows;
        std::vector<std::shared_ptr<Tensor>> held;
        /// Where each sample lies in the file, by the source's numbers.
        std::vector<std::vector<std::int64_t>> offsets;
        std::optional<Dataset> extended;
    };

    Part layOut(const OpGraph& taking, const Dataset& data);
    void store(Part& part, std::size_t value, const Tensor& samples);
    void finish(Part& part);

    FrozenStart m_start;
    std::vector<bool> m_unneededToFill;
    std::vector<bool> m_unneededAfter;
    std::int64_t m_bytes = 0;
    std::shared_ptr<FileBytes> m_file;
    std::vector<Part> m_parts;
    Batch m_batch;
};

} // namespace netloom
