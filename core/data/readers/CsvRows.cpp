#include "data/readers/CsvRows.h"

#include <algorithm>

namespace netloom {
namespace {

/// The candidate that stands most often outside quotes on the first line.
char likeliestSeparator(std::string_view text)
{
    std::string bare;
    bool quoted = false;
    for (const char letter : text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()))) {
        quoted ^= letter == '"';
        if (!quoted && (letter == '\n' || letter == '\r'))
            break;
        if (!quoted)
            bare += letter;
    }
    return std::ranges::max({',', ';', '\t', '|'}, {}, [&](char one) { return std::ranges::count(bare, one); });
}

} // namespace

CsvRows::CsvRows(std::string_view text, std::string location) : m_rest(text), m_location(std::move(location))
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::string_view declaration = "sep=";
    if (m_rest.starts_with(byteOrderMark))
        m_rest.remove_prefix(byteOrderMark.size());
    if (m_rest.starts_with(declaration) && m_rest.find_first_of("\r\n") == declaration.size() + 1) {
        m_separator = m_rest[declaration.size()];
        m_rest.remove_prefix(declaration.size() + 1);
    } else {
        m_separator = likeliestSeparator(m_rest);
    }
}

bool CsvRows::next()
{
    while (!m_rest.empty()) {
        m_row = m_line++;
        std::size_t count = 0;
        for (bool more = true; more;) {
            if (count == m_cells.size())
                m_cells.emplace_back();
            readCell(m_cells[count++]);
            more = m_rest.starts_with(m_separator);
            m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : m_rest.empty() ? 0 : 1);
        }
        m_cells.resize(count);
        if (!std::ranges::all_of(m_cells, &std::string::empty))
            return true;
    }
    return false;
}

Message CsvRows::located(const Message& message) const
{
    return message.with("file", m_location).with("row", std::to_string(m_row));
}

void CsvRows::readCell(std::string& cell)
{
    cell.clear();
    skipSpaces();
    if (m_rest.starts_with('"')) {
        readQuoted(cell);
        cell.erase(0, cell.find_first_not_of(' '));
    } else {
        cell.assign(m_rest.begin(), std::ranges::find_if(m_rest, [&](char letter) { return endsCell(letter); }));
        m_rest.remove_prefix(cell.size());
    }
    while (!cell.empty() && isSpace(cell.back()))
        cell.pop_back();
}

void CsvRows::readQuoted(std::string& cell)
{
    while (m_rest.starts_with('"')) {
        const auto close = m_rest.find('"', 1);
        if (close == std::string::npos)
            throw Error(located(NL_TR("Data", "{file}, row {row}: a quote is opened and never closed.")));
        cell += m_rest.substr(1, close - 1);
        m_rest.remove_prefix(close + 1);
        if (m_rest.starts_with('"'))
            cell += '"';
    }
    m_line += std::ranges::count(cell, '\n');
    skipSpaces();
    if (!m_rest.empty() && !endsCell(m_rest.front()))
        throw Error(located(NL_TR("Data", "{file}, row {row}: text follows a closing quote. Write a quote within a "
                                          "cell twice.")));
}

void CsvRows::skipSpaces()
{
    while (!m_rest.empty() && isSpace(m_rest.front()))
        m_rest.remove_prefix(1);
}

} // namespace netloom
