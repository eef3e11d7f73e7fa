#pragma once

#include "engine/ParameterStore.h"

#include <chrono>

namespace netloom {

/// What it takes to rebuild the state after a device has lost it: a copy on the host, and the controls of each step
/// since.
class Snapshots {
public:
    /// With no `interval` in steps, the clock decides.
    explicit Snapshots(std::optional<std::int64_t> interval) : m_interval(interval) {}

    bool exists() const { return m_step >= 0; }
    bool isDue() const;
    /// If it throws a Fault, the last snapshot still stands.
    void take(ParameterStore& store, std::int64_t step);
    void record(std::span<const double> controls);
    void forgetLast();

    const ParameterStore::State& state() const { return m_state; }
    /// The updates that were finished when it was taken.
    std::int64_t step() const { return m_step; }
    /// Those of all steps since, end to end.
    const std::vector<double>& controls() const { return m_controls; }
    std::span<const double> controlsOf(std::int64_t step) const;

private:
    using Clock = std::chrono::steady_clock;

    std::optional<std::int64_t> m_interval;
    ParameterStore::State m_state;
    std::int64_t m_step = -1;
    std::int64_t m_recorded = 0;
    std::vector<double> m_controls;
    Clock::time_point m_due;
};

} // namespace netloom
