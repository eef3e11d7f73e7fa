#pragma once

#include "layers/Catalogue.h"
#include "layers/Lowering.h"

/// The families' entry points, and what one family borrows from another.
namespace netloom {

using Kind = Attribute::Kind;

std::vector<LayerType> inputLayers();
std::vector<LayerType> linearLayers();
std::vector<LayerType> convolutionLayers();
std::vector<LayerType> poolingLayers();
std::vector<LayerType> normalisationLayers();
std::vector<LayerType> activationLayers();
std::vector<LayerType> noiseLayers();
std::vector<LayerType> shapeLayers();
std::vector<LayerType> slicingLayers();
std::vector<LayerType> resizingLayers();
std::vector<LayerType> mergeLayers();
std::vector<LayerType> recurrentLayers();
std::vector<LayerType> attentionLayers();
std::vector<LayerType> lossLayers();

/// The largest count of units or filters, and the largest window setting.
inline constexpr double mostUnits = 1e9;
inline constexpr double mostWindow = 1e6;

/// The `activation` of a Dense or convolution layer, and the `slope` that goes with it.
Schema activationAttributes();
/// Follows `value` with the layer's `activation`, if it has one.
ValueId activated(Lowering& layer, ValueId value);
/// Dropout inside a layer, at its `dropout` rate. `part` tells one use from another.
ValueId withDropout(Lowering& layer, ValueId value, const std::string& part);

/// The `axes` that go with the layer's `shape`, or nothing after a failure.
std::optional<std::string> declaredAxes(Lowering& layer);
/// Data arrives in the model's axis order. This gives it in memory order.
ValueId inMemoryOrder(Lowering& layer, ValueId feed);

/// The axes of the first value that has them all; failing that, all axes in order of appearance.
std::string mergedAxes(const Lowering& layer, std::span<const ValueId> values);

/// Reports that the first two inputs differ along `role`. Fills in `first`, `second`, `axis` and the two sizes.
ValueId failMismatch(Lowering& layer, const Message& message, char role);

/// Fails unless the setting `key` divides the first input's channels. `message` is counted by them, and takes `parts`.
bool requireDivisor(Lowering& layer, const std::string& key, const Message& message);
/// The largest divisor of `number` that is at most `most`.
std::int64_t divisorUpTo(std::int64_t number, std::int64_t most);

/// These three stand under "Output". A count is required, a flag is off, and the first choice is the default.
Attribute countAttribute(std::string key, Message label, Message help, std::int64_t starter, double most = mostUnits);
Attribute flagAttribute(std::string key, Message label, Message help);
Attribute choiceAttribute(std::string key, Message label, Message help, std::vector<std::string> choices);

Attribute epsilonAttribute(double fallback = 1e-5);
Attribute axisAttribute(Message help, const char* fallback);
Attribute dropoutAttribute(Message help, double fallback);

Schema joinSchemas(std::initializer_list<Schema> parts);
/// Lists the parts that are not empty, as in "32 × 3×3, relu".
Message listed(std::initializer_list<Message> parts);
/// For a layer type whose node always says the same.
decltype(LayerType::summary) fixedSummary(Message text);

} // namespace netloom
