#include "base/Json.h"
#include "base/Text.h"
#include "cli/reference/Pages.h"
#include "diagnosis/Explanations.h"
#include "layers/BlockSchema.h"
#include "layers/Catalogue.h"
#include "layers/ModelSchema.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace netloom::cli {
namespace {

constexpr const char* tableHead = "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";

std::string opening(const std::string& title, const std::string& page, const std::string& rest)
{
    return fmt::format("# {}\n\nMade from the code by `netloom reference {}`. {}\n", title, page, rest);
}

std::string escaped(const Message& message)
{
    std::string text;
    for (const char letter : message.english()) {
        if (letter == '|' || letter == '*' || letter == '<')
            text += '\\';
        text += letter;
    }
    return text;
}

std::string code(const Value& value)
{
    return "`" + (value.isText() ? value.text() : toJson(value)) + "`";
}

std::string defaultOf(const Attribute& attribute)
{
    if (attribute.required)
        return "required";
    std::vector<std::string> parts;
    if (!attribute.fallbackKey.empty())
        parts.push_back("as " + code(attribute.fallbackKey));
    else if (!attribute.fallback.isNull())
        parts.push_back(code(attribute.fallback));
    for (const auto& [choice, value] : attribute.fallbackWith.members())
        parts.push_back(code(value) + " with " + code(choice));
    return joined(parts, "; ");
}

std::string rowOf(const Attribute& attribute, const Schema& schema)
{
    std::string meaning = escaped(attribute.help.empty() ? attribute.label : attribute.help);
    const Attribute* decider = findAttribute(schema, attribute.dependsOn);
    if (!attribute.onlyWith.empty() && (!decider || attribute.onlyWith.size() < decider->choices.size()))
        meaning += fmt::format(" Only where `{}` is `{}`.", attribute.dependsOn, joined(attribute.onlyWith, "`, `"));
    return fmt::format("| `{}` | {} | {} | {} |\n", attribute.key, escaped(expectation(attribute)),
                       defaultOf(attribute), meaning);
}

std::string inputsOf(const LayerType& type)
{
    if (type.mostInputs == type.leastInputs)
        return std::to_string(type.leastInputs);
    return type.mostInputs == LayerType::anyNumber ? fmt::format("{} or more", type.leastInputs)
                                                   : fmt::format("{} to {}", type.leastInputs, type.mostInputs);
}

/// The rows that all layers with parameters have alike.
std::vector<std::string> learningRows()
{
    std::vector<std::string> shared;
    for (const LayerType& type : catalogue()) {
        if (!findAttribute(type.attributes, "frozen"))
            continue;
        std::vector<std::string> rows(type.attributes.size());
        std::ranges::transform(type.attributes, rows.begin(),
                               [&](const Attribute& attribute) { return rowOf(attribute, type.attributes); });
        if (shared.empty())
            shared = rows;
        std::erase_if(shared, [&](const std::string& row) { return std::ranges::count(rows, row) == 0; });
    }
    return shared;
}

std::string sectionOf(const LayerType& type, const std::vector<std::string>& learning)
{
    const bool learns = type.family != Family::Block && findAttribute(type.attributes, "frozen");
    std::string rows;
    for (const Attribute& attribute : type.attributes)
        if (const std::string row = rowOf(attribute, type.attributes);
            !learns || std::ranges::count(learning, row) == 0)
            rows += row;
    return fmt::format("\n### {}\n\n{} Inputs: {}.{}\n{}", type.name, escaped(type.help), inputsOf(type),
                       learns ? " It has [parameters](#layers-with-parameters)." : "",
                       rows.empty() ? "" : "\n" + (tableHead + rows));
}

} // namespace

std::string layersPage()
{
    const std::vector<std::string> learning = learningRows();
    std::vector<const LayerType*> types;
    for (const LayerType& type : catalogue())
        types.push_back(&type);
    types.push_back(&blockType());
    std::ranges::stable_sort(types, {}, &LayerType::family);

    std::string text = opening("Layer reference", "layers", "[Layers](../layers.md) has the axes and the mathematics.");
    std::optional<Family> family;
    for (const LayerType* type : types) {
        if (std::exchange(family, type->family) != type->family)
            text += "\n## " + familyName(type->family).english() + "\n";
        text += sectionOf(*type, learning);
    }
    return text + "\n## Layers with parameters\n\n" + tableHead + joined(learning, "");
}

std::string settingsPage()
{
    std::string text = opening("Settings reference", "settings",
                               "Each key is a dotted path into the model file, as `--set` takes it.");
    text += "\n" + std::string(tableHead);
    for (const Attribute& attribute : modelSchema())
        text += rowOf(attribute, modelSchema());
    return text;
}

std::string problemsPage()
{
    std::string text =
        opening("Problem reference", "problems", "[Problems](../problems.md) says how fixes are chosen.");
    for (const Explanation& one : explanations())
        text += fmt::format("\n## {}\n\n**{}.** {}\n\n{}\n", one.code, escaped(one.title), escaped(one.meaning),
                            escaped(one.remedy));
    return text;
}

} // namespace netloom::cli
