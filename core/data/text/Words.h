#pragma once

#include "data/Steps.h"
#include "data/text/WordPiece.h"

#include <mutex>
#include <unordered_map>

namespace netloom {

/// A text's words and punctuation marks, in lower case. In scripts that have no spaces, each character is one. There is
/// always at least one, if only an empty one.
std::vector<std::string> wordsOf(std::string_view text);

/// The same as a tagged text would have them: in their own spelling, and whole across a hyphen or a point.
std::vector<std::string_view> tokensOf(std::string_view text);

/// Gives words their ids. The first few ids stand for padding and for words that it lacks.
class Vocabulary {
public:
    enum Reserved : std::int32_t { Padding, Unknown, UnknownCapitalised, UnknownNumber, FirstWord };

    explicit Vocabulary(std::span<const std::string> words);

    std::int32_t idOf(const std::string& word) const;
    /// The commonest first, and as many as fit among `size` ids.
    static std::vector<std::string> choose(const std::unordered_map<std::string, std::int64_t>& counts,
                                           std::int64_t leastCount, std::int64_t size);

private:
    std::unordered_map<std::string, std::int32_t> m_ids;
};

/// The words in each row of a text column. Few columns are ever read as words, so they are counted on demand.
class TextLengths {
public:
    struct Counted {
        SampleLengths lengths;
        /// Each different word, with how often it occurs.
        std::vector<std::int64_t> occurrences;
    };

    explicit TextLengths(std::shared_ptr<const Tensor> rows) : m_rows(std::move(rows)) {}

    /// `names` are always those of the column.
    const Counted& count(std::span<const std::string> names) const;
    /// The ids of each of those names.
    std::shared_ptr<const std::vector<WordPiece::Ids>> pieces(std::span<const std::string> names,
                                                              const WordPiece& vocabulary) const;
    /// The name in each row, or a negative number where it has none.
    std::span<const std::int32_t> rows() const { return m_rows->values<std::int32_t>(); }

private:
    std::shared_ptr<const Tensor> m_rows;
    mutable std::once_flag m_once;
    mutable Counted m_counted;
    mutable std::mutex m_mutex;
    mutable std::string m_fingerprint;
    mutable std::shared_ptr<const std::vector<WordPiece::Ids>> m_pieces;
};

} // namespace netloom
