#include "training/Trained.h"

#include "data/Notices.h"
#include "graph/Edits.h"
#include "layers/DataSchema.h"
#include "layers/ModelSchema.h"
#include "storage/ModelFile.h"
#include "storage/ModelWeights.h"
#include "storage/RunFolder.h"
#include "training/Setup.h"

namespace netloom {

Trained Trained::open(const std::filesystem::path& runOrModel, bool best)
{
    if (std::error_code unknown; std::filesystem::is_directory(runOrModel, unknown)) {
        const RunFolder run = RunFolder::open(runOrModel);
        return {.model = run.loadModel(),
                .weights = best ? run.bestWeightsFile() : run.lastWeightsFile(),
                .preprocessing = run.loadPreprocessing(),
                .isRun = true};
    }
    Trained trained{.model = loadModel(runOrModel)};
    trained.weights = weightsFile(trained.model);
    if (trained.weights.empty() && !lowerSound(trained.model).parameters.empty())
        throw Error(NL_TR("Training", "{file} has no weights. Give a run folder, or a model that names a weights file.")
                        .with("file", runOrModel.string()));
    if (best)
        throw Error(
            NL_TR("Training", "Only a run has best weights, and {file} is a model.").with("file", runOrModel.string()));
    if (!trained.weights.empty() && RunFolder::isRun(trained.weights.parent_path())) {
        const RunFolder run = RunFolder::open(trained.weights.parent_path());
        Preprocessing beside = run.loadPreprocessing();
        // A model that has lost its losses still reads its Inputs as the run did.
        const auto isKnown = [&](const Feed& feed) { return beside.find(feed.layer) != nullptr; };
        // One with new layers has been made for other data.
        if (const OpGraph graph = lowerSound(trained.model);
            std::ranges::all_of(graph.feedList(), isKnown) && untrainedWarning(trained.model, graph).empty()) {
            trained.preprocessing = std::move(beside);
            trained.runModel = run.loadModel();
        }
    }
    return trained;
}

Weights Trained::weightsFor(const OpGraph& graph, const InferenceOptions& options) const
{
    if (isRun)
        return loadWeights(weights, graph.parameters);
    if (const Message warning = untrainedWarning(model, graph); !warning.empty())
        options.warn(warning);
    return startingWeights(model, graph);
}

std::optional<Preprocessing> Trained::fitToTrainingData(const OpGraph& graph, const SourceSummary& inHand,
                                                        const InferenceOptions& options) const
{
    if (!hasTrainingData())
        return std::nullopt;
    try {
        return loadTrainingData(model, graph).preprocessing;
    } catch (const Error& error) {
        // Arrays go in as they are, so they lose only the names of classes.
        if (inHand.isTable)
            throw;
        options.warn(NL_TR("Training", "The training data cannot be used, so nothing is taken from it. {cause}")
                         .with("cause", error.message()));
        return std::nullopt;
    }
}

DataRequest Trained::request(const InferenceOptions& options) const
{
    const std::string split = !model.setting("data.test").isNull()         ? "test"
                              : !model.setting("data.validation").isNull() ? "validation"
                                                                           : "train";
    Model changed = model;
    for (const auto& [key, value] : options.settings) {
        const std::string option = key.starts_with("data.") ? key.substr(key.find('.') + 1) : "";
        const Attribute* attribute = isSourceOption(option) ? findAttribute(modelSchema(), key) : nullptr;
        if (!attribute)
            throw Error(NL_TR("Diagnosis", "{key} is not an option of a data source.").with("key", key));
        if (!value.isNull() && !accepts(*attribute, value))
            throw Error(NL_TR("Diagnosis", "{key} must be {expectation}.")
                            .with("key", key)
                            .with("expectation", expectation(*attribute)));
        changed = setByPath(changed, dataOptionKey(changed, split, option), value);
    }
    DataRequest request = dataRequest(changed, split);
    if (split == "train")
        request.location.clear();
    if (!options.data.empty())
        request.location = options.data;
    return request;
}

std::int64_t Trained::batchSize(const InferenceOptions& options) const
{
    return options.batchSize.value_or(modelSettings(model)["training.batch_size"].integer());
}

EngineOptions Trained::engineOptions(const InferenceOptions& options) const
{
    EngineOptions engine =
        netloom::engineOptions(model, openBackends(options.backend, options.threads, options.ranks).backends);
    engine.ranks = options.ranks;
    engine.onStepDown = [warn = options.warnOfFallback ? options.warnOfFallback : options.warn](const StepDown& step) {
        warn(stepDownText(step));
    };
    return engine;
}

Dataset noticedDataset(const Source& source, const OpGraph& graph, const DataOptions& reading,
                       const Preprocessing& preprocessing, const InferenceOptions& options)
{
    const std::vector<Feed> feeds = feedsOf(graph);
    for (const Notice& notice : noticesOf(
             source.summary, feeds, requireBinding(source.summary, feeds, reading, &preprocessing), reading, true))
        options.warn(notice.message);
    return datasetOf(source, graph, reading, preprocessing);
}

bool isLearned(const Preprocessing& preprocessing)
{
    return preprocessing.fromTable || std::ranges::any_of(preprocessing.feeds, &FeedCoding::labelsAreNames);
}

} // namespace netloom
