#pragma once

#include "storage/Events.h"

#include <set>

namespace netloom::cli {

/// Shows a run on standard error: a line for each epoch and fallback and, on a terminal, a bar beneath them.
class Progress {
public:
    void show(const Event& event);
    static void say(const std::string& line);

    const std::optional<event::Epoch>& lastEpoch() const { return m_lastEpoch; }
    std::int64_t steps() const { return m_steps; }

private:
    void show(const event::Start& start);
    void show(const event::Step& step);
    void show(const event::Epoch& epoch);
    void show(const event::Fallback& fallback);
    void show(const event::Checkpoint&) const {}
    void show(const event::Change& change);
    static void show(const event::End& end);

    bool repeatsAnotherRank(const Event& event);
    void showCosts(const std::vector<event::Placement>& placements);
    std::string epochText(std::int64_t epoch) const;
    std::string timeLeft(double secondsSoFar) const;

    event::Start m_start;
    std::int64_t m_steps = 0;
    /// The first step that it was told of, and that step's time.
    std::optional<std::pair<std::int64_t, double>> m_first;
    double m_drawnAt = -1;
    double m_seconds = 0;
    std::optional<event::Epoch> m_lastEpoch;
    /// The last timed step, and the layers that have fallen back since. The whole network has no name.
    std::vector<event::Placement> m_timed;
    std::set<std::string> m_awaitingCost;
    std::string m_lastFallback;
    int m_ranksAlike = 0;
};

} // namespace netloom::cli
