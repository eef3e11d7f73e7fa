#include "data/tables/SequenceTable.h"

#include "data/Numbers.h"
#include "data/images/ImageSet.h"
#include "data/tables/Cells.h"
#include "data/text/Words.h"

#include <cmath>
#include <numeric>

namespace netloom {
namespace {

using Rows = std::vector<std::int64_t>;

void checkKeys(const SourceSummary& table)
{
    const FieldSummary& time = *table.find(timeColumn);
    const FieldSummary& ids = *table.find(sequenceColumn);
    for (const Message& fault : {ids.flaw, ids.firstMissing, time.flaw, time.firstMissing, time.doubt})
        if (!fault.empty())
            throw Error(fault);
    if (time.kind != FieldSummary::Kind::Numbers)
        throw Error(NL_TR("Data", "{file}: the column time holds text such as \"{text}\", which cannot be put in "
                                  "order. Give numbers, or dates such as 2024-03-01 08:00.")
                        .with("file", table.location)
                        .with("text", time.isText() ? time.names.front() : time.images->names.front()));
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

Tensor reordered(const Tensor& column, std::span<const std::int64_t> order)
{
    Tensor result(column.type(), column.sizes());
    withScalar(column.type(), [&]<class Scalar>(Scalar) {
        std::ranges::transform(order, result.values<Scalar>().begin(),
                               [values = column.values<Scalar>()](std::int64_t row) { return values[row]; });
    });
    return result;
}

/// Tells of the first row whose value is equal to that of the row before it in its sequence, or is not.
Message firstNeighbours(const Source& table, const std::string& column, bool equal,
                        std::span<const std::int64_t> rowNumbers, const Message& message)
{
    const Tensor& values = *table.valuesOf(column);
    const SampleLengths& lengths = table.summary.lengths;
    for (std::int64_t sample = 0, start = 0; sample < std::ssize(lengths); start += lengths[sample++]) {
        for (std::int64_t row = start + 1; row < start + lengths[sample]; ++row) {
            const double before = values.get(row - 1);
            const double now = values.get(row);
            if ((before == now || (std::isnan(before) && std::isnan(now))) == equal)
                return message.with("file", table.summary.location)
                    .with("before", std::to_string(rowNumbers[row - 1]))
                    .with("row", std::to_string(rowNumbers[row]))
                    .with("sequence", table.summary.sequences[sample])
                    .with("column", column)
                    .with("first", cellText(table, column, row - 1))
                    .with("second", cellText(table, column, row));
        }
    }
    return {};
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
    std::ranges::stable_sort(order, {}, [&, times = table.valuesOf(timeColumn)->values<double>()](std::int64_t row) {
        return std::pair(ranks[ids[row]], times[row]);
    });
    reorderRows(table, order);
    ids = table.valuesOf(sequenceColumn)->values<std::int32_t>();
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (row == 0 || ids[row] != ids[row - 1]) {
            summary.sequences.push_back(cellText(table, sequenceColumn, std::int64_t(row)));
            summary.lengths.push_back(0);
        }
        ++summary.lengths.back();
    }
    summary.samples = std::ssize(summary.lengths);
    summary.orderColumn = timeColumn;
    summary.keys = {std::string(sequenceColumn), summary.orderColumn};
    summary.remarks.push_back(
        {.text = NL_TR("Data", "The columns sequence and time make each row a step of a sequence."),
         .option = "ignore"});

    for (std::int64_t& row : order)
        row = rowNumbers[row];
    if (Message twice = firstNeighbours(table, summary.orderColumn, true, order,
                                        NL_TR("Data", "{file}, rows {before} and {row}: sequence {sequence} has the "
                                                      "time {first} twice."));
        !twice.empty())
        throw Error(std::move(twice));
    noteChanges(table, order);
}

void noteChanges(Source& table, std::span<const std::int64_t> rowNumbers)
{
    for (FieldSummary& field : table.summary.fields)
        field.change =
            firstNeighbours(table, field.name, false, rowNumbers,
                            NL_TR("Data", "{file}, rows {before} and {row}: {column} changes from {first} to "
                                          "{second} within sequence {sequence}."));
}

void reorderRows(Source& table, std::span<const std::int64_t> order)
{
    for (std::size_t index = 0; index < table.values.size(); ++index) {
        table.values[index] = std::make_shared<const Tensor>(reordered(*table.values[index], order));
        if (auto& lengths = table.summary.fields[index].textLengths)
            lengths = std::make_shared<const TextLengths>(table.values[index]);
    }
}

std::string cellText(const Source& table, std::string_view column, std::int64_t row)
{
    const FieldSummary& field = *table.summary.find(column);
    const double value = table.valuesOf(column)->get(row);
    if (field.isText() || field.isImage())
        return value < 0 ? "" : (field.isText() ? field.names : field.images->names)[std::size_t(value)];
    if (std::isnan(value))
        return {};
    if (field.meaning != FieldSummary::Meaning::Date)
        return numberText(value);
    const auto written = table.writtenTimes.find(value);
    return column == timeColumn && written != table.writtenTimes.end() ? written->second : dateText(value);
}

} // namespace netloom
