#include "data/Parallel.h"
#include "data/Summaries.h"
#include "data/images/ImageSet.h"
#include "data/tables/Advice.h"
#include "data/tables/Column.h"
#include "data/tables/Layout.h"
#include "data/tables/SequenceTable.h"
#include "data/text/Unicode.h"
#include "data/text/Words.h"

#include <atomic>
#include <set>

namespace netloom {
namespace {

bool namesTotals(std::span<const std::string_view> cells)
{
    static const std::set<std::string> words{"total",  "totals", "grandtotal", "sum", "summe",
                                             "gesamt", "合计",   "总计",       "合計"};
    std::string first = looseName(shortened(*std::ranges::find_if_not(cells, &std::string_view::empty)));
    if (first.ends_with(':'))
        first.pop_back();
    return words.contains(first);
}

/// No fewer than the rows that can follow.
std::int64_t mostRowsIn(std::string_view text, std::size_t width)
{
    constexpr std::size_t pieceBytes = 256 << 10;
    std::atomic<std::int64_t> lines = 1;
    // The second search then finds its piece in the cache. A line end that two pieces share counts twice.
    parallelFor(std::int64_t(text.size() / pieceBytes) + 1, [&](std::int64_t index) {
        const std::string_view piece = text.substr(index * pieceBytes, pieceBytes);
        std::int64_t ends = 0;
        for (std::size_t at = 0; (at = piece.find('\n', at)) != std::string::npos; ++at)
            ++ends;
        for (std::size_t at = 0; (at = piece.find('\r', at)) != std::string::npos; ++at)
            ends += piece.substr(at + 1).starts_with('\n') ? 0 : 1;
        lines += ends;
    });
    return std::min(lines.load(), std::int64_t(text.size() / width) + 1);
}

class TableReader {
public:
    TableReader(std::string_view text, const Reading& reading, TableOrigin origin)
        : m_reading(reading), m_options(reading.options),
          m_source{.summary = {.location = reading.location,
                               .format = origin == TableOrigin::File ? "csv" : "xlsx",
                               .isTable = true}},
          m_layout(findLayout(text, reading, origin, m_source.summary.remarks))
    {
    }

    Source read() &&
    {
        if (m_layout.header.empty())
            return std::move(m_source);
        leaveOutRows();
        makeColumns();
        gather();
        if (m_rowNumbers.empty())
            return std::move(m_source);
        m_source.summary.samples = std::ssize(m_rowNumbers);
        addFields();
        if (m_holdsSequences)
            groupSequences(m_source, m_rowNumbers);
        adviseOnColumns(m_source);
        return std::move(m_source);
    }

private:
    void remark(const Message& text, const std::string& option, bool isNotable)
    {
        m_source.summary.remarks.push_back({.text = text, .option = option, .isNotable = isNotable});
    }

    void leaveOutRows()
    {
        for (std::int64_t count = 0; count < m_options.skipFirst && m_layout.rows.next();)
            ++count;
        if (m_options.skipFirst > 0)
            remark(NL_TR_N("Data", "%n row(s) at the start (is|are) left out.").counted(m_options.skipFirst),
                   "skip_first", true);
        if (m_options.skipLast.value_or(0) == 0)
            return;
        m_wantedRows = -*m_options.skipLast;
        for (CsvRows rows = m_layout.rows; rows.next();)
            ++m_wantedRows;
        remark(NL_TR_N("Data", "%n row(s) at the end (is|are) left out.").counted(*m_options.skipLast), "skip_last",
               true);
    }

    std::vector<std::string> columnNames() const
    {
        std::vector<std::string> names = m_layout.header;
        if (!m_layout.hasHeader && !m_options.columns.empty() && m_options.columns.size() != names.size())
            throw m_reading.error(NL_TR_N("Data", "{file} has %n column(s), but the setting columns names {count}.")
                                      .counted(std::ssize(names))
                                      .with("count", m_options.columns.size()));
        for (const auto* given : {&m_options.trainedColumns, &m_options.columns})
            if (!m_layout.hasHeader && given->size() == names.size())
                names = *given;
        std::set<std::string> taken;
        for (std::size_t index = 0; index < names.size(); ++index) {
            std::string& name = names[index];
            name = tidied(name);
            name = name.empty() ? "#" + std::to_string(index + 1) : name;
            if (!taken.insert(name).second)
                throw m_reading.error(NL_TR("Data",
                                            "{file}, row {row}: two columns are called {column}. If another "
                                            "row names them, or none, give the setting header its number, or 0.")
                                          .with("row", std::to_string(m_layout.modelRow))
                                          .with("column", name));
        }
        return names;
    }

