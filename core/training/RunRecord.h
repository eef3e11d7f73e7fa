#pragma once

#include "devices/Devices.h"
#include "storage/RunFolder.h"
#include "training/Commands.h"

namespace netloom {

/// All that a resumed run needs beside its model and a checkpoint. It is the run's `run.json`.
struct RunRecord {
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    bool allowFallback = true;
    std::optional<std::int64_t> checkpointEvery;
    /// The length that it started with, unless the model's epochs gave that.
    std::optional<std::int64_t> steps;
    /// The name of the run that it branched from, and the step.
    std::string parent;
    std::int64_t parentStep = 0;
    /// In the order of their steps: those made, and those still to come.
    std::vector<SettingChange> changes;

    /// Throws an Error.
    static RunRecord of(const RunFolder& run);
    void save(const RunFolder& run) const;

    /// Adds a change behind the first `made`. A length that holds at once outdates the lengths that are to come.
    void add(SettingChange change, std::size_t made, std::int64_t finishedSteps);
};

/// A run's model with the changes that took effect before a step, or with all that have been asked for.
Model modelAsChanged(const RunFolder& run, std::int64_t beforeStep = INT64_MAX);

} // namespace netloom
