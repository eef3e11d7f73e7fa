#pragma once

#include "data/Binding.h"

namespace netloom {

struct SplitOptions {
    enum class Kind {
        Usual,      ///< By time for sliding windows, and otherwise stratified.
        Stratified, ///< Evenly over the classes, if there are any.
        Random,     ///< With no regard to classes.
        Group,      ///< Samples that agree in `field` stay together.
        Time, ///< The latest by `field` are held out. With no field: by a table's time or dates, or else by place.
    };
    /// The share that is held out for validation.
    double fraction = 0;
    std::uint64_t seed = 0;
    Kind kind = Kind::Usual;
    std::string field;
};

/// Places among the samples that were split, in order.
struct Split {
    std::vector<std::int64_t> training;
    std::vector<std::int64_t> validation;
};

/// How many of `samples` are held out. Any share above 0 holds out one at least, and one always stays for training.
std::int64_t heldOutCount(std::int64_t samples, double fraction);

/// Why the source cannot be split so. Empty if it can.
Message splitFault(const SourceSummary& source, const SplitOptions& options);

/// A window whose target shares a row with a held-out one is in neither part. Throws an Error for a fault.
Split splitSamples(const Source& source, std::span<const Feed> feeds, const Binding& binding,
                   std::span<const std::int64_t> samples, const SplitOptions& options);

} // namespace netloom
