#include "base/Text.h"
#include "data/NameIndex.h"
#include "data/Readers.h"
#include "data/tables/SequenceTable.h"
#include "data/text/Tags.h"
#include "data/text/Unicode.h"
#include "data/text/Words.h"

#include <array>
#include <utility>

namespace netloom {
namespace {

using Cells = std::vector<std::string_view>;

/// The lines that hold tokens.
class TokenLines {
public:
    explicit TokenLines(std::string_view text) : m_rest(text) {}

    bool next()
    {
        m_startsSentence = m_row == 0;
        while (!m_rest.empty()) {
            const std::string_view line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
            m_rest.remove_prefix(line.size());
            m_rest.remove_prefix(m_rest.starts_with("\r\n") ? 2 : m_rest.empty() ? 0 : 1);
            ++m_row;
            split(line);
            if (m_cells.empty() || m_cells.front() == "-DOCSTART-")
                m_startsSentence = true;
            else if (!m_startsSentence || !isComment(line))
                return true;
        }
        return false;
    }

    const Cells& cells() const { return m_cells; }
    std::int64_t row() const { return m_row; }
    bool startsSentence() const { return m_startsSentence; }

private:
    void split(std::string_view line)
    {
        const char separator = line.find('\t') == std::string::npos ? ' ' : '\t';
        m_cells.clear();
        while (!line.empty()) {
            std::string_view cell = line.substr(0, line.find(separator));
            line.remove_prefix(std::min(line.size(), cell.size() + 1));
            if (const std::size_t start = cell.find_first_not_of(' '); start != std::string::npos)
                m_cells.push_back(cell.substr(start, cell.find_last_not_of(' ') + 1 - start));
        }
    }

    /// `#` is also a token, and so are hashtags.
    bool isComment(std::string_view line) const
    {
        return line.starts_with("# ") && line.find('\t') == std::string::npos && !isEntityTag(m_cells.back()) &&
               (m_cells.size() != 2 || m_cells.back().starts_with("new"));
    }

    std::string_view m_rest;
    Cells m_cells;
    std::int64_t m_row = 0;
    bool m_startsSentence = true;
};

struct TokenLayout {
    std::size_t width = 0;
    /// Lines that count their tokens have them second.
    std::size_t token = 0;
    /// The last column that holds only entity tags.
    std::optional<std::size_t> tags;
    bool hasHeader = false;
    std::int64_t sentences = 0;
};

TokenLayout layoutOf(std::string_view text)
{
    constexpr std::size_t sampled = 300;
    TokenLayout layout;
    std::vector<Cells> lines;
    bool isNumbered = true;
    for (TokenLines next(text); lines.size() < sampled && next.next();) {
        lines.push_back(next.cells());
        layout.sentences += next.startsSentence() ? 1 : 0;
        isNumbered &= lines.back().size() > 2 && lines.back()[0].find_first_not_of("0123456789.-") == std::string::npos;
    }
    if (lines.empty())
        return layout;
    layout.width = lines.front().size();
    layout.token = isNumbered ? 1 : 0;
    const std::span later = std::span(lines).subspan(lines.size() > 1 ? 1 : 0);
    for (std::size_t column = layout.token + 1; column < layout.width; ++column) {
        // A line of another width is a fault that reading names.
        const auto fits = [&](const Cells& line) { return line.size() != layout.width || isEntityTag(line[column]); };
        const auto isOutside = [&](const Cells& line) { return line.size() == layout.width && line[column] == "O"; };
        if (std::ranges::all_of(later, fits) && std::ranges::any_of(later, isOutside))
            layout.tags = column;
    }
    layout.hasHeader = layout.tags && !isEntityTag(lines.front()[*layout.tags]);
    return layout;
}

std::optional<std::size_t> labelColumn(const TokenLayout& layout)
{
    constexpr std::size_t conlluWidth = 10;
    constexpr std::size_t partOfSpeech = 3;
    if (layout.tags || layout.width == 1)
        return layout.tags;
    return layout.token == 1 && layout.width == conlluWidth ? partOfSpeech : layout.width - 1;
}

} // namespace

bool looksLikeTokens(std::string_view text, const std::string& path)
{
    std::filesystem::path name = lowerCase(path);
    if (name.extension() == ".gz")
        name = name.stem();
    constexpr std::array<std::string_view, 6> endings{".conll", ".conllu", ".iob", ".iob2", ".bio", ".bioes"};
    if (std::ranges::count(endings, name.extension().string()) > 0)
        return true;
    const TokenLayout layout = layoutOf(text.substr(0, 1 << 16));
    TokenLines first(text);
    return layout.tags && layout.sentences > 1 && first.next() &&
           std::ranges::count(first.cells(), sequenceColumn) == 0;
}

Source readTokens(std::string_view text, const Reading& reading)
{
    const TokenLayout layout = layoutOf(text);
    Source source{.summary = {.location = reading.location, .format = "tokens", .isTable = true}};
    SourceSummary& summary = source.summary;
    std::vector<NameIndex> names(layout.width);
    std::vector<std::vector<std::int32_t>> columns(layout.width);
    std::vector<std::int64_t> rowNumbers;
    TokenLines lines(text);
    if (layout.hasHeader && lines.next())
        summary.remarks.push_back({.text = NL_TR("Data", "The first line has no tag, so it is taken for a header and "
                                                         "left out."),
                                   .isNotable = true});
    for (bool starts = true; lines.next();) {
        throwIfStopped(reading.stop);
        const Cells& cells = lines.cells();
        if (cells.size() != layout.width)
            throw reading.error(NL_TR_N("Data", "{file}, row {row}: there (is|are) %n column(s), starting with "
                                                "\"{value}\", but the first token has {count}.")
                                    .counted(std::ssize(cells))
                                    .with("row", std::to_string(lines.row()))
                                    .with("value", shortened(cells.front()))
                                    .with("count", layout.width));
        starts |= lines.startsSentence();
        // CoNLL-U has extra lines for contractions (1-2) and for words that are left unsaid (3.1).
        if (layout.token == 1 && cells.front().find_first_of("-.") != std::string::npos)
            continue;
        if (std::exchange(starts, false)) {
            summary.sequences.push_back(std::to_string(summary.samples++));
            summary.lengths.push_back(0);
        }
        ++summary.lengths.back();
        rowNumbers.push_back(lines.row());
        for (std::size_t column = layout.token; column < layout.width; ++column)
            columns[column].push_back(names[column].indexOf(
                tidied(std::string(cells[column]), column != layout.token || !reading.options.keepsSpelling)));
    }

    const auto label = labelColumn(layout);
    for (std::size_t column = layout.token; column < layout.width && summary.samples > 0; ++column) {
        FieldSummary field{.name = column == label ? "label" : "#" + std::to_string(column + 1),
                           .kind = FieldSummary::Kind::Text,
                           .names = names[column].takeNames()};
        if (column == layout.token) {
            field.name = "tokens";
            field.meaning = FieldSummary::Meaning::Tokens;
        }
        Tensor values(DataType::Int32, {std::ssize(rowNumbers)});
        std::ranges::copy(columns[column], values.values<std::int32_t>().begin());
        source.add(std::move(field), std::move(values));
        // Only now, since adding sorts the names.
        summary.fields.back().textLengths = std::make_shared<const TextLengths>(source.values.back());
    }
    noteChanges(source, rowNumbers);
    summary.remarks.push_back(
        {.text = NL_TR("Data", "Each line is a token, and an empty line ends a sentence."), .option = "format"});
    return source;
}

} // namespace netloom
