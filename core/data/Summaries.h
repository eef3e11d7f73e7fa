#pragma once

#include "data/Source.h"

namespace netloom {

/// Where some rows come from.
struct RowOrigin {
    std::string location;
    /// NaN marks a missing cell, and is no flaw.
    bool allowsMissing = false;
    /// If there are any, the rows are the steps of samples that are so long.
    std::span<const std::int32_t> lengths;
    /// The number of the first sample among all of the field's.
    std::int64_t firstSample = 0;
};

/// Works out the rest of a field's summary, and renumbers texts in the order that classes take.
void summarise(FieldSummary& field, Tensor& rows, const RowOrigin& origin);

/// The summary that an array would have without its padding. `origin` gives the lengths.
FieldSummary summariseSteps(const FieldSummary& field, const Tensor& padded, const StepLayout& layout,
                            const RowOrigin& origin);

/// Extends the summary of an array's earlier samples by that of the next ones, which are `share` of both together.
void extendSummary(FieldSummary& field, const FieldSummary& next, double share);

/// Puts names in the order that classes take: by number if all are integers, else by code point, with the tag `O`
/// first. Joins equal ones, and gives each name's new place.
std::vector<std::int32_t> sortNames(std::vector<std::string>& names);

} // namespace netloom
