#pragma once

#include "data/Dataset.h"
#include "engine/Engine.h"
#include "storage/Events.h"

namespace netloom {

/// Adds up batches so that the result does not depend on how the samples were cut into them.
class ScoreSum {
public:
    /// Both must outlive this.
    ScoreSum(const OpGraph& graph, const Preprocessing& preprocessing);

    void add(const Verdict& verdict);
    Scores total() const;
    void clear();

    Value state() const;
    /// Does nothing with the state of other losses.
    void restore(const Value& state);

private:
    const OpGraph& m_graph;
    const Preprocessing& m_preprocessing;
    std::int64_t m_samples = 0;
    /// Here `loss` is a sum, not a mean.
    std::vector<Verdict::Head> m_heads;
};

/// From the first loss that has classes.
std::optional<double> accuracyOf(std::span<const Verdict::Head> heads);

/// Visits all batches in order, or with the engine's ranks, this one's share of each. False if it is stopped first.
bool forEachShare(const Engine& engine, const Dataset& data, std::int64_t batchSize, const std::stop_token& stop,
                  const std::function<void(const Batch&)>& visit);

/// Gives nothing if it is stopped first.
std::optional<Scores> scoreDataset(Engine& engine, const Dataset& data, const Preprocessing& preprocessing,
                                   std::int64_t batchSize, const std::stop_token& stop = {});

} // namespace netloom
