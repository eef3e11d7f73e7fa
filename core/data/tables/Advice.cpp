#include "data/tables/Advice.h"

#include "base/Text.h"
#include "data/Padding.h"
#include "data/tables/Layout.h"
#include "data/text/Unicode.h"

#include <set>

namespace netloom {
namespace {

using Idle = FieldSummary::Idle;
using Meaning = FieldSummary::Meaning;

/// Fewer rows than this can look like anything by chance.
constexpr std::int64_t fewestTelling = 20;

bool isNamedAsId(const std::string& name)
{
    static const std::set<std::string> usual{"id", "index", "unnamed:0", "uuid", "guid", "rowid", "rownames"};
    const std::string lower = lowerCase(name);
    const bool isCamelCase = name.size() > 2 && (name.ends_with("Id") || name.ends_with("ID")) &&
                             std::islower(static_cast<unsigned char>(name[name.size() - 3])) != 0;
    return usual.contains(looseName(name)) || isCamelCase || lower.ends_with(" id") || lower.ends_with("_id") ||
           lower.ends_with("-id") || lower.ends_with(".id");
}

/// Nearly every row has one more than the row before.
bool countsRows(const FieldSummary& column, const Tensor& values)
{
    if (!column.whole || column.meaning == Meaning::Date || values.elements() < fewestTelling)
        return false;
    const auto numbers = values.values<double>().first(std::min<std::size_t>(values.elements(), 10'000));
    std::size_t steps = 0;
    for (std::size_t row = 1; row < numbers.size(); ++row)
        steps += numbers[row] == numbers[row - 1] + 1 ? 1 : 0;
    // A short cycle, such as the hour or the month, is a feature.
    constexpr double longestCycle = 60;
    return steps + 1 == numbers.size() ||
           (10 * steps >= 9 * numbers.size() && column.most - column.least > longestCycle);
}

Idle idlenessOf(const FieldSummary& column, const Tensor& values)
{
    constexpr std::int64_t mostCategories = 1000;
    const std::int64_t present = values.elements() - column.missing;
    if (!column.flaw.empty())
        return isNamedAsId(column.name) ? Idle::Id : Idle::No;
    const std::int64_t names = std::ssize(column.names);
    if (values.elements() > 1 &&
        (column.isText() ? names == 0 || (names == 1 && column.missing == 0) : column.least == column.most))
        return Idle::Constant;
    if (column.meaning == Meaning::Prose)
        return Idle::Prose;
    if (isNamedAsId(column.name) && (column.isText() || column.whole))
        return Idle::Id;
    if (!column.isText())
        return countsRows(column, values) ? Idle::Id : Idle::No;
    // A column of numbers with a bad cell is to be mended, not left out.
    const auto isNumberLike = [](const std::string& name) {
        return name.find_first_not_of("0123456789.,-+eE") == std::string::npos;
    };
    const bool hasFewOddCells =
        !column.doubt.empty() && 20 * (names - std::ranges::count_if(column.names, isNumberLike) - 1) < present;
    if (present < fewestTelling || hasFewOddCells)
        return Idle::No;
    return names == present ? Idle::Id : 2 * names > present || names > mostCategories ? Idle::Rare : Idle::No;
}

bool isKey(const SourceSummary& source, const FieldSummary& field)
{
    return std::ranges::count(source.keys, field.name) > 0;
}

} // namespace

void adviseOnColumns(Source& table)
{
    for (FieldSummary& column : table.summary.fields)
        if (!isKey(table.summary, column) && !column.isImage())
            column.idle = idlenessOf(column, *table.valuesOf(column.name));
}

Message idleReason(Idle idle)
{
    switch (idle) {
    case Idle::Id:
        return NL_TR("Data", "an id");
    case Idle::Constant:
        return NL_TR("Data", "the same in every row");
    case Idle::Prose:
        return NL_TR("Data", "free text");
    case Idle::Rare:
        return NL_TR("Data", "too many categories");
    case Idle::No:
        break;
    }
    return {};
}

std::vector<std::string> columnsToIgnore(const SourceSummary& source, std::span<const std::string> kept)
{
    std::vector<std::string> idle;
    bool leavesAny = source.hasWindows();
    for (const FieldSummary& field : source.fields) {
        if (isKey(source, field) || std::ranges::count(kept, field.name) > 0)
            continue;
        if (field.idle == Idle::No)
            leavesAny = true;
        else
            idle.push_back(field.name);
    }
    return leavesAny ? idle : std::vector<std::string>();
}

const FieldSummary* likeliestTarget(const SourceSummary& source)
{
    static const std::set<std::string> outcomes{"species", "category", "outcome", "diagnosis", "sentiment", "tag",
                                                "tags",    "quality",  "price",   "survived",  "churn",     "mask"};
    std::vector<const FieldSummary*> possible;
    for (const FieldSummary& field : source.fields)
        if (!field.isSpare && !isKey(source, field) && (source.isTable || !field.name.ends_with(lengthSuffix)) &&
            (!field.isImage() || field.meaning == Meaning::Mask))
            possible.push_back(&field);
    const auto last = [&](const auto& test) {
        const auto found = std::find_if(possible.rbegin(), possible.rend(), test);
        return found == possible.rend() ? nullptr : *found;
    };
    const FieldSummary* label = source.findLike("label");
    if (const FieldSummary* named =
            label ? label : last([](const FieldSummary* field) { return isUsualTarget(field->name); }))
        return named;
    if (const FieldSummary* named =
            last([](const FieldSummary* field) { return outcomes.contains(looseName(field->name)); }))
        return named;
    if (source.fields.size() < 2 && !source.hasWindows())
        return nullptr;
    if (!source.isTable)
        return possible.empty() ? nullptr : *std::ranges::min_element(possible, {}, [](const FieldSummary* field) {
            return product(field->sizes);
        });
    std::erase_if(possible, [](const FieldSummary* field) {
        return field->idle != Idle::No || field->meaning == Meaning::Date || field->meaning == Meaning::Tokens;
    });
    if (possible.empty())
        return nullptr;
    const bool leadsAlone = possible.front()->isText() && !source.hasWindows() &&
                            std::ranges::count_if(possible, &FieldSummary::isText) == 1;
    return leadsAlone ? possible.front() : possible.back();
}

bool holdsClasses(const FieldSummary& field)
{
    constexpr std::int64_t fewClasses = 20;
    constexpr std::int64_t mostClasses = 4096;
    if (field.isText() || field.meaning == Meaning::Mask || (field.oneHot && field.sizes.back() > 1))
        return true;
    if (!field.whole || field.meaning == Meaning::Date || field.isImage())
        return false;
    // Many classes are numbered without gaps, and go by a name that says so.
    const std::int64_t count =
        field.distinct.empty() ? std::int64_t(field.most - field.least) + 1 : std::ssize(field.distinct);
    const std::string name = looseName(field.name);
    const bool saysSo = name.starts_with("label") || name.starts_with("class");
    return count <= fewClasses ||
           (saysSo && count <= mostClasses && field.least >= 0 && field.most < 2 * double(count));
}

} // namespace netloom
