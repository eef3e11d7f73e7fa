#pragma once

#include "ops/OpGraph.h"

/// Takes lengths from the feeds through the graph. A length of 0 stands for data that is not there.
namespace netloom {

/// Fills in those of `lengths`, one for each of the graph's rules, that do not come straight from a feed.
void deriveLengths(const OpGraph& graph, std::span<std::int64_t> lengths);

/// Throws an Error that names the layer if one sample with these lengths cannot pass through the graph.
void checkLengths(const OpGraph& graph, std::span<const std::int64_t> lengths);

} // namespace netloom
