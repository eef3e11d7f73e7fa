#pragma once

#include "base/Message.h"

namespace netloom {

/// Splits delimited text into rows of cells. The text must outlive it.
class CsvRows {
public:
    /// Takes the separator from a `sep=` line, or else from the first row.
    CsvRows(std::string_view text, std::string location);

    /// Moves to the next row that holds anything. Throws an Error where a quote is misplaced.
    bool next();
    /// Without quotes and surrounding spaces.
    const std::vector<std::string>& cells() const { return m_cells; }
    /// The line on which the row starts, from 1.
    std::int64_t row() const { return m_row; }
    /// Fills in `file` and `row`.
    Message located(const Message& message) const;

private:
    void readCell(std::string& cell);
    void readQuoted(std::string& cell);
    void skipSpaces();
    bool endsCell(char letter) const { return letter == m_separator || letter == '\n' || letter == '\r'; }
    bool isSpace(char letter) const { return letter == ' ' || (letter == '\t' && m_separator != '\t'); }

    std::string_view m_rest;
    std::string m_location;
    char m_separator = ',';
    std::vector<std::string> m_cells;
    std::int64_t m_row = 0;
    std::int64_t m_line = 1;
};

} // namespace netloom
