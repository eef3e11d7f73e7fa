#pragma once

#include "data/Readers.h"
#include "data/tables/CsvRows.h"

namespace netloom {

/// Where a table lies in its text.
struct TableLayout {
    /// About to move to the first row below the header.
    CsvRows rows;
    /// One for each column, as written. All are empty if there is no header.
    std::vector<std::string> header;
    /// The row that sets the number of columns.
    std::int64_t modelRow = 0;
    bool hasHeader = false;
    char separator = ',';
};

/// Finds the separator, title rows and the header, as far as the options do not give them, and says what it found.
TableLayout findLayout(std::string_view text, const Reading& reading, TableOrigin origin, std::vector<Remark>& remarks);

/// Whether a column of this name is likely what a network should predict.
bool isUsualTarget(std::string_view name);

} // namespace netloom
