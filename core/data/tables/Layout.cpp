#include "data/tables/Layout.h"

#include "base/Text.h"
#include "data/Numbers.h"
#include "data/tables/Cells.h"
#include "data/text/Unicode.h"

#include <set>

namespace netloom {
namespace {

constexpr std::size_t mostTitleRows = 50;

struct Row {
    std::vector<std::string> cells;
    std::int64_t number = 0;
    bool followsGap = false;

    std::size_t filled() const { return cells.size() - std::ranges::count(cells, ""); }
    std::size_t different() const
    {
        return std::set<std::string_view>(cells.begin(), cells.end()).size() - (filled() < cells.size() ? 1 : 0);
    }
};

using Rows = std::vector<Row>;

/// A fault ends them. Reading the table meets it again, and names it.
Rows firstRows(CsvRows rows)
{
    constexpr std::size_t mostRows = 200;
    constexpr std::size_t mostCells = 200'000;
    Rows sample;
    try {
        for (std::size_t cells = 0; sample.size() < mostRows && cells < mostCells && rows.next();
             cells += rows.cells().size())
            sample.push_back({.cells = {rows.cells().begin(), rows.cells().end()},
                              .number = rows.row(),
                              .followsGap = rows.emptyBefore() > 0});
    } catch (const Error&) {
        return sample;
    }
    return sample;
}

/// The commonest number of cells that is at least `least`, and how many rows have it. Later rows win a tie.
std::pair<std::size_t, std::size_t> commonestWidth(const Rows& rows, std::size_t least)
{
    std::map<std::size_t, std::size_t> counts;
    std::pair<std::size_t, std::size_t> best;
    for (const Row& row : rows)
        if (const std::size_t width = row.cells.size(); width >= least && ++counts[width] >= best.second)
            best = {width, counts[width]};
    return best;
}

bool isNumeric(const std::string& cell)
{
    return readSpeltNumber(cell) || readSpeltDate(cell);
}

/// A name above numbers such as `1,5`, which must not become a title above two columns.
bool isOneColumnWithCommas(const Rows& lines)
{
    const auto isNumber = [](const Row& row) {
        return row.cells.size() == 1 && (readSpeltNumber(row.cells[0]) || meansMissing(row.cells[0], true));
    };
    return lines.size() > 1 && lines[0].cells.size() == 1 && lines[0].cells[0].find(',') == std::string::npos &&
           !isNumeric(lines[0].cells[0]) && std::all_of(lines.begin() + 1, lines.end(), isNumber);
}

char guessSeparator(std::string_view text, const std::string& location)
{
    const auto split = [&](char separator) { return firstRows(CsvRows(text, {.separator = separator}, location)); };
    if (isOneColumnWithCommas(split('\t')))
        return '\t';
    // Cells hold commas far more often than tabs or semicolons, so those win a tie.
    char best = ',';
    std::size_t bestCount = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const Rows rows = split(separator);
        const auto [width, count] = commonestWidth(rows, 2);
        if (count > bestCount && (2 * count >= rows.size() || rows.back().cells.size() == width)) {
            best = separator;
            bestCount = count;
        }
    }
    if (bestCount > 0)
        return best;
    const auto holdsNumbers = [](const Row& row) {
        return row.cells.size() > 1 &&
               std::ranges::all_of(row.cells, [](auto& cell) { return parseNumber(cell).has_value(); });
    };
    const Rows spaced = split(' ');
    return spaced.size() > 1 && std::all_of(spaced.begin() + 1, spaced.end(), holdsNumbers) ? ' ' : ',';
}

char separatorNamed(const Reading& reading)
{
    const std::string& name = reading.options.separator;
    for (const auto& [word, letter] :
         {std::pair("comma", ','), {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}})
        if (name == word)
            return letter;
    if (name.size() != 1 || name.find_first_of("\"\r\n") == 0)
        throw reading.error(NL_TR("Data", "{file} cannot be split at \"{separator}\". The setting separator takes one "
                                          "character, or comma, semicolon, tab, bar or space.")
                                .with("separator", name));
    return name.front();
}

CsvRows::Dialect findDialect(std::string_view& text, const Reading& reading, std::vector<Remark>& remarks)
{
    CsvRows::Dialect dialect;
    const std::string line = lowerCase(text.substr(0, std::min<std::size_t>(text.find_first_of("\r\n"), 8)));
    const std::size_t quotes = line.starts_with('"') ? 1 : 0;
    const bool isDeclared = line.size() == 5 + 2 * quotes && line.substr(quotes).starts_with("sep=");
    if (isDeclared) {
        dialect = {.separator = text[4 + quotes], .firstRow = 2};
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    }
    if (!reading.options.separator.empty())
        dialect.separator = separatorNamed(reading);
    else if (!isDeclared)
        dialect.separator = guessSeparator(text, reading.location);
    const Message said = dialect.separator == '\t'  ? NL_TR("Data", "Tabs separate the cells.")
                         : dialect.separator == ' ' ? NL_TR("Data", "Spaces separate the cells.")
                                                    : NL_TR("Data", "\"{separator}\" separates the cells.")
                                                          .with("separator", std::string(1, dialect.separator));
    remarks.push_back({.text = said, .option = "separator"});
    return dialect;
}

/// Tells titles, the header and samples apart by how they compare with the rows further down.
class HeaderSearch {
public:
    struct Found {
        /// Among the rows: the header, or else the first sample.
        std::size_t index = 0;
        bool isHeader = false;
        bool holdsNumbers = false;
    };

