#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace netloom {

/// What JSON can hold. Objects keep their keys in order, so that saving a file does not shuffle it.
/// Reading a value as the wrong kind gives that kind's empty value.
class Value {
public:
    struct Member;
    using Array = std::vector<Value>;
    using Object = std::vector<Member>;

    // Out of line: inlining a recursive variant into every caller doubles the build time.
    Value();
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    Value(bool flag);
    Value(std::int64_t integer);
    template <std::integral Integer>
    Value(Integer integer) : Value(std::int64_t(integer))
    {
    }
    Value(double number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(Array items);
    Value(Object members);

    static Value object();
    static Value object(Object members);
    static Value array();
    static Value array(Array items);
    template <class Range>
    static Value arrayOf(const Range& items)
    {
        return array(Array(std::begin(items), std::end(items)));
    }

    template <class Item>
    static Value orNull(const std::optional<Item>& item)
    {
        return item ? Value(*item) : Value();
    }

    bool isNull() const { return std::holds_alternative<std::monostate>(m_data); }
    bool isBool() const { return std::holds_alternative<bool>(m_data); }
    /// Held as an integer. `isWhole` also takes 3.0.
    bool isInteger() const { return std::holds_alternative<std::int64_t>(m_data); }
    bool isWhole() const;
    bool isNumber() const { return isInteger() || std::holds_alternative<double>(m_data); }
    bool isText() const { return std::holds_alternative<std::string>(m_data); }
    bool isArray() const { return std::holds_alternative<Array>(m_data); }
    bool isObject() const { return std::holds_alternative<Object>(m_data); }

    bool flag() const;
    std::int64_t integer() const;
    double number() const;
    const std::string& text() const;
    const Array& items() const;
    const Object& members() const;

    bool has(std::string_view key) const;
    /// Null where the key is absent.
    const Value& operator[](std::string_view key) const;
    /// Follows a dotted path such as `optimizer.type`.
    const Value& at(std::string_view path) const;

    /// These turn any other kind of value into an array or an object.
    void append(Value item);
    void set(std::string_view key, Value value);
    void setAt(std::string_view path, Value value);

    void erase(std::string_view key);
    /// Also drops the objects that this leaves empty.
    void eraseAt(std::string_view path);

    bool operator==(const Value& other) const;

private:
    Value* find(std::string_view key);

    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> m_data;
};

struct Value::Member {
    std::string key;
    Value value;
    bool operator==(const Member&) const = default;
};

} // namespace netloom
