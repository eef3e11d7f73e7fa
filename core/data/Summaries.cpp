#include "data/Summaries.h"

#include "data/Numbers.h"
#include "data/text/Unicode.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

constexpr std::size_t mostDistinct = 4096;
constexpr double largestWhole = 0x1p53;

/// Whether zeros and ones have a single 1 along an axis of `size`, whose neighbours lie `stride` apart.
template <class Scalar>
bool areOneHot(std::span<const Scalar> values, std::size_t size, std::size_t stride)
{
    for (std::size_t line = 0; line < values.size() / size; ++line) {
        const std::size_t start = line / stride * stride * size + line % stride;
        std::size_t ones = 0;
        for (std::size_t at = 0; at < size; ++at)
            ones += values[start + at * stride] == 1 ? 1 : 0;
        if (ones != 1)
            return false;
    }
    return true;
}

std::int64_t sampleOf(std::int64_t row, std::span<const std::int32_t> lengths)
{
    const std::vector<std::int64_t> starts = startsOf(lengths);
    return lengths.empty() ? row : std::ranges::upper_bound(starts, row) - starts.begin() - 1;
}

template <class Scalar>
void countDistinct(FieldSummary& field, std::span<const Scalar> values)
{
    std::map<std::int64_t, std::int64_t> counts;
    if (field.most - field.least < double(mostDistinct)) {
        std::vector<std::int64_t> table(std::size_t(field.most - field.least) + 1);
        for (const Scalar value : values)
            if (!std::isnan(value))
                ++table[std::size_t(double(value) - field.least)];
        for (std::size_t at = 0; at < table.size(); ++at)
            if (table[at] > 0)
                counts.emplace_hint(counts.end(), std::int64_t(field.least) + std::int64_t(at), table[at]);
    } else {
        for (const Scalar value : values)
            if (!std::isnan(value) && ++counts[std::int64_t(value)] == 1 && counts.size() > mostDistinct)
                return;
    }
    for (const auto& [value, count] : counts) {
        field.distinct.push_back(value);
        field.counts.push_back(count);
    }
}

/// Of the finite values. Gives how many others there are.
template <class Scalar>
std::int64_t measure(FieldSummary& field, std::span<const Scalar> values)
{
    Scalar least = std::numeric_limits<Scalar>::max();
    Scalar most = std::numeric_limits<Scalar>::lowest();
    std::conditional_t<std::is_floating_point_v<Scalar>, double, std::int64_t> sum = 0;
    std::int64_t others = 0;
    bool whole = true;
    for (const Scalar value : values) {
        if constexpr (std::is_floating_point_v<Scalar>) {
            if (!std::isfinite(value)) {
                ++others;
                field.missing += std::isnan(value) ? 1 : 0;
                continue;
            }
            whole = whole && std::abs(value) <= largestWhole && value == Scalar(std::int64_t(value));
        }
        least = std::min(least, value);
        most = std::max(most, value);
        sum += value;
    }
    field.whole = whole;
    if (others < std::ssize(values)) {
        field.least = double(least);
        field.most = double(most);
        field.mean = double(sum) / double(std::ssize(values) - others);
    }
    return others;
}

template <class Scalar>
void summariseNumbers(FieldSummary& field, std::span<const Scalar> values, const RowOrigin& origin)
{
    if (measure(field, values) > 0 && !origin.allowsMissing) {
        const auto bad = std::ranges::find_if(values, [](Scalar value) { return !std::isfinite(value); });
        const std::int64_t sample = sampleOf((bad - values.begin()) / product(field.sizes), origin.lengths);
        field.flaw = NL_TR("Data", "{file}: the array {field} holds {value} in sample {sample}, counting from 0.")
                         .with("file", origin.location)
                         .with("field", field.name)
                         .with("value", std::isnan(*bad) ? "NaN" : numberText(double(*bad)))
                         .with("sample", origin.firstSample + sample);
        return;
    }
    if (const Sizes& sizes = field.sizes; field.whole && field.least == 0 && field.most == 1 && !sizes.empty()) {
        field.oneHot = areOneHot(values, sizes.back(), 1);
        field.oneHotFirst = sizes.size() > 1 && areOneHot(values, sizes.front(), product(sizes) / sizes.front());
    }
    if (field.whole && product(field.sizes) == 1)
        countDistinct(field, values);
}

void summariseTexts(FieldSummary& field, Tensor& indices)
{
    const std::vector<std::int32_t> placeOf = sortNames(field.names);
    field.counts.assign(field.names.size(), 0);
    for (std::int32_t& index : indices.values<std::int32_t>()) {
        if (index != missingText)
            index = placeOf[index];
        ++(index == missingText ? field.missing : field.counts[index]);
    }
}

