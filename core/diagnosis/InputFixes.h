#pragma once

#include "diagnosis/DataFixes.h"

/// Changes to an Input, or to the fields that fill it.
namespace netloom {

Proposal ignoring(const Examination& examination, const std::vector<std::string>& fields);
/// For an Input of vectors that meets words.
std::optional<Proposal> embedding(const Examination& examination, const DataFault& fault);
/// Gives the fault's Input another shape.
Proposal declaring(const Examination& examination, const DataFault& fault, const Shape& shape);
/// Leaves out the training table's ids, constants and free text, as far as nothing reads them by name.
std::optional<Proposal> ignoringIdle(const Examination& examination, const SourceSummary& source);
/// For an Input whose shape is not the data's.
Proposals proposeDeclarations(const Examination& examination, const DataFault& fault);

} // namespace netloom
