#pragma once

#include "layers/Expression.h"

namespace netloom::expression {

struct Token {
    enum class Kind { End, Number, Name, Quoted, Sign };
    Kind kind = Kind::End;
    /// A part of the formula's own text. A Sign is any one character that starts nothing else.
    std::string_view text;
    TextSpan span;
};

/// The last is always an End. A quote that is never closed is a Sign.
std::vector<Token> tokensOf(std::string_view text);

} // namespace netloom::expression