    void makeColumns()
    {
        std::unordered_map<std::string, Declared> exactly;
        std::unordered_map<std::string, Declared> loosely;
        for (const auto& [list, kind] : {std::pair(&m_options.categories, Declared::Category),
                                         {&m_options.numbers, Declared::Number},
                                         {&m_options.dates, Declared::Date},
                                         {&m_options.texts, Declared::Prose}})
            for (const std::string& name : *list)
                exactly[name] = loosely[looseName(name)] = kind;
        const std::vector<std::string> names = columnNames();
        for (const std::string& name : names)
            if (exactly.contains(name))
                loosely.erase(looseName(name));
        m_holdsSequences = m_options.grouping == Grouping::Sequences && namesSequences(names);
        std::vector<std::string> loose(names.size());
        std::ranges::transform(names, loose.begin(), looseName);
        if (namesSequences(loose) && !namesSequences(names))
            remark(NL_TR("Data",
                         "Each row is a sample. Two columns make sequences only if they are spelt sequence and time."),
                   "", true);
        // Ids stay text even if they look like numbers, so that no two of them can round to one.
        if (m_holdsSequences)
            exactly[std::string(sequenceColumn)] = Declared::Id;
        const std::int64_t mostRows = mostRowsIn(m_layout.rows.rest(), names.size());
        m_columns.reserve(names.size());
        for (const std::string& name : names) {
            m_declared.push_back(exactly.contains(name) ? exactly[name] : loosely[looseName(name)]);
            m_columns.emplace_back(name, m_declared.back(), m_reading, mostRows);
        }
    }

    void checkRow(const CsvRows& rows) const
    {
        const std::span cells = rows.cells();
        const std::size_t width = m_columns.size();
        if (cells.size() < width || !std::ranges::all_of(cells.subspan(width), &std::string_view::empty))
            throw Error(
                rows.located(NL_TR_N("Data", "{file}, row {row}: there (is|are) %n cell(s), starting with \"{value}\", "
                                             "but row {header} has {count}. Correct it, or see the settings "
                                             "separator, header and skip_last."))
                    .counted(std::ssize(cells))
                    .with("value", shortened(cells.front()))
                    .with("header", std::to_string(m_layout.modelRow))
                    .with("count", width));
        if (m_layout.hasHeader && std::ranges::equal(cells, m_layout.header) && !std::ranges::all_of(cells, isDigits))
            throw Error(rows.located(NL_TR("Data", "{file}, row {row}: the header is repeated among the samples.")));
    }

    static bool isDigits(std::string_view cell) { return cell.find_first_not_of("0123456789") == std::string::npos; }

    /// A stray quote, such as an inch mark, joins rows and yet leaves sound CSV.
    void doubtQuotes(const CsvRows& rows)
    {
        const auto holdsRows = [&](std::string_view cell) {
            const std::int64_t breaks = std::ranges::count(cell, '\n');
            return breaks > 0 && std::ranges::count(cell, m_layout.separator) == breaks * (std::ssize(m_columns) - 1);
        };
        m_doubtsQuotes = m_columns.size() > 2 && std::ranges::any_of(rows.cells(), holdsRows);
        if (m_doubtsQuotes)
            remark(rows.located(NL_TR("Data", "A quoted cell in row {row} holds lines that look like rows. If its "
                                              "quotes are strays, those samples are lost.")),
                   "", true);
    }

    bool isTotalsRow(const CsvRows& rows, std::int64_t index) const
    {
        constexpr std::size_t nearEnd = 4096;
        if (m_options.skipLast || m_columns.size() < 2 || index == 0 || rows.rest().size() > nearEnd)
            return false;
        return namesTotals(rows.cells()) && !CsvRows(rows).next();
    }

    /// Each lane splits all the rows and takes every few columns, so threads share nothing and never wait.
    void gather()
    {
        constexpr std::size_t shortText = 4 << 20;
        constexpr std::int64_t mostLanes = 4;
        const std::int64_t lanes =
            m_layout.rows.rest().size() < shortText ? 1 : std::min({mostLanes, mostThreads(), std::ssize(m_columns)});
        parallelFor(lanes, [&](std::int64_t lane) { gatherLane(lane, lanes); });
        // Such a row may as well be a sample whose values are all missing.
        if (m_emptyRows > 0)
            remark(NL_TR_N("Data", "%n empty row(s) (is|are) skipped.").counted(m_emptyRows), "", true);
        gatherAgain();
    }

