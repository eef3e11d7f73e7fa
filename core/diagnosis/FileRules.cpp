#include "base/Text.h"
#include "diagnosis/DataRules.h"
#include "diagnosis/LengthFixes.h"
#include "diagnosis/WeightsFileRules.h"
#include "layers/ModelSchema.h"
#include "storage/Downloads.h"
#include "storage/LengthMisfit.h"
#include "storage/ModelData.h"
#include "storage/ModelVocabulary.h"

#include <algorithm>

namespace netloom {
namespace {

std::string_view codeOf(Mismatch::Kind kind)
{
    switch (kind) {
    case Mismatch::Kind::MissingField:
        return code::missingField;
    case Mismatch::Kind::Shape:
        return code::dataShape;
    case Mismatch::Kind::FixedLength:
        return code::fixedLength;
    case Mismatch::Kind::Vocabulary:
        return code::indexRange;
    case Mismatch::Kind::ClassRange:
        return code::labelRange;
    case Mismatch::Kind::BadValues:
        break;
    }
    return code::badData;
}

/// Training does not read the test data, so its faults do not stand in the way.
Severity severityFor(std::string_view split)
{
    return split == "test" ? Severity::Warning : Severity::Error;
}

void reportFault(Examination& examination, const DataFault& fault, const std::string& split)
{
    const Mismatch& mismatch = fault.mismatch;
    Diagnostic diagnostic{
        .code = std::string(codeOf(mismatch.kind)), .severity = severityFor(split), .message = mismatch.message};
    if (!mismatch.hint.empty())
        diagnostic.details = {mismatch.hint};
    if (mismatch.kind == (fault.feed.isTarget() ? Mismatch::Kind::MissingField : Mismatch::Kind::Shape))
        diagnostic.attribute = fault.feed.isTarget() ? "target" : "shape";
    if (mismatch.kind == Mismatch::Kind::FixedLength)
        diagnostic.attribute = "shape";
    examination.report(diagnostic, fault.layer, causeOf(examination, fault)).propose = [&examination, fault] {
        Proposals proposals = proposeForData(examination, fault);
        // An Input that gains a T changes what the losses get, so that alone would break them.
        if (fault.mismatch.kind == Mismatch::Kind::Shape && isInput(fault.feed) &&
            (fault.bound.stepwise || fault.source->hasWindows()) && !proposals.empty()) {
            Proposal whole = proposals.back();
            whole.label = NL_TR("Fixes", "{first}, and fit the last layers to the data").with("first", whole.label);
            whole.model = fittedToData(whole.model, examination.facts);
            proposals.push_back(std::move(whole));
        }
        for (Proposal& proposal : proposals)
            proposal.likely = true;
        return proposals;
    };
}

void checkSampleLengths(Examination& examination, const DataCheck& check, const SourceSummary& source,
                        const std::string& split)
{
    if (check.bound.empty() || examination.analysis.hasErrors())
        return;
    const auto misfit = findLengthMisfit(examination.analysis.graph, source, check.bound);
    const AnalysedLayer* failing = misfit ? examination.analysis.find(misfit->layer) : nullptr;
    if (!failing)
        return;
    std::int64_t longest = 0;
    for (const BoundFeed& feed : check.bound)
        for (const std::int32_t length : feed.lengths)
            longest = std::max<std::int64_t>(longest, length);
    const LayerIndex layer = examination.analysis.indexOf.at(failing->layer->id);
    const Diagnostic diagnostic{.code = std::string(code::sequenceLength),
                                .severity = severityFor(split),
                                .message = misfit->message,
                                .details = {misfit->place}};
    examination.report(diagnostic, layer, layer).propose = [&examination, layer, longest] {
        return proposeRoomForLengths(examination, layer, longest);
    };
}

void checkClassWeights(Examination& examination, LayerIndex loss, const std::vector<std::string>& classes)
{
    const Value& weights = examination.layer(loss).layer->attributes["class_weights"];
    for (const Value::Member& weight : weights.members()) {
        if (std::ranges::count(classes, weight.key) > 0)
            continue;
        const auto nearest = nearestName(weight.key, classes);
        const Diagnostic diagnostic{
            .code = std::string(code::unknownClass),
            .attribute = "class_weights",
            .message =
                NL_TR("Diagnosis", "{layer} gives a weight to \"{name}\", which is not one of the data's classes.")
                    .with("name", weight.key),
            .details = hintFor(nearest)};
        examination.report(diagnostic, loss, loss).propose = [&examination, &weights, &weight, loss, nearest] {
            Value changed = weights;
            changed.erase(weight.key);
            Proposals proposals{
                examination.setting(loss, "class_weights", changed.members().empty() ? Value() : changed)};
            proposals.front().automatic = false;
            if (nearest && !weights.has(*nearest)) {
                changed.set(*nearest, weight.value);
                proposals.push_back(examination.setting(loss, "class_weights", changed));
            }
            return proposals;
        };
    }
}

void checkClassNames(Examination& examination, const Preprocessing& preprocessing)
{
    for (const Head& head : examination.analysis.graph.heads)
        if (head.targetFeed != none && !preprocessing.feeds[head.targetFeed].classes.empty())
            checkClassWeights(examination, head.layer, preprocessing.feeds[head.targetFeed].classes);
}

/// `shown` has, for each feed, the classes that any source needs.
void checkClassCounts(Examination& examination, const Sizes& shown)
{
    const OpGraph& graph = examination.analysis.graph;
    for (const Head& head : graph.heads) {
        if (head.targetFeed == none || graph.feeds[head.targetFeed].feed.kind != Feed::Kind::ClassTarget)
            continue;
        const std::int64_t needed = shown[head.targetFeed];
        const std::int64_t given = graph.feeds[head.targetFeed].feed.classes;
        if (needed < 2 || needed >= given || examination.shows(head.layer))
            continue;
        const ValueInfo& logits = graph.values[head.prediction];
        const Diagnostic diagnostic{
            .code = std::string(code::classCount),
            .severity = Severity::Warning,
            .message = NL_TR("Diagnosis", "{layer} gets scores for {given} classes, but the data has only {needed}.")
                           .with("given", given)
                           .with("needed", needed),
            .trail = explainSize(examination.analysis, logits.origin('C'))};
        const SizeOrigin* width = widthSetting(examination, head.layer);
        examination.report(diagnostic, head.layer, width ? width->layer : head.layer).propose =
            [&examination, &head, needed] { return Proposals{resizing(examination, head.layer, needed)}; };
    }
}

/// One number, or a list of them.
Value dividedBy(const Value& numbers, double divisor)
{
    if (!numbers.isArray())
        return numbers.isNumber() ? Value(numbers.number() / divisor) : numbers;
    Value divided = Value::array();
    for (const Value& number : numbers.items())
        divided.append(number.number() / divisor);
    return divided;
}

void checkPixelScales(Examination& examination, const DataCheck& check)
{
    // Far more than numbers from 0 to 1 can deviate.
    constexpr double leastForBytes = 16;
    for (std::size_t feed = 0; feed < check.bound.size(); ++feed) {
        const FieldSummary& content = check.bound[feed].content;
        if (check.feeds[feed].kind != Feed::Kind::Values || !isInput(check.feeds[feed]) ||
            (!content.isImage() && content.kind != FieldSummary::Kind::Bytes))
            continue;
        const LayerIndex input = examination.analysis.indexAt(check.feeds[feed].layer);
        const Value& attributes = examination.layer(input).layer->attributes;
        const Value& deviation = attributes["std"];
        if ((deviation.items().empty() ? deviation : deviation.items().front()).number() < leastForBytes)
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::pixelScale),
            .severity = Severity::Warning,
            .attribute = "std",
            .message = NL_TR("Diagnosis", "{layer} is scaled for pixels from 0 to 255, but gets them from 0 to 1.")};
        examination.report(diagnostic, input, input).propose = [&examination, &attributes, input] {
            Model model = examination.model;
            for (const char* key : {"mean", "std"})
                model = examination.changed(std::move(model), input, key, dividedBy(attributes[key], 255));
            return Proposals{{.label = NL_TR("Fixes", "Divide the mean and std of {layer} by 255")
                                           .withName("layer", examination.layer(input).path),
                              .model = std::move(model)}};
        };
    }
}

