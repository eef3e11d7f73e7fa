#pragma once

#include "checkup/Finding.h"
#include "checkup/Peer.h"

namespace netloom::checkup {

struct PartReport {
    std::string name;
    std::string title;
    std::vector<Finding> findings;
    double seconds = 0;
    bool ended = false;

    std::int64_t count(Verdict verdict) const;
};

struct Report {
    /// When and where it was made.
    std::string date;
    std::string system;
    bool quick = false;
    bool simulated = false;
    /// Why nothing was checked, where there is no GPU to use.
    std::string skipped;
    /// All that are to run, the card's first.
    std::vector<PartReport> parts;

    bool finished() const;
    /// Of what is known so far.
    Verdict verdict() const;
    /// Null if that part has no such check.
    const Finding* find(std::string_view part, std::string_view check) const;
};

/// Milliseconds a step.
struct SpeedRow {
    std::string workload;
    std::optional<double> ours;
    std::array<std::optional<double>, peerModes.size()> theirs;

    std::optional<double> ratio(std::size_t mode) const;
};

/// A row for each workload, or none if Netloom has no time at all.
std::vector<SpeedRow> speedRows(const Report& report);
/// The geometric mean of the ratios. The targets are for all the workloads, so there is none if one is missing.
std::optional<double> meanRatio(const std::vector<SpeedRow>& rows, std::size_t mode);

Value reportValue(const Report& report);

} // namespace netloom::checkup
