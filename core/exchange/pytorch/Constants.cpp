#include "exchange/pytorch/Constants.h"

#include "exchange/pytorch/Python.h"

namespace netloom::pytorch {
namespace {

constexpr std::size_t lineWidth = 120;

/// `start` stands before the value on its first line. A list's items fill their lines, and a dictionary's have one
/// each.
std::string spread(std::size_t depth, const std::string& start, const Value& value)
{
    const std::string indent(4 * depth, ' ');
    if (const std::string whole = start + literal(value);
        indent.size() + whole.size() < lineWidth || (!value.isArray() && !value.isObject()))
        return whole;
    const std::string newLine = "\n    " + indent;
    std::string text = start + (value.isArray() ? "[" : "{");
    for (const auto& [key, member] : value.members())
        text += newLine + spread(depth + 1, literal(key) + ": ", member) + ",";
    std::size_t column = lineWidth;
    for (const Value& item : value.items()) {
        const std::string part = spread(depth + 1, "", item) + ",";
        const bool fits = column + 1 + part.size() <= lineWidth;
        text += (fits ? " " : newLine) + part;
        column = (fits ? column + 1 : newLine.size() - 1) + part.size();
    }
    return text + "\n" + indent + (value.isArray() ? "]" : "}");
}

} // namespace

std::string constant(const std::string& comment, const std::string& name, const Value& value)
{
    return value.isNull() ? "" : "\n# " + comment + "\n" + spread(0, name + " = ", value) + "\n";
}

} // namespace netloom::pytorch
