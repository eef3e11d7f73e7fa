#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "data/Description.h"
#include "data/Notices.h"
#include "data/images/ImageSet.h"
#include "data/tables/Advice.h"
#include "data/tables/Cells.h"

#include <fmt/format.h>

#include <numeric>

namespace netloom::cli {
namespace {

using Meaning = FieldSummary::Meaning;

/// A source as one command line asks to see it.
struct Survey {
    const SourceSummary& source;
    const FieldSummary* target = nullptr;
    std::vector<std::string> ignored;
    std::vector<std::string> proposed;

    bool isProposed(const FieldSummary& field) const { return std::ranges::count(proposed, field.name) > 0; }
    bool isIgnored(const FieldSummary& field) const { return std::ranges::count(ignored, field.name) > 0; }
    bool showsClasses(const FieldSummary& field) const
    {
        return !field.counts.empty() &&
               (field.isText() || field.isImage() || (&field == target && holdsClasses(field)));
    }
    /// Nothing will read a field that is left out, so its faults stand in nobody's way.
    std::vector<std::string> faults() const
    {
        std::vector<std::string> found;
        for (const FieldSummary& field : source.fields)
            if (const Message fault = faultOf(field); !fault.empty() && !isIgnored(field) && !isProposed(field))
                found.push_back(fault.english());
        return found;
    }
};

/// Null stands for the steps of a sequence.
Value shapeValue(const SourceSummary& source, const FieldSummary& field)
{
    Value shape = Value::arrayOf(field.sizes);
    if (source.isSequenceTable() && !field.change.empty())
        shape.append(Value());
    return shape;
}

Value fieldValue(const Survey& survey, const FieldSummary& field)
{
    Value value = Value::object({{"name", field.name},
                                 {"kind", kindName(field)},
                                 {"shape", shapeValue(survey.source, field)},
                                 {"missing", field.missing}});
    if (field.isImage() && field.counts.empty()) {
        value.set("mean", field.flaw.empty() ? Value(field.mean) : Value());
    } else if (!field.isText() && !field.isImage()) {
        const bool isEmpty = survey.source.isTable && field.counts.empty() && field.whole && field.least == field.most;
        const bool isDate = field.meaning == Meaning::Date;
        value.set("mean", isEmpty ? Value() : Value(field.mean));
        value.set("least", isEmpty ? Value() : isDate ? Value(dateText(field.least)) : Value(field.least));
        value.set("most", isEmpty ? Value() : isDate ? Value(dateText(field.most)) : Value(field.most));
    }
    if (survey.showsClasses(field)) {
        Value names = Value::array();
        for (const ClassCount& one : classesOf(field))
            names.append(one.name);
        value.set("classes", std::move(names));
        value.set("counts", Value::arrayOf(field.counts));
    }
    if (survey.isProposed(field))
        value.set("ignore", idleReason(field.idle).english());
    if (const Message fault = field.isSpare ? field.flaw : faultOf(field); !fault.empty())
        value.set("problem", fault.english());
    return value;
}

void printAsJson(const Survey& survey)
{
    Value fields = Value::array();
    for (const FieldSummary& field : survey.source.fields)
        fields.append(fieldValue(survey, field));
    Value notes = Value::array();
    for (const Remark& remark : survey.source.remarks)
        notes.append(Value::object(
            {{"message", remark.text.english()}, {"option", remark.option.empty() ? Value() : Value(remark.option)}}));
    printJson(Value::object({{"samples", survey.source.samples},
                             {"format", survey.source.format},
                             {"target", survey.target ? Value(survey.target->name) : Value()},
                             {"ignore", Value::arrayOf(survey.proposed)},
                             {"fields", std::move(fields)},
                             {"notes", std::move(notes)}}));
}

std::string useOf(const Survey& survey, const FieldSummary& field)
{
    if (&field == survey.target)
        return "target";
    if (survey.isIgnored(field))
        return "ignored";
    if (survey.isProposed(field))
        return "ignore: " + idleReason(field.idle).english();
    return field.isSpare                                            ? "ignore: other samples"
           : std::ranges::count(survey.source.keys, field.name) > 0 ? "order"
                                                                    : "";
}

std::string onOneLine(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

void printBalance(const FieldSummary& target)
{
    constexpr std::size_t mostShown = 30;
    const std::vector<ClassCount> classes = classesOf(target);
    const auto total = double(std::reduce(target.counts.begin(), target.counts.end()));
    std::vector<std::vector<std::string>> rows{{"Class", "Count", "Share"}};
    for (const ClassCount& one : std::span(classes).first(std::min(mostShown, classes.size())))
        rows.push_back(
            {onOneLine(one.name), groupedNumber(one.count), fmt::format("{:.1f}%", 100 * double(one.count) / total)});
    printResult("");
    printTable(rows, "lrr");
    if (classes.size() > mostShown)
        printResult("and " + std::to_string(classes.size() - mostShown) + " more");
}

void printAsText(const Survey& survey)
{
    constexpr std::size_t mostShown = 60;
    const SourceSummary& source = survey.source;
    printResult(fmt::format("{} of {} ({})", counted(source.samples, source.isSequenceTable() ? "sequence" : "sample"),
                            counted(std::ssize(source.fields), "field"), source.format));
    std::vector<std::vector<std::string>> rows{{"Field", "Kind", "Shape", "Missing", "Use", "Holds"}};
    for (const FieldSummary& field : source.fields)
        if (rows.size() <= mostShown || &field == survey.target)
            rows.push_back({onOneLine(field.name), std::string(kindName(field)), crossed(field.sizes),
                            field.missing == 0 ? "" : groupedNumber(field.missing), useOf(survey, field),
                            onOneLine(contentOf(field).english())});
    printResult("");
    printTable(rows, "lllrll");
    if (rows.size() <= source.fields.size())
        printResult("and " + std::to_string(source.fields.size() + 1 - rows.size()) + " more, which --json lists");
    if (survey.target && survey.showsClasses(*survey.target))
        printBalance(*survey.target);
    if (!source.remarks.empty())
        printResult("");
    for (const Remark& remark : source.remarks)
        printResult(onOneLine(remark.text.english()) + (remark.option.empty() ? "" : " [data." + remark.option + "]"));
}

/// This also finds damage beyond an image's header.
void measureImages(SourceSummary& source)
{
    for (FieldSummary& field : source.fields) {
        try {
            if (field.isImage() && field.counts.empty() && field.flaw.empty())
                field.mean = meanOfPixels(*field.images);
        } catch (const Error& error) {
            field.flaw = error.message();
        }
    }
}

class Data : public Command {
public:
    void declare(Options& options) override
    {
        options.required("PATH", m_source.path, "A file, a folder, builtin:NAME, or a model for its training data");
        m_source.declareChoices(options);
    }

    Exit run() override
    {
        const DataRequest request = dataRequest(m_source.model(), "train");
        SourceSummary source = request.read().summary;
        measureImages(source);
        Survey survey{.source = source,
                      .target =
                          m_source.target.empty() ? likeliestTarget(source) : &requireField(source, m_source.target),
                      .ignored = request.options.ignore};
        std::vector<std::string> kept = survey.ignored;
        kept.push_back(survey.target ? survey.target->name : "");
        survey.proposed = columnsToIgnore(source, kept);
        json ? printAsJson(survey) : printAsText(survey);
        for (const Remark& remark : source.remarks)
            if (json && remark.isNotable)
                printMessage("note: " + remarkWithOption(remark).english());
        const std::vector<std::string> faults = survey.faults();
        for (const std::string& fault : faults)
            printMessage("error: " + fault);
        return faults.empty() ? Exit::Done : Exit::Fault;
    }

private:
    SourceArguments m_source;
};

} // namespace

CommandEntry dataCommand()
{
    return {.name = "data", .help = "Say how a data file or folder is understood", .command = std::make_unique<Data>()};
}

} // namespace netloom::cli
