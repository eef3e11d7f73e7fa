#pragma once

#include "base/StepDown.h"
#include "base/Value.h"

#include <optional>
#include <variant>

namespace netloom {

/// How well a network did on some samples.
struct Scores {
    std::int64_t samples = 0;
    double loss = 0;
    /// From the first loss that has classes.
    std::optional<double> accuracy;
    /// From the first regression loss, in the data's own units.
    std::optional<double> rmse;
    /// Of whole entities, where an evaluation finds the classes to be entity tags.
    struct Entities {
        double precision = 0;
        double recall = 0;
        double f1 = 0;
    };
    std::optional<Entities> entities;
};

enum class RunStatus { Finished, Stopped, Failed };

/// "finished", "stopped" or "failed".
std::string_view statusName(RunStatus status);

namespace event {

struct Placement {
    std::string layer;
    /// `cuda`, `cpu` or `reference`.
    std::string backend;
    /// For its badge: "oneDNN fused".
    std::string kernel;
    /// In a timed step. Layers that run as one kernel have their time under the first of them.
    double forwardMs = 0;
    double backwardMs = 0;
};

struct Start {
    int ranks = 1;
    /// The first back end that is tried.
    std::string backend;
    std::int64_t totalSteps = 0;
    std::int64_t stepsPerEpoch = 0;
    std::int64_t trainingSamples = 0;
    std::int64_t validationSamples = 0;
    std::vector<Placement> placements;
};

struct Step {
    /// Counts from 1.
    std::int64_t epoch = 0;
    std::int64_t samples = 0;
    double loss = 0;
    /// On this batch.
    std::optional<double> accuracy;
    double learningRate = 0;
    double gradientNorm = 0;
    /// Since the start, pauses left out.
    double seconds = 0;
    /// Empty unless its kernels were timed, as they are in the second step and in the one after a fallback.
    std::vector<Placement> placements;
};

/// Also given for a last epoch that `--steps` cuts short.
struct Epoch {
    std::int64_t epoch = 0;
    Scores training;
    std::optional<Scores> validation;
    double seconds = 0;
};

using Fallback = StepDown;

struct Checkpoint {
    /// From the run folder.
    std::string file;
    /// The steps of all the run's checkpoints, now that older ones have been pruned.
    std::vector<std::int64_t> kept;
};

/// A setting that holds from the next step on.
struct Change {
    /// As for `--set`, or `steps`.
    std::string key;
    Value value;
    Value before;
    std::int64_t totalSteps = 0;
};

struct End {
    RunStatus status = RunStatus::Finished;
    /// Why it failed, or finished early.
    Message reason;
    /// The device ran out of memory, and perhaps a smaller batch would fit.
    bool isOutOfMemory = false;
    std::optional<std::int64_t> fittingBatchSize;
    /// Numbers stopped being finite. `layer` gave the first of them, if that could be found.
    bool diverged = false;
    std::string layer;
    /// The step of the last checkpoint from before the loss blew up, if there is one.
    std::optional<std::int64_t> soundStep;
};

} // namespace event

/// One line of a run's `events.jsonl`.
struct Event {
    /// The updates finished so far.
    std::int64_t step = 0;
    std::variant<event::Start, event::Step, event::Epoch, event::Fallback, event::Checkpoint, event::End, event::Change>
        what;
};

/// A message is stored as English and, under `KEY_message`, in parts, so that a window can still translate it.
Value eventValue(const Event& event);
/// Nothing for a kind of event that it does not know.
std::optional<Event> eventFrom(const Value& line);

} // namespace netloom
