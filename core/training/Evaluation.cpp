#include "training/Evaluation.h"

#include "storage/ModelWeights.h"
#include "training/Scoring.h"
#include "training/Setup.h"

namespace netloom {
namespace {

/// Also fits the preprocessing, if it is still missing: to the model's training data, or failing that, to this data.
Dataset datasetFor(Trained& trained, const OpGraph& graph, const InferenceOptions& options)
{
    const DataRequest request = trained.request(options);
    if (request.location.empty()) {
        std::optional<TrainingData> data =
            trained.hasTrainingData() ? std::optional(loadTrainingData(trained.model, graph)) : std::nullopt;
        if (!data || !data->validation)
            throw Error(NL_TR("Training", "The model has no test or validation data, so name the data to score."));
        if (trained.preprocessing && trained.preprocessing != data->preprocessing)
            throw Error(NL_TR("Training", "The training data has changed since the run, so its validation split cannot "
                                          "be made again. Name the data to score."));
        trained.preprocessing = std::move(data->preprocessing);
        return std::move(*data->validation);
    }
    const Source source = request.read();
    if (!trained.preprocessing)
        trained.preprocessing = trained.fitToTrainingData(graph, source.summary, options);
    if (!trained.preprocessing) {
        trained.preprocessing = splitAndFit(source, feedsOf(graph), request.options, {}).preprocessing;
        if (isLearned(*trained.preprocessing))
            options.warn(NL_TR("Training",
                               "The model names no training data, so column statistics and class names come from "
                               "the data that is scored. The scores are wrong if those differ from training's."));
    }
    return datasetOf(source, graph, request.options, *trained.preprocessing);
}

} // namespace

Scores evaluate(const std::filesystem::path& runOrModel, const InferenceOptions& options)
{
    Trained trained = Trained::open(runOrModel, options.best);
    OpGraph graph = lowerSound(trained.model);
    if (graph.heads.empty())
        throw Error(NL_TR("Training", "The network has no loss, so it cannot be scored."));
    const Weights weights = loadWeights(trained.weights, graph.parameters);
    const Dataset data = datasetFor(trained, graph, options);
    applyClassNames(graph, trained.model, *trained.preprocessing);

    Engine engine(std::move(graph), trained.engineOptions(options));
    engine.load(weights);
    return *scoreDataset(engine, data, *trained.preprocessing, trained.batchSize(options));
}

} // namespace netloom
