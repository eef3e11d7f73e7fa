#include "base/Text.h"
#include "data/SequenceTable.h"
#include "data/readers/CsvRows.h"
#include "data/readers/Readers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace netloom {
namespace {

bool meansMissing(const std::string& cell)
{
    constexpr std::array<std::string_view, 7> marks{"", "na", "n/a", "#n/a", "nan", "null", "?"};
    return cell.size() <= 4 && std::ranges::find(marks, lowerCase(cell)) != marks.end();
}

/// A number as people write them, but we do not read them: `1,5`, `1 200`, `$3` or `40%`.
bool isDressedNumber(std::string_view cell)
{
    for (const std::string_view sign : {"-", "+", "−", "(", "€", "£"})
        if (cell.starts_with(sign))
            cell.remove_prefix(sign.size());
    return cell.find_first_of("0123456789") != std::string::npos &&
           cell.find_first_not_of("0123456789.,' %$)€£’\u00A0\u202F") == std::string::npos;
}

/// Gathers a column as numbers for as long as its cells allow, and notes the first cell of each suspect kind.
class Column {
public:
    /// Ids stay text even if they look like numbers, so that no two of them can round to one.
    Column(std::string name, bool holdsIds) : m_field{.name = std::move(name)}, m_holdsIds(holdsIds) {}

    void add(const std::string& cell, const CsvRows& rows)
    {
        const auto note = [&](Message& first, const Message& message) {
            constexpr std::size_t longestShown = 60;
            if (first.empty())
                first = rows.located(message).with("column", m_field.name).with("value", cell.substr(0, longestShown));
        };
        const auto number = parseNumber(cell);
        if (number && std::isfinite(float(*number))) {
            m_numbers.push_back(*number);
            ++m_numberLike;
        } else if (cell.empty()) {
            note(m_field.flaw, NL_TR("Data", "{file}, row {row}, column {column}: the cell is empty."));
        } else if (meansMissing(cell)) {
            note(m_missing, NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" marks a missing value."));
        } else if (isDressedNumber(cell)) {
            ++m_numberLike;
            ++m_texts;
            note(m_firstText, NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" is not a plain number. "
                                            "Write a decimal point, and no units or thousands separators."));
        } else {
            ++m_texts;
            ++m_words;
            note(m_firstText, NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" is not a finite number, "
                                            "unlike most of the column."));
        }
    }

    bool isBlank() const { return m_numberLike + m_texts == 0 && m_missing.empty(); }
    bool isText() const { return m_texts > 0 || m_holdsIds; }

    /// Texts take a second pass, so that a column of numbers never pays for them.
    void addText(const std::string& cell) { m_indices.push_back(m_names.indexOf(cell)); }

    void moveInto(Source& source) &&
    {
        Tensor values(isText() ? DataType::Int32 : DataType::Float64, {source.summary.samples});
        if (isText()) {
            std::ranges::copy(m_indices, values.values<std::int32_t>().begin());
            m_field.kind = FieldSummary::Kind::Text;
            m_field.names = m_names.takeNames();
            m_field.doubt = m_numberLike >= m_words ? m_firstText : m_missing;
        } else {
            std::ranges::copy(std::exchange(m_numbers, {}), values.values<double>().begin());
        }
        if (m_texts == 0 && m_field.flaw.empty())
            m_field.flaw = m_missing;
        source.add(std::move(m_field), std::move(values));
    }

private:
    FieldSummary m_field;
    bool m_holdsIds;
    std::vector<double> m_numbers;
    std::vector<std::int32_t> m_indices;
    NameIndex m_names;
    std::int64_t m_numberLike = 0;
    std::int64_t m_texts = 0;
    std::int64_t m_words = 0;
    Message m_missing;
    Message m_firstText;
};

std::vector<Column> columnsOf(const CsvRows& header, bool holdsSequences)
{
    std::vector<Column> columns;
    std::set<std::string> names;
    bool repeats = false;
    std::size_t numbers = 0;
    std::string repeated;
    for (const std::string& cell : header.cells()) {
        const std::string name = cell.empty() ? "#" + std::to_string(columns.size() + 1) : cell;
        if (!names.insert(name).second && !std::exchange(repeats, true))
            repeated = name;
        numbers += parseNumber(cell) ? 1 : 0;
        columns.emplace_back(name, holdsSequences && name == sequenceColumn);
    }
    // Numbered columns are common, but then the target at least has a name, and no number comes twice.
    if (numbers == columns.size() || (repeats && parseNumber(repeated)))
        throw Error(header.located(NL_TR("Data", "{file}, row {row}: the first row must name the columns, but it "
                                                 "holds numbers.")));
    if (repeats)
        throw Error(header.located(NL_TR("Data", "{file}, row {row}: two columns are called {column}."))
                        .with("column", repeated));
    return columns;
}

void checkWidth(const CsvRows& rows, const CsvRows& header)
{
    const std::vector<std::string>& cells = rows.cells();
    const std::size_t width = header.cells().size();
    if (cells.size() < width || !std::all_of(cells.begin() + std::ptrdiff_t(width), cells.end(),
                                             [](const std::string& cell) { return cell.empty(); }))
        throw Error(rows.located(NL_TR_N("Data", "{file}, row {row}: there (is|are) %n cell(s), but the header in row "
                                                 "{header} has {count}. The header must be the first row, and every "
                                                 "other row a sample."))
                        .counted(std::ssize(cells))
                        .with("header", std::to_string(header.row()))
                        .with("count", width));
}

} // namespace

Source readCsv(std::string_view text, const std::string& location, const std::stop_token& stop, Grouping grouping)
{
    Source source{.summary = {.location = location, .isTable = true}};
    CsvRows header(text, location);
    if (!header.next())
        return source;
    const bool holdsSequences = grouping == Grouping::Sequences && namesSequences(header.cells());
    std::vector<Column> columns = columnsOf(header, holdsSequences);
    std::vector<std::int64_t> rowNumbers;

    for (CsvRows rows = header; rows.next(); ++source.summary.samples) {
        throwIfStopped(stop);
        checkWidth(rows, header);
        if (rows.cells() == header.cells())
            throw Error(rows.located(NL_TR("Data", "{file}, row {row}: the header is repeated among the samples.")));
        for (std::size_t index = 0; index < columns.size(); ++index)
            columns[index].add(rows.cells()[index], rows);
        if (holdsSequences)
            rowNumbers.push_back(rows.row());
    }
    const bool hasText = std::ranges::any_of(columns, &Column::isText);
    for (CsvRows rows = header; hasText && rows.next();) {
        throwIfStopped(stop);
        for (std::size_t index = 0; index < columns.size(); ++index)
            if (columns[index].isText())
                columns[index].addText(rows.cells()[index]);
    }
    for (std::size_t index = 0; index < columns.size(); ++index)
        if (!header.cells()[index].empty() || !columns[index].isBlank())
            std::move(columns[index]).moveInto(source);
    const std::size_t named = columns.size() - std::ranges::count(header.cells(), "");
    if (const std::size_t unnamed = source.summary.fields.size() - named; unnamed > 1 && unnamed >= named)
        throw Error(header.located(NL_TR("Data", "{file}, row {row}: most columns have no name. If this row is a "
                                                 "title, remove it, so that the header comes first.")));
    if (!rowNumbers.empty())
        groupSequences(source, rowNumbers);
    return source;
}

} // namespace netloom
