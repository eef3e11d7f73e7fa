#include "data/Description.h"

#include "base/Text.h"
#include "data/images/ImageSet.h"
#include "data/tables/Cells.h"
#include "data/text/Unicode.h"

namespace netloom {
namespace {

using Meaning = FieldSummary::Meaning;

std::pair<std::string_view, Message> kindOf(const FieldSummary& field)
{
    switch (field.meaning) {
    case Meaning::Date:
        return {"date", NL_TR("Data", "date")};
    case Meaning::Boolean:
        return {"boolean", NL_TR("Data", "yes or no")};
    case Meaning::Prose:
        return {"text", NL_TR("Data", "text")};
    case Meaning::Tokens:
        return {"tokens", NL_TR("Data", "tokens")};
    case Meaning::Mask:
        return {"mask", NL_TR("Data", "mask")};
    case Meaning::Plain:
        break;
    }
    if (field.isImage())
        return {"image", NL_TR("Data", "image")};
    if (!field.doubt.empty())
        return {"mixed", NL_TR("Data", "mixed")};
    if (field.isText())
        return {"category", NL_TR("Data", "category")};
    if (product(field.sizes) == 1)
        return {"number", NL_TR("Data", "number")};
    return {"array", NL_TR("Data", "array")};
}

} // namespace

std::string_view kindName(const FieldSummary& field)
{
    return kindOf(field).first;
}

Message kindLabel(const FieldSummary& field)
{
    return kindOf(field).second;
}

const FieldSummary& requireField(const SourceSummary& source, const std::string& name)
{
    if (const FieldSummary* field = source.findLike(name))
        return *field;
    std::vector<std::string> names(source.fields.size());
    std::ranges::transform(source.fields, names.begin(), &FieldSummary::name);
    const auto nearest = nearestName(name, names);
    throw Error((nearest
                     ? NL_TR("Data", "{file} has no field {field}. Did you mean {nearest}?").with("nearest", *nearest)
                     : NL_TR("Data", "{file} has no field {field}, only {fields}.").with("fields", someNames(names)))
                    .with("file", source.location)
                    .with("field", name));
}

Message contentOf(const FieldSummary& field)
{
    if (field.isImage() && field.counts.empty())
        return NL_TR_N("Data", "%n file(s)").counted(std::ssize(field.images->names));
    if (field.isText() || field.isImage()) {
        constexpr std::size_t mostShown = 4;
        std::vector<std::string> names;
        for (std::size_t index = 0; index < std::min(mostShown, field.counts.size()); ++index)
            names.push_back(field.names.empty() ? std::to_string(field.distinct[index])
                                                : shortened(field.names[index], 24));
        if (field.counts.size() > mostShown)
            names.emplace_back("…");
        return NL_TR_N("Data", "%n value(s): {names}").counted(std::ssize(field.counts)).with("names", joined(names));
    }
    if (field.meaning == Meaning::Date)
        return NL_TR("Data", "{least} to {most}")
            .with("least", dateText(field.least))
            .with("most", dateText(field.most));
    return NL_TR("Data", "{least} to {most}, mean {mean}")
        .with("least", field.least)
        .with("most", field.most)
        .with("mean", field.mean);
}

Message faultOf(const FieldSummary& field)
{
    if (field.isSpare || field.mayBePadded())
        return {};
    return field.flaw.empty() ? field.doubt : field.flaw;
}

std::vector<ClassCount> classesOf(const FieldSummary& field)
{
    std::vector<ClassCount> classes;
    classes.reserve(field.counts.size());
    for (std::size_t index = 0; index < field.counts.size(); ++index)
        classes.push_back({.name = field.names.empty() ? std::to_string(field.distinct[index]) : field.names[index],
                           .count = field.counts[index]});
    return classes;
}

} // namespace netloom
