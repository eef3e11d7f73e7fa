#pragma once

#include "base/Shape.h"
#include "base/Value.h"

#include <map>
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
/// A method of the class `Model`.
std::string method(const std::string& signature, const Lines& body);
/// The items between two brackets, one a line, unless there is only one.
Lines bracketed(const std::string& open, const Lines& items, const std::string& close);
/// A sum within a method, one term a line.
std::string summed(const Lines& terms);
/// `F.pad` over the last axes, or just `code` if it would add nothing.
std::string padded(const std::string& code, const Sizes& before, const Sizes& after, const std::string& option = {});
/// The slice that leaves out so many cells at each end.
std::string between(std::int64_t before, std::int64_t after);
std::string without(std::string axes, std::string_view roles);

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
    /// The variable that holds the samples' lengths, where T varies.
    std::string length;

    bool varies() const { return !length.empty(); }
    /// Other values of the same form.
    [[nodiscard]] Term as(std::string other) const { return {std::move(other), axes, length}; }
    /// The same values with exactly the axes of `order`. Those that it gains or loses have the size 1.
    [[nodiscard]] Term arranged(const std::string& order) const;
    /// With `C` as the first axis after the batch, as most of PyTorch wants.
    [[nodiscard]] Term channelsFirst() const;
    [[nodiscard]] Term channelsLast() const;
    /// With a Python slice along some of its axes.
    [[nodiscard]] Term sliced(const std::map<char, std::string>& ranges) const;
    /// With zeros, or `value`, in the padding, if it has any.
    [[nodiscard]] Term masked(const std::string& value = {}) const;
    std::string dimension(char role) const { return std::to_string(axes.find(role) + 1); }
};

} // namespace netloom::pytorch
