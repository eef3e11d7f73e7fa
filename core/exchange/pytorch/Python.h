#pragma once

#include "base/Shape.h"
#include "base/Value.h"

#include <set>

/// Pieces of Python source. No text of the user's reaches the file except through `literal` and `Identifiers`.
namespace netloom::pytorch {

using Lines = std::vector<std::string>;

std::string literal(const Value& value);
/// One number where all are equal, else a tuple.
std::string perAxis(const Sizes& sizes);
std::string tuple(const Sizes& sizes);
/// `function(arguments…)`, without the arguments that are empty.
std::string call(std::string_view function, std::vector<std::string> arguments);
/// `key=value`, or nothing if the value is the usual one.
std::string keyword(std::string_view key, const std::string& value, std::string_view usual = {});

/// Hands out distinct names that are safe as variables and as attributes of an `nn.Module`.
class Identifiers {
public:
    /// Those of `preferred` that are safe are kept for whoever asks for exactly them.
    explicit Identifiers(const std::vector<std::string>& preferred);
    std::string claim(const std::string& wish);
    /// A name that is none of the preferred ones.
    std::string invent(const std::string& wish);

private:
    std::set<std::string> m_reserved;
    std::set<std::string> m_taken;
};

/// An expression for a batch of tensors, and the order in which its other axes really lie.
struct Term {
    std::string code;
    std::string axes;

    /// The same values with exactly the axes of `order`. Those that it gains or loses have the size 1.
    [[nodiscard]] Term arranged(const std::string& order) const;
    /// With `C` as the first axis after the batch, as most of PyTorch wants.
    [[nodiscard]] Term channelsFirst() const;
    std::string dimension(char role) const { return std::to_string(axes.find(role) + 1); }
};

} // namespace netloom::pytorch
