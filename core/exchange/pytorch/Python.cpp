#include "exchange/pytorch/Python.h"

#include "base/Json.h"
#include "base/Text.h"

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
    " F nn torch self classes class_weights compute_loss make_optimizer penalty ";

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
    return reservedWords.find(" " + name + " ") == std::string::npos ? name : name + "_layer";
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
        std::vector<std::string> indices{":"};
        for (const char role : all)
            indices.emplace_back(kept.find(role) == std::string::npos ? otherwise : ":");
        while (!indices.empty() && indices.back() == ":")
            indices.pop_back();
        return indices.empty() ? "" : "[" + joined(indices) + "]";
    };
    std::string shared = axes;
    std::erase_if(shared, [&](char role) { return order.find(role) == std::string::npos; });
    Sizes permutation{0};
    for (const char role : order)
        if (const auto place = shared.find(role); place != std::string::npos)
            permutation.push_back(std::int64_t(place) + 1);
    const std::string permuted = std::ranges::is_sorted(permutation) ? "" : ".permute" + tuple(permutation);
    return {.code = code + indexed(axes, order, "0") + permuted + indexed(order, axes, "None"), .axes = order};
}

Term Term::channelsFirst() const
{
    std::string order = axes;
    std::ranges::stable_partition(order, [](char role) { return role == 'C'; });
    return arranged(order);
}

} // namespace netloom::pytorch
