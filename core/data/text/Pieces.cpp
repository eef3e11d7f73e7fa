#include "data/text/Pieces.h"

#include "data/text/Words.h"

#include <algorithm>
#include <utility>

namespace netloom {
namespace {

class RowPieces {
public:
    RowPieces(const FieldSummary& column, const Piecing& piecing)
        : m_rows(column.textLengths->rows()), m_ofName(column.textLengths->pieces(column.names, *piecing.vocabulary)),
          m_unknown{piecing.vocabulary->unknown()}, m_room(piecing.mostPieces - 2)
    {
    }

    /// Between the two marks.
    std::int64_t room() const { return m_room; }

    std::span<const std::int32_t> whole(std::int64_t row) const
    {
        return m_rows[row] == missingText ? std::span<const std::int32_t>() : (*m_ofName)[m_rows[row]];
    }

    /// Every word needs a piece to carry its tag, even one of invisible characters.
    std::span<const std::int32_t> ofWord(std::int64_t row) const
    {
        return whole(row).empty() ? m_unknown : whole(row).first(std::min(m_room, std::ssize(whole(row))));
    }

private:
    std::span<const std::int32_t> m_rows;
    std::shared_ptr<const std::vector<WordPiece::Ids>> m_ofName;
    WordPiece::Ids m_unknown;
    std::int64_t m_room;
};

} // namespace

PiecedSamples piecedSamples(const SourceSummary& table, const FieldSummary& column, const Piecing& piecing,
                            bool keepsWords)
{
    const RowPieces pieces(column, piecing);
    const bool hasWords = table.isSequenceTable();
    PiecedSamples all;
    for (std::int64_t sample = 0, row = 0; sample < table.samples; ++sample) {
        const std::int64_t start = std::ssize(all.ids);
        all.ids.push_back(piecing.vocabulary->start());
        for (const std::int64_t end = row + (hasWords ? table.lengths[sample] : 1); row < end; ++row) {
            if (hasWords)
                all.firstPieces.push_back(std::int32_t(std::ssize(all.ids) - start));
            const std::span ids = hasWords ? pieces.ofWord(row) : pieces.whole(row);
            all.ids.insert(all.ids.end(), ids.begin(), ids.end());
            all.cut += ids.size() < pieces.whole(row).size() ? 1 : 0;
        }
        if (!keepsWords && std::ssize(all.ids) > start + 1 + pieces.room()) {
            all.ids.resize(start + 1 + pieces.room());
            ++all.cut;
        }
        all.ids.push_back(piecing.vocabulary->end());
        all.lengths.push_back(std::int32_t(std::ssize(all.ids) - start));
    }
    return all;
}

void splitLongSentences(SourceSummary& tokens, const Piecing& piecing)
{
    const RowPieces pieces(tokens.fields.front(), piecing);
    const SampleLengths sentences = std::exchange(tokens.lengths, {});
    const std::vector<std::string> names = std::exchange(tokens.sequences, {});
    std::int64_t split = 0;
    for (std::int64_t sentence = 0, row = 0; sentence < std::ssize(sentences); ++sentence) {
        const std::int64_t first = row;
        const std::int64_t end = first + sentences[sentence];
        std::int64_t left = 0;
        for (std::int64_t word = first; word < end; ++word)
            left += std::ssize(pieces.ofWord(word));
        split += left > pieces.room() ? 1 : 0;
        while (row < end) {
            // Equal parts, so that the last words do not lose all their context.
            const std::int64_t share = left / ((left + pieces.room() - 1) / pieces.room());
            if (row > first)
                tokens.continuations.push_back(std::ssize(tokens.lengths));
            tokens.sequences.push_back(names[sentence]);
            std::int32_t& words = tokens.lengths.emplace_back();
            for (std::int64_t taken = 0;
                 row < end && taken < share && taken + std::ssize(pieces.ofWord(row)) <= pieces.room();
                 ++row, ++words) {
                taken += std::ssize(pieces.ofWord(row));
                left -= std::ssize(pieces.ofWord(row));
            }
        }
    }
    tokens.samples = std::ssize(tokens.lengths);
    if (split > 0)
        tokens.remarks.push_back({.text = NL_TR_N("Data", "%n sentence(s) (has|have) more than the {most} pieces that "
                                                          "the encoder takes, and (is|are) tagged in parts.")
                                              .counted(split)
                                              .with("most", piecing.mostPieces),
                                  .option = "max_pieces",
                                  .isNotable = true});
}

std::string asTokenLines(std::string_view text)
{
    std::string lines;
    while (!text.empty()) {
        const std::string_view sentence = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(text.size(), sentence.size() + 1));
        for (const std::string_view token : tokensOf(sentence))
            lines.append(token) += '\n';
        lines += '\n';
    }
    return lines;
}

} // namespace netloom