    explicit HeaderSearch(const Rows& rows) : m_rows(rows), m_width(commonestWidth(rows, 1).first), m_isNumeric(m_width)
    {
        const std::span body = std::span(rows).subspan(std::min(rows.size() - 1, (rows.size() + 1) / 2));
        for (std::size_t column = 0; column < m_width; ++column) {
            std::int64_t numbersOverWords = 0;
            bool isUsed = false;
            for (const Row& row : body) {
                if (column >= row.cells.size() || row.cells[column].empty())
                    continue;
                isUsed = true;
                if (!meansMissing(row.cells[column], true))
                    numbersOverWords += isNumeric(row.cells[column]) ? 1 : -1;
            }
            m_isNumeric[column] = numbersOverWords > 0;
            m_used += isUsed ? 1 : 0;
        }
        m_numericColumns = std::ranges::count(m_isNumeric, true);
    }

    Found find() const
    {
        const std::size_t start = startAfterDetails();
        std::optional<std::size_t> best;
        std::size_t next = start;
        for (; next < std::min(m_rows.size(), mostTitleRows) && !isSample(m_rows[next]); ++next) {
            if (!best || m_rows[next].different() > m_rows[*best].different())
                best = next;
            if (m_numericColumns == 0 && m_rows[next].cells.size() == m_width && m_rows[next].filled() >= m_used)
                break;
        }
        if (best && namesWithWords(*best))
            return {.index = *best, .isHeader = true};
        if (next < m_rows.size() && m_numericColumns > 0 && namesWithNumbers(next))
            return {.index = next, .isHeader = true, .holdsNumbers = true};
        for (std::size_t index = start; index < next; ++index)
            if (m_rows[index].cells.size() == m_width && (isFull(m_rows[index]) || numbersIn(m_rows[index]) > 0))
                return {.index = index};
        return {.index = next < std::min(m_rows.size(), mostTitleRows) ? next : start};
    }

private:
    template <class Test>
    std::int64_t countInNumericColumns(const Row& row, const Test& test) const
    {
        std::int64_t count = 0;
        for (std::size_t column = 0; column < std::min(m_width, row.cells.size()); ++column)
            count += m_isNumeric[column] && test(row.cells[column]) ? 1 : 0;
        return count;
    }
    std::int64_t numbersIn(const Row& row) const { return countInNumericColumns(row, isNumeric); }
    std::int64_t wordsAmongNumbers(const Row& row) const
    {
        return countInNumericColumns(
            row, [](const std::string& cell) { return !isNumeric(cell) && !meansMissing(cell, true); });
    }
    /// A table's first column often has no name.
    bool isFull(const Row& row) const { return 2 * row.filled() + (row.cells.front().empty() ? 1 : 0) > m_used; }
    bool isSample(const Row& row) const { return row.cells.size() >= m_used && isFull(row) && numbersIn(row) > 0; }

    /// Details of an export, such as its date, can look like samples. A gap and a row of names give them away.
    std::size_t startAfterDetails() const
    {
        for (std::size_t index = 0; index + 1 < std::min(m_rows.size(), mostTitleRows) && m_numericColumns > 0; ++index)
            if (wordsAmongNumbers(m_rows[index]) == m_numericColumns && m_rows[index].filled() + 1 >= m_used &&
                isFull(m_rows[index]) && isSample(m_rows[index + 1]))
                return m_rows[index].followsGap ? index : 0;
        return 0;
    }

    std::int64_t timesBelow(std::size_t index, std::size_t column) const
    {
        const std::vector<std::string>& cells = m_rows[index].cells;
        return std::count_if(m_rows.begin() + std::ptrdiff_t(index), m_rows.end(), [&](const Row& row) {
            return column < row.cells.size() && row.cells[column] == cells[column] && differ(row, m_rows[index]);
        });
    }
    /// Remembered, since it is asked for every column.
    bool differ(const Row& one, const Row& other) const
    {
        const auto [known, isNew] = m_differing.try_emplace({&one, &other});
        if (isNew)
            known->second = one.cells != other.cells;
        return known->second;
    }
    /// Whether any of a row's texts is also a value further down.
    bool recurs(std::size_t index) const
    {
        for (std::size_t column = 0; column < m_rows[index].cells.size(); ++column)
            if (!m_rows[index].cells[column].empty() && timesBelow(index, column) > 0)
                return true;
        return false;
    }

