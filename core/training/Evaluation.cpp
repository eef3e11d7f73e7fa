#include "training/Evaluation.h"

#include "data/text/Tags.h"
#include "storage/ModelWeights.h"
#include "training/Scoring.h"
#include "training/Setup.h"

namespace netloom {
namespace {

/// The samples that training held out.
Dataset validationSplit(Trained& trained, const OpGraph& graph)
{
    const auto noData = [] {
        return Error(NL_TR("Training", "The model has no test or validation data, so name the data to score."));
    };
    if (!trained.hasTrainingData())
        throw noData();
    const DataRequest request = dataRequest(trained.model, "train");
    const std::vector<Feed> feeds = feedsOf(graph);
    const SplitOptions split = splitOptions(trained.model);
    const auto isAsTrained = [&](const Source& source) {
        return bindFields(source.summary, feeds, request.options).mismatches.empty() &&
               fitPreprocessing(source, feeds, request.options, split).feeds == trained.preprocessing->feeds;
    };
    Source source = request.read();
    // A run may have taken for categories what would now be guessed to be dates.
    if (trained.preprocessing && !isAsTrained(source))
        source = trained.read(request);
    if (trained.preprocessing && !isAsTrained(source))
        throw Error(NL_TR("Training", "The training data has changed since the run, so its validation split cannot "
                                      "be made again. Name the data to score."));
    TrainingData data = splitAndFit(source, feeds, request.options, split);
    if (!data.validation)
        throw noData();
    trained.preprocessing = std::move(data.preprocessing);
    return std::move(*data.validation);
}

/// Also fits the preprocessing, if it is still missing: to the model's training data, or failing that, to this data.
Dataset datasetFor(Trained& trained, const OpGraph& graph, const InferenceOptions& options)
{
    const DataRequest request = trained.request(options);
    if (request.location.empty())
        return validationSplit(trained, graph);
    const Source source = trained.read(request);
    if (!trained.preprocessing)
        trained.preprocessing = trained.fitToTrainingData(graph, source.summary, options);
    if (!trained.preprocessing) {
        trained.preprocessing = fitPreprocessing(source, feedsOf(graph), request.options, {});
        if (isLearned(*trained.preprocessing))
            options.warn(NL_TR("Training",
                               "The model names no training data, so column statistics and class names come from "
                               "the data that is scored. The scores are wrong if those differ from training's."));
    }
    return noticedDataset(source, graph, request.options, *trained.preprocessing, options);
}

/// The first loss that has an entity tag for each step.
const Head* taggingHead(const OpGraph& graph, const Preprocessing& preprocessing)
{
    for (const Head& head : graph.heads) {
        const Feed* target = head.targetFeed == none ? nullptr : &graph.feeds[head.targetFeed].feed;
        if (target && hasClasses(*target) && target->shape.axes == "T" &&
            areEntityTags(preprocessing.find(target->layer)->classes))
            return &head;
    }
    return nullptr;
}

/// The engine's only output must be the logits of those tags.
Scores::Entities scoreEntities(Engine& engine, const Dataset& data, int target, std::vector<std::string> tags,
                               std::int64_t batchSize)
{
    const Shape& shape = engine.graph().values[engine.graph().outputs.front().value].shape;
    EntityCount count(std::move(tags));
    data.forEachBatch(batchSize, [&](const Batch& batch) {
        Engine::Output logits = std::move(engine.predict(batch).front());
        const StepLayout layout =
            StepLayout::around({logits.values.sizes().begin() + 1, logits.values.sizes().end()}, shape.axes.find('T'));
        logits.lengths.resize(batch.samples, std::int32_t(layout.steps));
        const Tensor rows = realSteps(logits.values.converted(DataType::Float32), layout, logits.lengths);
        const float* row = rows.values<float>().data();
        const Tensor& truth = batch.tensors[target];
        for (std::int64_t sample = 0; sample < batch.samples; ++sample) {
            std::vector<std::int32_t> chosen(logits.lengths[sample]);
            for (std::int32_t& tag : chosen) {
                tag = std::int32_t(std::max_element(row, row + layout.width()) - row);
                row += layout.width();
            }
            count.addSentence(truth.values<std::int32_t>().subspan(sample * truth.sizes().back(), chosen.size()),
                              chosen);
        }
        return true;
    });
    return {.precision = count.precision(), .recall = count.recall(), .f1 = count.f1()};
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

    if (const Head* tagging = taggingHead(graph, *trained.preprocessing))
        graph.outputs = {{.layer = tagging->layer, .value = graph.ops[tagging->op].inputs.front()}};

    Engine engine(std::move(graph), trained.engineOptions(options));
    engine.load(weights);
    Scores scores = *scoreDataset(engine, data, *trained.preprocessing, trained.batchSize(options));
    if (const Head* tagging = taggingHead(engine.graph(), *trained.preprocessing))
        scores.entities =
            scoreEntities(engine, data, tagging->targetFeed,
                          trained.preprocessing->find(engine.graph().feeds[tagging->targetFeed].feed.layer)->classes,
                          trained.batchSize(options));
    return scores;
}

} // namespace netloom
