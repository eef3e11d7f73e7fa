#pragma once

#include "storage/RunWriter.h"
#include "training/Course.h"
#include "training/Observer.h"
#include "training/Origin.h"
#include "training/RunRecord.h"
#include "training/Scoring.h"
#include "training/Standing.h"
#include "training/StartCache.h"
#include "training/Supply.h"
#include "training/Trainer.h"

#include <chrono>

namespace netloom {

/// What `train` does. Its state between two steps is all in a checkpoint and the record, so that a resumed run is the
/// same run.
class Run {
public:
    /// What a run has read before its data.
    struct Start {
        /// Locked. Only for a run that is resumed.
        std::optional<RunFolder> folder;
        RunRecord record;
        LastCheckpoint from;
        /// For a branch with its parent's epochs: the parent's length, if that was given in steps.
        std::optional<std::int64_t> parentSteps;
    };

    /// Does all that can fail for a fault of the model or data, and writes nothing.
    Run(Model model, OpGraph graph, Start start, const TrainingOptions& options, const EventSink& sink,
        CommandQueue& commands, const std::stop_token& stop);

    event::End execute();

private:
    using Clock = std::chrono::steady_clock;

    // RunStart.cpp
    void planChanges();
    void requireSameData() const;
    void makeEngine(OpGraph graph);
    void restore(const Checkpoint& checkpoint);
    void openFolder();
    void announce();

    // RunSteering.cpp
    OpGraph graphOf(const Course& course) const;
    void readInbox();
    void obeyCommands();
    void obey(const Command& command);
    void setPaused(bool paused);
    void waitWhilePaused();
    void enter(SettingChange change);
    bool isChangeDue() const;
    void makeChange();
    Observer& observer();
    void look(const std::string& layer);

    // RunRanks.cpp
    bool anyRank(bool holds) const { return m_ranks ? m_ranks->any(holds) : holds; }
    void requireAgreement(const Weights& start) const;
    bool confer();
    void shareNews(std::span<const Command> commands);
    void keepWeights();
    void passOnFailure(const event::End& end);
    event::End endOf(const FailureOfRank& failure);

    // RunCaching.cpp
    void feedFrom(const Dataset& data);
    void keepOnDevice(const Dataset& data);
    void steerTo(OpGraph graph);
    std::optional<FrozenStart> startToCache(const OpGraph& graph) const;
    void followCourse();
    void dropCache();
    void makeCache(const FrozenStart& start, const OpGraph& graph);
    void beginCache(const FrozenStart& start, const OpGraph& graph);
    void useCache();
    void fillCache();
    bool isCached() const { return m_cache && m_cache->isFull(); }
    void markCached(std::vector<LayerReport>& reports) const;

    // Run.cpp
    std::int64_t step() const { return m_engine->step(); }
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_started).count(); }
    bool mayFallBack() const { return m_options.allowFallback && m_course->setting("fallback").flag(); }
    bool isStopping() const { return m_isStopAsked || (!m_ranks && m_stop.stop_requested()); }
    std::optional<event::End> failureOf(const std::function<void()>& action);
    void emit(decltype(Event::what) what);
    void onStepDown(const StepDown& stepDown);
    void record(const StepDown& stepDown);
    void stopIfFellBack();
    event::End trainAll();
    void trainStep();
    [[noreturn]] void reportDivergence();
    void undoBlowUp(std::int64_t soundStep);
    bool finishEpoch();
    bool isCheckpointDue() const;
    Checkpoint checkpoint();
    void saveCheckpoint();

    /// As it started. The course has the changes.
    Model m_model;
    Start m_start;
    const TrainingOptions& m_options;
    const EventSink& m_sink;
    CommandQueue& m_commands;
    std::stop_token m_stop;
    /// Null on its own, and once the steps are over.
    Ranks* m_ranks;
    /// The commands that all ranks have, and the steps down that the others have yet to hear of.
    CommandQueue m_sharedCommands;
    std::vector<StepDown> m_untoldStepDowns;
    Ladder m_ladder;
    Supply m_supply;
    std::optional<StartCache> m_cache;
    bool m_isCacheDue = false;
    /// The last that found no room, which need not be told twice.
    std::optional<FrozenStart> m_refusedStart;
    /// Of the supply's data, or of the cache's once that is full.
    std::optional<StepBatches> m_batches;
    std::optional<StepBatches> m_replayedBatches;
    std::int64_t m_stepsPerEpoch;
    std::optional<Course> m_course;
    /// How many of the record's changes the course has.
    std::size_t m_changesMade = 0;
    /// This resumption has given the run a new length.
    bool m_isExtended = false;

    std::optional<Engine> m_engine;
    std::optional<Observer> m_observer;
    std::vector<LayerReport> m_placements;
    /// From planning, before the run had begun.
    std::vector<StepDown> m_earlyStepDowns;
    bool m_begun = false;
    std::optional<RunWriter> m_writer;

    std::int64_t m_firstStep = 0;
    /// The last step whose event is out and whose scores are in the sum.
    std::int64_t m_recordedStep = 0;
    std::int64_t m_finishedEpochs = 0;
    std::optional<ScoreSum> m_sum;
    Standing m_standing;
    double m_secondsBefore = 0;
    Clock::time_point m_started;

    std::int64_t m_savedStep = 0;
    Clock::time_point m_saved;
    Clock::duration m_saveCost{};

    bool m_timeNextStep = false;
    /// The reason of the first fallback in a run that allows none.
    Message m_forbiddenFallback;
    bool m_isPaused = false;
    std::int64_t m_stepsAllowed = 0;
    bool m_isStopAsked = false;
    Clock::time_point m_inboxRead;
};

/// For events. The engine's own work is left out.
std::vector<event::Placement> placementsOf(std::span<const LayerReport> reports);

} // namespace netloom
