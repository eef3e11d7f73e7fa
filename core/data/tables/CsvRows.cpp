#include "data/tables/CsvRows.h"

#include "data/Limits.h"

#include <algorithm>
#include <bit>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace netloom {

CsvRows::CsvRows(std::string_view text, const Dialect& dialect, std::string location)
    : m_next(text.data()), m_end(text.data() + text.size()), m_dialect(dialect), m_location(std::move(location)),
      m_line(dialect.firstRow)
{
    for (const char letter : {dialect.separator, '\n', '\r', dialect.separator == ' ' ? '\t' : '\n'})
        m_endsCell[static_cast<unsigned char>(letter)] = true;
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
        holdsAny |= readBareCells();
        if (std::ssize(m_cells) >= mostColumns)
            throw Error(located(NL_TR("Data", "{file}, row {row}: there are more columns than the limit of {limit}. "
                                              "Save such wide data as NPZ or HDF5."))
                            .with("limit", mostColumns));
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

bool CsvRows::readBareCells()
{
    bool holdsAny = false;
#ifdef __SSE2__
    constexpr std::ptrdiff_t block = sizeof(__m128i);
    const __m128i separator = _mm_set1_epi8(m_dialect.separator);
    // Line ends, tabs, spaces and quotes are all at most this.
    const __m128i quote = _mm_set1_epi8('"');
    const char* start = m_next;
    for (const char* at = start; m_end - at >= block && m_dialect.separator != ' ' && std::ssize(m_cells) < mostColumns;
         at += block) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
        const auto ends = unsigned(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, separator)));
        const auto others = unsigned(_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(bytes, quote), bytes))) & ~ends;
        for (unsigned left = ends & (others - 1) & ~others; left != 0; left &= left - 1) {
            const char* end = at + std::countr_zero(left);
            m_cells.emplace_back(start, end - start);
            holdsAny |= end != start;
            start = end + 1;
        }
        if (others != 0)
            break;
    }
    m_next = start;
#endif
    return holdsAny;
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
