#pragma once

#include "devices/Devices.h"
#include "graph/Model.h"
#include "storage/Events.h"
#include "training/Commands.h"
#include "training/Look.h"

namespace netloom {

/// Everything else that decides a run is in the model, which the run folder keeps.
struct TrainingOptions {
    /// The run folder to make.
    std::filesystem::path folder;
    /// Replace a run that is already there. Any other folder that has files is still refused.
    bool overwrite = false;
    BackendChoice backend = BackendChoice::Auto;
    /// Back ends to use instead of those that `backend` finds.
    std::optional<Ladder> ladder;
    /// False stops the run at its first fallback, as the model's `training.fallback` does.
    bool allowFallback = true;
    /// The steps between host snapshots of a device's state. By default the clock decides.
    std::optional<std::int64_t> snapshotInterval;
    /// 0 for one a core.
    int threads = 0;
    /// The processes that train the model together, each with a call like this one. Only their leader writes the run,
    /// tells the sink, and takes commands.
    Ranks* ranks = nullptr;
    /// Stop after this many updates.
    std::optional<std::int64_t> steps;
    /// The epochs were asked for: with `steps`, they also stop the run, and a branch does not add to them.
    bool limitEpochs = false;
    /// The steps between checkpoints. By default the clock decides.
    std::optional<std::int64_t> checkpointEvery;
    std::vector<SettingChange> changes;

    /// Go on with the run in `folder`. The model must be its own, though the data may have moved.
    bool resume = false;
    /// The checkpoint file that a new run branches from.
    std::filesystem::path parent;
    /// Called once that has been read, and before anything takes a device's memory.
    std::function<void()> onParentRead = [] {};
    /// For layers that have been renamed since that checkpoint: the old path, by the new one.
    std::map<std::string, std::string> formerPaths;

    /// These are called on the training thread: with what the user should know but is no event, such as a refused
    /// change; when the run pauses or goes on; and with the answer to `Command::lookAt`.
    std::function<void(const Message&)> tell = [](const Message&) {};
    std::function<void(bool)> onPause = [](bool) {};
    std::function<void(Look)> onLook = [](const Look&) {};
    /// Also on that thread: with news that calls for nothing, and with the share of the samples that a frozen start has
    /// been run on, which is 1 once that is over.
    std::function<void(const Message&)> inform = [](const Message&) {};
    std::function<void(double)> onCaching = [](double) {};
};

/// The options that resume a run as it was started. Throws an Error.
TrainingOptions optionsToResume(const std::filesystem::path& folder);

/// Called on the training thread.
using EventSink = std::function<void(const Event&)>;

/// Trains on the calling thread and writes the run folder. A fault of the model, data or machine that shows before
/// the folder is made or changed throws an Error and leaves nothing behind. From then on, the last event is always an
/// End, which is also returned; a stopped or failed run keeps its last good weights, and can be resumed.
event::End train(const Model& model, const TrainingOptions& options, const EventSink& sink, CommandQueue& commands,
                 const std::stop_token& stop = {});

} // namespace netloom
