#pragma once

#include "data/Source.h"

namespace netloom {

/// Works out the rest of a field's summary, and renumbers texts in the order that classes take. With `lengths`, the
/// rows are the steps of samples that are so long.
void summarise(FieldSummary& field, Tensor& rows, const std::string& location,
               std::span<const std::int32_t> lengths = {});

/// The summary that an array would have without its padding.
FieldSummary summariseSteps(const FieldSummary& field, const Tensor& padded, const StepLayout& layout,
                            std::span<const std::int32_t> lengths, const std::string& location);

} // namespace netloom
