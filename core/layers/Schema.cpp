#include "layers/Schema.h"

#include "base/Text.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Attribute::Kind;

Message numberExpectation(const Attribute& attribute)
{
    const bool whole = attribute.kind == Kind::Integer || attribute.kind == Kind::PerAxis;
    if (whole)
        return NL_TR("Schema", "a whole number from {least} to {most}")
            .with("least", std::int64_t(attribute.least))
            .with("most", std::int64_t(attribute.most));
    if (attribute.most < Attribute().most)
        return NL_TR("Schema", "a number from {least} to {most}")
            .with("least", attribute.least)
            .with("most", attribute.most);
    if (attribute.least > Attribute().least)
        return NL_TR("Schema", "a number of at least {least}").with("least", attribute.least);
    return NL_TR("Schema", "a number");
}

} // namespace

const Attribute* findAttribute(const Schema& schema, std::string_view key)
{
    const auto found = std::ranges::find(schema, key, &Attribute::key);
    return found == schema.end() ? nullptr : &*found;
}

bool accepts(const Attribute& attribute, const Value& value)
{
    const auto number = [&](const Value& item) {
        return item.isNumber() && item.number() >= attribute.least && item.number() <= attribute.most;
    };
    const auto whole = [&](const Value& item) { return item.isWhole() && number(item); };
    const auto size = [](const Value& item) {
        return item.isNull() || (item.isWhole() && item.integer() <= mostElements &&
                                 (item.integer() >= 1 || item.integer() == varyingSize));
    };
    const auto name = [](const Value& item) { return item.isText() || item.isInteger(); };
    const auto listOf = [&](const auto& test) {
        return !value.items().empty() && std::ranges::all_of(value.items(), test);
    };
    const bool chosen = std::ranges::find(attribute.choices, value.text()) != attribute.choices.end();

    switch (attribute.kind) {
    case Kind::Flag:
        return value.isBool();
    case Kind::Integer:
        return whole(value);
    case Kind::Number:
        return number(value);
    case Kind::Choice:
        return chosen;
    case Kind::PerAxis:
        return chosen || whole(value) ||
               (listOf(whole) && (attribute.axes.empty() || value.items().size() == attribute.axes.size()));
    case Kind::Sizes:
        return listOf(size) && value.items().size() <= allRoles.size();
    case Kind::Axes:
        return !value.text().empty() && areRoles(value.text());
    case Kind::Numbers:
        return number(value) || listOf(number);
    case Kind::Names:
        return value.isArray() && std::ranges::all_of(value.items(), name);
    case Kind::ClassWeights:
        return listOf(number) ||
               (value.isObject() && std::ranges::all_of(value.members(), number, &Value::Member::value));
    case Kind::Anything:
        return true;
    case Kind::DataSource:
        return !value.text().empty() || !value["path"].text().empty();
    case Kind::Text:
    case Kind::Expression:
    case Kind::LayerName:
    case Kind::Path:
        break;
    }
    return !value.text().empty();
}

Message expectation(const Attribute& attribute)
{
    switch (attribute.kind) {
    case Kind::Flag:
        return NL_TR("Schema", "true or false");
    case Kind::Integer:
    case Kind::Number:
        return numberExpectation(attribute);
    case Kind::Choice:
        return NL_TR("Schema", "one of {choices}").with("choices", joined(attribute.choices));
    case Kind::PerAxis:
        if (attribute.axes.empty())
            return NL_TR("Schema", "{number}, or a list of them").with("number", numberExpectation(attribute));
        return (attribute.choices.empty() ? NL_TR("Schema", "{number}, or a list of {count} of them")
                                          : NL_TR("Schema", "{number}, a list of {count} of them, or \"{choices}\""))
            .with("number", numberExpectation(attribute))
            .with("count", attribute.axes.size())
            .with("choices", joined(attribute.choices));
    case Kind::Sizes:
        return NL_TR("Schema", "a list of one to five sizes of at least 1, such as [3, 32, 32]");
    case Kind::Axes:
        return NL_TR("Schema", "letters from C, T, D, H and W, each at most once");
    case Kind::Numbers:
        return NL_TR("Schema", "{number}, or a list of them").with("number", numberExpectation(attribute));
    case Kind::Names:
        return NL_TR("Schema", "a list of names");
    case Kind::ClassWeights:
        return NL_TR("Schema", "numbers of at least 0, as a list or by class name");
    case Kind::DataSource:
        return NL_TR("Schema", "a path, builtin:NAME, or an object with a path");
    case Kind::Anything:
        return NL_TR("Schema", "a value");
    case Kind::Path:
        return NL_TR("Schema", "a path");
    case Kind::Text:
    case Kind::Expression:
    case Kind::LayerName:
        break;
    }
    return NL_TR("Schema", "text");
}

const Value& Settings::operator[](std::string_view key) const
{
    const Value& value = m_values->at(key);
    const Attribute* attribute = value.isNull() ? findAttribute(*m_schema, key) : nullptr;
    if (!attribute || (!attribute->section.empty() && !given(attribute->section)))
        return value;
    if (attribute->fallbackWith.isObject())
        if (const Value& special = attribute->fallbackWith[(*this)[attribute->dependsOn].text()]; !special.isNull())
            return special;
    return attribute->fallbackKey.empty() ? attribute->fallback : (*this)[attribute->fallbackKey];
}

Sizes Settings::perAxis(std::string_view key) const
{
    const Value& value = (*this)[key];
    const Attribute* attribute = findAttribute(*m_schema, key);
    if (!attribute)
        return {};
    Sizes sizes(attribute->axes.empty() ? std::max<std::size_t>(value.items().size(), 1) : attribute->axes.size(),
                value.integer());
    if (value.items().size() == sizes.size())
        std::ranges::transform(value.items(), sizes.begin(), &Value::integer);
    return sizes;
}

bool Settings::applies(const Attribute& attribute) const
{
    return attribute.onlyWith.empty() ||
           std::ranges::count(attribute.onlyWith, (*this)[attribute.dependsOn].text()) > 0;
}

} // namespace netloom
