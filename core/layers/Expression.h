#pragma once

#include "base/Message.h"
#include "base/TextSpan.h"
#include "ops/Ops.h"

#include <optional>

/// The text of a formula, as a list of terms.
namespace netloom::expression {

inline constexpr std::size_t mostCharacters = 2000;
/// Of brackets, signs and powers within each other.
inline constexpr int mostDepth = 50;
/// One a letter.
inline constexpr std::size_t mostInputs = 26;

struct Term {
    enum class Kind {
        Number,
        Input,
        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Min,
        Max,
        Exp,
        Log,
        Sqrt,
        Abs,
        Activation,
        Softmax,
        LogSoftmax,
        Sum,
        Mean,
        Noise,
    };
    Kind kind = Kind::Number;
    /// Its name, number or operator.
    TextSpan span;
    /// Earlier terms. Parts that are only numbers have been worked out, so at most one of the two is a Number.
    int left = -1;
    int right = -1;
    double number = 0;
    /// For an Input.
    int port = 0;
    op::Activation activation;
    /// For a Sum or a Mean. Empty for all.
    std::string axes;
};

struct Mistake {
    /// A sentence that says what is wrong.
    Message message;
    TextSpan span;
    /// The whole text with that mended, if the cure is plain.
    std::string mended;
};

struct Parsed {
    /// Each is used once, and the last is the whole.
    std::vector<Term> terms;
    std::optional<Mistake> mistake;

    bool uses(int port) const;
};

/// Takes any bytes. It never throws, and its recursion is bounded by `mostDepth`.
Parsed parse(std::string_view text);

} // namespace netloom::expression
