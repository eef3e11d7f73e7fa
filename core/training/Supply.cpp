#include "training/Supply.h"

#include "diagnosis/Diagnosis.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"
#include "training/Setup.h"

namespace netloom {
namespace {

StepBatches batchesOf(const Model& model, const OpGraph& graph, const Dataset& data, std::int64_t batchSize)
{
    const Settings settings = modelSettings(model);
    const auto seed = std::uint64_t(settings["training.seed"].integer());
    return {data,
            {.batchSize = batchSize,
             .parts = settings["training.accumulate"].integer(),
             .shuffle = settings["training.shuffle"].flag(),
             .seed = seed},
            Augmenter(graph.feedList(), dataRequest(model, "train").augmentation, seed)};
}

} // namespace

Supply::Supply(const Model& model, OpGraph& graph, const std::stop_token& stop)
    : data(loadTrainingData(model, graph, stop)),
      batchSize(std::min(modelSettings(model)["training.batch_size"].integer(), data.training.size())),
      batches(batchesOf(model, graph, data.training, batchSize))
{
    applyClassNames(graph, model, data.preprocessing);
    checkSlicedIndices(graph, data.training);
    if (data.validation)
        checkSlicedIndices(graph, *data.validation);
}

void Supply::refuseBatchOfOne(const OpGraph& graph, std::int64_t steps) const
{
    const bool lastIsSingle = data.training.size() % batchSize == 1 && steps >= batches.stepsPerEpoch();
    if (const LayerIndex layer = graph.normOverBatchAlone(); layer != none && (batchSize == 1 || lastIsSingle))
        throw Error(batchOfOneMessage(data.training.size(), batchSize).withName("layer", graph.layerPaths[layer]));
}

Batch Supply::batchToLookAt() const
{
    constexpr std::int64_t mostSamples = 32;
    Batch batch;
    data.training.fill(batch, spread(data.training.size(), std::min(mostSamples, batchSize)));
    return batch;
}

} // namespace netloom
