#include "base/Interrupts.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Fetch.h"
#include "cli/Job.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "cli/Progress.h"
#include "cli/StatusLine.h"
#include "diagnosis/Diagnosis.h"
#include "layers/Pretrained.h"
#include "storage/Locations.h"
#include "storage/ModelVocabulary.h"
#include "storage/RunFolder.h"
#include "training/Course.h"
#include "training/Origin.h"
#include "training/RunRecord.h"
#include "training/Setup.h"
#include "training/Trainer.h"

#include <charconv>

namespace fs = std::filesystem;

namespace netloom::cli {
namespace {

/// Prints every problem, and throws if one stands in the way.
void requireTrainable(const Model& model, const std::stop_token& stop)
{
    const Facts facts = gatherFacts(model, {}, stop);
    std::vector<Diagnostic> diagnostics = diagnoseWithFixes(model, facts, stop);
    // A mistake should show before a long download, and the weights can be checked only after it.
    if (const std::vector files = hubFilesOf(model); !files.empty() && !trainingObstacle(model, diagnostics)) {
        const bool isNew = !missingFiles(files).empty();
        fetchFiles(files, stop);
        if (isNew)
            diagnostics = diagnoseWithFixes(model, gatherFacts(model, facts, stop), stop);
    }
    reportProblems(diagnostics);
    const auto obstacle = trainingObstacle(model, diagnostics);
    if (!obstacle)
        return;
    // This is all that the first rank will hear of it.
    if (isSilenced())
        throw errorFor(*obstacle);
    if (obstacle->code == "no-data")
        throw Error(Message::verbatim(obstacle->english() + " Give some with --data."));
    const bool fixable =
        obstacle->severity == Severity::Error && !obstacle->fixes.empty() && obstacle->fixes.front().automatic;
    throw Error(
        Message::verbatim(std::string("The model cannot be trained as it is.") + (fixable ? " Try netloom fix." : "")));
}

/// From STEP:KEY=VALUE.
SettingChange scheduledChange(const std::string& text)
{
    SettingChange change;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), change.step);
    if (failure != std::errc() || *end != ':' || change.step < 0 || change.step > mostElements)
        throw WrongUsage("--change must be STEP:KEY=VALUE, not \"" + text + "\".");
    std::tie(change.key, change.value) = assignment(end + 1);
    return change;
}

bool isSafetensors(const fs::path& file)
{
    try {
        readWeightsHeader(file);
        return true;
    } catch (const Error&) {
        return false;
    }
}

