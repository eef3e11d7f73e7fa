#pragma once

#include "training/Trained.h"

namespace netloom {

struct ScoredData {
    std::shared_ptr<const Source> source;
    DataOptions options;
    Dataset samples;
};

/// The user's file, or else the model's test or validation source, or else the samples that training held out.
/// Also fits the preprocessing, if it is still missing: to the model's training data, or failing that, to this data.
ScoredData scoredData(Trained& trained, const OpGraph& graph, const InferenceOptions& options,
                      const std::stop_token& stop = {});

} // namespace netloom
