#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

/// Writes a folder that trains the model on several ranks: the model with its weights and vocabulary, a launch script
/// and a Slurm file. The folder must be new or empty. Data may be huge and may name other files, so it is not copied:
/// this gives the paths that the job expects it at. Throws an Error.
std::vector<std::string> writeTrainingJob(const Model& model, const std::filesystem::path& folder);

} // namespace netloom
