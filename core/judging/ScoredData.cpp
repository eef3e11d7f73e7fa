#include "judging/ScoredData.h"

namespace netloom {
namespace {

/// The samples that training held out.
ScoredData validationSplit(Trained& trained, const OpGraph& graph, const std::stop_token& stop)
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
    Source source = request.read(stop);
    // A run may have taken for categories what would now be guessed to be dates.
    if (trained.preprocessing && !isAsTrained(source))
        source = trained.read(request, stop);
    if (trained.preprocessing && !isAsTrained(source))
        throw Error(NL_TR("Training", "The training data has changed since the run, so its validation split cannot "
                                      "be made again. Name the data to score."));
    TrainingData data = splitAndFit(source, feeds, request.options, split, stop);
    if (!data.validation)
        throw noData();
    trained.preprocessing = std::move(data.preprocessing);
    return {.source = std::make_shared<const Source>(std::move(source)),
            .options = request.options,
            .samples = std::move(*data.validation)};
}

} // namespace

ScoredData scoredData(Trained& trained, const OpGraph& graph, const InferenceOptions& options,
                      const std::stop_token& stop)
{
    const DataRequest request = trained.request(options);
    if (request.location.empty())
        return validationSplit(trained, graph, stop);
    const auto source = std::make_shared<const Source>(trained.read(request, stop));
    if (!trained.preprocessing)
        trained.preprocessing = trained.fitToTrainingData(graph, source->summary, options);
    if (!trained.preprocessing) {
        trained.preprocessing = fitPreprocessing(*source, feedsOf(graph), request.options, {});
        if (isLearned(*trained.preprocessing))
            options.warn(NL_TR("Training",
                               "The model names no training data, so column statistics and class names come from "
                               "the data that is scored. The scores are wrong if those differ from training's."));
    }
    return {.source = source,
            .options = request.options,
            .samples = noticedDataset(*source, graph, request.options, *trained.preprocessing, options)};
}

} // namespace netloom
