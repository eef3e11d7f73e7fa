#include "base/Value.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

template <class Kind, class Variant>
const Kind& heldOrEmpty(const Variant& data)
{
    static const Kind empty{};
    const Kind* held = std::get_if<Kind>(&data);
    return held ? *held : empty;
}

} // namespace

Value::Value() = default;
// Not the variant's own copy: in GCC 12 that destroys what it never made if an allocation fails.
Value::Value(const Value& other)
    : m_data(std::visit([](const auto& held) { return decltype(m_data)(held); }, other.m_data))
{
}
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other)
{
    return *this = Value(other);
}
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag) : m_data(flag) {}
Value::Value(std::int64_t integer) : m_data(integer) {}
Value::Value(double number) : m_data(number) {}
Value::Value(const char* text) : m_data(std::string(text)) {}
Value::Value(std::string_view text) : m_data(std::string(text)) {}
Value::Value(std::string text) : m_data(std::move(text)) {}
Value::Value(Array items) : m_data(std::move(items)) {}
Value::Value(Object members) : m_data(std::move(members)) {}

Value Value::object()
{
    return Value(Object());
}

Value Value::array()
{
    return Value(Array());
}

Value Value::object(Object members)
{
    return Value(std::move(members));
}

Value Value::array(Array items)
{
    return Value(std::move(items));
}

bool Value::isWhole() const
{
    constexpr double largestExact = 0x1p53;
    return isInteger() || (isNumber() && std::abs(number()) <= largestExact && std::trunc(number()) == number());
}

bool Value::flag() const
{
    return heldOrEmpty<bool>(m_data);
}

std::int64_t Value::integer() const
{
    if (isInteger())
        return std::get<std::int64_t>(m_data);
    return isWhole() ? std::int64_t(number()) : 0;
}

double Value::number() const
{
    return isInteger() ? double(std::get<std::int64_t>(m_data)) : heldOrEmpty<double>(m_data);
}

const std::string& Value::text() const
{
    return heldOrEmpty<std::string>(m_data);
}

const Value::Array& Value::items() const
{
    return heldOrEmpty<Array>(m_data);
}

const Value::Object& Value::members() const
{
    return heldOrEmpty<Object>(m_data);
}

bool Value::has(std::string_view key) const
{
    return std::ranges::find(members(), key, &Member::key) != members().end();
}

const Value& Value::operator[](std::string_view key) const
{
    static const Value null;
    const auto member = std::ranges::find(members(), key, &Member::key);
    return member == members().end() ? null : member->value;
}

const Value& Value::at(std::string_view path) const
{
    const auto dot = path.find('.');
    return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

Value* Value::find(std::string_view key)
{
    if (auto* object = std::get_if<Object>(&m_data))
        if (const auto member = std::ranges::find(*object, key, &Member::key); member != object->end())
            return &member->value;
    return nullptr;
}

void Value::append(Value item)
{
    if (!isArray())
        m_data = Array();
    std::get<Array>(m_data).push_back(std::move(item));
}

void Value::set(std::string_view key, Value value)
{
    if (!isObject())
        m_data = Object();
    if (Value* existing = find(key))
        *existing = std::move(value);
    else
        std::get<Object>(m_data).push_back({std::string(key), std::move(value)});
}

void Value::setAt(std::string_view path, Value value)
{
    const auto dot = path.find('.');
    if (dot == std::string_view::npos) {
        set(path, std::move(value));
        return;
    }
    Value inner = (*this)[path.substr(0, dot)];
    inner.setAt(path.substr(dot + 1), std::move(value));
    set(path.substr(0, dot), std::move(inner));
}

void Value::erase(std::string_view key)
{
    if (auto* object = std::get_if<Object>(&m_data))
        std::erase_if(*object, [&](const Member& member) { return member.key == key; });
}

void Value::eraseAt(std::string_view path)
{
    const auto dot = path.find('.');
    if (dot == std::string_view::npos) {
        erase(path);
    } else if (Value* inner = find(path.substr(0, dot)); inner && inner->isObject()) {
        inner->eraseAt(path.substr(dot + 1));
        if (inner->members().empty())
            erase(path.substr(0, dot));
    }
}

bool Value::operator==(const Value& other) const
{
    if (isNumber() && other.isNumber() && isInteger() != other.isInteger())
        return number() == other.number();
    return m_data == other.m_data;
}

} // namespace netloom
