#include "data/text/Words.h"

#include "data/NameIndex.h"
#include "data/text/Unicode.h"

#include <utf8proc.h>

namespace netloom {
namespace {

enum class Letter { Gap, InWord, Alone };

Letter letterOf(utf8proc_int32_t point)
{
    const bool isKanaOrHan = (point >= 0x3040 && point < 0xA000) || (point >= 0x20000 && point < 0x32400);
    const utf8proc_category_t category = utf8proc_category(point);
    if (category >= UTF8PROC_CATEGORY_ZS || point < 0)
        return Letter::Gap;
    return isKanaOrHan || category >= UTF8PROC_CATEGORY_PC ? Letter::Alone : Letter::InWord;
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text)
{
    const std::string plain = folded(text);
    std::vector<std::string> words;
    Letter before = Letter::Gap;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view from = rest;
        const Letter letter = letterOf(takePoint(rest));
        const std::string_view character = from.substr(0, from.size() - rest.size());
        if (letter == Letter::InWord && before == Letter::InWord)
            words.back() += character;
        else if (letter != Letter::Gap)
            words.emplace_back(character);
        before = letter;
    }
    if (words.empty())
        words.emplace_back();
    return words;
}

std::vector<std::string_view> tokensOf(std::string_view text)
{
    std::vector<std::string_view> tokens;
    Letter before = Letter::Gap;
    for (std::string_view rest = text; !rest.empty();) {
        const char* const first = rest.data();
        Letter letter = letterOf(takePoint(rest));
        if (std::string_view after = rest; before == Letter::InWord && (*first == '-' || *first == '.') &&
                                           !rest.empty() && letterOf(takePoint(after)) == Letter::InWord)
            letter = Letter::InWord;
        if (letter == Letter::InWord && before == Letter::InWord)
            tokens.back() = {tokens.back().begin(), rest.begin()};
        else if (letter != Letter::Gap)
            tokens.emplace_back(first, rest.begin());
        before = letter;
    }
    return tokens;
}

Vocabulary::Vocabulary(std::span<const std::string> words)
{
    for (std::size_t index = 0; index < words.size(); ++index)
        m_ids.emplace(words[index], FirstWord + std::int32_t(index));
}

std::int32_t Vocabulary::idOf(const std::string& word) const
{
    if (const auto found = m_ids.find(word); found != m_ids.end())
        return found->second;
    // A name or a number can be told by its look, which is most of what a tagger has to go on.
    if (std::string_view rest = word; !rest.empty() && utf8proc_category(takePoint(rest)) == UTF8PROC_CATEGORY_LU)
        return UnknownCapitalised;
    return word.find_first_of("0123456789") != std::string::npos ? UnknownNumber : Unknown;
}

std::vector<std::string> Vocabulary::choose(const std::unordered_map<std::string, std::int64_t>& counts,
                                            std::int64_t leastCount, std::int64_t size)
{
    std::vector<std::pair<std::int64_t, std::string_view>> ranked;
    for (const auto& [word, count] : counts)
        if (count >= leastCount && !word.empty())
            ranked.emplace_back(-count, word);
    std::ranges::sort(ranked);
    std::vector<std::string> words(std::clamp<std::int64_t>(size - FirstWord, 0, std::ssize(ranked)));
    for (std::size_t index = 0; index < words.size(); ++index)
        words[index] = ranked[index].second;
    return words;
}

std::shared_ptr<const std::vector<WordPiece::Ids>> TextLengths::pieces(std::span<const std::string> names,
                                                                       const WordPiece& vocabulary) const
{
    const std::scoped_lock lock(m_mutex);
    if (m_fingerprint != vocabulary.fingerprint()) {
        std::vector<WordPiece::Ids> ids(names.size());
        std::ranges::transform(names, ids.begin(), [&](const std::string& name) { return vocabulary.idsOf(name); });
        m_pieces = std::make_shared<const std::vector<WordPiece::Ids>>(std::move(ids));
        m_fingerprint = vocabulary.fingerprint();
    }
    return m_pieces;
}

const TextLengths::Counted& TextLengths::count(std::span<const std::string> names) const
{
    std::call_once(m_once, [&] {
        std::vector<std::int64_t> uses(names.size());
        for (const std::int32_t name : m_rows->values<std::int32_t>())
            if (name >= 0)
                ++uses[name];
        SampleLengths ofName(names.size());
        NameIndex different;
        for (std::size_t name = 0; name < names.size(); ++name) {
            for (const std::string& word : wordsOf(names[name])) {
                const std::size_t index = different.indexOf(word);
                m_counted.occurrences.resize(std::max(m_counted.occurrences.size(), index + 1));
                m_counted.occurrences[index] += uses[name];
                ++ofName[name];
            }
        }
        for (const std::int32_t name : m_rows->values<std::int32_t>())
            m_counted.lengths.push_back(name < 0 ? 1 : ofName[name]);
    });
    return m_counted;
}

} // namespace netloom