    bool namesWithWords(std::size_t index) const
    {
        const Row& row = m_rows[index];
        const auto isMark = [](const std::string& cell) { return !cell.empty() && meansMissing(cell, false); };
        return isFull(row) &&
               (wordsAmongNumbers(row) > 0 || (countInNumericColumns(row, isMark) == 0 && !recurs(index)));
    }

    /// Columns may be numbered, or named by years or wavelengths. Something else must then mark the row as a header.
    bool namesWithNumbers(std::size_t index) const
    {
        const Row& row = m_rows[index];
        if (row.different() < row.filled())
            return false;
        std::vector<double> numbers;
        bool hasName = false;
        bool hasLoneText = false;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string& cell = row.cells[column];
            if (const auto number = parseNumber(cell))
                numbers.push_back(*number);
            else if (!cell.empty() && !isNumeric(cell) && timesBelow(index, column) == 0) {
                hasName |= isUsualTarget(cell);
                hasLoneText |= index + 1 < m_rows.size() && column < m_rows[index + 1].cells.size() &&
                               timesBelow(index + 1, column) > 0;
            }
        }
        const bool rises = numbers.size() > 1 && std::ranges::is_sorted(numbers);
        const bool counts =
            rises && numbers.size() > 2 && numbers.front() == 0 && numbers.back() + 1 == double(numbers.size()) &&
            std::ranges::all_of(row.cells, [](auto& cell) { return cell.find('.') == std::string::npos; });
        return wordsAmongNumbers(row) > 0 || hasName || counts || (rises && hasLoneText);
    }

    const Rows& m_rows;
    mutable std::map<std::pair<const Row*, const Row*>, bool> m_differing;
    std::size_t m_width;
    std::vector<bool> m_isNumeric;
    std::int64_t m_numericColumns = 0;
    /// The columns that hold anything.
    std::size_t m_used = 0;
};

/// Moves on until the next row is the one with this number, or a later one. Gives how many it passed.
std::int64_t moveUpTo(CsvRows& rows, std::int64_t number)
{
    std::int64_t passed = 0;
    for (CsvRows ahead = rows; ahead.next() && ahead.row() < number; ++passed)
        rows.next();
    return passed;
}

Remark headerRemark(const TableLayout& layout, bool isDoubtful)
{
    const Message text = !layout.hasHeader ? NL_TR("Data", "No row names the columns: row {row} is the first sample.")
                         : isDoubtful
                             ? NL_TR("Data", "Row {row} is taken to name the columns, although it holds numbers.")
                             : NL_TR("Data", "Row {row} names the columns.");
    return {.text = text.with("row", std::to_string(layout.modelRow)), .option = "header", .isNotable = isDoubtful};
}

} // namespace

TableLayout findLayout(std::string_view text, const Reading& reading, TableOrigin origin, std::vector<Remark>& remarks)
{
    const CsvRows::Dialect dialect =
        origin == TableOrigin::File ? findDialect(text, reading, remarks) : CsvRows::Dialect{.countsRecords = true};
    TableLayout layout{.rows = CsvRows(text, dialect, reading.location), .separator = dialect.separator};
    const std::optional<std::int64_t> given = reading.options.header;
    layout.modelRow = given.value_or(0);
    layout.hasHeader = given > 0;
    bool isDoubtful = false;
    if (const Rows sample = given ? Rows() : firstRows(layout.rows); !sample.empty()) {
        const HeaderSearch::Found found = HeaderSearch(sample).find();
        layout.modelRow = sample[found.index].number;
        layout.hasHeader = found.isHeader;
        isDoubtful = found.holdsNumbers || !found.isHeader;
    }
    const std::int64_t titles = moveUpTo(layout.rows, layout.modelRow);
    CsvRows model = layout.rows;
    const bool exists = model.next();
    if (given > 0 && (!exists || model.row() != *given))
        throw reading.error(NL_TR("Data", "{file}: the setting header names row {row}, which holds nothing.")
                                .with("row", std::to_string(*given)));
    if (!exists)
        return layout;
    layout.modelRow = model.row();
    layout.header.resize(model.cells().size());
    if (layout.hasHeader) {
        std::ranges::copy(model.cells(), layout.header.begin());
        layout.rows.next();
    }
    remarks.push_back(headerRemark(layout, isDoubtful));
    if (titles > 0)
        remarks.push_back({.text = NL_TR_N("Data", "%n row(s) above row {row} (is|are) left out as a title.")
                                       .counted(titles)
                                       .with("row", std::to_string(layout.modelRow)),
                           .option = "header",
                           .isNotable = !given});
    return layout;
}

bool isUsualTarget(std::string_view name)
{
    static const std::set<std::string> usual{"y", "label", "labels", "target", "targets", "class", "ytrain"};
    return usual.contains(looseName(name));
}

} // namespace netloom
