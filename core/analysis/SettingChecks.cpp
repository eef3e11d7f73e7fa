#include "analysis/SettingChecks.h"

#include "base/Json.h"
#include "base/Text.h"
#include "layers/ModelSchema.h"

#include <algorithm>

namespace netloom {
namespace {

/// What other frameworks call the same thing, in lower case. By spelling alone, swish would come out as mish.
constexpr std::pair<std::string_view, std::string_view> synonyms[]{
    {"linear", "Dense"},
    {"fullyconnected", "Dense"},
    {"innerproduct", "Dense"},
    {"convolution", "Conv2D"},
    {"deconvolution", "ConvTranspose2D"},
    {"conv1dtranspose", "ConvTranspose1D"},
    {"conv2dtranspose", "ConvTranspose2D"},
    {"conv3dtranspose", "ConvTranspose3D"},
    {"maxpooling1d", "MaxPool1D"},
    {"maxpooling2d", "MaxPool2D"},
    {"maxpooling3d", "MaxPool3D"},
    {"averagepooling1d", "AvgPool1D"},
    {"averagepooling2d", "AvgPool2D"},
    {"averagepooling3d", "AvgPool3D"},
    {"globalaveragepooling1d", "GlobalAvgPool"},
    {"globalaveragepooling2d", "GlobalAvgPool"},
    {"globalmaxpooling1d", "GlobalMaxPool"},
    {"globalmaxpooling2d", "GlobalMaxPool"},
    {"adaptiveavgpool2d", "AdaptiveAvgPool"},
    {"batchnormalization", "BatchNorm"},
    {"batchnorm1d", "BatchNorm"},
    {"batchnorm2d", "BatchNorm"},
    {"layernormalization", "LayerNorm"},
    {"localresponsenorm", "LRN"},
    {"upsampling2d", "Upsample"},
    {"repeatvector", "Repeat"},
    {"simplernn", "RNN"},
    {"multiheadattention", "Attention"},
    {"transformerencoderlayer", "TransformerEncoder"},
    {"bcewithlogitsloss", "BinaryCrossEntropyLoss"},
    {"concatenate", "Concat"},
    {"swish", "silu"},
    {"linear", "none"},
    {"identity", "none"},
    {"bilinear", "linear"},
    {"replicate", "edge"},
    {"out_features", "units"},
    {"hidden_size", "units"},
    {"num_output", "units"},
    {"num_output", "filters"},
    {"out_channels", "filters"},
    {"pool_size", "kernel"},
    {"num_layers", "layers"},
    {"num_heads", "heads"},
    {"nhead", "heads"},
    {"num_groups", "groups"},
    {"dim_feedforward", "feedforward"},
    {"num_embeddings", "vocabulary"},
    {"embedding_dim", "width"},
    {"scale_factor", "factor"},
    {"p", "rate"},
    {"lr", "learning_rate"},
    {"eps", "epsilon"},
    {"gamma", "factor"},
    {"step_size", "every"},
    {"t_max", "length"},
    {"eta_min", "min_rate"},
    {"activation", "function"},
};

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
    // PyTorch's bidirectional=True joins the two directions.
    if (value.isBool() && attribute.choices.size() > 1 && attribute.choices.front() == "no")
        suggest(attribute.choices[value.flag() ? 1 : 0]);
    if (value.isArray() && value.items().size() == 1)
        suggest(value.items().front());
    suggest(Value::array(Value::Array(1, value)));
    if (const Value& usual = attribute.fallback.isNull() ? attribute.starter : attribute.fallback;
        problem.suggestions.empty() && !usual.isNull())
        problem.suggestions.push_back({.key = attribute.key, .value = usual, .discards = true});
    return problem;
}

/// Checks an object against a schema whose keys are dotted paths: a layer's attributes, or the model's settings.
class SettingChecker {
public:
    /// With no layer, the values are the model's own.
    SettingChecker(const Schema& schema, const Value& values, const Layer* layer = nullptr,
                   const LayerType* type = nullptr)
        : m_schema(schema), m_values(values), m_settings(schema, values), m_layer(layer), m_type(type)
    {
    }

    std::vector<Problem> run()
    {
        if (m_layer && m_layer->share && !findAttribute(m_schema, "share"))
            reportUnknown("", "share");
        checkSection(m_values, "");
        for (const Attribute& attribute : m_schema)
            if (attribute.required && !m_settings.given(attribute.key) && m_settings.applies(attribute))
                reportMissing(attribute);
        return std::move(m_problems);
    }

private:
    /// The next part of each key that starts with `prefix`.
    std::vector<std::string> keysUnder(const std::string& prefix) const
    {
        std::vector<std::string> keys;
        for (const Attribute& attribute : m_schema)
            if (attribute.key.starts_with(prefix))
                keys.push_back(
                    attribute.key.substr(prefix.size(), attribute.key.find('.', prefix.size()) - prefix.size()));
        return keys;
    }

