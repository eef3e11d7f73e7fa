#pragma once

#include "base/Message.h"

#include <filesystem>
#include <memory>
#include <unordered_map>

namespace netloom {

/// BERT's way from a text to ids: it is cut at spaces and marks, and each word into the longest pieces that the
/// vocabulary has.
class WordPiece {
public:
    using Ids = std::vector<std::int32_t>;

    struct Casing {
        bool lowers = false;
        bool stripsAccents = false;
        /// Each Chinese character is a word.
        bool splitsIdeographs = true;
    };

    /// Throws an Error that names `source` if the text is no vocabulary: a piece a line, with BERT's own marks.
    WordPiece(std::string vocabulary, Casing casing, const std::string& source);

    /// A vocabulary file and the tokenizer's settings. If those are missing, the vocabulary shows whether it has
    /// capitals. Files that have not changed are read only once. Throws an Error.
    static std::shared_ptr<const WordPiece> open(const std::filesystem::path& vocabulary,
                                                 const std::filesystem::path& settings);
    /// Knows no word, and stands in while the vocabulary cannot be had.
    static const std::shared_ptr<const WordPiece>& standIn();

    /// Without the marks for the start and the end.
    Ids idsOf(std::string_view text) const;
    const std::string& pieceOf(std::int32_t id) const { return m_pieces[id]; }
    std::int64_t size() const { return std::ssize(m_pieces); }

    std::int32_t start() const { return m_ids.at("[CLS]"); }
    std::int32_t end() const { return m_ids.at("[SEP]"); }
    std::int32_t unknown() const { return m_ids.at("[UNK]"); }

    /// What `open` would read as this again.
    const std::string& vocabularyText() const { return m_vocabulary; }
    std::string settingsText() const;
    /// Differs between two that give different ids.
    const std::string& fingerprint() const { return m_fingerprint; }

private:
    void addPlain(std::string_view text, Ids& ids) const;
    void addWord(const std::string& word, Ids& ids) const;

    std::string m_vocabulary;
    Casing m_casing;
    std::vector<std::string> m_pieces;
    std::unordered_map<std::string, std::int32_t> m_ids;
    std::string m_fingerprint;
};

} // namespace netloom
