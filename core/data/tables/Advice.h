#pragma once

#include "data/Source.h"

/// Proposals for a source that nobody has set up yet.
namespace netloom {

/// Sets each column's `idle`.
void adviseOnColumns(Source& table);
/// A phrase such as "an id". Empty for `No`.
Message idleReason(FieldSummary::Idle idle);

/// The idle columns, but for `kept`. None if that would leave nothing to learn from.
std::vector<std::string> columnsToIgnore(const SourceSummary& source, std::span<const std::string> kept);
/// The field that a network most likely is to predict. Null if there is none.
const FieldSummary* likeliestTarget(const SourceSummary& source);
/// Whether a field that is predicted holds classes, and not quantities.
bool holdsClasses(const FieldSummary& field);

} // namespace netloom
