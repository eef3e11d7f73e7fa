#pragma once

#include "data/Source.h"

/// A table in long form: a row a step, with the sequence that it belongs to and its time.
namespace netloom {

inline constexpr std::string_view sequenceColumn = "sequence";
inline constexpr std::string_view timeColumn = "time";

bool namesSequences(const std::vector<std::string>& header);

/// Makes each sequence a sample, with its rows in order of time. The ids must be text. Sequences keep the file's order,
/// unless their rows are mixed: then they go by id. Throws an Error that names rows by `rowNumbers`.
void groupSequences(Source& table, std::span<const std::int64_t> rowNumbers);

/// Sets the `change` of each field of a table whose sequences are known. `rowNumbers` go with the rows as they now lie.
void noteChanges(Source& table, std::span<const std::int64_t> rowNumbers);

/// Row `i` becomes what was row `order[i]`.
void reorderRows(Source& table, std::span<const std::int64_t> order);

/// A cell of a table, as text. Empty if it is missing.
std::string cellText(const Source& table, std::string_view column, std::int64_t row);

} // namespace netloom
