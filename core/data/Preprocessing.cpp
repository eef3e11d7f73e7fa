#include "data/Preprocessing.h"

#include "base/Message.h"

#include <algorithm>

namespace netloom {
namespace {

Value fieldValue(const FieldCoding& coding)
{
    if (!coding.pieces.empty())
        return Value::object({{"field", coding.field}, {"word_pieces", coding.pieces}});
    if (coding.asWords)
        return Value::object({{"field", coding.field}, {"words", Value::arrayOf(coding.words)}});
    if (coding.slots > 0)
        return Value::object(
            {{"field", coding.field}, {"slots", coding.slots}, {"categories", Value::arrayOf(coding.categories)}});
    Value value = Value::object({{"field", coding.field}, {"mean", coding.mean}, {"deviation", coding.deviation}});
    if (coding.fill)
        value.set("fill", *coding.fill);
    if (coding.isDate)
        value.set("date", true);
    if (!coding.unit.empty())
        value.set("unit", coding.unit);
    return value;
}

FieldCoding readField(const Value& value)
{
    const bool asWords = value.has("words") || value.has("word_pieces");
    return {.field = value["field"].text(),
            .mean = value["mean"].number(),
            .deviation = value.has("slots") || asWords ? 1 : value["deviation"].number(),
            .slots = value["slots"].integer(),
            .categories = textsOf(value["categories"]),
            .fill = value.has("fill") ? std::optional(value["fill"].number()) : std::nullopt,
            .isDate = value["date"].flag(),
            .unit = value["unit"].text(),
            .asWords = asWords,
            .words = textsOf(value["words"]),
            .pieces = value["word_pieces"].text()};
}

bool isSound(const FeedCoding& feed)
{
    return !feed.fields.empty() && std::ranges::all_of(feed.fields, [&](const FieldCoding& field) {
        return field.deviation > 0 && (!field.asWords || feed.fields.size() == 1) &&
               std::ssize(field.categories) <= field.slots && field.slots <= INT32_MAX;
    });
}

} // namespace

double FeedCoding::unitScale() const
{
    return sharedScale || fields.size() == 1 ? fields.front().deviation : 1;
}

const FeedCoding* Preprocessing::find(std::string_view layer) const
{
    const auto found = std::ranges::find(feeds, layer, &FeedCoding::layer);
    return found == feeds.end() ? nullptr : &*found;
}

Value Preprocessing::toValue() const
{
    Value list = Value::array();
    for (const FeedCoding& feed : feeds) {
        Value entry = Value::object({{"layer", feed.layer}});
        if (feed.sharedScale)
            entry.set("shared_scale", true);
        if (!feed.classes.empty())
            entry.set("classes", Value::arrayOf(feed.classes));
        if (feed.labelsAreNames)
            entry.set("labels_are_names", true);
        if (feed.fromImages)
            entry.set("images", true);
        Value fields = Value::array();
        for (const FieldCoding& field : feed.fields)
            fields.append(fieldValue(field));
        entry.set("fields", std::move(fields));
        list.append(std::move(entry));
    }
    Value whole = Value::object({{"source", fromTable ? "table" : "arrays"}});
    if (fromSequences)
        whole.set("sequences", true);
    if (!columns.empty())
        whole.set("columns", Value::arrayOf(columns));
    if (habits.decimalComma)
        whole.set("decimal", "comma");
    if (habits.dayFirst)
        whole.set("date_order", *habits.dayFirst ? "dmy" : "mdy");
    whole.set("feeds", std::move(list));
    return whole;
}

Preprocessing Preprocessing::fromValue(const Value& value, std::string_view source)
{
    Preprocessing read{.fromTable = value["source"].text() == "table",
                       .fromSequences = value["sequences"].flag(),
                       .columns = textsOf(value["columns"]),
                       .habits = {.decimalComma = value["decimal"].text() == "comma",
                                  .dayFirst = value.has("date_order")
                                                  ? std::optional(value["date_order"].text() == "dmy")
                                                  : std::nullopt}};
    for (const Value& entry : value["feeds"].items()) {
        FeedCoding feed{.layer = entry["layer"].text(),
                        .sharedScale = entry["shared_scale"].flag(),
                        .classes = textsOf(entry["classes"]),
                        .labelsAreNames = entry["labels_are_names"].flag(),
                        .fromImages = entry["images"].flag()};
        for (const Value& field : entry["fields"].items())
            feed.fields.push_back(readField(field));
        read.feeds.push_back(std::move(feed));
    }
    if (read.feeds.empty() || !std::ranges::all_of(read.feeds, isSound))
        throw Error(NL_TR("Data", "{file} does not describe a run's preprocessing.").with("file", source));
    return read;
}

std::vector<std::string> textsOf(const Value& list)
{
    std::vector<std::string> texts(list.items().size());
    std::ranges::transform(list.items(), texts.begin(), [](const Value& item) {
        return item.isInteger() ? std::to_string(item.integer()) : item.text();
    });
    return texts;
}

} // namespace netloom
