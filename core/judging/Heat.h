#pragma once

#include "engine/Engine.h"

namespace netloom {

enum class HeatKind {
    None,
    Saliency, ///< The size of the gradient in the input, or for token ids, in their vectors.
    GradCam,  ///< The last feature maps, weighed by their gradients.
};

/// Whether the first output comes from feature maps, which Grad-CAM needs.
bool hasFeatureMaps(const OpGraph& graph);

/// For each sample, how much each place counted for the first output, from 0 to 1: by height and width, or by step, or
/// failing both, by channel. With `byClass`, what is explained is the largest logit of each position, and otherwise the
/// sum of all values. The engine must work on the host.
std::vector<Tensor> heatOf(Engine& engine, const Batch& batch, HeatKind kind, bool byClass);

} // namespace netloom
