#include "base/Json.h"

#include "base/Message.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace netloom {
namespace {

using Json = nlohmann::json;

constexpr std::size_t deepestNesting = 64;
/// A value takes up to twenty times the room of its text.
constexpr std::size_t mostValues = 10'000'000;

/// Builds a Value straight from the parser's events, which keeps key order and bounds the nesting.
class ValueBuilder final : public nlohmann::json_sax<Json> {
public:
    ValueBuilder(std::string_view text, std::string_view source) : m_text(text), m_source(source) {}

    Value take() { return std::move(m_result); }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override
    {
        return number > INT64_MAX ? add(double(number)) : add(number);
    }
    bool number_float(number_float_t number, const string_t&) override { return add(number); }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(true); }
    bool start_array(std::size_t) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& key) override
    {
        if (!m_open.back().keys.insert(key).second)
            throw Error(NL_TR("Json", "{file} gives the key \"{key}\" twice in one object. Keep one of them.")
                            .with("file", m_source)
                            .with("key", key));
        m_open.back().members.push_back({.key = std::move(key)});
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override
    {
        const std::string_view before = m_text.substr(0, position == 0 ? 0 : position - 1);
        const std::size_t lineStart = before.rfind('\n') + 1;
        // The library's text starts with its own code and position, and may end with a long quotation.
        std::string cause = error.what();
        const auto dash = cause.find(" - ");
        cause = cause.substr(dash == std::string::npos ? cause.find("] ") + 2 : dash + 3);
        cause = cause.substr(0, cause.find("; last read"));
        throw Error(NL_TR("Json", "{file} is not valid JSON at line {line}, column {column}: {cause}.")
                        .with("file", m_source)
                        .with("line", std::to_string(std::ranges::count(before, '\n') + 1))
                        .with("column", std::to_string(before.size() - lineStart + 1))
                        .with("cause", cause.substr(0, 200)));
    }

private:
    struct Container {
        bool isObject = false;
        Value::Array items;
        Value::Object members;
        std::unordered_set<std::string> keys;
    };

    bool add(Value value)
    {
        if (++m_values > mostValues)
            throw Error(NL_TR("Json", "{file} holds more than {limit} values.")
                            .with("file", m_source)
                            .with("limit", mostValues));
        if (m_open.empty())
            m_result = std::move(value);
        else if (m_open.back().isObject)
            m_open.back().members.back().value = std::move(value);
        else
            m_open.back().items.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject)
    {
        if (m_open.size() == deepestNesting)
            throw Error(NL_TR("Json", "{file} nests more than {limit} levels deep.")
                            .with("file", m_source)
                            .with("limit", deepestNesting));
        m_open.push_back({.isObject = isObject});
        return true;
    }

    bool close()
    {
        Container done = std::move(m_open.back());
        m_open.pop_back();
        return add(done.isObject ? Value(std::move(done.members)) : Value(std::move(done.items)));
    }

    std::string_view m_text;
    std::string_view m_source;
    std::vector<Container> m_open;
    Value m_result;
    std::size_t m_values = 0;
};

std::string quote(const std::string& text)
{
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string scalarJson(const Value& value)
{
    if (value.isText())
        return quote(value.text());
    if (value.isBool())
        return value.flag() ? "true" : "false";
    if (value.isInteger())
        return std::to_string(value.integer());
    return value.isNumber() && std::isfinite(value.number()) ? fmt::format("{}", value.number()) : "null";
}

} // namespace

Value parseJson(std::string_view text, std::string_view source)
{
    ValueBuilder builder(text, source);
    Json::sax_parse(text, &builder);
    return builder.take();
}

Value parseTyped(std::string_view text)
{
    try {
        // JSON wants a digit before the point; people often leave it out.
        return parseJson(text.starts_with('.') ? "0" + std::string(text) : std::string(text), "");
    } catch (const Error&) {
        return text;
    }
}

std::string toJson(const Value& value)
{
    return toIndentedJson(value, 0);
}

std::string toIndentedJson(const Value& value, int depth, int indent)
{
    if (!value.isArray() && !value.isObject())
        return scalarJson(value);
    const auto nests = [](const Value& item) { return item.isArray() || item.isObject(); };
    const bool spread = depth > 0 && (!value.members().empty() || std::ranges::any_of(value.items(), nests));
    const std::string lineStart = spread ? "\n" + std::string(indent + 2, ' ') : "";

    std::string text;
    const auto add = [&](const std::string& prefix, const Value& item) {
        if (!text.empty())
            text += spread ? "," : ", ";
        text += lineStart + prefix + toIndentedJson(item, depth - 1, indent + 2);
    };
    for (const Value& item : value.items())
        add("", item);
    for (const auto& [key, item] : value.members())
        add(quote(key) + ": ", item);
    if (spread)
        text += "\n" + std::string(indent, ' ');
    return value.isArray() ? "[" + text + "]" : "{" + text + "}";
}

} // namespace netloom
