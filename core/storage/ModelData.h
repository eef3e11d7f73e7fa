#pragma once

#include "data/Fitting.h"
#include "graph/Model.h"
#include "ops/OpGraph.h"

/// The data that a model names. Loading throws an Error for a file that is unreadable or does not fit, and
/// LoadingStopped when it is asked to stop.
namespace netloom {

struct DataRequest {
    /// As this process can open it. Empty if the model names no such source.
    std::string location;
    DataOptions options;
    ReadOptions reading;
    Augmentation augmentation;

    Source read(const std::stop_token& stop = {}) const { return readSource(location, reading, stop); }
    /// Columns keep the kinds that they had in training, whatever they look like here.
    Source readAsTrained(const Preprocessing& preprocessing, const std::stop_token& stop = {}) const;
};

/// The feeds to bind. An Input that a loss takes as its target follows the lengths of the prediction, as any target
/// does.
std::vector<Feed> feedsOf(const OpGraph& graph);

/// `split` is `train`, `validation` or `test`. The source's own options replace those of `data`.
DataRequest dataRequest(const Model& model, const std::string& split);

/// Where the model gives one of a source's options, or else where it should: in the source's own object if that has
/// it, and otherwise in `data`.
std::string dataOptionKey(const Model& model, const std::string& split, const std::string& option);
/// It holds out nothing if the model has a validation source.
SplitOptions splitOptions(const Model& model);

/// Loads `data.train`, fits the preprocessing to it, and takes validation from `data.validation` or else by a split.
TrainingData loadTrainingData(const Model& model, const OpGraph& graph, const std::stop_token& stop = {});

/// Reads any other source as the training data was read.
Dataset datasetOf(const Source& source, const OpGraph& graph, const DataOptions& options,
                  const Preprocessing& preprocessing, const std::stop_token& stop = {});

} // namespace netloom
