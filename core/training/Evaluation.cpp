#include "training/Evaluation.h"

#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "storage/Locations.h"
#include "storage/ModelData.h"
#include "storage/ModelFile.h"
#include "storage/ModelWeights.h"
#include "storage/RunFolder.h"
#include "training/Scoring.h"
#include "training/Setup.h"

#include <algorithm>

namespace netloom {
namespace {

struct Trained {
    Model model;
    std::filesystem::path weights;
    /// That of the run which the weights lie in, if they do.
    std::optional<Preprocessing> preprocessing;
};

Trained openTrained(const std::filesystem::path& path, bool best)
{
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        const RunFolder run = RunFolder::open(path);
        return {.model = run.loadModel(),
                .weights = best ? run.bestWeightsFile() : run.lastWeightsFile(),
                .preprocessing = run.loadPreprocessing()};
    }
    Trained trained{.model = loadModel(path)};
    trained.weights = weightsFile(trained.model);
    if (trained.weights.empty())
        throw Error(NL_TR("Training", "{file} has no weights. Give a run folder, or a model that names a weights file.")
                        .with("file", path.string()));
    if (best)
        throw Error(
            NL_TR("Training", "Only a run has best weights, and {file} is a model.").with("file", path.string()));
    if (RunFolder::isRun(trained.weights.parent_path())) {
        Preprocessing beside = RunFolder::open(trained.weights.parent_path()).loadPreprocessing();
        const std::vector<Feed> feeds = lowerWithLoss(trained.model).feedList();
        if (std::ranges::equal(beside.feeds, feeds, {}, &FeedCoding::layer, &Feed::layer))
            trained.preprocessing = std::move(beside);
    }
    return trained;
}

/// The user's file, or else the model's test source, or else its validation source.
DataRequest requestFor(const Model& model, const std::string& location)
{
    DataRequest request = dataRequest(model, "test");
    if (request.location.empty())
        request = dataRequest(model, "validation");
    if (request.location.empty())
        request = {.options = dataRequest(model, "train").options};
    if (!location.empty())
        request.location = location;
    return request;
}

/// Also fits the preprocessing, if it is still missing: to the model's training data, or failing that, to this data.
Dataset datasetFor(Trained& trained, std::span<const Feed> feeds, const EvaluationOptions& options)
{
    const DataRequest request = requestFor(trained.model, options.data);
    const bool hasTrainingData = !trained.model.setting("data.train").isNull();
    if (request.location.empty()) {
        std::optional<TrainingData> data =
            hasTrainingData ? std::optional(loadTrainingData(trained.model, feeds)) : std::nullopt;
        if (!data || !data->validation)
            throw Error(NL_TR("Training", "The model has no test or validation data, so name the data to score."));
        if (trained.preprocessing && trained.preprocessing != data->preprocessing)
            throw Error(NL_TR("Training", "The training data has changed since the run, so its validation split cannot "
                                          "be made again. Name the data to score."));
        trained.preprocessing = std::move(data->preprocessing);
        return std::move(*data->validation);
    }
    if (!trained.preprocessing) {
        const Model fitted = hasTrainingData ? trained.model
                                             : setByPath(withDataPath(trained.model, "train", request.location),
                                                         "data.validation_fraction", 0);
        trained.preprocessing = loadTrainingData(fitted, feeds).preprocessing;
        const bool learned = trained.preprocessing->fromTable ||
                             std::ranges::any_of(trained.preprocessing->feeds, &FeedCoding::labelsAreNames);
        if (learned && !hasTrainingData && options.warn)
            options.warn(NL_TR("Training",
                               "The model names no training data, so column statistics and class names come from "
                               "the data that is scored. The scores are wrong if those differ from training's."));
    }
    return loadDataset(request, feeds, *trained.preprocessing);
}

} // namespace

Scores evaluate(const std::filesystem::path& runOrModel, const EvaluationOptions& options)
{
    Trained trained = openTrained(runOrModel, options.best);
    OpGraph graph = lowerWithLoss(trained.model);
    const Weights weights = loadWeights(trained.weights, graph.parameters);
    const Dataset data = datasetFor(trained, graph.feedList(), options);
    applyClassNames(graph, trained.model, *trained.preprocessing);

    Engine engine(std::move(graph),
                  engineOptions(trained.model, openBackends(options.backend, options.threads).backends));
    engine.load(weights);
    return *scoreDataset(engine, data, *trained.preprocessing,
                         modelSettings(trained.model)["training.batch_size"].integer());
}

} // namespace netloom
