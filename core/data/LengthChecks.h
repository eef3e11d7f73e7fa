#pragma once

#include "data/Binding.h"

namespace netloom {

/// The lengths of the prediction that a target is compared with.
struct PredictedLengths {
    /// Empty if they are not known.
    SampleLengths lengths;
    /// The Input's samples have lengths of their own, so the target may have padding.
    bool padded = false;
    /// They are a guess, or the Input has a mismatch whose cure may change them.
    bool doubtful = false;
    /// The padded size of the Input's array, if the network makes that shorter; otherwise 0.
    std::int64_t shortenedFrom = 0;
};

/// The Inputs must be bound already.
PredictedLengths predictedLengths(const Feed& target, std::span<const Feed> feeds, const Binding& binding);

/// Settles which steps of a feed that has T are real. `bound` has its sizes, and the lengths that the source gives, if
/// it gives any: in the array `given`, or else as a table of sequences.
std::optional<Mismatch> bindLengths(const Feed& feed, const FieldSummary* given, const PredictedLengths& predicted,
                                    std::int64_t samples, BoundFeed& bound);

/// A hint for a fault that may only be padding.
Message askForLengths(const FieldSummary& array);

/// The feed's samples have other sizes than `offered`.
Mismatch wrongShape(const Feed& feed, const Sizes& offered);

} // namespace netloom
