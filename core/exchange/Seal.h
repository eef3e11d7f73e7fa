#pragma once

#include <string>

/// A first line with a checksum of the rest, by which a later export knows that nobody has edited the file.
namespace netloom {

/// `comment` starts a comment in the file's language: `#` or `//`.
std::string sealed(std::string_view comment, const std::string& text);
bool isSealed(std::string_view bytes);

} // namespace netloom