class Train : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options, false);
        options.text("--out", m_folder, "The run folder to make");
        options.text("--resume", m_resumed, "Go on with this run from its last checkpoint, instead");
        options.text("--from", m_parent, "Branch from this checkpoint, or a run's last. MODEL defaults to that run's");
        m_model.declareData(options);
        options.text("--validation", m_validation, "The data to score after each epoch");
        options.integer("--epochs", m_epochs, {}, "Passes over the training data, in all");
        options.integer("--steps", m_steps, {.least = 0}, "Stop after this many updates, in all");
        options.integer("--batch-size", m_batchSize, {}, "Samples in one batch");
        options.integer("--seed", m_seed, {.least = 0, .most = std::int64_t(1) << 53}, "Decides every random choice");
        options.text(
            "--weights", m_weights,
            "A safetensors file, its folder or hf:OWNER/NAME to start from, or the weights of an imported net");
        options.integer("--checkpoint-every", m_checkpointEvery, {},
                        "Steps between checkpoints. By default the clock decides");
        options.assignments(
            "--change", m_changes,
            "Change a setting after a step, as in 500:training.optimizer.learning_rate=1e-4. May repeat");
        m_device.declare(options);
        options.flag("--no-fallback", m_noFallback, "Stop instead of falling back to a slower back end");
        options.flag("--force", m_overwrite, "Replace the run if it exists");
        options.excludes("--resume", {"MODEL", "--out", "--from", "--batch-size", "--seed", "--weights", "--force"});
        options.excludes("--from", {"--weights"});
    }

    bool usesRanks() const override { return true; }

    Exit run() override
    {
        if (m_resumed.empty() && m_model.path.empty() && m_parent.empty())
            throw WrongUsage("MODEL is required");
        if (m_resumed.empty() && m_folder.empty())
            throw WrongUsage("--out is required");
        const Interrupts interrupts;
        Ranks* ranks = joinJob();
        if (ranks)
            ranks->heed(interrupts.token());
        Progress progress;
        m_folder = m_resumed.empty() ? m_folder : m_resumed;
        TrainingOptions options = trainingOptions();
        options.ranks = ranks;
        options.tell = options.inform = [](const Message& notice) { Progress::say(notice.english()); };
        options.onCaching = [](double share) { drawStatus(share < 1 ? barText(share) + "  frozen layers" : ""); };
        options.onPause = [](bool paused) { Progress::say(paused ? "Paused" : "Going on"); };
        if (!m_parent.empty())
            options.parent = checkpointFileOf(m_parent, options.tell);
        const Model model = withOptions(options.resume ? resumedModel() : newModel(options.parent));
        if (!options.resume && leads(ranks))
            requireFreeFolder();
        if (!options.resume)
            requireTrainable(model, interrupts.token());
        else if (RunFolder::open(m_folder).checkpointSteps().empty())
            fetchFiles(hubFilesOf(model), interrupts.token());

        const EventSink sink = [&](const Event& event) {
            if (json)
                printJson(eventValue(event));
            progress.show(event);
        };
        CommandQueue commands;
        const event::End end = train(model, options, sink, commands, interrupts.token());
        if (end.status == RunStatus::Failed)
            throw Error(Message::verbatim(end.reason.english() + wayOn(end, progress)));
        (json ? printMessage : printResult)(summary(end, progress));
        return Exit::Done;
    }

