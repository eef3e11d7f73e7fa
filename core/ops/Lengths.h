#pragma once

#include "ops/OpGraph.h"

/// Takes lengths from the feeds through the graph. A length of 0 stands for data that is not there.
namespace netloom {

/// One rule and all that it follows from, as a list of their own.
std::vector<LengthRule> rulesBehind(const OpGraph& graph, LengthId length);

/// Every length when each feed has this one.
Sizes lengthsFrom(const OpGraph& graph, std::int64_t length);
/// False if both follow from one and the same feed, and differ for every length of it beyond a few steps.
bool mayBeEqual(const OpGraph& graph, LengthId first, LengthId second);
/// The length nearest to `wish` that every feed could have, or `wish` if there is none.
std::int64_t nearestFittingLength(const OpGraph& graph, std::int64_t wish);

/// Throws an Error that names the layer if one sample with these lengths cannot pass through the graph.
void checkLengths(const OpGraph& graph, std::span<const std::int64_t> lengths);

} // namespace netloom
