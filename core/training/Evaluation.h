#pragma once

#include "devices/Devices.h"
#include "storage/Events.h"

namespace netloom {

struct EvaluationOptions {
    /// From the working directory. Empty for the model's own test data, or else its validation data.
    std::string data;
    /// The weights with the lowest validation loss, not the last ones.
    bool best = false;
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    /// Told of a reason to doubt the scores.
    std::function<void(const Message&)> warn;
};

/// Scores a run folder, or a model file that has `weights`. Throws an Error.
Scores evaluate(const std::filesystem::path& runOrModel, const EvaluationOptions& options);

} // namespace netloom
