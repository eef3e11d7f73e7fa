#include "training/Trainer.h"

#include "diagnosis/Diagnosis.h"
#include "training/Run.h"
#include "training/Setup.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

RunRecord recordToResume(const RunFolder& run)
{
    if (std::error_code unknown; !fs::exists(run.recordFile(), unknown))
        throw Error(NL_TR("Runs", "{folder} cannot be resumed, because it has no {file}. A new run can still start "
                                  "from its weights.")
                        .with("folder", run.path().string())
                        .with("file", run.recordFile().filename().string()));
    return RunRecord::of(run);
}

std::optional<std::int64_t> stepsOfParent(const RunFolder& parent, std::int64_t step, const Model& branch)
{
    if (std::error_code unknown;
        !fs::exists(parent.recordFile(), unknown) ||
        modelAsChanged(parent, step).setting("training.epochs") != branch.setting("training.epochs"))
        return std::nullopt;
    const RunRecord record = RunRecord::of(parent);
    std::optional<std::int64_t> steps = record.steps;
    for (const SettingChange& change : record.changes)
        if (change.step <= step && isLimit(change.key))
            steps = change.key == stepsKey ? std::optional(change.value.integer()) : std::nullopt;
    return steps;
}

Run::Start startOf(const Model& model, const TrainingOptions& options)
{
    Run::Start start;
    if (options.resume) {
        start.folder = leads(options.ranks) ? RunFolder::openToWrite(options.folder) : RunFolder::open(options.folder);
        start.record = recordToResume(*start.folder);
        start.from = lastCheckpoint(*start.folder, options.tell);
    } else if (leads(options.ranks)) {
        RunFolder::checkFree(options.folder, options.overwrite);
    }
    if (!options.resume && !options.parent.empty()) {
        const std::optional<RunFolder> parent = runOfCheckpoint(options.parent);
        if (std::error_code unknown; parent && fs::equivalent(parent->path(), options.folder, unknown))
            throw Error(
                NL_TR("Runs", "A branch needs a folder of its own, or it would replace the run it comes from."));
        start.from.checkpoint = readCheckpoint(options.parent);
        options.onParentRead();
        start.record.parent = (parent ? parent->path() : options.parent).filename().string();
        start.record.parentStep = start.from.checkpoint->state["step"].integer();
        if (parent)
            start.parentSteps = stepsOfParent(*parent, start.record.parentStep, model);
    }
    start.record.backend = options.backend;
    start.record.threads = options.threads;
    start.record.allowFallback = options.allowFallback;
    start.record.checkpointEvery = options.checkpointEvery;
    return start;
}

} // namespace

TrainingOptions optionsToResume(const fs::path& folder)
{
    const RunRecord record = recordToResume(RunFolder::open(folder));
    return {.folder = folder,
            .backend = record.backend,
            .allowFallback = record.allowFallback,
            .threads = record.threads,
            .checkpointEvery = record.checkpointEvery,
            .resume = true};
}

event::End train(const Model& model, const TrainingOptions& options, const EventSink& sink, CommandQueue& commands,
                 const std::stop_token& stop)
{
    OpGraph graph = lowerWithLoss(model);
    if (const auto obstacle = trainingObstacle(model, {}))
        throw errorFor(*obstacle);
    return Run(model, std::move(graph), startOf(model, options), options, sink, commands, stop).execute();
}

} // namespace netloom
