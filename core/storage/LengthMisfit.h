#pragma once

#include "data/Binding.h"
#include "ops/OpGraph.h"

namespace netloom {

/// A sample whose lengths the network cannot take.
struct LengthMisfit {
    Message message;
    /// Which sample it is, as a sentence to follow the message.
    Message place;
    /// The path of the layer that it fails in.
    std::string layer;

    Error error() const { return Mismatch{.message = message, .hint = place}.error(); }
};

/// The first such sample. `bound` is from a binding that has no mismatch.
std::optional<LengthMisfit> findLengthMisfit(const OpGraph& graph, const SourceSummary& source,
                                             std::span<const BoundFeed> bound);

} // namespace netloom
