#include "exchange/pytorch/Python.h"

#include "base/Json.h"
#include "base/Text.h"
#include "exchange/pytorch/Helpers.h"

#include <algorithm>

namespace netloom::pytorch {
namespace {

/// Python's keywords, the attributes of `nn.Module`, and what the written code uses itself.
constexpr std::string_view reservedWords =
    " False None True and as assert async await break class continue def del elif else except finally for from global"
    " if import in is lambda nonlocal not or pass raise return try while with yield"
    " T_destination add_module apply bfloat16 buffers call_super_init children compile cpu cuda double dump_patches"
    " eval extra_repr float forward get_buffer get_extra_state get_parameter get_submodule half ipu load_state_dict"
    " modules mtia named_buffers named_children named_modules named_parameters parameters requires_grad_"
    " set_extra_state set_submodule share_memory state_dict to to_empty train training type xpu zero_grad"
    " F nn torch self classes compute_loss loss_terms make_optimizer make_schedules penalty return_lengths ";

bool isWordLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
}

std::string safeName(std::string name)
{
    std::ranges::replace_if(name, std::not_fn(isWordLetter), '_');
    // A leading underscore is PyTorch's own, and two of them would be mangled within a class.
    if (name.empty() || name.front() == '_' || (name.front() >= '0' && name.front() <= '9') ||
        name.starts_with("register_"))
        name = "layer_" + name;
    const bool isReserved = reservedWords.find(" " + name + " ") != std::string::npos || isHelperName(name);
    return isReserved ? name + "_layer" : name;
}

/// The brackets that pick from each axis, less those at the end that take all.
std::string subscript(Lines indices)
{
    while (!indices.empty() && indices.back() == ":")
        indices.pop_back();
    return indices.empty() ? "" : "[:, " + joined(indices) + "]";
}

} // namespace

std::string literal(const Value& value)
{
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(literal(item));
    for (const auto& [key, member] : value.members())
        parts.push_back(literal(key) + ": " + literal(member));
    if (value.isArray() || value.isObject())
        return value.isArray() ? "[" + joined(parts) + "]" : "{" + joined(parts) + "}";
    if (value.isBool())
        return value.flag() ? "True" : "False";
    // JSON's numbers and escaped strings are Python's too.
    return value.isNull() ? "None" : toJson(value);
}

std::string perAxis(const Sizes& sizes)
{
    return std::ranges::count(sizes, sizes.front()) == std::ssize(sizes) ? std::to_string(sizes.front()) : tuple(sizes);
}

std::string tuple(const Sizes& sizes)
{
    const std::string list = literal(Value::arrayOf(sizes));
    return "(" + list.substr(1, list.size() - 2) + ")";
}

std::string call(std::string_view function, std::vector<std::string> arguments)
{
    std::erase(arguments, "");
    return std::string(function) + "(" + joined(arguments) + ")";
}

std::string keyword(std::string_view key, const std::string& value, std::string_view usual)
{
    return value == usual ? "" : std::string(key) + "=" + value;
}

std::string method(const std::string& signature, const Lines& body)
{
    return "\n    def " + signature + ":\n        " + joined(body, "\n        ") + "\n";
}

Lines bracketed(const std::string& open, const Lines& items, const std::string& close)
{
    if (items.size() == 1)
        return {open + items.front() + close};
    Lines lines{open};
    for (const std::string& item : items)
        lines.push_back("    " + item + ",");
    lines.push_back(close);
    return lines;
}

std::string summed(const Lines& terms)
{
    return terms.size() == 1 ? terms.front() : "(\n            " + joined(terms, "\n            + ") + "\n        )";
}

std::string padded(const std::string& code, const Sizes& before, const Sizes& after, const std::string& option)
{
    Sizes all;
    for (std::size_t axis = before.size(); axis-- > 0;)
        all.insert(all.end(), {before[axis], after[axis]});
    return std::ranges::count(all, 0) == std::ssize(all) ? code : call("F.pad", {code, tuple(all), option});
}

std::string between(std::int64_t before, std::int64_t after)
{
    return (before == 0 ? "" : literal(before)) + ":" + (after == 0 ? "" : literal(-after));
}

std::string without(std::string axes, std::string_view roles)
{
    std::erase_if(axes, [&](char role) { return roles.find(role) != std::string_view::npos; });
    return axes;
}

Identifiers::Identifiers(const std::vector<std::string>& preferred) : m_reserved(preferred.begin(), preferred.end()) {}

std::string Identifiers::claim(const std::string& wish)
{
    return safeName(wish) == wish && m_taken.insert(wish).second ? wish : invent(wish);
}

std::string Identifiers::invent(const std::string& wish)
{
    const std::string stem = safeName(wish);
    std::string name = stem;
    for (int number = 2; m_reserved.contains(name) || !m_taken.insert(name).second; ++number)
        name = stem + "_" + std::to_string(number);
    return name;
}

Term Term::arranged(const std::string& order) const
{
    const auto indexed = [](const std::string& all, const std::string& kept, const char* otherwise) {
        Lines indices;
        for (const char role : all)
            indices.emplace_back(kept.find(role) == std::string::npos ? otherwise : ":");
        return subscript(indices);
    };
    std::string shared = axes;
    std::erase_if(shared, [&](char role) { return order.find(role) == std::string::npos; });
    Sizes permutation{0};
    for (const char role : order)
        if (const auto place = shared.find(role); place != std::string::npos)
            permutation.push_back(std::int64_t(place) + 1);
    const std::string permuted = std::ranges::is_sorted(permutation) ? "" : ".permute" + tuple(permutation);
    return {.code = code + indexed(axes, order, "0") + permuted + indexed(order, axes, "None"),
            .axes = order,
            .length = length};
}

Term Term::channelsFirst() const
{
    return arranged("C" + without(axes, "C"));
}

Term Term::channelsLast() const
{
    return arranged(without(axes, "C") + "C");
}

Term Term::sliced(const std::map<char, std::string>& ranges) const
{
    Lines indices;
    for (const char role : axes)
        indices.push_back(ranges.contains(role) ? ranges.at(role) : ":");
    return as(code + subscript(indices));
}

Term Term::masked(const std::string& value) const
{
    return varies() ? as(call("masked", {code, length, dimension('T'), value})) : *this;
}

} // namespace netloom::pytorch
