#include "data/Fitting.h"

#include "data/Coding.h"
#include "data/text/Words.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Rows = std::vector<std::int64_t>;

template <class Visit>
void forEachNumber(std::span<const FieldCoding> columns, const Source& source, const Rows& rows, const Visit& visit)
{
    for (const FieldCoding& column : columns) {
        const auto values = source.valuesOf(column.field)->values<double>();
        for (const std::int64_t row : rows)
            if (!std::isnan(values[row]))
                visit(values[row]);
    }
}

void fitScale(std::span<FieldCoding> columns, const Source& source, const Rows& rows)
{
    // Measured from a value of the column, so that a constant one has no deviation at all, not a rounding error.
    double origin = 0;
    double count = 0;
    double sum = 0;
    forEachNumber(columns, source, rows, [&](double value) {
        origin = count == 0 ? value : origin;
        sum += value - origin;
        ++count;
    });
    const double mean = origin + sum / std::max(count, 1.0);
    double squares = 0;
    forEachNumber(columns, source, rows, [&](double value) { squares += (value - mean) * (value - mean); });
    for (FieldCoding& column : columns) {
        column.mean = mean;
        column.deviation = squares > 0 ? std::sqrt(squares / count) : 1;
    }
}

void fitMedian(FieldCoding& column, const Source& source, const Rows& rows)
{
    std::vector<double> values;
    forEachNumber({&column, 1}, source, rows, [&](double value) { values.push_back(value); });
    std::ranges::sort(values);
    if (!values.empty())
        column.fill = (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// How often the rows have each of the column's texts.
Rows usesOfNames(const FieldCoding& column, const Source& source, const Rows& rows)
{
    const auto indices = source.valuesOf(column.field)->values<std::int32_t>();
    Rows uses(source.summary.find(column.field)->names.size());
    for (const std::int64_t row : rows)
        if (indices[row] != missingText)
            ++uses[indices[row]];
    return uses;
}

void fitCategories(FieldCoding& column, const Source& source, const Rows& rows)
{
    const std::vector<std::string>& names = source.summary.find(column.field)->names;
    const Rows uses = usesOfNames(column, source, rows);
    for (std::size_t index = 0; index < names.size(); ++index)
        if (uses[index] > 0)
            column.categories.push_back(names[index]);
}

void fitWords(FieldCoding& column, const Source& source, const Rows& rows, const Feed& feed, const BoundFeed& bound,
              const DataOptions& options)
{
    const std::vector<std::string>& names = source.summary.find(column.field)->names;
    const Rows uses = usesOfNames(column, source, rows);
    std::unordered_map<std::string, std::int64_t> counts;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (uses[index] == 0)
            continue;
        std::vector<std::string> words = bound.splitsWords ? wordsOf(names[index]) : std::vector{names[index]};
        if (options.mostWords > 0 && std::ssize(words) > options.mostWords)
            words.resize(options.mostWords);
        for (const std::string& word : words)
            counts[word] += uses[index];
    }
    column.words =
        Vocabulary::choose(counts, options.leastWordCount, feed.vocabulary > 0 ? feed.vocabulary : INT32_MAX);
}

void fitColumns(FeedCoding& coding, const Source& source, const Rows& rows, const Feed& feed,
                const DataOptions& options)
{
    const auto holdsFlags = [&](const FieldCoding& column) {
        const FieldSummary& field = *source.summary.find(column.field);
        return field.whole && field.least >= 0 && field.most <= 1;
    };
    const bool standardises =
        feed.kind != Feed::Kind::BinaryTarget && !(feed.keepsFlags && std::ranges::all_of(coding.fields, holdsFlags));
    if (coding.sharedScale && standardises)
        fitScale(coding.fields, source, rows);
    for (FieldCoding& column : coding.fields) {
        if (column.slots > 0)
            fitCategories(column, source, rows);
        else if (standardises && !coding.sharedScale)
            fitScale({&column, 1}, source, rows);
        if (column.slots == 0 && standardises && options.imputation == Imputation::Median)
            fitMedian(column, source, rows);
    }
}

std::pair<Preprocessing, Split> fit(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                                    const SplitOptions& splitOptions)
{
    Binding binding = requireBinding(source.summary, feeds, options);
    const Rows samples = completeSamples(source, binding);
    Split split = splitSamples(source, feeds, binding, samples, splitOptions);
    Rows training(split.training.size());
    std::ranges::transform(split.training, training.begin(), [&](std::int64_t place) { return samples[place]; });
    for (std::size_t index = 0; index < feeds.size() && source.summary.isTable; ++index) {
        FeedCoding& coding = binding.preprocessing.feeds[index];
        if (coding.fields.empty() || coding.fromImages || binding.feeds[index].pieces)
            continue;
        const Rows rows = SampleRows(source.summary, binding.feeds[index]).of(training);
        if (coding.fields.front().asWords)
            fitWords(coding.fields.front(), source, rows, feeds[index], binding.feeds[index], options);
        else if (feeds[index].type() == DataType::Float32)
            fitColumns(coding, source, rows, feeds[index], options);
    }
    return {std::move(binding.preprocessing), std::move(split)};
}

} // namespace

TrainingData splitAndFit(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                         const SplitOptions& split, const std::stop_token& stop)
{
    auto [preprocessing, parts] = fit(source, feeds, options, split);
    const Dataset all(source, feeds, options, preprocessing, stop);
    return {.training = all.subset(parts.training),
            .validation = parts.validation.empty() ? std::nullopt : std::optional(all.subset(parts.validation)),
            .preprocessing = std::move(preprocessing)};
}

Preprocessing fitPreprocessing(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                               const SplitOptions& split)
{
    return fit(source, feeds, options, split).first;
}

} // namespace netloom
