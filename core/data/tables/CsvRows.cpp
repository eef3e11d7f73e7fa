#include "data/tables/CsvRows.h"

#include "data/Limits.h"

#include <algorithm>

namespace netloom {

CsvRows::CsvRows(std::string_view text, const Dialect& dialect, std::string location)
    : m_next(text.data()), m_end(text.data() + text.size()), m_dialect(dialect), m_location(std::move(location)),
      m_line(dialect.firstRow)
{
    for (const char letter : {dialect.separator, '\n', '\r', dialect.separator == ' ' ? '\t' : '\n'})
        m_endsCell[static_cast<unsigned char>(letter)] = true;
    m_needsCare = m_endsCell;
    for (const unsigned char letter : {'"', ' ', '\t'})
        m_needsCare[letter] = true;
}

bool CsvRows::next()
{
    for (m_emptyBefore = 0; m_next != m_end; ++m_emptyBefore)
        if (readRow())
            return true;
    return false;
}

Message CsvRows::located(const Message& message) const
{
    return message.with("file", m_location).with("row", std::to_string(m_row));
}

bool CsvRows::readRow()
{
    m_row = m_line++;
    m_cells.clear();
    if (!m_unescaped.empty())
        m_unescaped.clear();
    bool holdsAny = false;
    for (;;) {
        if (std::ssize(m_cells) == mostColumns)
            throw Error(located(NL_TR("Data", "{file}, row {row}: there are more columns than the limit of {limit}. "
                                              "Save such wide data as NPZ or HDF5."))
                            .with("limit", mostColumns));
        // Most cells are bare, and end in a separator.
        const char* end = m_next;
        while (end != m_end && !m_needsCare[static_cast<unsigned char>(*end)])
            ++end;
        if (end != m_end && *end == m_dialect.separator && *end != ' ') {
            m_cells.emplace_back(m_next, end - m_next);
            holdsAny |= end != m_next;
            m_next = end + 1;
            continue;
        }
        holdsAny |= !m_cells.emplace_back(readCell()).empty();
        const char* after = m_dialect.separator == ' ' ? afterSpaces(m_next) : m_next;
        if (after == m_end || *after == '\n' || *after == '\r') {
            m_next = after;
            m_next += rest().starts_with("\r\n") ? 2 : m_next == m_end ? 0 : 1;
            return holdsAny;
        }
        ++m_next;
    }
}

std::string_view CsvRows::readCell()
{
    m_next = afterSpaces(m_next);
    const auto quoted = m_next != m_end && *m_next == '"' ? readQuoted() : std::nullopt;
    std::string_view cell;
    if (quoted) {
        cell = quoted->substr(std::min(quoted->find_first_not_of(' '), quoted->size()));
    } else {
        const char* end = m_next;
        while (end != m_end && !endsCell(*end))
            ++end;
        cell = {m_next, end};
        m_next = end;
    }
    while (!cell.empty() && isSpace(cell.back()))
        cell.remove_suffix(1);
    return cell;
}

std::optional<std::string_view> CsvRows::readQuoted()
{
    const std::string_view text = rest();
    std::size_t close = text.find('"', 1);
    bool isEscaped = false;
    for (; close != std::string::npos && text.substr(close + 1).starts_with('"'); isEscaped = true)
        close = text.find('"', close + 2);
    const char* after = close == std::string::npos ? m_end : m_next + close + 1;
    after = m_dialect.separator == ' ' ? after : afterSpaces(after);
    std::string_view cell = text.substr(1, close - 1);
    const bool isSound = close != std::string::npos && (after == m_end || endsCell(*after));
    // Many writers of tab-separated text never quote, so a quote may be the text's own, even one on a later line.
    if (m_dialect.separator == '\t' &&
        (!isSound || (cell.find('\n') != std::string::npos && cell.find('\t') != std::string::npos)))
        return std::nullopt;
    if (!isSound)
        throw Error(located(close == std::string::npos
                                ? NL_TR("Data", "{file}, row {row}: a quote is opened and never closed.")
                                : NL_TR("Data", "{file}, row {row}: text follows a closing quote. Write a quote within "
                                                "a cell twice.")));
    m_next = after;
    if (!m_dialect.countsRecords)
        m_line += std::ranges::count(cell, '\n');
    if (!isEscaped)
        return cell;
    std::string& plain = m_unescaped.emplace_back();
    for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1)
        plain += cell[at];
    return plain;
}

const char* CsvRows::afterSpaces(const char* at) const
{
    while (at != m_end && isSpace(*at))
        ++at;
    return at;
}

} // namespace netloom
