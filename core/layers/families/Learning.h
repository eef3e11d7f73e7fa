#pragma once

#include "layers/Lowering.h"

/// What every layer with parameters has in common.
namespace netloom {

Attribute biasAttribute();
/// `init`, `frozen`, `l1`, `l2`, `rate_multiplier`, `share`, and the layer's own optimiser and schedule.
Schema learningAttributes();

/// How PyTorch starts a weight of these sizes (outputs, inputs, taps…) in a Linear or a convolution, and its bias.
Initialiser usualInitialiser(const Sizes& weightSizes);
Initialiser xavierInitialiser(const Sizes& weightSizes);

/// Each starts as `usual` says, unless the layer's `init` says otherwise.
ValueId addWeight(Lowering& layer, std::string name, Sizes sizes, const Initialiser& usual);
ValueId addBias(Lowering& layer, std::string name, std::int64_t size, const Initialiser& usual = {});
/// A weight with no fan-in or fan-out, which only `zeros` starts otherwise.
ValueId addFactor(Lowering& layer, std::int64_t size, double usual = 1);

/// The inputs of a product: `value`, `{prefix}weight`, and `{prefix}bias` unless `biasSize` is 0.
std::vector<ValueId> withWeightAndBias(Lowering& layer, ValueId value, const Sizes& weightSizes, std::int64_t biasSize,
                                       const std::string& prefix = "");
/// `outputs`, or 0 if the layer has no bias.
std::int64_t biasSize(const Lowering& layer, std::int64_t outputs);

/// Fails because the layer's `key` would give it other parameters than the layer that it shares with.
ValueId failToShare(Lowering& layer, const std::string& key);

/// The activation of a layer with weights, or else "no bias", for its node.
Message finishSummary(const Settings& settings);

} // namespace netloom
