#pragma once

#include "devices/Devices.h"
#include "graph/Model.h"
#include "storage/Events.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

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
    /// Stop after this many updates.
    std::optional<std::int64_t> steps;
    /// With `steps`: also stop after the model's epochs, if that comes first.
    bool limitEpochs = false;
};

enum class Command { Pause, Resume };

/// How other threads steer a run. The trainer takes commands between steps.
class CommandQueue {
public:
    void push(Command command);
    std::optional<Command> poll();
    /// Gives nothing if a stop is requested first.
    std::optional<Command> wait(const std::stop_token& stop);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::deque<Command> m_commands;
};

/// Called on the training thread.
using EventSink = std::function<void(const Event&)>;

/// Trains on the calling thread and writes the run folder. A fault of the model, data or machine that shows before
/// the folder is made throws an Error and leaves nothing behind. From then on, the last event is always an End, which
/// is also returned; a stopped or failed run keeps its last good weights.
event::End train(const Model& model, const TrainingOptions& options, const EventSink& sink, CommandQueue& commands,
                 const std::stop_token& stop = {});

} // namespace netloom
