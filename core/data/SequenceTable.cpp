#include "data/SequenceTable.h"

#include "data/Numbers.h"

#include <numeric>

namespace netloom {
namespace {

using Rows = std::vector<std::int64_t>;

/// Whether texts such as `2024-03-01 08:00` sort by time when they are sorted by code point.
bool areTimestamps(const std::vector<std::string>& texts)
{
    const auto patternOf = [](std::string text) {
        std::ranges::replace_if(text, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
        return text;
    };
    const std::string pattern = patternOf(texts.front());
    constexpr std::string_view date = "0000-00-00";
    return pattern.starts_with(date) && pattern.find_first_not_of("0:.TZ ", date.size()) == std::string::npos &&
           std::ranges::all_of(texts, [&](const std::string& text) { return patternOf(text) == pattern; });
}

void checkKeys(const SourceSummary& table)
{
    const FieldSummary& time = *table.find(timeColumn);
    for (const Message& fault : {table.find(sequenceColumn)->flaw, time.flaw, time.doubt})
        if (!fault.empty())
            throw Error(fault);
    if (time.isText() && !areTimestamps(time.names))
        throw Error(NL_TR("Data", "{file}: the column time holds text such as \"{text}\", which cannot be put in "
                                  "order. Give numbers, or dates that are all written like 2024-03-01 08:00.")
                        .with("file", table.location)
                        .with("text", time.names.front()));
}

/// For each id, a number to sort its sequence by.
Rows sequenceRanks(std::span<const std::int32_t> ids, const std::vector<std::string>& names)
{
    Rows ranks(names.size());
    std::int64_t runs = 0;
    for (std::size_t row = 0; row < ids.size(); ++row)
        if (row == 0 || ids[row] != ids[row - 1])
            ranks[ids[row]] = runs++;
    // The shorter id first, so that s2 comes before s10.
    if (runs != std::ssize(names))
        for (std::int64_t id = 0; id < std::ssize(names); ++id)
            ranks[id] = std::ssize(names[id]) * std::ssize(names) + id;
    return ranks;
}

Tensor reordered(const Tensor& column, const Rows& order)
{
    Tensor result(column.type(), column.sizes());
    withScalar(column.type(), [&]<class Scalar>(Scalar) {
        std::ranges::transform(order, result.values<Scalar>().begin(),
                               [values = column.values<Scalar>()](std::int64_t row) { return values[row]; });
    });
    return result;
}

/// The first row that shares its sequence with the row before, and whose value is equal to that row's, or is not.
std::optional<std::int64_t> firstNeighbour(const Tensor& column, std::span<const std::int32_t> ids, bool equal)
{
    for (std::int64_t row = 1; row < std::ssize(ids); ++row)
        if (ids[row] == ids[row - 1] && (column.get(row) == column.get(row - 1)) == equal)
            return row;
    return std::nullopt;
}

} // namespace

bool namesSequences(const std::vector<std::string>& header)
{
    return std::ranges::count(header, sequenceColumn) > 0 && std::ranges::count(header, timeColumn) > 0;
}

void groupSequences(Source& table, std::span<const std::int64_t> rowNumbers)
{
    SourceSummary& summary = table.summary;
    checkKeys(summary);
    auto ids = table.valuesOf(sequenceColumn)->values<std::int32_t>();
    const Rows ranks = sequenceRanks(ids, summary.find(sequenceColumn)->names);
    Rows order(ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&, &times = *table.valuesOf(timeColumn)](std::int64_t row) {
        return std::pair(ranks[ids[row]], times.get(row));
    });
    for (std::shared_ptr<const Tensor>& column : table.values)
        column = std::make_shared<const Tensor>(reordered(*column, order));
    ids = table.valuesOf(sequenceColumn)->values<std::int32_t>();

    const auto located = [&](const Message& message, std::string_view column, std::int64_t row) {
        return message.with("file", summary.location)
            .with("before", std::to_string(rowNumbers[order[row - 1]]))
            .with("row", std::to_string(rowNumbers[order[row]]))
            .with("sequence", cellText(table, sequenceColumn, row))
            .with("column", column)
            .with("first", cellText(table, column, row - 1))
            .with("second", cellText(table, column, row));
    };
    if (const auto row = firstNeighbour(*table.valuesOf(timeColumn), ids, true))
        throw Error(located(NL_TR("Data", "{file}, rows {before} and {row}: sequence {sequence} has the time {first} "
                                          "twice."),
                            timeColumn, *row));
    for (FieldSummary& field : summary.fields)
        if (const auto row = firstNeighbour(*table.valuesOf(field.name), ids, false))
            field.change = located(NL_TR("Data", "{file}, rows {before} and {row}: {column} changes from {first} to "
                                                 "{second} within sequence {sequence}."),
                                   field.name, *row);

    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (row == 0 || ids[row] != ids[row - 1]) {
            summary.sequences.push_back(cellText(table, sequenceColumn, std::int64_t(row)));
            summary.lengths.push_back(0);
        }
        ++summary.lengths.back();
    }
    summary.samples = std::ssize(summary.lengths);
}

std::string cellText(const Source& table, std::string_view column, std::int64_t row)
{
    const FieldSummary& field = *table.summary.find(column);
    const double value = table.valuesOf(column)->get(row);
    return field.isText() ? field.names[std::size_t(value)] : numberText(value);
}

} // namespace netloom
