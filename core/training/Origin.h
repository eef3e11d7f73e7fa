#pragma once

#include "graph/Model.h"
#include "ops/OpGraph.h"
#include "storage/Checkpoints.h"
#include "storage/RunFolder.h"

/// The checkpoints that runs go on from. All of this throws Errors.
namespace netloom {

using Teller = std::function<void(const Message&)>;

struct LastCheckpoint {
    /// Absent if the run ended before its first.
    std::optional<Checkpoint> checkpoint;
    /// The steps of later ones that are damaged.
    std::vector<std::int64_t> damaged;
};

/// The newest that is whole. It tells of each that is not, and throws if the run had some and none is left.
LastCheckpoint lastCheckpoint(const RunFolder& run, const Teller& tell);

/// A checkpoint's file as it is, or for a run, that of its newest whole checkpoint.
std::filesystem::path checkpointFileOf(const std::filesystem::path& fileOrRun, const Teller& tell);
/// The run that a checkpoint's file lies in, if it does.
std::optional<RunFolder> runOfCheckpoint(const std::filesystem::path& file);

/// What a network can use of a checkpoint of another: the tensors of each layer that fits whole, and its optimiser's
/// state if that is of the same type. `formerPaths` gives the old path of a renamed layer. It tells what starts afresh.
Weights inherited(const Checkpoint& checkpoint, const Model& model, const OpGraph& graph,
                  const std::map<std::string, std::string>& formerPaths, const Teller& tell);

/// The step of the run's last checkpoint at which the loss had not yet blown up.
std::optional<std::int64_t> lastSoundCheckpoint(const RunFolder& run);

} // namespace netloom
