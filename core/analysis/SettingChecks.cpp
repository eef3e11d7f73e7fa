#include "analysis/SettingChecks.h"

#include "base/Json.h"
#include "base/Text.h"
#include "layers/ModelSchema.h"

#include <algorithm>
#include <array>

namespace netloom {
namespace {

/// What other frameworks call the same thing, in lower case. By spelling alone, swish would come out as mish.
constexpr std::array<std::pair<std::string_view, std::string_view>, 24> synonyms{
    {{"linear", "Dense"},
     {"fullyconnected", "Dense"},
     {"innerproduct", "Dense"},
     {"convolution", "Conv2D"},
     {"maxpooling2d", "MaxPool2D"},
     {"averagepooling2d", "AvgPool2D"},
     {"globalaveragepooling2d", "GlobalAvgPool"},
     {"globalmaxpooling2d", "GlobalMaxPool"},
     {"batchnormalization", "BatchNorm"},
     {"batchnorm1d", "BatchNorm"},
     {"batchnorm2d", "BatchNorm"},
     {"concatenate", "Concat"},
     {"swish", "silu"},
     {"linear", "none"},
     {"identity", "none"},
     {"out_features", "units"},
     {"num_output", "units"},
     {"num_output", "filters"},
     {"out_channels", "filters"},
     {"pool_size", "kernel"},
     {"p", "rate"},
     {"lr", "learning_rate"},
     {"eps", "epsilon"},
     {"activation", "function"}}};

std::string shown(const Value& value)
{
    constexpr std::size_t longest = 60;
    std::string text = toJson(value);
    if (text.size() <= longest)
        return text;
    std::size_t end = longest;
    while ((text[end] & 0xC0) == 0x80) // not inside a UTF-8 character
        --end;
    return text.substr(0, end) + "…";
}

Problem badValue(const Message& message, const Attribute& attribute, const Value& value)
{
    Problem problem{
        .code = code::badValue,
        .message =
            message.with("key", attribute.key).with("value", shown(value)).with("wanted", expectation(attribute)),
        .attribute = attribute.key};
    const auto suggest = [&](const Value& candidate) {
        if (accepts(attribute, candidate))
            problem.suggestions.push_back({attribute.key, candidate});
    };
    if (value.isText()) {
        problem = withNearest(std::move(problem), value.text(), attribute.choices);
        if (!problem.nearest.empty())
            problem.suggestions.push_back(
                {.key = attribute.key, .value = problem.nearest, .discards = !problem.nearestIsSure});
        suggest(parseTyped(lowerCase(value.text())));
        if (attribute.kind == Attribute::Kind::PerAxis && lowerCase(value.text()) == "valid")
            suggest(0);
    }
    if (value.isArray() && value.items().size() == 1)
        suggest(value.items().front());
    suggest(Value::array(Value::Array(1, value)));
    if (const Value& usual = attribute.fallback.isNull() ? attribute.starter : attribute.fallback;
        problem.suggestions.empty() && !usual.isNull())
        problem.suggestions.push_back({.key = attribute.key, .value = usual, .discards = true});
    return problem;
}

/// The next part of each key that starts with `prefix`.
std::vector<std::string> keysUnder(const Schema& schema, const std::string& prefix)
{
    std::vector<std::string> keys;
    for (const Attribute& attribute : schema)
        if (attribute.key.starts_with(prefix))
            keys.push_back(attribute.key.substr(prefix.size(), attribute.key.find('.', prefix.size()) - prefix.size()));
    return keys;
}

void checkSection(const Model& model, const Value& section, const std::string& prefix, std::vector<Problem>& problems)
{
    const std::vector<std::string> known = keysUnder(modelSchema(), prefix);
    for (const auto& [key, value] : section.members()) {
        const std::string path = prefix + key;
        if (value.isNull() || path == "editor" || (path == "name" && value.isText()))
            continue;
        if (std::ranges::find(known, key) == known.end()) {
            // A stray top-level key changes nothing that was asked for, unlike a misspelt setting.
            problems.push_back(
                withNearest({.code = code::unknownAttribute,
                             .message = NL_TR("Analysis", "There is no setting {key}.").with("key", path),
                             .severity = prefix.empty() ? Severity::Warning : Severity::Error,
                             .attribute = path},
                            key, known));
        } else if (const Attribute* attribute = findAttribute(modelSchema(), path)) {
            if (!accepts(*attribute, value))
                problems.push_back(badValue(NL_TR("Analysis", "The setting {key} is {value}, but it must be {wanted}."),
                                            *attribute, value));
            else if (!modelSettings(model).applies(*attribute) && value != attribute->fallback)
                problems.push_back(
                    {.code = code::unusedSetting,
                     .message = NL_TR("Analysis", "The setting {key} has no effect unless {other} is {value}.")
                                    .with("key", path)
                                    .with("other", attribute->onlyWithKey)
                                    .with("value", shown(attribute->onlyWithValue)),
                     .severity = Severity::Note,
                     .attribute = path});
        } else if (value.isObject()) {
            checkSection(model, value, path + ".", problems);
        } else {
            Problem problem{.code = code::badValue,
                            .message = NL_TR("Analysis", "The setting {key} is {value}, but it must be an object.")
                                           .with("key", path)
                                           .with("value", shown(value)),
                            .attribute = path};
            // "optimizer": "sgd" and "data": "digits.csv" mean the section's first setting.
            problem.suggestions.push_back(
                {path, Value::object({{keysUnder(modelSchema(), path + ".").front(), value}})});
            problems.push_back(std::move(problem));
        }
    }
}

} // namespace

Problem withNearest(Problem problem, std::string_view typed, std::span<const std::string> known)
{
    problem.nearest = nearestName(typed, known).value_or("");
    const auto digits = [](std::string name) {
        std::erase_if(name, [](char letter) { return letter < '0' || letter > '9'; });
        return name;
    };
    // Conv1D is no slip for Conv2D, nor adamw for adam.
    const std::string lower = lowerCase(typed);
    const bool extends = lower != lowerCase(problem.nearest) && lower.starts_with(lowerCase(problem.nearest));
    problem.nearestIsSure =
        (digits(lower).empty() || digits(lower) == digits(problem.nearest)) &&
        (problem.code == code::unknownAttribute || (!extends && lower.size() <= problem.nearest.size() + 3));
    for (const auto& [foreign, ours] : synonyms) {
        if (problem.code != code::danglingName && lower == foreign && std::ranges::find(known, ours) != known.end()) {
            problem.nearest = ours;
            problem.nearestIsSure = true;
        }
    }
    if (!problem.nearest.empty())
        problem.hint = NL_TR("Analysis", "Did you mean {nearest}?").with("nearest", problem.nearest);
    return problem;
}

std::vector<Problem> checkAttributes(const Layer& layer, const LayerType& type)
{
    std::vector<Problem> problems;
    const auto unknown = [&](const std::string& key) {
        std::vector<std::string> unset = keysUnder(type.attributes, "");
        if (layer.inputs.empty() && type.leastInputs > 0)
            unset.emplace_back("inputs");
        problems.push_back(
            withNearest({.code = code::unknownAttribute,
                         .message = NL_TR("Analysis", "{layer} gives \"{key}\", but {type} has no such attribute.")
                                        .with("key", key)
                                        .with("type", type.name),
                         .attribute = key},
                        key, unset));
    };
    if (layer.share && !findAttribute(type.attributes, "share"))
        unknown("share");
    for (const auto& [key, value] : layer.attributes.members()) {
        const Attribute* attribute = findAttribute(type.attributes, key);
        if (!attribute)
            unknown(key);
        else if (!value.isNull() && !accepts(*attribute, value))
            problems.push_back(
                badValue(NL_TR("Analysis", "{layer} has {key} {value}, but it must be {wanted}."), *attribute, value));
    }
    for (const Attribute& attribute : type.attributes) {
        // A misspelt attribute is one mistake, not an unknown one and a missing one.
        const bool misspelt = std::ranges::find(problems, attribute.key, &Problem::nearest) != problems.end();
        if (attribute.required && layer.attributes[attribute.key].isNull() && !misspelt)
            problems.push_back({.code = code::missingAttribute,
                                .message = NL_TR("Analysis", "{layer} needs \"{key}\": {wanted}.")
                                               .with("key", attribute.key)
                                               .with("wanted", expectation(attribute)),
                                .attribute = attribute.key,
                                .suggestions = {{attribute.key, attribute.starter}}});
    }
    return problems;
}

std::vector<Problem> checkModelSettings(const Model& model)
{
    std::vector<Problem> problems;
    checkSection(model, model.root.properties, "", problems);
    return problems;
}

} // namespace netloom
