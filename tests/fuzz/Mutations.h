#pragma once

#include <random>
#include <string>

/// Changes that keep a file well formed. Most changes of bytes do not, and so never get past the syntax.
namespace netloom::fuzz {

using Dice = std::minstd_rand;

/// Replaces a number by one at an edge, or a word or a line by another of the same text.
std::string withOtherToken(std::string text, Dice& dice);

/// Changes, drops or repeats one field of a protobuf message, at any depth. Anything else comes back as it is.
std::string withOtherField(const std::string& message, Dice& dice);

} // namespace netloom::fuzz
