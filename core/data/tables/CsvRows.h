#pragma once

#include "base/Message.h"

#include <array>
#include <deque>

namespace netloom {

/// Splits delimited text into rows of cells. The text must outlive it.
class CsvRows {
public:
    struct Dialect {
        /// A space stands for any run of spaces and tabs.
        char separator = ',';
        /// Rows are numbered by line, unless this is set: then a line break within a cell does not count.
        bool countsRecords = false;
        std::int64_t firstRow = 1;
    };

    CsvRows(std::string_view text, const Dialect& dialect, std::string location);

    /// Moves to the next row that holds anything. Throws an Error for a misplaced quote or too many cells.
    bool next();
    /// Without quotes and surrounding spaces. Good until the next move; a copy of the reader must move first.
    const std::vector<std::string_view>& cells() const { return m_cells; }
    /// The row's number, from 1.
    std::int64_t row() const { return m_row; }
    /// How many empty rows the last move passed.
    std::int64_t emptyBefore() const { return m_emptyBefore; }
    bool spansLines() const { return m_line > m_row + 1; }
    std::string_view rest() const { return {m_next, m_end}; }
    /// Fills in `file` and `row`.
    Message located(const Message& message) const;

private:
    bool readRow();
    /// Takes the cells before the next quote, space or line end, many bytes at a time. Says whether any holds anything.
    bool readBareCells();
    std::string_view readCell();
    /// Nothing if the quote is to be taken as it stands.
    std::optional<std::string_view> readQuoted();
    bool endsCell(char letter) const { return m_endsCell[static_cast<unsigned char>(letter)]; }
    bool isSpace(char letter) const { return letter == ' ' || (letter == '\t' && m_dialect.separator != '\t'); }
    const char* afterSpaces(const char* at) const;

    const char* m_next;
    const char* m_end;
    Dialect m_dialect;
    std::string m_location;
    std::array<bool, 256> m_endsCell{};

    std::vector<std::string_view> m_cells;
    /// The cells of this row that had doubled quotes.
    std::deque<std::string> m_unescaped;
    std::int64_t m_row = 0;
    std::int64_t m_line;
    std::int64_t m_emptyBefore = 0;
};

} // namespace netloom
