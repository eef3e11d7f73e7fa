#include "sweep/Space.h"

#include "analysis/SettingList.h"
#include "base/Json.h"
#include "base/Random.h"
#include "data/Numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace netloom {
namespace {

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Commas inside brackets or quotes belong to a value.
Value::Array listedValues(std::string_view text)
{
    Value::Array values;
    int depth = 0;
    bool isQuoted = false;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        const char letter = end < text.size() ? text[end] : ',';
        isQuoted = isQuoted != (letter == '"');
        depth += isQuoted ? 0 : letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
        if (end < text.size() && (letter != ',' || depth > 0 || isQuoted))
            continue;
        const std::string_view part = trimmed(text.substr(start, end - start));
        if (const Value value = parseTyped(part); !part.empty() && std::ranges::count(values, value) == 0)
            values.push_back(value);
        start = end + 1;
    }
    return values;
}

} // namespace

SweepAxis SweepAxis::parse(const Model& model, const std::string& key, const std::string& text)
{
    using Kind = Attribute::Kind;
    const auto refusal = [&](const Message& message) { return Error(message.with("key", key).with("text", text)); };
    const Kind kind = settingAt(model, key).second.kind;
    const std::size_t dots = text.find("..");
    const std::optional<double> least =
        dots == std::string::npos ? std::nullopt : parseNumber(trimmed(std::string_view(text).substr(0, dots)));
    if (!least) {
        SweepAxis axis{.key = key, .values = listedValues(text)};
        if (axis.values.empty())
            throw refusal(NL_TR("Sweep", "{key} needs some values, as in 16,32,64 or 0.0001..0.1."));
        return axis;
    }
    const std::size_t colon = std::min(text.find(':', dots), text.size());
    const std::string_view scale = trimmed(std::string_view(text).substr(colon));
    const std::optional<double> most = parseNumber(trimmed(std::string_view(text).substr(dots + 2, colon - dots - 2)));
    if (!most || !(*least < *most) || !(*most - *least < double(mostElements)) ||
        (!scale.empty() && scale != ":log" && scale != ":linear") || (scale == ":log" && *least <= 0))
        throw refusal(NL_TR("Sweep", "{key} cannot take the range \"{text}\". Write the lower number first, as in "
                                     "0.0001..0.1. It may end in :linear, or if it is above 0, in :log."));
    constexpr double wide = 100;
    return {.key = key,
            .least = *least,
            .most = *most,
            .isLogarithmic = scale == ":log" || (scale.empty() && *least > 0 && *most >= wide * *least),
            .isWhole = kind == Kind::Integer || kind == Kind::PerAxis};
}

Value SweepAxis::at(double share) const
{
    if (!values.empty())
        return values[std::min(values.size() - 1, std::size_t(share * double(values.size())))];
    const double number = isLogarithmic ? least * std::pow(most / least, share) : std::lerp(least, most, share);
    if (isWhole)
        return std::llround(number);
    // More digits would only be harder to read, unless the range is narrow.
    const int digits = 3 + std::max(0, int(std::log10(std::max(std::abs(least), std::abs(most)) / (most - least))));
    return std::clamp(*parseNumber(fmt::format("{:.{}g}", number, digits)), least, most);
}

std::vector<Value> gridOf(std::span<const SweepAxis> axes, std::int64_t points)
{
    std::vector<Value> grid{Value::object()};
    for (const SweepAxis& axis : axes) {
        Value::Array values = axis.values;
        for (std::int64_t point = 0; axis.values.empty() && point < points; ++point)
            if (const Value value = axis.at(double(point) / double(points - 1)); point == 0 || value != values.back())
                values.push_back(value);
        if (std::ssize(grid) * std::ssize(values) > mostTrials)
            throw Error(NL_TR("Sweep", "That grid has more than {most} trials. Vary less, or search at random.")
                            .with("most", mostTrials));
        std::vector<Value> wider;
        for (const Value& trial : grid)
            for (const Value& value : values)
                wider.emplace_back(trial).set(axis.key, value);
        grid = std::move(wider);
    }
    return grid;
}

std::vector<Value> randomChoices(std::span<const SweepAxis> axes, std::int64_t count, std::uint64_t seed)
{
    constexpr std::int64_t triesEach = 50;
    std::vector<Value> choices;
    std::set<std::string> taken;
    for (std::int64_t draw = 0; draw < triesEach * count && std::ssize(choices) < count; ++draw) {
        Value choice = Value::object();
        for (const SweepAxis& axis : axes)
            choice.set(axis.key, axis.at(Draws(seed).under("sweep").under(axis.key).uniform(std::uint32_t(draw))));
        if (taken.insert(toJson(choice)).second)
            choices.push_back(std::move(choice));
    }
    return choices;
}

} // namespace netloom
