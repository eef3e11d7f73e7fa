#pragma once

#include "storage/Events.h"
#include "training/Trained.h"

namespace netloom {

/// Scores a run folder, or a model file that has `weights`. Throws an Error.
Scores evaluate(const std::filesystem::path& runOrModel, const InferenceOptions& options);

} // namespace netloom
