#include "data/tables/Column.h"

#include "data/tables/Cells.h"
#include "data/tables/Typing.h"
#include "data/text/Unicode.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace netloom {
namespace {

std::optional<double> parseWith(char mark, std::string_view cell)
{
    double number = 0;
    const fast_float::parse_options options(fast_float::chars_format::general, mark);
    const auto [end, failure] =
        fast_float::from_chars_advanced(cell.data(), cell.data() + cell.size(), number, options);
    const bool isSound = failure == std::errc() && end == cell.data() + cell.size() && std::isfinite(float(number));
    return isSound ? std::optional(number) : std::nullopt;
}

/// Tidying can make two texts the same.
void tidy(ColumnTexts& texts, bool composes)
{
    bool changed = false;
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    for (std::string& name : texts.names) {
        if (std::ranges::all_of(name, isPlain) && !name.starts_with(' ') && !name.ends_with(' '))
            continue;
        const std::string before = isAscii(name) ? std::string() : name;
        const std::size_t size = name.size();
        const bool hadReturn = name.find('\r') != std::string::npos;
        name = tidied(std::move(name), composes);
        changed |= hadReturn || name.size() != size || (!before.empty() && name != before);
    }
    if (changed)
        mergeEqualTexts(texts);
}

} // namespace

Column::Column(std::string name, Declared declared, const Reading& reading, std::int64_t mostRows)
    : m_name(std::move(name)), m_declared(declared), m_reading(&reading), m_mostRows(mostRows)
{
    if (const std::string& decimal = reading.options.decimal; !decimal.empty())
        m_mark = decimal == "comma" ? ',' : '.';
    if (declared != Declared::Nothing && declared != Declared::Number)
        startSecondPass();
}

void Column::addAnyCell(std::string_view cell, std::int64_t index, std::int64_t rowNumber)
{
    m_isBlank &= cell.empty();
    if (m_state == State::Numbers && !addNumber(cell, index, rowNumber)) {
        m_numbers = {};
        m_state = State::GaveUp;
        if (index == 0)
            startSecondPass();
    }
    m_takesShortcut = m_state == State::Numbers && !m_isBlank && !m_reading->options.missing;
    if (m_state != State::Texts)
        return;
    // Ids and timestamps never repeat, so looking them up is wasted. Should any repeat after all, sorting joins them.
    if (constexpr std::int64_t proof = 10'000; index == proof && std::ssize(m_texts.counts) == proof) {
        m_texts.names = m_index.takeNames();
        m_texts.names.reserve(m_mostRows);
        m_texts.counts.reserve(m_mostRows);
        m_texts.firstRows.reserve(m_mostRows);
    }
    const bool looksUp = m_texts.names.empty();
    const std::size_t name = looksUp ? m_index.indexOf(cell) : m_texts.names.size();
    if (!looksUp)
        m_texts.names.emplace_back(cell);
    if (name == m_texts.counts.size()) {
        m_texts.counts.push_back(0);
        m_texts.firstRows.push_back(rowNumber);
    }
    ++m_texts.counts[name];
    m_texts.indices.values<std::int32_t>()[index] = std::int32_t(name);
}

void Column::startSecondPass()
{
    m_state = State::Texts;
    m_texts.indices = Tensor(DataType::Int32, {m_mostRows});
}

std::optional<double> Column::plainNumber(std::string_view cell)
{
    if (m_mark != 0)
        return parseWith(m_mark, cell);
    const auto place = std::ranges::find_if(cell, [](char letter) { return letter == '.' || letter == ','; });
    if (place == cell.end())
        return parseWith('.', cell);
    // `1.234` may be a thousand, which only the whole table can tell.
    const auto spelt = readSpeltNumber(cell);
    const auto number = spelt && !spelt->isAmbiguous() ? parseWith(*place, cell) : std::nullopt;
    if (number)
        m_mark = *place;
    return number;
}

bool Column::addNumber(std::string_view cell, std::int64_t index, std::int64_t rowNumber)
{
    constexpr std::size_t mostMarks = 8;
    const ReadOptions& options = m_reading->options;
    const bool isListed = options.missing && isMissing(cell, true, options);
    const auto number = isListed ? std::nullopt : plainNumber(cell);
    if (!number) {
        if (!isMissing(cell, true, options))
            return false;
        m_firstMissingRow = m_missingMarks.empty() ? rowNumber : m_firstMissingRow;
        if (m_missingMarks.size() < mostMarks && std::ranges::count(m_missingMarks, cell) == 0)
            m_missingMarks.emplace_back(cell);
    }
    if (index == 0) {
        m_numbers = Tensor(DataType::Float64, {m_mostRows});
        m_next = m_numbers.values<double>().data();
    }
    *m_next++ = number.value_or(NAN);
    return true;
}

void Column::close(std::int64_t rows)
{
    if (m_state == State::Numbers) {
        m_numbers.resize({rows});
        m_evidence.point = {.forFirst = m_mark == '.', .forSecond = m_mark == ','};
        return;
    }
    m_texts.indices.resize({rows});
    if (m_texts.names.empty())
        m_texts.names = m_index.takeNames();
    tidy(m_texts, !m_reading->options.keepsSpelling);
    m_spellings = examineTexts(m_texts, m_declared, m_reading->options);
    m_evidence = m_spellings.evidence;
}

TypedColumn Column::finish(const Conventions& conventions) &&
{
    const ColumnPlace place{.name = m_name, .reading = *m_reading};
    if (m_state == State::Texts)
        return typeTexts(std::move(m_texts), m_spellings, m_declared, place, conventions);
    TypedColumn column{.field = {.name = m_name}, .values = std::move(m_numbers)};
    if (!m_missingMarks.empty())
        noteMissing(column, place, m_firstMissingRow, m_missingMarks);
    if (m_mark == ',')
        column.remarks.push_back(decimalCommaRemark());
    return column;
}

} // namespace netloom
