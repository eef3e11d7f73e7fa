#include "data/tables/Cells.h"

#include "base/Text.h"
#include "data/Numbers.h"
#include "data/text/Unicode.h"

#include <cmath>
#include <utility>

namespace netloom {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isAmong(std::string_view word, Words words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/// Only these, in lower case: `2 stars` or `3 rooms` are more likely the names of categories.
bool isMeasure(std::string_view word)
{
    return isAmong(word,
                   {"mm",  "cm", "m",  "km", "in", "ft", "mg",  "g",    "kg",  "lb", "lbs", "ml",  "l",   "ms", "s",
                    "min", "h",  "°c", "°f", "hz", "kw", "kwh", "km/h", "mph", "m2", "eur", "usd", "gbp", "chf"});
}

/// Takes one of `signs` off either end.
std::string_view takeSign(std::string_view& text, Words signs)
{
    for (const std::string_view sign : signs) {
        const bool leads = text.starts_with(sign);
        if (!leads && !text.ends_with(sign))
            continue;
        text = text.substr(leads ? sign.size() : 0, text.size() - sign.size());
        if (text.starts_with(' '))
            text.remove_prefix(1);
        if (text.ends_with(' '))
            text.remove_suffix(1);
        return sign;
    }
    return {};
}

/// The digits of `1,234,567`, or of India's `12,34,567`.
std::optional<std::string> ungrouped(std::string_view whole, char otherMark)
{
    const std::size_t first = std::ranges::find_if_not(whole, isDigit) - whole.begin();
    std::string digits(whole.substr(0, first));
    if (first == whole.size())
        return digits;
    const std::string_view gap = whole.substr(first).starts_with("’") ? "’" : whole.substr(first, 1);
    if (first == 0 || first > 3 || whole.front() == '0' || (gap.front() != otherMark && !isAmong(gap, {" ", "'", "’"})))
        return std::nullopt;
    for (whole.remove_prefix(first); !whole.empty();) {
        if (!whole.starts_with(gap))
            return std::nullopt;
        whole.remove_prefix(gap.size());
        const std::size_t size = std::ranges::find_if_not(whole, isDigit) - whole.begin();
        if (size != 3 && (size != 2 || gap != "," || size == whole.size()))
            return std::nullopt;
        digits += whole.substr(0, size);
        whole.remove_prefix(size);
    }
    return digits;
}

std::optional<double> valueWith(char mark, std::string_view body, bool isNegative, bool isPercent)
{
    const std::size_t end = std::min({body.find(mark), body.find('e'), body.size()});
    const auto whole = ungrouped(body.substr(0, end), mark == '.' ? ',' : '.');
    if (!whole)
        return std::nullopt;
    std::string plain = *whole + std::string(body.substr(end));
    if (end < body.size() && body[end] == mark)
        plain[whole->size()] = '.';
    // Moving the point rounds as the plain number does, which dividing would not.
    const auto number = parseNumber(isPercent ? plain + "e-2" : plain);
    if (!number || !std::isfinite(float(*number)))
        return std::nullopt;
    return isNegative ? -*number : *number;
}

} // namespace

bool meansMissing(std::string_view cell, bool amongNumbers)
{
    constexpr std::size_t longest = 7;
    if (cell.size() > longest || std::ranges::any_of(cell, isDigit))
        return false;
    const std::string word = lowerCase(cell);
    return isAmong(word, {"", "na", "n/a", "#n/a", "#na", "#nv", "<na>", "nan", "null", "\\n", "?"}) ||
           (amongNumbers && isAmong(word, {"none", "nil", "nat", "-nan", "n.a.", "n.a", "missing", "unknown", "-", "--",
                                           "–", "—", "."}));
}

std::optional<bool> truthOf(std::string_view cell)
{
    const std::string word = lowerCase(cell.substr(0, 7));
    if (isAmong(word, {"true", "yes", "t", "y", "wahr", "ja"}))
        return true;
    return isAmong(word, {"false", "no", "f", "n", "falsch", "nein"}) ? std::optional(false) : std::nullopt;
}

std::optional<SpeltNumber> readSpeltNumber(std::string_view cell)
{
    constexpr std::size_t longest = 120;
    if (cell.size() > longest || cell.empty() || std::isalpha(static_cast<unsigned char>(cell.front())) != 0)
        return std::nullopt;
    const std::string plain = folded(cell);
    std::string_view body = plain;
    bool isNegative = body.starts_with('(') && body.ends_with(')');
    if (isNegative)
        body = body.substr(1, body.size() - 2);
    const auto takeMinus = [&] {
        if (body.starts_with('+'))
            body.remove_prefix(1);
        isNegative = isNegative || !takeSign(body, {"-", "−", "–"}).empty();
    };
    takeMinus();
    std::string_view unit = takeSign(body, {"%", "$", "€", "£", "¥", "₹"});
    if (!unit.empty())
        takeMinus();
    else if (const std::size_t space = body.rfind(' '); space != std::string::npos && isMeasure(body.substr(space + 1)))
        unit = std::exchange(body, body.substr(0, space)).substr(space + 1);
    if (body.empty() || (!isDigit(body.front()) && body.front() != '.' && body.front() != ','))
        return std::nullopt;
    SpeltNumber number{.withPoint = valueWith('.', body, isNegative, unit == "%"),
                       .withComma = valueWith(',', body, isNegative, unit == "%"),
                       .unit = std::string(unit)};
    return number.withPoint || number.withComma ? std::optional(std::move(number)) : std::nullopt;
}

} // namespace netloom
