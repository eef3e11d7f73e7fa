#include "sweep/Sweep.h"

#include "base/Files.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "storage/EventLog.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "sweep/Dispatch.h"
#include "training/Origin.h"
#include "training/Setup.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace fs = std::filesystem;

namespace netloom {
namespace {

using Status = SweepTrial::Status;

constexpr const char* baseModelName = "base.netloom";

Model modelOfTrial(Model model, const SweepTrial& trial)
{
    for (const auto& [key, value] : trial.settings.members())
        model = setByPath(std::move(model), key, value);
    return model;
}

void addScore(SweepTrial& trial, const std::string& metric, const Event& event)
{
    const auto* epoch = std::get_if<event::Epoch>(&event.what);
    if (!epoch)
        return;
    const Scores& scores = epoch->validation ? *epoch->validation : epoch->training;
    trial.scores.resize(std::clamp<std::int64_t>(epoch->epoch, 1, std::ssize(trial.scores) + 1));
    trial.scores.back() = (metric == "loss"   ? scores.loss
                           : metric == "rmse" ? scores.rmse
                                              : scores.accuracy)
                              .value_or(NAN);
}

/// The median rule: after a quarter of its epochs, a trial is weak if most others had done better by now.
bool isWeak(const SweepState& state, const SweepTrial& trial, std::int64_t allEpochs)
{
    constexpr int leastRivals = 3;
    const std::size_t epochs = trial.scores.size();
    const std::optional<double> own = state.scoreOf(trial);
    int rivals = 0;
    int better = 0;
    for (const SweepTrial& other : state.trials) {
        const std::optional<double> score = state.scoreOf(other, epochs);
        if (!other.isOver() || !score || other.scores.size() < epochs)
            continue;
        ++rivals;
        better += !own || state.isBetter(*score, *own) ? 1 : 0;
    }
    return 4 * std::int64_t(epochs) >= allEpochs && std::int64_t(epochs) < allEpochs && rivals >= leastRivals &&
           2 * better > rivals;
}

/// A trial whose checkpoints are all damaged is trained anew, so that it does not hold up the others.
bool canResume(const fs::path& trial)
{
    try {
        lastCheckpoint(RunFolder::open(trial), [](const Message&) {});
        return true;
    } catch (const Error&) {
        return false;
    }
}

void runTrial(const fs::path& folder, const Model& base, const SweepState& state, SweepTrial& trial,
              const SweepWatcher& watcher, const std::stop_token& stop, const Ranks* ranks)
{
    const fs::path path = folder / trial.folderName();
    const bool resumes = canResume(path);
    const Model model = resumes ? RunFolder::open(path).loadModel() : modelOfTrial(base, trial);
    TrainingOptions options =
        resumes ? optionsToResume(path) : TrainingOptions{.folder = path, .overwrite = true, .steps = state.steps};
    options.backend = state.backend;
    options.threads = state.threads;
    options.tell = watcher.tell;
    if (ranks)
        options.ladder = openBackends(state.backend, state.threads, ranks);

    CommandQueue commands;
    std::int64_t allEpochs = 0;
    bool isPruned = false;
    const EventSink sink = [&](const Event& event) {
        if (const auto* start = std::get_if<event::Start>(&event.what)) {
            allEpochs = (start->totalSteps + start->stepsPerEpoch - 1) / start->stepsPerEpoch;
            trial.scores.clear();
            forEachEvent(RunFolder::open(path).eventsFile(),
                         [&](const Event& old) { addScore(trial, state.metric, old); });
        }
        addScore(trial, state.metric, event);
        if (state.prunes && !isPruned && event.step > 0 && !std::holds_alternative<event::Step>(event.what) &&
            !trial.scores.empty() && isWeak(state, trial, allEpochs)) {
            isPruned = true;
            commands.push(Command::Stop);
        }
        watcher.onEvent(event);
    };
    const event::End end = train(model, options, sink, commands, stop);
    // A full disk or a lost file would fail every trial after it too, and all of them can still be had.
    if (end.status == RunStatus::Failed && !end.diverged && !end.isOutOfMemory)
        throw Error(end.reason);
    if (end.status == RunStatus::Stopped && stop.stop_requested())
        return;
    trial.status = end.status == RunStatus::Finished  ? Status::Finished
                   : end.status == RunStatus::Stopped ? Status::Pruned
                                                      : Status::Failed;
    trial.reason = end.reason.english();
}

bool lacksNoFile(const Model& model)
{
    const Facts facts = gatherFacts(model);
    return std::ranges::all_of(facts.sources, [](const auto& source) { return source->failure.empty(); });
}

void trainTrials(const fs::path& folder, const std::function<Assignment(Assignment, bool)>& next,
                 const SweepWatcher& watcher, const std::stop_token& stop, const Ranks* ranks)
{
    const Model base = loadModel(folder / baseModelName);
    for (Assignment given; (given = next(std::move(given), stop.stop_requested())).number > 0;) {
        SweepTrial& trial = given.trial();
        try {
            runTrial(folder, base, given.state, trial, watcher, stop, ranks);
        } catch (const LoadingStopped&) {
            given = {};
        } catch (const Error& error) {
            // What analysis could not foresee is this trial's own fault only if the data is still there.
            if (RunFolder::isRun(folder / trial.folderName()) || !lacksNoFile(modelOfTrial(base, trial)))
                throw;
            trial.status = Status::Failed;
            trial.reason = error.message().english();
        }
    }
}

/// The leader trains too, so another thread answers the other ranks. If either fails, it stops the other.
void leadTrials(const fs::path& folder, Dispatcher& dispatcher, const SweepWatcher& watcher,
                const std::stop_token& stop, Ranks& ranks)
{
    std::stop_source ownTrials;
    std::stop_source serving;
    const std::stop_callback passOn(stop, [&] { ownTrials.request_stop(); });
    std::future<void> served = std::async(std::launch::async, [&] {
        try {
            dispatcher.serve(ranks, serving.get_token());
        } catch (...) {
            ownTrials.request_stop();
            throw;
        }
    });
    try {
        trainTrials(folder, std::bind_front(&Dispatcher::next, &dispatcher), watcher, ownTrials.get_token(), &ranks);
    } catch (...) {
        serving.request_stop();
        throw;
    }
    served.get();
}

} // namespace

std::vector<SweepTrial> planTrials(const Model& model, const SweepSearch& search, const std::stop_token& stop)
{
    for (const SweepAxis& axis : search.axes)
        if (std::ranges::count(search.axes, axis.key, &SweepAxis::key) > 1)
            throw Error(NL_TR("Sweep", "{key} is varied twice.").with("key", axis.key));
    const auto seed = std::uint64_t(modelSettings(model)["training.seed"].integer());
    std::vector<SweepTrial> trials;
    Facts facts;
    for (const Value& settings :
         search.random ? randomChoices(search.axes, *search.random, seed) : gridOf(search.axes, search.points)) {
        SweepTrial& trial = trials.emplace_back(SweepTrial{.number = std::ssize(trials) + 1, .settings = settings});
        const Model varied = modelOfTrial(model, trial);
        facts = gatherFacts(varied, facts, stop);
        if (stop.stop_requested())
            throw LoadingStopped();
        if (const auto obstacle = trainingObstacle(varied, diagnose(varied, analyse(varied), facts))) {
            trial.status = Status::Skipped;
            trial.reason = obstacle->message.english();
        }
    }
    return trials;
}

void createSweep(const fs::path& folder, const Model& model, const SweepState& plan)
{
    const auto refusal = [&](const Message& message) { return Error(message.with("folder", folder.string())); };
    const auto trainable = std::ranges::find_if_not(plan.trials, &SweepTrial::isOver);
    if (trainable == plan.trials.end())
        throw refusal(NL_TR("Sweep", "None of the trials can be trained. The first: {reason}")
                          .with("reason", plan.trials.front().reason));
    const OpGraph graph = lowerWithLoss(modelOfTrial(model, *trainable));
    const auto givesMetric = [&](const Head& head) {
        return plan.metric == "loss" ||
               (head.metric != none &&
                (plan.metric == "rmse") == (graph.metric(head) == op::Metric::Kind::SquaredError));
    };
    if (std::ranges::none_of(graph.heads, givesMetric))
        throw Error(NL_TR("Sweep", "This network has no {metric} to compare trials by.").with("metric", plan.metric));

    const auto requireEmpty = [&] {
        if (SweepState::isSweep(folder))
            throw refusal(NL_TR("Sweep", "{folder} already holds a sweep. Resume it, or choose another folder."));
        // A process that is killed in here leaves its lock, and perhaps the model.
        const std::vector<fs::path> files = filesIn(folder);
        const auto isLeftOver = [&](const fs::path& file) {
            return std::ranges::count(files, folder / FolderLock::fileName) > 0 &&
                   (file.filename() == FolderLock::fileName || file.filename() == baseModelName || isDraft(file));
        };
        if (!std::ranges::all_of(files, isLeftOver))
            throw refusal(NL_TR("Sweep", "{folder} already holds other files. A sweep needs a new or empty folder."));
    };
    requireEmpty();
    const FolderLock lock(folder);
    requireEmpty();
    saveModel(model, folder / baseModelName);
    plan.save(folder);
}

SweepState runSweep(const fs::path& folder, const SweepWatcher& watcher, const std::stop_token& stop, Ranks* ranks)
{
    if (!leads(ranks)) {
        // The leader has the folder once it comes to this meeting.
        ranks->any(true);
        trainTrials(folder, std::bind_front(askLeader, std::ref(*ranks)), watcher, stop, ranks);
        return {};
    }
    SweepState::of(folder);
    const FolderLock lock(folder);
    Dispatcher dispatcher(folder, watcher, stop);
    if (ranks) {
        ranks->any(true);
        leadTrials(folder, dispatcher, watcher, stop, *ranks);
    } else {
        trainTrials(folder, std::bind_front(&Dispatcher::next, &dispatcher), watcher, stop, nullptr);
    }
    return dispatcher.state();
}

} // namespace netloom
