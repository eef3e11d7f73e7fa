#include "cli/Arguments.h"
#include "cli/Interrupts.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "cli/Progress.h"
#include "diagnosis/Diagnosis.h"
#include "storage/Locations.h"
#include "storage/RunFolder.h"
#include "training/Trainer.h"

namespace netloom::cli {
namespace {

/// Prints every problem, and throws if one stands in the way.
void requireTrainable(const Model& model, const std::stop_token& stop)
{
    const std::vector<Diagnostic> diagnostics = diagnoseWithFixes(model, gatherFacts(model, {}, stop), stop);
    reportProblems(diagnostics);
    const auto obstacle = trainingObstacle(model, diagnostics);
    if (!obstacle)
        return;
    if (obstacle->code == "no-data")
        throw Error(Message::verbatim(obstacle->english() + " Give some with --data."));
    const bool fixable =
        obstacle->severity == Severity::Error && !obstacle->fixes.empty() && obstacle->fixes.front().automatic;
    throw Error(
        Message::verbatim(std::string("The model cannot be trained as it is.") + (fixable ? " Try netloom fix." : "")));
}

class Train : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options);
        options.required("--out", m_folder, "The run folder to make");
        m_model.declareData(options);
        options.text("--validation", m_validation, "The data to score after each epoch");
        options.integer("--epochs", m_epochs, {}, "Passes over the training data");
        options.integer("--steps", m_options.steps, {.least = 0}, "Stop after this many updates");
        options.integer("--batch-size", m_batchSize, {}, "Samples in one batch");
        options.integer("--seed", m_seed, {.least = 0, .most = std::int64_t(1) << 53}, "Decides every random choice");
        options.text("--weights", m_weights, "A safetensors file to start from");
        m_device.declare(options);
        options.flag("--no-fallback", m_noFallback, "Stop instead of falling back to a slower back end");
        options.flag("--force", m_options.overwrite, "Replace the run if it exists");
    }

    Exit run() override
    {
        const Interrupts interrupts;
        const Model model = modelAsTrained();
        if (RunFolder::isRun(m_folder) && !m_options.overwrite)
            throw Error(Message::verbatim(m_folder + " already holds a run. Choose another folder, or replace it with "
                                                     "--force."));
        RunFolder::checkFree(m_folder, m_options.overwrite);
        requireTrainable(model, interrupts.token());

        m_options.folder = m_folder;
        m_options.backend = m_device.choice();
        m_options.threads = m_device.threadCount();
        m_options.allowFallback = !m_noFallback;
        m_options.limitEpochs = m_epochs.has_value();
        Progress progress;
        const EventSink sink = [&](const Event& event) {
            if (json)
                printJson(eventValue(event));
            progress.show(event);
        };
        CommandQueue commands;
        const event::End end = train(model, m_options, sink, commands, interrupts.token());
        if (end.fittingBatchSize && progress.steps() > 0)
            throw Error(Message::verbatim(end.reason.english() + " Go on with --batch-size " +
                                          std::to_string(*end.fittingBatchSize) + " --weights " +
                                          RunFolder::open(m_folder).lastWeightsFile().string()));
        if (end.status == RunStatus::Failed)
            throw Error(end.reason);
        (json ? printMessage : printResult)(summary(end, progress));
        return Exit::Done;
    }

private:
    /// The options go into the model, so that the run's copy tells how it was trained.
    Model modelAsTrained() const
    {
        Model model = m_model.load();
        if (!m_validation.empty())
            model = withDataPath(model, "validation", m_validation);
        if (!m_weights.empty())
            model.root.properties.set("weights", locationFor(model, m_weights));
        for (const auto& [key, value] :
             {std::pair("training.epochs", m_epochs), {"training.batch_size", m_batchSize}, {"training.seed", m_seed}})
            if (value)
                model.root.properties.setAt(key, *value);
        return model;
    }

    std::string summary(const event::End& end, const Progress& progress) const
    {
        std::string text =
            (end.status == RunStatus::Stopped ? "Stopped after " : "Finished ") + counted(progress.steps(), "step");
        if (const auto& epoch = progress.lastEpoch(); epoch && epoch->validation && end.status == RunStatus::Finished)
            text += " with validation " + scoresText(*epoch->validation);
        return text + ". The run is in " + m_folder;
    }

    ModelArguments m_model;
    DeviceArguments m_device;
    TrainingOptions m_options;
    std::string m_folder;
    std::string m_validation;
    std::string m_weights;
    std::optional<std::int64_t> m_epochs;
    std::optional<std::int64_t> m_batchSize;
    std::optional<std::int64_t> m_seed;
    bool m_noFallback = false;
};

} // namespace

CommandEntry trainCommand()
{
    return {.name = "train", .help = "Train a model and write a run folder", .command = std::make_unique<Train>()};
}

} // namespace netloom::cli
