#include "data/text/Unicode.h"

#include "base/Message.h"
#include "base/Text.h"

#include <utf8proc.h>

#include <array>
#include <cstring>
#include <memory>

#include <iconv.h>

using namespace std::string_view_literals;

namespace netloom {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

const utf8proc_uint8_t* bytesOf(std::string_view text)
{
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Empty unless the text starts with a mark, or has the zeros of Latin letters in UTF-16.
std::string wideEncoding(std::string_view start)
{
    for (const auto& [mark, name] : {std::pair("\xFF\xFE\0\0"sv, "UTF-32LE"),
                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                     {"\xFF\xFE"sv, "UTF-16LE"},
                                     {"\xFE\xFF"sv, "UTF-16BE"}})
        if (start.starts_with(mark))
            return name;
    const std::size_t count = std::min<std::size_t>(start.size(), 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < count; ++at)
        zeros[at % 2] += start[at] == 0 ? 1 : 0;
    if (std::min(zeros[0], zeros[1]) > 0 || 3 * (zeros[0] + zeros[1]) <= count)
        return {};
    return zeros[1] > 0 ? "UTF-16LE" : "UTF-16BE";
}

std::string converted(std::string& bytes, const std::string& encoding, const std::string& location)
{
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw Error(NL_TR("Data", "{file} cannot be read as {encoding}, which this system does not know.")
                        .with("file", location)
                        .with("encoding", encoding));
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text;
    std::string piece(1 << 16, '\0');
    char* from = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        char* to = piece.data();
        std::size_t room = piece.size();
        const bool failed = iconv(opened, &from, &left, &to, &room) == SIZE_MAX && errno != E2BIG;
        text.append(piece.data(), to);
        if (failed)
            throw Error(NL_TR("Data", "{file}, row {row}: the text is not {encoding}. Name its encoding in the setting "
                                      "encoding.")
                            .with("file", location)
                            .with("row", std::to_string(std::ranges::count(text, '\n') + 1))
                            .with("encoding", encoding));
    }
    return text;
}

std::string mapped(std::string_view text, int options)
{
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(bytesOf(text), std::ssize(text), &result, utf8proc_option_t(options | UTF8PROC_STABLE));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(result), size);
}

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
}

} // namespace

bool looksLikeText(std::string_view start)
{
    // Exports of fixed width leave a NUL here and there.
    constexpr std::int64_t bytesPerControl = 50;
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < '\x1A'); };
    return !wideEncoding(start).empty() ||
           std::ranges::count_if(start, isControl) * bytesPerControl <= std::ssize(start);
}

DecodedText decodeText(std::string bytes, const std::string& encoding, const std::string& location)
{
    DecodedText decoded{.encoding = encoding.empty() ? wideEncoding(bytes) : encoding};
    if (decoded.encoding.empty() && isUtf8(bytes)) {
        decoded = {.text = std::move(bytes), .encoding = "UTF-8"};
    } else {
        decoded.isGuess = decoded.encoding.empty() && !bytes.starts_with(byteOrderMark);
        if (decoded.encoding.empty())
            decoded.encoding = decoded.isGuess ? "Windows-1252" : "UTF-8";
        decoded.text = converted(bytes, decoded.encoding, location);
    }
    if (decoded.text.starts_with(byteOrderMark))
        decoded.text.erase(0, byteOrderMark.size());
    return decoded;
}

bool isUtf8(std::string_view text)
{
    constexpr std::uint64_t highBits = 0x8080808080808080;
    while (text.size() >= sizeof highBits || !isAscii(text)) {
        for (std::array<std::uint64_t, 4> words{}; text.size() >= 2 * sizeof words; text.remove_prefix(sizeof words)) {
            std::memcpy(words.data(), text.data(), sizeof words);
            if (((words[0] | words[1] | words[2] | words[3]) & highBits) != 0)
                break;
        }
        std::uint64_t word = highBits;
        if (text.size() >= sizeof word)
            std::memcpy(&word, text.data(), sizeof word);
        utf8proc_int32_t point = 0;
        const utf8proc_ssize_t size = (word & highBits) == 0
                                          ? utf8proc_ssize_t(sizeof word)
                                          : utf8proc_iterate(bytesOf(text), std::ssize(text), &point);
        if (size <= 0)
            return false;
        text.remove_prefix(size);
    }
    return true;
}

void appendUtf8(std::string& text, std::uint32_t point)
{
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(reinterpret_cast<const char*>(bytes.data()),
                utf8proc_encode_char(utf8proc_int32_t(point), bytes.data()));
}

std::int32_t takePoint(std::string_view& text)
{
    utf8proc_int32_t point = static_cast<unsigned char>(text.front());
    const utf8proc_ssize_t size = point < 0x80 ? 1 : utf8proc_iterate(bytesOf(text), std::ssize(text), &point);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
    return point;
}

std::string decomposed(std::string_view text)
{
    return isAscii(text) ? std::string(text) : mapped(text, UTF8PROC_DECOMPOSE);
}

std::string tidied(std::string text, bool composes)
{
    if (!isAscii(text)) {
        if (composes)
            text = mapped(text, UTF8PROC_COMPOSE);
        for (const std::string_view space : {"\u00A0", "\u202F", "\u2009", "\u3000"})
            replaceAll(text, space, " ");
        for (const std::string_view invisible : {"\u200B", "\uFEFF"})
            replaceAll(text, invisible, "");
    }
    if (text.find('\r') != std::string::npos) {
        replaceAll(text, "\r\n", "\n");
        std::ranges::replace(text, '\r', '\n');
    }
    const auto isVisible = [](unsigned char byte) { return byte > ' '; };
    text.erase(std::find_if(text.rbegin(), text.rend(), isVisible).base(), text.end());
    text.erase(text.begin(), std::ranges::find_if(text, isVisible));
    return text;
}

std::string folded(std::string_view text)
{
    return isAscii(text) ? lowerCase(text) : mapped(text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

std::string looseName(std::string_view text)
{
    std::string name = folded(text);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_'; });
    if (name.ends_with('.'))
        name.pop_back();
    return name;
}

std::string shortened(std::string_view text, std::size_t size)
{
    if (text.size() <= size)
        return std::string(text);
    while (size > 0 && (text[size] & 0xC0) == 0x80)
        --size;
    return std::string(text.substr(0, size)) + "…";
}

} // namespace netloom