private:
    TrainingOptions trainingOptions() const
    {
        TrainingOptions options = m_resumed.empty() ? TrainingOptions{.folder = m_folder, .overwrite = m_overwrite}
                                                    : optionsToResume(m_folder);
        options.backend = m_device.backend ? m_device.choice() : options.backend;
        options.threads = int(m_device.threads.value_or(options.threads));
        options.allowFallback = options.allowFallback && !m_noFallback;
        options.checkpointEvery = m_checkpointEvery ? m_checkpointEvery : options.checkpointEvery;
        options.steps = m_steps;
        options.limitEpochs = m_epochs.has_value();
        if (options.resume && m_epochs)
            options.changes.push_back({.key = "training.epochs", .value = *m_epochs});
        for (const std::string& setting : options.resume ? m_model.settings : std::vector<std::string>())
            options.changes.push_back(scheduledChange("0:" + setting));
        std::ranges::transform(m_changes, std::back_inserter(options.changes), scheduledChange);
        return options;
    }

    Model resumedModel() const
    {
        const Model model = RunFolder::open(m_folder).loadModel();
        return m_model.data.empty() ? model : withDataPath(model, "train", m_model.data);
    }

    Model newModel(const fs::path& checkpoint) const
    {
        const std::optional<RunFolder> parent = checkpoint.empty() ? std::nullopt : runOfCheckpoint(checkpoint);
        std::error_code unknown;
        if (parent && (m_model.path.empty() || fs::equivalent(m_model.path, parent->path(), unknown)))
            return m_model.appliedTo(modelAsChanged(*parent, readCheckpoint(checkpoint).state["step"].integer()));
        if (m_model.path.empty()) {
            readCheckpoint(checkpoint);
            throw Error(Message::verbatim(m_parent + " does not lie in a run, so name the model too."));
        }
        return m_weights.empty() ? m_model.load() : withGivenWeights();
    }

    /// `pretrained` is about the model's own file, but `--set` may give it anew.
    Model withGivenWeights() const
    {
        if (looksForeign(m_model.path) && !isSafetensors(m_weights)) {
            ModelArguments whole = m_model;
            whole.foreign.weights = m_weights;
            return whole.load();
        }
        Model model = m_model.asWritten();
        const std::string own = resolveLocation(model, model.setting("weights").text());
        // A folder, or another place on the hub, stands in for the model's own file.
        std::error_code absent;
        const bool standsIn =
            isOnHub(m_weights) || (fs::is_directory(m_weights, absent) && !RunFolder::isRun(m_weights));
        if (!own.empty() && !standsIn && !fs::equivalent(m_weights, own, absent))
            model = withoutPretrained(withNamedVocabulary(std::move(model)));
        model.root.properties.set("weights", isOnHub(m_weights) ? m_weights : locationFor(model, m_weights));
        return m_model.appliedTo(std::move(model));
    }

    /// The options go into the model, so that the run's copy tells how it was trained.
    Model withOptions(Model model) const
    {
        if (!m_validation.empty())
            model = withDataPath(model, "validation", m_validation);
        if (!m_parent.empty())
            model = withoutWeights(std::move(model));
        for (const auto& [key, value] :
             {std::pair("training.epochs", m_epochs), {"training.batch_size", m_batchSize}, {"training.seed", m_seed}})
            if (value && m_resumed.empty())
                model.root.properties.setAt(key, *value);
        return model;
    }

    void requireFreeFolder() const
    {
        FolderLock::requireFree(m_folder);
        if (RunFolder::isRun(m_folder) && !m_overwrite)
            throw Error(Message::verbatim(m_folder + " already holds a run. Choose another folder, go on with it by "
                                                     "--resume, or replace it with --force."));
        RunFolder::checkFree(m_folder, m_overwrite);
    }

    /// The command that goes on after a failure.
    std::string wayOn(const event::End& end, const Progress& progress) const
    {
        if (progress.steps() == 0 || !RunFolder::isRun(m_folder))
            return {};
        const RunFolder run = RunFolder::open(m_folder);
        const std::string out = " --out " + RunFolder::freePath({}, (run.path() / "").parent_path().string()).string();
        if (end.fittingBatchSize)
            return "\nGo on with: netloom train --from " + m_folder + out + " --batch-size " +
                   std::to_string(*end.fittingBatchSize);
        if (!end.diverged)
            return end.isOutOfMemory ? "" : "\nOnce that is mended, go on with: netloom train --resume " + m_folder;
        const Model model = modelAsChanged(run, end.soundStep.value_or(0));
        return "\nGo back with: netloom train " +
               (end.soundStep ? "--from " + run.checkpointFile(*end.soundStep).string() : m_folder) + out + " --set " +
               rateKey + "=" + shortNumber(saferRate(model, modelAsChanged(run, progress.steps() + 1)));
    }

    std::string summary(const event::End& end, const Progress& progress) const
    {
        const bool isStopped = end.status == RunStatus::Stopped;
        std::string text = (isStopped ? "Stopped after " : "Finished ") + counted(progress.steps(), "step");
        if (const auto& epoch = progress.lastEpoch(); epoch && epoch->validation && !isStopped)
            text += " with validation " + scoresText(*epoch->validation);
        text += ". " + (end.reason.empty() ? "" : end.reason.english() + " ") + "The run is in " + m_folder;
        return isStopped ? text + "\nGo on with: netloom train --resume " + m_folder : text;
    }

    ModelArguments m_model;
    DeviceArguments m_device;
    std::string m_folder;
    std::string m_resumed;
    std::string m_parent;
    std::string m_validation;
    std::string m_weights;
    std::vector<std::string> m_changes;
    std::optional<std::int64_t> m_epochs;
    std::optional<std::int64_t> m_steps;
    std::optional<std::int64_t> m_batchSize;
    std::optional<std::int64_t> m_seed;
    std::optional<std::int64_t> m_checkpointEvery;
    bool m_noFallback = false;
    bool m_overwrite = false;
};

} // namespace

CommandEntry trainCommand()
{
    return {.name = "train", .help = "Train a model and write a run folder", .command = std::make_unique<Train>()};
}

} // namespace netloom::cli
