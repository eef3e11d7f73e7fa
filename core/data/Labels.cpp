#include "data/Labels.h"

#include "base/Text.h"
#include "data/Coding.h"
#include "data/Numbers.h"

#include <algorithm>

namespace netloom {
namespace {

/// Beyond this, numbered classes go without names: the list would cost more than it tells.
constexpr std::int64_t mostNamedClasses = 4096;

std::vector<std::string> labelTexts(const FieldSummary& field)
{
    std::vector<std::string> texts = field.names;
    for (const std::int64_t number : field.distinct)
        texts.push_back(std::to_string(number));
    return texts;
}

std::optional<std::string> firstUnlisted(const std::vector<std::string>& labels, const std::vector<std::string>& names)
{
    const std::vector<std::int32_t> places = placesAmong(names, labels);
    const std::size_t found = std::ranges::find(places, missingText) - places.begin();
    return found == labels.size() ? std::nullopt : std::optional(labels[found]);
}

Mismatch tooFewClasses(const Message& message, std::int64_t needed, const Feed& feed)
{
    return {.kind = Mismatch::Kind::ClassRange,
            .message = message.counted(feed.classes).with("count", needed),
            .classesNeeded = needed};
}

std::optional<Mismatch> checkNames(const FieldSummary& field, const FeedCoding& coding)
{
    if (!field.isText() && field.distinct.empty())
        return Mismatch{.message = NL_TR("Data", "{layer} knows its classes by name, but {field} in {file} holds "
                                                 "numbers.")};
    if (const auto label = firstUnlisted(labelTexts(field), coding.classes))
        return Mismatch{.message = NL_TR("Data", "{field} in {file} holds the label \"{label}\", which is not one of "
                                                 "the classes of {layer}.")
                                       .with("label", *label),
                        .hint = NL_TR("Data", "The classes are those of the training data, unless the setting "
                                              "data.classes lists them.")};
    return std::nullopt;
}

std::optional<Mismatch> checkNumbers(const FieldSummary& field, const Feed& feed)
{
    if (!field.whole)
        return Mismatch{.message = NL_TR("Data", "{layer} needs class numbers, but {field} in {file} holds fractions."),
                        .hint = NL_TR("Data", "To predict a quantity, use MSELoss.")};
    if (field.least >= 0 && field.most < double(feed.classes))
        return std::nullopt;
    const Message message = NL_TR_N("Data", "{layer} gets %n class(es), numbered 0 to {last}, but the labels in "
                                            "{field} of {file} run from {least} to {most}.")
                                .with("last", feed.classes - 1)
                                .with("least", numberText(field.least))
                                .with("most", numberText(field.most));
    return tooFewClasses(message, field.least < 0 ? 0 : std::int64_t(field.most) + 1, feed);
}

void nameClasses(const FieldSummary& field, const Feed& feed, const std::vector<std::string>& listed,
                 FeedCoding& coding)
{
    coding.classes = listed.empty() ? field.names : listed;
    // Listing the very numbers that the labels use is how a user asks for them to be renumbered.
    coding.labelsAreNames = !field.distinct.empty() && !firstUnlisted(labelTexts(field), listed);
    // Where names look like numbers, another file may hold them as numbers.
    if (field.isText())
        coding.labelsAreNames =
            std::ranges::any_of(coding.classes, [](const std::string& name) { return parseNumber(name).has_value(); });
    if (coding.classes.empty() && feed.classes <= mostNamedClasses)
        for (std::int64_t number = 0; number < feed.classes; ++number)
            coding.classes.push_back(std::to_string(number));
}

} // namespace

std::optional<Mismatch> bindLabels(const FieldSummary& field, std::int64_t oneHotWidth, const Feed& feed,
                                   const std::vector<std::string>& listed, FeedCoding& coding)
{
    if (coding.classes.empty()) {
        if (!field.doubt.empty() && listed.empty())
            return Mismatch{.message = field.doubt,
                            .hint = NL_TR("Data", "If it is the name of a class, list the classes in the setting "
                                                  "data.classes.")};
        nameClasses(field, feed, listed, coding);
    }
    const std::int64_t named = std::max(std::ssize(coding.classes), oneHotWidth);
    if (named > feed.classes) {
        Mismatch mismatch = tooFewClasses(
            NL_TR_N("Data", "{layer} gets %n class(es), but {field} in {file} has {count}."), named, feed);
        // Seeing them shows up a misspelt one.
        if (std::ssize(coding.classes) == named)
            mismatch.hint = NL_TR("Data", "They are {names}.").with("names", someNames(coding.classes));
        return mismatch;
    }
    if (oneHotWidth > 0)
        return std::nullopt;
    return field.isText() || coding.labelsAreNames ? checkNames(field, coding) : checkNumbers(field, feed);
}

std::optional<Mismatch> bindTwoLabels(const FieldSummary& field, const Feed& feed,
                                      const std::vector<std::string>& listed, FeedCoding& coding)
{
    Feed twoWay = feed;
    twoWay.classes = 2;
    auto mismatch = bindLabels(field, 0, twoWay, listed, coding);
    if (coding.classes.empty() || coding.classes.size() == 2)
        return mismatch;
    return Mismatch{.message = NL_TR_N("Data", "{layer} tells two classes apart, but {field} in {file} has %n "
                                               "class(es): {names}.")
                                   .counted(std::ssize(coding.classes))
                                   .with("names", someNames(coding.classes)),
                    .hint = coding.classes.size() > 2
                                ? NL_TR("Data", "To choose among several classes, use CrossEntropyLoss.")
                                : NL_TR("Data", "List both in the setting data.classes, the one for 0 first.")};
}

bool holdsTwoLabels(const FieldSummary& field, const std::vector<std::string>& listed, const FeedCoding& coding)
{
    const bool listsItsNumbers = !field.distinct.empty() && !firstUnlisted(labelTexts(field), listed);
    return field.isText() || coding.labelsAreNames || (coding.classes.empty() && listsItsNumbers);
}

} // namespace netloom
