#pragma once

#include "graph/Model.h"
#include "layers/Catalogue.h"
#include "layers/Problem.h"

namespace netloom {

/// Unknown, missing and wrong attributes. The messages still lack their `layer`.
std::vector<Problem> checkAttributes(const Layer& layer, const LayerType& type);

/// Too few or too many wires into a layer.
std::optional<Problem> checkInputCount(std::size_t count, const LayerType& type);

/// The same as for a layer, for `data`, `training` and the model's other keys.
std::vector<Problem> checkModelSettings(const Model& model);

/// Adds "Did you mean …?" to the problem if one of `known` is close to `typed`.
Problem withNearest(Problem problem, std::string_view typed, std::span<const std::string> known);

} // namespace netloom
