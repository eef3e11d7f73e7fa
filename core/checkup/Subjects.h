#pragma once

#include "graph/Model.h"

#include <array>

/// The networks that are checked, and the changes that make them fit for comparing.
namespace netloom::checkup {

/// The speed workloads, in `resources/workloads`.
inline constexpr std::array workloadNames{"mlp", "cnn", "resnet20", "conv1d", "bilstm"};

/// How long each side times each of them.
constexpr double timedSeconds(bool quick)
{
    return quick ? 0.001 : 2;
}

Model workload(const std::string& name, bool quick);

/// With a batch of three, and small inputs.
Model shrunk(Model model);

/// With ELU for ReLU and average for max pooling, so that no rounding can make a gradient jump.
Model smoothed(Model model);

/// With dropout before the layer `logits`, unless it has some.
Model withDropout(Model model);

/// With a wide epsilon. Adam's usual one would turn a gradient that is only rounding into a whole step.
Model withSteadyAdam(Model model);

} // namespace netloom::checkup
