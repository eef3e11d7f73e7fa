#pragma once

#include "graph/Model.h"
#include "ops/OpGraph.h"
#include "storage/Safetensors.h"

/// Whether a weights file fits a network.
namespace netloom {

struct WeightsMisfit {
    /// Into the graph's parameters.
    std::size_t parameter = 0;
    /// What the file has. Absent if it lacks the tensor.
    std::optional<Sizes> found;
    Message message;
};

struct WeightsFit {
    std::vector<WeightsMisfit> misfits;
    /// Tensors of the file that the network has no use for.
    std::vector<std::string> spare;
};

/// A batch counter may be missing, since many files leave it out. `file` is for the messages.
WeightsFit compareWeights(const WeightsHeader& stored, std::span<const Parameter> parameters, const std::string& file);

/// The file that the model's `weights` names, or an empty path. It never downloads, and throws an Error
/// for one that is still on the hub.
std::filesystem::path weightsFile(const Model& model);

/// The tensors that the parameters need, as Float32 and, for counters, Int64. A missing counter comes as 0.
/// Throws an Error if the file does not fit or holds numbers that are not finite.
Weights loadWeights(const std::filesystem::path& path, std::span<const Parameter> parameters);

/// The graph's parameters under the names that they have in the model's own weights file. Those that start afresh have
/// none, and fit any file.
std::vector<Parameter> asPretrained(const Model& model, const OpGraph& graph);
/// What the model's weights file gives the layers that do not start afresh. Empty if it has none. Throws as above.
Weights startingWeights(const Model& model, const OpGraph& graph);
/// Names the layers that start afresh. Empty if there are none.
Message untrainedWarning(const Model& model, const OpGraph& graph);

} // namespace netloom
