#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace netloom {

struct DecodedText {
    /// UTF-8, with no byte order mark.
    std::string text;
    std::string encoding;
    /// Nothing in the file told the encoding.
    bool isGuess = false;
};

/// Whether the start of a file could be text in an encoding that `decodeText` finds by itself.
bool looksLikeText(std::string_view start);
/// With no `encoding`: UTF-8, UTF-16 or UTF-32 where the bytes say so, and else Windows-1252. Throws an Error.
DecodedText decodeText(std::string bytes, const std::string& encoding, const std::string& location);

bool isUtf8(std::string_view text);
inline bool isAscii(std::string_view text)
{
    return std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
}
void appendUtf8(std::string& text, std::uint32_t point);

/// Takes one character off the text. A byte that is not UTF-8 gives -1.
std::int32_t takePoint(std::string_view& text);
/// With each accent as a character of its own.
std::string decomposed(std::string_view text);

/// One spelling for texts that look the same: composed accents, plain spaces, and nothing invisible at either end.
std::string tidied(std::string text, bool composes = true);
/// Also in lower case, and with full-width and other variant letters made plain.
std::string folded(std::string_view text);
/// Also without spaces, underscores and a final stop, so that `Body mass` meets `body_mass`.
std::string looseName(std::string_view text);
/// The start of a long text, for a message.
std::string shortened(std::string_view text, std::size_t size = 60);

} // namespace netloom
