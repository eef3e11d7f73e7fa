#pragma once

#include "base/Tensor.h"
#include "base/Value.h"

#include <filesystem>

namespace netloom {

/// The sizes of each tensor, by name.
using WeightsHeader = std::map<std::string, Sizes>;

/// Reads and checks only the header. Like `readWeights`, it throws an Error that names the file and the cause.
WeightsHeader readWeightsHeader(const std::filesystem::path& path);
/// An object of texts, or null.
Value readWeightsMetadata(const std::filesystem::path& path);

/// Floats of every width come as Float32, and integers as Int64.
Weights readWeights(const std::filesystem::path& path);

/// The metadata comes first in the header. Each tensor keeps its type; a scalar has no sizes.
std::string weightsBytes(const Weights& weights, Value metadata);
/// Replaces the file whole or not at all.
void writeWeights(const std::filesystem::path& path, const Weights& weights);

} // namespace netloom
