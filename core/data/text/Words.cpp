#include "data/text/Words.h"

#include "data/NameIndex.h"
#include "data/text/Unicode.h"

#include <utf8proc.h>

namespace netloom {
namespace {

enum class Letter { Gap, InWord, Alone };

/// Takes one character off the text. A byte that is not UTF-8 gives -1.
utf8proc_int32_t takePoint(std::string_view& text)
{
    utf8proc_int32_t point = static_cast<unsigned char>(text.front());
    const utf8proc_ssize_t size =
        point < 0x80
            ? 1
            : utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
    return point;
}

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
