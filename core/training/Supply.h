#pragma once

#include "data/Fitting.h"
#include "graph/Model.h"
#include "ops/OpGraph.h"
#include "training/StepBatches.h"

namespace netloom {

/// A model's data, loaded and cut into the batches of its steps.
struct Supply {
    /// Also gives the graph its class weights. Throws an Error for data that it cannot take.
    Supply(const Model& model, OpGraph& graph, const std::stop_token& stop);
    Supply(const Supply&) = delete;
    Supply& operator=(const Supply&) = delete;

    /// Throws an Error if one of that many steps would leave a batch norm with a single value.
    void refuseBatchOfOne(const OpGraph& graph, std::int64_t steps) const;
    /// The same few training samples each time, as they are.
    Batch batchToLookAt() const;
    std::int64_t validationSamples() const { return data.validation ? data.validation->size() : 0; }

    TrainingData data;
    std::int64_t batchSize;
    StepBatches batches;
};

} // namespace netloom