/// Keeps only the names that `indices` use.
void dropUnusedNames(std::vector<std::string>& names, Tensor& indices)
{
    std::vector<std::string> used;
    std::vector<int> placeOf(names.size(), -1);
    for (std::int32_t& index : indices.values<std::int32_t>()) {
        if (placeOf[index] < 0) {
            placeOf[index] = int(used.size());
            used.push_back(std::move(names[index]));
        }
        index = placeOf[index];
    }
    names = std::move(used);
}

} // namespace

void summarise(FieldSummary& field, Tensor& rows, const RowOrigin& origin)
{
    const Sizes& sizes = rows.sizes();
    field.sizes.assign(sizes.begin() + (sizes.empty() ? 0 : 1), sizes.end());
    const auto located = [&](const Message& message) {
        return message.with("file", origin.location).with("field", field.name);
    };
    if (field.flaw.empty() && rows.elements() == 0)
        field.flaw = located(NL_TR("Data", "{file}: the array {field} is empty."));
    // Such a name would come back changed from a run's files, and then match nothing.
    if (!isUtf8(field.name) || !std::ranges::all_of(field.names, isUtf8))
        field.flaw = located(NL_TR("Data", "{file}: {field} holds text that is not UTF-8. Save the file as UTF-8."));
    if (field.isText())
        summariseTexts(field, rows);
    else if (field.flaw.empty())
        withScalar(rows.type(),
                   [&]<class Scalar>(Scalar) { summariseNumbers<Scalar>(field, rows.values<Scalar>(), origin); });
}

FieldSummary summariseSteps(const FieldSummary& field, const Tensor& padded, const StepLayout& layout,
                            const RowOrigin& origin)
{
    Tensor steps = realSteps(padded, layout, origin.lengths);
    FieldSummary summary{.name = field.name, .kind = field.kind, .names = field.names, .whole = true, .layout = layout};
    // A one-hot row lies along the first or last axis, unless that is T.
    const std::int64_t first = layout.outer > 1 ? field.sizes.front() : 1;
    const std::int64_t last = layout.inner > 1 ? field.sizes.back() : 1;
    steps.resize({steps.sizes().front(), first, layout.width() / (first * last), last});
    if (steps.elements() > 0) {
        if (field.isText())
            dropUnusedNames(summary.names, steps);
        summarise(summary, steps, origin);
    }
    summary.sizes = field.sizes;
    return summary;
}

void extendSummary(FieldSummary& field, const FieldSummary& next, double share)
{
    field.least = std::min(field.least, next.least);
    field.most = std::max(field.most, next.most);
    field.mean += (next.mean - field.mean) * share;
    field.whole &= next.whole;
    field.oneHot &= next.oneHot;
    field.oneHotFirst &= next.oneHotFirst;
    field.missing += next.missing;
    field.distinct.clear();
    field.counts.clear();
    if (field.flaw.empty())
        field.flaw = next.flaw;
}

std::vector<std::int32_t> sortNames(std::vector<std::string>& names)
{
    const bool integers = std::ranges::all_of(names, [](const std::string& name) {
        return parseNumber(name) && name.find_first_not_of("+-0123456789") == std::string::npos;
    });
    // The rank holds the first bytes too, so that a million ids are sorted without a look at most of them.
    const auto rankOf = [&](const std::string& name) {
        constexpr std::size_t exactBytes = 6;
        double rank = 0;
        for (std::size_t at = 0; at < exactBytes; ++at)
            rank = 256 * rank + (at < name.size() ? static_cast<unsigned char>(name[at]) : 0);
        return integers ? *parseNumber(name) : name == "O" ? -1 : rank;
    };
    std::vector<std::pair<double, std::int32_t>> order;
    order.reserve(names.size());
    for (const std::string& name : names)
        order.emplace_back(rankOf(name), std::int32_t(order.size()));
    // Ids often come in runs that are in order already, which merging gains from.
    std::ranges::stable_sort(order, [&](const auto& one, const auto& other) {
        return one.first != other.first ? one.first < other.first : names[one.second] < names[other.second];
    });

    std::vector<std::string> sorted;
    sorted.reserve(names.size());
    std::vector<std::int32_t> placeOf(names.size());
    for (const auto& [rank, index] : order) {
        if (sorted.empty() || sorted.back() != names[index])
            sorted.push_back(std::move(names[index]));
        placeOf[index] = std::int32_t(sorted.size() - 1);
    }
    names = std::move(sorted);
    return placeOf;
}

} // namespace netloom
