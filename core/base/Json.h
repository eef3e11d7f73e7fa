#pragma once

#include "base/Value.h"

namespace netloom {

/// Throws an Error that names `source`, and the line and column where it can. Refuses a key given twice.
Value parseJson(std::string_view text, std::string_view source);

/// What a person typed as a setting: JSON where it parses, otherwise plain text.
Value parseTyped(std::string_view text);

/// One line, with a space after each comma and colon. A number that is not finite is written as null.
std::string toJson(const Value& value);

/// One member or item a line, down to `depth` levels; deeper values and flat lists stay on their line.
std::string toIndentedJson(const Value& value, int depth, int indent = 0);

} // namespace netloom
