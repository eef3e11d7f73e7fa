#include "diagnosis/DataRules.h"

#include "base/Text.h"
#include "data/Notices.h"
#include "diagnosis/InputFixes.h"
#include "layers/DataSchema.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"

namespace netloom {
namespace {

/// `section` is what stands between `data.` and the options in the schema.
void checkOptions(Examination& examination, const Value& object, const std::string& path, const std::string& section)
{
    if (object.members().empty())
        return;
    std::vector<std::string> known =
        section.empty() ? std::vector<std::string>{"path", "augment"} : std::vector<std::string>();
    for (const Attribute& attribute : modelSchema())
        if (const std::string prefix = "data." + section; attribute.key.starts_with(prefix))
            if (std::string option = attribute.key.substr(prefix.size()); !section.empty() || isSourceOption(option))
                known.push_back(std::move(option));
    for (const auto& [option, value] : object.members()) {
        const std::string key = path + "." + option;
        const Attribute* attribute = findAttribute(modelSchema(), "data." + section + option);
        const auto reportValue = [&](const Message& wanted) {
            examination.report(
                {.code = std::string(code::badValue),
                 .attribute = key,
                 .message =
                     NL_TR("Diagnosis", "{key} must be {expectation}.").with("key", key).with("expectation", wanted)},
                none, none);
        };
        if (std::ranges::count(known, option) == 0)
            examination.report(
                {.code = std::string(code::unknownAttribute),
                 .attribute = key,
                 .message = NL_TR("Diagnosis", "{key} is not an option of a data source.").with("key", key),
                 .details = hintFor(nearestName(option, known))},
                none, none);
        else if (attribute && !accepts(*attribute, value))
            reportValue(expectation(*attribute));
        else if (option == "augment" && !value.isObject())
            reportValue(NL_TR("Analysis", "an object"));
        else if (option == "augment")
            checkOptions(examination, value, key, "augment.");
    }
}

void reportUnused(Examination& examination, const std::string& option, const Message& message,
                  std::vector<Message> details = {})
{
    examination.report({.code = std::string(code::unusedSetting),
                        .severity = Severity::Note,
                        .attribute = "data." + option,
                        .message = message.with("option", option),
                        .details = std::move(details)},
                       none, none);
}

std::string_view codeOf(Notice::Kind kind)
{
    using enum Notice::Kind;
    switch (kind) {
    case Imputed:
        return code::missingValues;
    case MissingTargets:
        return code::missingTargets;
    case Unread:
    case Idle:
        return code::idleColumns;
    case SmallVocabulary:
        return code::smallVocabulary;
    case Reading:
    case Unseen:
    case CutTexts:
        break;
    }
    return code::dataReading;
}

} // namespace

std::vector<Message> hintFor(const std::optional<std::string>& nearest)
{
    if (!nearest)
        return {};
    return {NL_TR("Data", "Did you mean {nearest}?").with("nearest", *nearest)};
}

void checkSourceOptions(Examination& examination, const std::string& split)
{
    checkOptions(examination, examination.model.setting("data")[split], "data." + split, "");
}

void checkOptionsAgainst(Examination& examination, const DataCheck& check, const SourceSummary& source)
{
    const DataRequest request = dataRequest(examination.model, "train");
    const ReadOptions& reading = request.reading;
    for (const auto& [option, fields] : {std::pair("ignore", &request.options.ignore),
                                         {"numbers", &reading.numbers},
                                         {"categories", &reading.categories},
                                         {"dates", &reading.dates},
                                         {"texts", &reading.texts},
                                         {"masks", &reading.masks}}) {
        for (const std::string& field : *fields) {
            if (source.find(field))
                continue;
            std::vector<std::string> names(source.fields.size());
            std::ranges::transform(source.fields, names.begin(), &FieldSummary::name);
            reportUnused(examination, option,
                         NL_TR("Diagnosis", "The setting {option} names {field}, which {file} does not have.")
                             .with("field", field)
                             .with("file", source.location),
                         hintFor(nearestName(field, names)));
        }
    }
    if (Message fault = splitFault(source, splitOptions(examination.model)); !fault.empty())
        examination.report(
            {.code = std::string(code::badSplit), .attribute = "data.split_by", .message = std::move(fault)}, none,
            none);
    const bool hasImages = std::ranges::any_of(
        check.feeds, [](const Feed& feed) { return isInput(feed) && feed.shape.has('H') && feed.shape.has('W'); });
    if ((request.augmentation.moves() || request.augmentation.brightness > 0) && !hasImages &&
        !examination.analysis.hasErrors())
        reportUnused(
            examination, "augment",
            NL_TR("Diagnosis", "No Input has H and W axes, so of the setting {option} only noise has an effect."));
    if (reading.window == 0 && (reading.horizon != 1 || reading.stride != 1))
        reportUnused(examination, reading.horizon != 1 ? "horizon" : "stride",
                     NL_TR("Diagnosis", "The setting {option} has no effect without the setting window."));
}

void reportNotices(Examination& examination, const DataCheck& check, const SourceSummary& source,
                   const std::string& split)
{
    if (check.bound.empty() || examination.analysis.hasErrors())
        return;
    const Binding binding{.preprocessing = check.preprocessing, .feeds = check.bound};
    for (const Notice& notice :
         noticesOf(source, check.feeds, binding, dataRequest(examination.model, split).options, split != "train")) {
        const Analysis& analysis = examination.analysis;
        const LayerIndex layer = notice.feed ? analysis.indexAt(check.feeds[*notice.feed].layer) : none;
        const Diagnostic diagnostic{.code = std::string(codeOf(notice.kind)),
                                    .severity = notice.kind == Notice::Kind::MissingTargets ? Severity::Warning
                                                                                            : Severity::Note,
                                    .attribute = notice.option.empty() || layer != none ? "" : "data." + notice.option,
                                    .message = notice.message};
        examination.report(diagnostic, layer, layer).propose = [&examination, &source, notice]() -> Proposals {
            if (notice.kind == Notice::Kind::SmallVocabulary)
                return proposeVocabulary(examination, *notice.feed, notice.needed);
            auto proposal = notice.kind == Notice::Kind::Idle ? ignoringIdle(examination, source) : std::nullopt;
            if (!proposal)
                return {};
            proposal->model = fittedToData(proposal->model, examination.facts);
            return {*proposal};
        };
    }
}

} // namespace netloom
