#include "data/Fitting.h"

#include "base/Random.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Rows = std::vector<std::int64_t>;

struct Split {
    Rows training;
    Rows validation;
};

/// For each sample, a number that it shares with the others of its class. Empty unless each has one class.
std::vector<double> strata(const Source& source, std::span<const Feed> feeds, const Binding& binding)
{
    std::size_t feed = std::ranges::find_if(feeds, hasClasses) - feeds.begin();
    if (feed == feeds.size())
        feed = std::ranges::find(feeds, Feed::Kind::BinaryTarget, &Feed::kind) - feeds.begin();
    if (feed == feeds.size() || product(binding.feeds[feed].sizes) != 1 ||
        binding.preprocessing.feeds[feed].fields.empty())
        return {};
    const Tensor& labels = *source.valuesOf(binding.feeds[feed].content.name);
    const Rows starts = startsOf(source.summary.lengths);
    const std::int64_t width = product(binding.feeds[feed].content.sizes);
    std::vector<double> keys(source.summary.samples);
    for (std::int64_t sample = 0; sample < std::ssize(keys); ++sample) {
        const std::int64_t row = source.summary.isSequenceTable() ? starts[sample] : sample;
        for (std::int64_t at = 0; at < width; ++at)
            keys[sample] += labels.get(row * width + at) * double(at + 1);
    }
    return keys;
}

/// The rows of a table that a feed reads for these samples.
Rows rowsRead(const SourceSummary& table, const Rows& samples, bool stepwise)
{
    if (!table.isSequenceTable())
        return samples;
    const Rows starts = startsOf(table.lengths);
    Rows rows;
    for (const std::int64_t sample : samples)
        for (std::int32_t step = 0; step < (stepwise ? table.lengths[sample] : 1); ++step)
            rows.push_back(starts[sample] + step);
    return rows;
}

Split splitRows(std::int64_t samples, const std::vector<double>& classOf, const SplitOptions& options)
{
    Rows order = Draws(options.seed).under("validation split").permutation(samples);
    if (!classOf.empty())
        std::ranges::stable_sort(order, {}, [&](std::int64_t row) { return classOf[row]; });
    // Evenly spaced picks from the shuffled classes give each its share, to within one sample.
    const std::int64_t heldOut = heldOutCount(samples, options.fraction);
    std::vector<bool> isHeldOut(samples);
    for (std::int64_t pick = 0; pick < heldOut; ++pick)
        isHeldOut[order[(2 * pick + 1) * samples / (2 * heldOut)]] = true;
    Split split;
    for (std::int64_t row = 0; row < samples; ++row)
        (isHeldOut[row] ? split.validation : split.training).push_back(row);
    return split;
}

void fitScale(std::span<FieldCoding> columns, const Source& source, const Rows& rows)
{
    const auto meanOf = [&](const auto& term) {
        double sum = 0;
        for (const FieldCoding& column : columns) {
            const auto values = source.valuesOf(column.field)->values<double>();
            for (const std::int64_t row : rows)
                sum += term(values[row]);
        }
        return sum / double(rows.size() * columns.size());
    };
    // Measured from a value of the column, so that a constant one has no deviation at all, not a rounding error.
    const double origin = source.valuesOf(columns.front().field)->get(rows.front());
    const double mean = origin + meanOf([&](double value) { return value - origin; });
    const double deviation = std::sqrt(meanOf([&](double value) { return (value - mean) * (value - mean); }));
    for (FieldCoding& column : columns) {
        column.mean = mean;
        column.deviation = deviation > 0 ? deviation : 1;
    }
}

void fitCategories(FieldCoding& column, const Source& source, const Rows& rows)
{
    const std::vector<std::string>& names = source.summary.find(column.field)->names;
    const auto indices = source.valuesOf(column.field)->values<std::int32_t>();
    std::vector<bool> seen(names.size());
    for (const std::int64_t row : rows)
        seen[indices[row]] = true;
    for (std::size_t index = 0; index < names.size(); ++index)
        if (seen[index])
            column.categories.push_back(names[index]);
}

void fitColumns(FeedCoding& coding, const Source& source, const Rows& rows, bool standardise)
{
    if (coding.sharedScale && standardise) {
        fitScale(coding.fields, source, rows);
        return;
    }
    for (FieldCoding& column : coding.fields) {
        if (column.slots > 0)
            fitCategories(column, source, rows);
        else if (standardise)
            fitScale({&column, 1}, source, rows);
    }
}

} // namespace

std::int64_t heldOutCount(std::int64_t samples, double fraction)
{
    if (fraction <= 0 || samples < 2)
        return 0;
    return std::clamp<std::int64_t>(std::llround(double(samples) * fraction), 1, samples - 1);
}

TrainingData splitAndFit(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                         const SplitOptions& split)
{
    Binding binding = requireBinding(source.summary, feeds, options);
    const Split rows = splitRows(source.summary.samples, strata(source, feeds, binding), split);
    for (std::size_t index = 0; index < feeds.size(); ++index)
        if (source.summary.isTable && feeds[index].type() == DataType::Float32)
            fitColumns(binding.preprocessing.feeds[index], source,
                       rowsRead(source.summary, rows.training, binding.feeds[index].stepwise),
                       feeds[index].kind != Feed::Kind::BinaryTarget);

    const Dataset all(source, feeds, options, binding.preprocessing);
    return {.training = all.subset(rows.training),
            .validation = rows.validation.empty() ? std::nullopt : std::optional(all.subset(rows.validation)),
            .preprocessing = std::move(binding.preprocessing)};
}

} // namespace netloom