    void checkSection(const Value& section, const std::string& prefix)
    {
        for (const auto& [key, value] : section.members()) {
            const std::string path = prefix + key;
            if (!m_layer && (value.isNull() || path == "editor" || (path == "name" && value.isText())))
                continue;
            const Attribute* attribute = findAttribute(m_schema, path);
            if (key.find('.') != std::string::npos || (!attribute && keysUnder(path + ".").empty()))
                reportUnknown(prefix, key);
            else if (attribute)
                checkValue(*attribute, value);
            else if (value.isObject() || value.isNull())
                checkSection(value, path + ".");
            else
                reportNoObject(path, value);
        }
    }

    Message mustBe() const
    {
        return m_layer ? NL_TR("Analysis", "{layer} has {key} {value}, but it must be {wanted}.")
                       : NL_TR("Analysis", "The setting {key} is {value}, but it must be {wanted}.");
    }

    void checkValue(const Attribute& attribute, const Value& value)
    {
        if (value.isNull())
            return;
        if (!accepts(attribute, value)) {
            m_problems.push_back(badValue(mustBe(), attribute, value));
        } else if (!m_settings.applies(attribute) && value != attribute.fallback) {
            const Message message =
                m_layer ? NL_TR("Analysis", "The {key} of {layer} has no effect while its {other} is {value}.")
                        : NL_TR("Analysis", "The setting {key} has no effect while {other} is {value}.");
            m_problems.push_back({.code = code::unusedSetting,
                                  .message = message.with("key", attribute.key)
                                                 .with("other", attribute.dependsOn)
                                                 .with("value", shown(m_settings[attribute.dependsOn])),
                                  .severity = Severity::Note,
                                  .attribute = attribute.key});
        }
    }

    void reportUnknown(const std::string& prefix, const std::string& key)
    {
        std::vector<std::string> known = keysUnder(prefix);
        Problem problem{.code = code::unknownAttribute, .attribute = prefix + key};
        if (m_layer) {
            problem.message = NL_TR("Analysis", "{layer} gives \"{key}\", but {type} has no such attribute.")
                                  .with("type", m_type->name);
            if (prefix.empty() && m_layer->inputs.empty() && m_type->leastInputs > 0)
                known.emplace_back("inputs");
        } else {
            problem.message = NL_TR("Analysis", "There is no setting {key}.");
            // A stray top-level key changes nothing that was asked for, unlike a misspelt setting.
            problem.severity = prefix.empty() ? Severity::Warning : Severity::Error;
        }
        problem.message = problem.message.with("key", problem.attribute);
        m_problems.push_back(withNearest(std::move(problem), key, known));
    }

    void reportNoObject(const std::string& path, const Value& value)
    {
        // "optimizer": "sgd" and "data": "digits.csv" mean the section's first setting.
        m_problems.push_back(
            {.code = code::badValue,
             .message =
                 mustBe().with("key", path).with("value", shown(value)).with("wanted", NL_TR("Analysis", "an object")),
             .attribute = path,
             .suggestions = {{path, Value::object({{keysUnder(path + ".").front(), value}})}}});
    }

    void reportMissing(const Attribute& attribute)
    {
        // A misspelt attribute is one mistake, not an unknown one and a missing one.
        if (std::ranges::count(m_problems, attribute.key.substr(attribute.key.rfind('.') + 1), &Problem::nearest) > 0)
            return;
        const Message message = m_layer ? NL_TR("Analysis", "{layer} needs \"{key}\": {wanted}.")
                                        : NL_TR("Analysis", "The setting {key} is missing: it must be {wanted}.");
        m_problems.push_back({.code = code::missingAttribute,
                              .message = message.with("key", attribute.key).with("wanted", expectation(attribute)),
                              .attribute = attribute.key,
                              .suggestions = {{attribute.key, attribute.starter}}});
    }

    const Schema& m_schema;
    const Value& m_values;
    Settings m_settings;
    const Layer* m_layer;
    const LayerType* m_type;
    std::vector<Problem> m_problems;
};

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
    return SettingChecker(type.attributes, layer.attributes, &layer, &type).run();
}

std::optional<Problem> checkInputCount(std::size_t count, const LayerType& type)
{
    if (count == 0 && type.leastInputs > 0)
        return Problem{.code = code::missingInput, .message = NL_TR("Analysis", "{layer} has no input.")};
    if (count < type.leastInputs)
        return Problem{.code = code::missingInput,
                       .message = NL_TR_N("Analysis", "{layer} has %n input(s), but needs at least {least}.")
                                      .counted(std::int64_t(count))
                                      .with("least", type.leastInputs)};
    if (count > type.mostInputs)
        return Problem{.code = code::extraInput,
                       .message = NL_TR_N("Analysis", "{layer} has %n input(s), but {type} takes at most {most}.")
                                      .counted(std::int64_t(count))
                                      .with("type", type.name)
                                      .with("most", type.mostInputs)};
    return std::nullopt;
}

std::vector<Problem> checkModelSettings(const Model& model)
{
    return SettingChecker(modelSchema(), model.root.properties).run();
}

} // namespace netloom
