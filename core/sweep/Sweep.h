#pragma once

#include "sweep/Space.h"
#include "sweep/SweepState.h"
#include "training/Trainer.h"

/// Trains one model under many settings. Each trial is an ordinary run in the sweep's folder. All of it throws Errors.
namespace netloom {

struct SweepSearch {
    std::vector<SweepAxis> axes;
    /// So many random trials, instead of a grid.
    std::optional<std::int64_t> random;
    /// The values that a range gives a grid.
    std::int64_t points = 4;
};

/// The trials, of which those with an error in their network are marked as skipped. It reads the model's data.
std::vector<SweepTrial> planTrials(const Model& model, const SweepSearch& search, const std::stop_token& stop = {});

/// Makes the folder, which must be new or empty. It refuses a plan with nothing to train.
void createSweep(const std::filesystem::path& folder, const Model& model, const SweepState& plan);

struct SweepWatcher {
    /// When a trial starts or ends.
    std::function<void(const SweepState&, const SweepTrial&)> onTrial = [](const SweepState&, const SweepTrial&) {};
    EventSink onEvent = [](const Event&) {};
    std::function<void(const Message&)> tell = [](const Message&) {};
};

/// Trains the trials that are not over, going on with one that was cut off. A stop leaves it ready for the next call.
/// Ranks each train whole trials, in a folder that all can write. Only their leader gets the state, and its `onTrial`
/// may be called on another thread.
SweepState runSweep(const std::filesystem::path& folder, const SweepWatcher& watcher, const std::stop_token& stop = {},
                    Ranks* ranks = nullptr);

} // namespace netloom