void checkData(Examination& examination)
{
    std::optional<DataCheck> training;
    Sizes classesShown(examination.analysis.graph.feeds.size());
    for (const std::string split : dataSplits) {
        checkSourceOptions(examination, split);
        const FileFact* fact = examination.facts.source(examination.model, split);
        if (!fact)
            continue;
        if (!fact->failure.empty()) {
            examination.report({.code = std::string(code::unreadableFile),
                                .severity = severityFor(split),
                                .attribute = "data." + split,
                                .message = fact->failure},
                               none, none);
            continue;
        }
        // The other sources are read as the training data is, so they would only repeat its faults.
        if (training && !training->faults.empty())
            continue;
        const DataOptions options = dataRequest(examination.model, split).options;
        DataCheck check(examination, fact->data, options, training ? &training->preprocessing : nullptr);
        for (const DataFault& fault : check.faults)
            reportFault(examination, fault, split);
        checkSampleLengths(examination, check, fact->data, split);
        reportNotices(examination, check, fact->data, split);
        for (std::size_t feed = 0; feed < check.bound.size(); ++feed)
            classesShown[feed] =
                std::max({classesShown[feed], classesIn(check.bound[feed]), std::int64_t(options.classes.size())});
        if (split == "train") {
            checkOptionsAgainst(examination, check, fact->data);
            checkClassNames(examination, check.preprocessing);
            checkPixelScales(examination, check);
            training = std::move(check);
        }
    }
    if (training && training->faults.empty())
        checkClassCounts(examination, classesShown);
}

/// One that is still to be downloaded is no fault.
void checkVocabulary(Examination& examination)
{
    const Model& model = examination.model;
    if (!takesPieces(model) || (examination.facts.sources.empty() && !examination.facts.weights))
        return;
    try {
        if (missingFiles(hubFilesOf(model, false)).empty())
            vocabularyOf(model);
    } catch (const Error& error) {
        examination.report(
            {.code = std::string(code::unreadableFile), .attribute = "data.vocabulary", .message = error.message()},
            none, none);
    }
}

} // namespace

void checkFiles(Examination& examination)
{
    checkVocabulary(examination);
    checkData(examination);
    checkWeightsFile(examination);
}

} // namespace netloom
