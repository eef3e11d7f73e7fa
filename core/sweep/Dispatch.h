#pragma once

#include "ranks/Ranks.h"
#include "sweep/Sweep.h"

#include <mutex>

namespace netloom {

/// A trial to train, with the sweep as it stands.
struct Assignment {
    SweepState state;
    /// Counts from 1. 0 if none is left.
    std::int64_t number = 0;

    SweepTrial& trial() { return state.trials.at(number - 1); }
};

/// Hands out a sweep's trials and keeps its file. Any thread may ask.
class Dispatcher {
public:
    /// The watcher must outlive this.
    Dispatcher(std::filesystem::path folder, const SweepWatcher& watcher, std::stop_token stop);

    /// Takes back the last assignment, if there was one, and gives the next.
    Assignment next(Assignment last, bool wantsNoMore);
    /// Answers the other ranks until each has been told that nothing is left, or until `quit`. Throws the Error of one
    /// that fails.
    void serve(Ranks& ranks, const std::stop_token& quit);
    const SweepState& state() const { return m_state; }

private:
    void note(const SweepTrial& trial);

    std::filesystem::path m_folder;
    const SweepWatcher& m_watcher;
    std::stop_token m_stop;
    std::mutex m_mutex;
    SweepState m_state;
    std::size_t m_handedOut = 0;
};

/// `Dispatcher::next`, from another rank.
Assignment askLeader(Ranks& ranks, const Assignment& last, bool wantsNoMore);

} // namespace netloom
