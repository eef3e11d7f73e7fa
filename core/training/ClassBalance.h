#pragma once

#include "graph/Model.h"

#include <stop_token>

namespace netloom {

/// Gives each loss over classes the weights that make its classes count alike: the mean count over each class's own, in
/// the training split. A class that is absent weighs 1. It loads the data, and throws an Error if that fails or if
/// there is no such loss.
Model withBalancedClasses(const Model& model, const std::stop_token& stop = {});

} // namespace netloom
