#include "data/tables/Windows.h"

#include "data/tables/SequenceTable.h"

#include <numeric>

namespace netloom {
namespace {

const FieldSummary* timeOf(const SourceSummary& table)
{
    if (const FieldSummary* named = table.findLike(timeColumn); named && named->kind == FieldSummary::Kind::Numbers)
        return named;
    const auto date = std::ranges::find(table.fields, FieldSummary::Meaning::Date, &FieldSummary::meaning);
    return date == table.fields.end() ? nullptr : &*date;
}

/// Far longer than the usual step, and than a weekend among days.
bool hasGap(std::span<const double> times, std::span<const std::int64_t> order)
{
    constexpr double longest = 5;
    std::vector<double> steps;
    for (std::size_t place = 1; place < order.size(); ++place)
        steps.push_back(times[order[place]] - times[order[place - 1]]);
    std::ranges::sort(steps);
    return !steps.empty() && steps.back() > longest * steps[steps.size() / 2];
}

/// A file with the newest row first would otherwise forecast the past.
void orderByTime(Source& table)
{
    SourceSummary& summary = table.summary;
    const FieldSummary* time = timeOf(summary);
    if (!time)
        return;
    summary.keys = {time->name};
    const auto remark = [&](const Message& text, bool isNotable) {
        summary.remarks.push_back(
            {.text = text.with("column", time->name), .isNotable = isNotable, .field = time->name});
    };
    const auto times = table.valuesOf(time->name)->values<double>();
    if (!time->flaw.empty() || time->missing > 0) {
        remark(NL_TR("Data", "The rows keep the file's order, as {column} cannot order them. {cause}")
                   .with("cause", time->flaw.empty() ? time->firstMissing : time->flaw),
               true);
        return;
    }
    std::vector<std::int64_t> order(times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::int64_t row) { return times[row]; });
    const bool wasOrdered = std::ranges::is_sorted(order);
    // A time that repeats, such as the hour of the day, does not tell the order.
    if (std::ranges::adjacent_find(order, {}, [&](std::int64_t row) { return times[row]; }) != order.end()) {
        remark(NL_TR("Data", "The values of {column} repeat, so the rows keep the file's order. If they are several "
                             "series, name their columns sequence and time."),
               true);
        return;
    }
    if (hasGap(times, order))
        remark(NL_TR("Data", "There are gaps in {column}, which windows run across."), true);
    summary.orderColumn = time->name;
    remark(wasOrdered ? NL_TR("Data", "{column} gives the order of the rows, and is no feature.")
                      : NL_TR("Data", "The rows are put in the order of {column}, which is no feature."),
           !wasOrdered);
    if (!wasOrdered)
        reorderRows(table, order);
}

} // namespace

void cutWindows(Source& table, const ReadOptions& options)
{
    SourceSummary& summary = table.summary;
    if (!summary.isTable)
        throw Error(NL_TR("Data", "The setting window cuts the rows of a table, but {file} is no table.")
                        .with("file", summary.location));
    if (!summary.isSequenceTable())
        orderByTime(table);
    const SampleLengths series =
        summary.isSequenceTable() ? summary.lengths : SampleLengths{std::int32_t(summary.samples)};
    const std::vector<std::int64_t> starts = startsOf(series);
    SlidingWindows windows{.size = options.window, .horizon = options.horizon};
    const std::int64_t span = windows.size + windows.horizon;
    for (std::size_t index = 0; index < series.size(); ++index)
        for (std::int64_t start = starts[index]; start + span <= starts[index + 1]; start += options.stride)
            windows.starts.push_back(start);
    if (windows.starts.empty() && options.forecastsLastWindow && series.size() == 1 && series.front() >= windows.size)
        windows.starts = {series.front() - windows.size};
    if (windows.starts.empty())
        throw Error(NL_TR_N("Data", "{file} has %n row(s) in a series, but a window of {window} with a horizon of "
                                    "{horizon} needs {count}.")
                        .counted(std::ranges::max(series))
                        .with("file", summary.location)
                        .with("window", windows.size)
                        .with("horizon", windows.horizon)
                        .with("count", span));
    if (const auto tooShort = std::ranges::count_if(series, [&](std::int32_t rows) { return rows < span; });
        tooShort > 0 && series.size() > 1)
        summary.remarks.push_back(
            {.text = NL_TR_N("Data", "%n sequence(s) (is|are) too short for a window, and left out.").counted(tooShort),
             .option = "window",
             .isNotable = true});
    summary.samples = std::ssize(windows.starts);
    summary.remarks.push_back({.text = NL_TR_N("Data", "{rows} rows give %n window(s) of {window}.")
                                           .counted(summary.samples)
                                           .with("rows", starts.back())
                                           .with("window", windows.size),
                               .option = "window"});
    summary.windows = std::move(windows);
    summary.lengths.clear();
    summary.sequences.clear();
}

} // namespace netloom
