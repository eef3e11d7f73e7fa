#pragma once

#include "layers/Lowering.h"

/// What every layer with parameters has in common.
namespace netloom {

Attribute biasAttribute();
/// `init`, `frozen`, `l1`, `l2`, `rate_multiplier` and `share`.
Schema learningAttributes();

/// The layer's input, a weight of these sizes (outputs, inputs, taps…), and a bias if the layer has one.
std::vector<ValueId> withWeightAndBias(Lowering& layer, const Sizes& weightSizes);

/// The activation of a layer with weights, or else "no bias", for its node.
Message finishSummary(const Settings& settings);

} // namespace netloom