    /// The first lane also keeps the table's own records.
    void gatherLane(std::size_t lane, std::size_t lanes)
    {
        CsvRows rows = m_layout.rows;
        for (std::int64_t index = 0; index < m_wantedRows && rows.next(); ++index) {
            throwIfStopped(m_reading.stop);
            if (isTotalsRow(rows, index)) {
                if (lane == 0)
                    remark(rows.located(NL_TR("Data", "Row {row} is left out as a row of totals.")), "skip_last", true);
                break;
            }
            checkRow(rows);
            for (std::size_t column = lane; column < m_columns.size(); column += lanes)
                m_columns[column].add(rows.cells()[column], index, rows.row());
            if (lane > 0)
                continue;
            if (rows.spansLines() && !m_doubtsQuotes)
                doubtQuotes(rows);
            m_emptyRows += index == 0 ? 0 : rows.emptyBefore();
            m_rowNumbers.push_back(rows.row());
        }
    }

    /// Texts that start below numbers take a second pass, so that a column of numbers never pays for them.
    void gatherAgain()
    {
        std::vector<std::size_t> late;
        for (std::size_t index = 0; index < m_columns.size(); ++index) {
            if (m_columns[index].needsSecondPass()) {
                m_columns[index].startSecondPass();
                late.push_back(index);
            }
        }
        CsvRows rows = m_layout.rows;
        for (std::int64_t row = 0; !late.empty() && row < std::ssize(m_rowNumbers) && rows.next(); ++row) {
            throwIfStopped(m_reading.stop);
            for (const std::size_t index : late)
                m_columns[index].add(rows.cells()[index], row, rows.row());
        }
    }

    /// Threads pay only for a large table.
    void forEachColumn(const std::function<void(std::int64_t)>& work) const
    {
        constexpr std::size_t fewCells = 200'000;
        if (m_columns.size() * m_rowNumbers.size() > fewCells) {
            parallelFor(std::ssize(m_columns), work);
            return;
        }
        for (std::int64_t index = 0; index < std::ssize(m_columns); ++index)
            work(index);
    }

    void addFields()
    {
        forEachColumn([&](std::int64_t index) { m_columns[index].close(std::ssize(m_rowNumbers)); });
        Conventions conventions{.separator = m_layout.separator};
        std::vector<bool> isKept;
        isKept.reserve(m_columns.size());
        for (const Column& column : m_columns) {
            conventions.point.add(column.evidence().point);
            conventions.dayFirst.add(column.evidence().dayFirst);
            isKept.push_back(!column.isBlank() || !column.name().starts_with('#'));
        }
        m_source.summary.habits = {.decimalComma = conventions.point.verdict() == false,
                                   .dayFirst = conventions.dayFirst.verdict()};
        std::vector<TypedColumn> typed(m_columns.size());
        forEachColumn([&](std::int64_t index) {
            throwIfStopped(m_reading.stop);
            TypedColumn& column = typed[index] = std::move(m_columns[index]).finish(conventions);
            summarise(column.field, column.values, {.location = m_reading.location, .allowsMissing = true});
        });
        std::set<std::string> said;
        for (std::size_t index = 0; index < typed.size(); ++index) {
            TypedColumn& column = typed[index];
            for (Remark& one : column.remarks)
                if (said.insert(one.text.english()).second)
                    m_source.summary.remarks.push_back(std::move(one));
            m_source.writtenTimes.merge(column.written);
            if (isKept[index])
                addField(std::move(column), m_declared[index]);
        }
    }

    void addField(TypedColumn column, Declared declared)
    {
        const auto values = std::make_shared<const Tensor>(std::move(column.values));
        if (declared == Declared::Nothing && namesImages(column.field))
            openImageColumn(column.field, m_reading, m_source.summary.remarks);
        if (column.field.isText())
            column.field.textLengths = std::make_shared<const TextLengths>(values);
        m_source.addSummarised(std::move(column.field), values);
    }

    const Reading& m_reading;
    const ReadOptions& m_options;
    Source m_source;
    TableLayout m_layout;
    std::vector<Column> m_columns;
    std::vector<Declared> m_declared;
    bool m_holdsSequences = false;
    bool m_doubtsQuotes = false;
    std::int64_t m_wantedRows = INT32_MAX;
    std::int64_t m_emptyRows = 0;
    /// On a cache line of its own, as the other lanes read the members above for every row.
    alignas(64) std::vector<std::int64_t> m_rowNumbers;
};

} // namespace

Source readTable(std::string_view text, const Reading& reading, TableOrigin origin)
{
    return TableReader(text, reading, origin).read();
}

} // namespace netloom
