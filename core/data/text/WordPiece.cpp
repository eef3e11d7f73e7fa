#include "data/text/WordPiece.h"

#include "base/Files.h"
#include "base/Json.h"
#include "base/Random.h"
#include "data/text/Unicode.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

namespace fs = std::filesystem;

namespace netloom {
namespace {

/// Written out in a text, these stand for themselves.
constexpr std::array<std::string_view, 5> marks{"[UNK]", "[CLS]", "[SEP]", "[PAD]", "[MASK]"};
constexpr std::size_t neededMarks = 3;

bool isSpace(std::int32_t point)
{
    const utf8proc_category_t category = utf8proc_category(point);
    return point == '\t' || point == '\n' || point == '\r' ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

bool isDropped(std::int32_t point)
{
    constexpr std::int32_t replacement = 0xFFFD;
    return point < 0 || point == replacement || (utf8proc_category(point) >= UTF8PROC_CATEGORY_CC && !isSpace(point));
}

bool isIdeograph(std::int32_t point)
{
    constexpr std::array<std::pair<std::int32_t, std::int32_t>, 7> blocks{{{0x3400, 0x4DBF},
                                                                           {0x4E00, 0x9FFF},
                                                                           {0xF900, 0xFAFF},
                                                                           {0x20000, 0x2A6DF},
                                                                           {0x2A700, 0x2B81F},
                                                                           {0x2B920, 0x2CEAF},
                                                                           {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(blocks,
                               [&](const auto& block) { return point >= block.first && point <= block.second; });
}

/// All of ASCII's signs count too.
bool isPunctuation(std::int32_t point)
{
    const utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_PC && category <= (point < 0x80 ? UTF8PROC_CATEGORY_SO : UTF8PROC_CATEGORY_PO);
}

std::vector<std::int32_t> normalised(std::string_view text, const WordPiece::Casing& casing)
{
    constexpr std::int32_t dottedCapitalI = 0x130;
    constexpr std::int32_t dotAbove = 0x307;
    std::string clean;
    while (!text.empty()) {
        const std::int32_t point = takePoint(text);
        const char* gap = casing.splitsIdeographs && isIdeograph(point) ? " " : "";
        if (isDropped(point))
            continue;
        clean += gap;
        appendUtf8(clean, point);
        clean += gap;
    }
    if (casing.stripsAccents)
        clean = decomposed(clean);

    std::vector<std::int32_t> points;
    for (std::string_view rest = clean; !rest.empty();) {
        const std::int32_t point = takePoint(rest);
        if (!casing.stripsAccents || utf8proc_category(point) != UTF8PROC_CATEGORY_MN)
            points.push_back(casing.lowers ? utf8proc_tolower(point) : point);
        // The one letter whose lower case is two characters.
        if (casing.lowers && point == dottedCapitalI)
            points.push_back(dotAbove);
    }
    return points;
}

WordPiece::Casing casingOf(const std::string& vocabulary, const Value& settings)
{
    // Marks such as [CLS] start with a bracket.
    const bool hasCapitals = std::ranges::adjacent_find(vocabulary, [](char before, char letter) {
                                 return before == '\n' && letter >= 'A' && letter <= 'Z';
                             }) != vocabulary.end();
    const auto flag = [&](const char* key, bool usual) {
        return settings[key].isBool() ? settings[key].flag() : usual;
    };
    const bool lowers = flag("do_lower_case", !hasCapitals);
    return {.lowers = lowers,
            .stripsAccents = flag("strip_accents", lowers),
            .splitsIdeographs = flag("tokenize_chinese_chars", true)};
}

std::string stampOf(const fs::path& file)
{
    std::error_code absent;
    return fmt::format("{} {} {};", file.string(), fs::file_size(file, absent),
                       fs::last_write_time(file, absent).time_since_epoch().count());
}

} // namespace

WordPiece::WordPiece(std::string vocabulary, Casing casing, const std::string& source)
    : m_vocabulary(std::move(vocabulary)), m_casing(casing)
{
    for (std::string_view rest = m_vocabulary; !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        m_ids[std::string(line)] = std::int32_t(m_pieces.size());
        m_pieces.emplace_back(line);
    }
    const auto isListed = [&](std::string_view mark) { return m_ids.contains(std::string(mark)); };
    if (!isUtf8(m_vocabulary) || !std::all_of(marks.begin(), marks.begin() + neededMarks, isListed))
        throw Error(NL_TR("Data",
                          "{file} is no WordPiece vocabulary. A vocabulary is UTF-8 text with a piece on each line, "
                          "among them [UNK], [CLS] and [SEP].")
                        .with("file", source));
    m_fingerprint = fmt::format("{:016x}", Draws::hash(m_vocabulary + settingsText()));
}

std::shared_ptr<const WordPiece> WordPiece::open(const fs::path& vocabulary, const fs::path& settings)
{
    constexpr std::size_t mostBytes = 64 << 20;
    constexpr std::size_t mostKept = 8;
    // A model is bound to its data on every keystroke.
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const WordPiece>> kept;
    const std::string key = stampOf(vocabulary) + stampOf(settings);
    const std::scoped_lock lock(mutex);
    if (const auto found = kept.find(key); found != kept.end())
        return found->second;

    std::error_code unknown;
    std::string text = readFile(vocabulary, mostBytes);
    const Casing casing = casingOf(
        text, fs::exists(settings, unknown) ? parseJson(readFile(settings, mostBytes), settings.string()) : Value());
    auto read = std::make_shared<const WordPiece>(std::move(text), casing, vocabulary.string());
    if (kept.size() == mostKept)
        kept.clear();
    return kept[key] = std::move(read);
}

const std::shared_ptr<const WordPiece>& WordPiece::standIn()
{
    static const auto only = std::make_shared<const WordPiece>("[UNK]\n[CLS]\n[SEP]\n", Casing(), "");
    return only;
}

std::string WordPiece::settingsText() const
{
    return toJson(Value::object({{"tokenizer_class", "BertTokenizer"},
                                 {"do_lower_case", m_casing.lowers},
                                 {"strip_accents", m_casing.stripsAccents},
                                 {"tokenize_chinese_chars", m_casing.splitsIdeographs}})) +
           "\n";
}

WordPiece::Ids WordPiece::idsOf(std::string_view text) const
{
    Ids ids;
    for (std::size_t at = 0; (at = text.find('[', at)) != std::string_view::npos;) {
        const auto* mark =
            std::ranges::find_if(marks, [&](std::string_view one) { return text.substr(at).starts_with(one); });
        const auto listed = mark == marks.end() ? m_ids.end() : m_ids.find(std::string(*mark));
        if (listed == m_ids.end()) {
            ++at;
            continue;
        }
        addPlain(text.substr(0, at), ids);
        ids.push_back(listed->second);
        text.remove_prefix(std::exchange(at, 0) + mark->size());
    }
    addPlain(text, ids);
    return ids;
}

void WordPiece::addPlain(std::string_view text, Ids& ids) const
{
    std::string word;
    for (const std::int32_t point : normalised(text, m_casing)) {
        if (isSpace(point) || isPunctuation(point))
            addWord(std::exchange(word, {}), ids);
        if (!isSpace(point))
            appendUtf8(word, point);
        if (isPunctuation(point))
            addWord(std::exchange(word, {}), ids);
    }
    addWord(word, ids);
}

/// A word that cannot be made of pieces is unknown as a whole.
void WordPiece::addWord(const std::string& word, Ids& ids) const
{
    constexpr std::int64_t mostCharacters = 100;
    const std::size_t before = ids.size();
    const bool isTooLong =
        std::ranges::count_if(word, [](char byte) { return (byte & 0xC0) != 0x80; }) > mostCharacters;
    for (std::size_t first = 0, end = 0; first < word.size(); first = end) {
        auto piece = m_ids.end();
        for (end = word.size(); !isTooLong && end > first; --end)
            if (piece = m_ids.find((first > 0 ? "##" : "") + word.substr(first, end - first)); piece != m_ids.end())
                break;
        if (piece == m_ids.end()) {
            ids.resize(before);
            ids.push_back(unknown());
            return;
        }
        ids.push_back(piece->second);
    }
}

} // namespace netloom
