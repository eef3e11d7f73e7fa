#include "data/Summaries.h"

#include "base/Json.h"
#include "data/Numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace netloom {
namespace {

constexpr std::size_t mostDistinct = 4096;
constexpr double largestWhole = 0x1p53;

/// A name that is not UTF-8 would come back changed from a run's files, and then match nothing.
bool canBeStored(const std::string& name)
{
    return std::ranges::none_of(name, [](char byte) { return (byte & 0x80) != 0; }) ||
           parseJson(toJson(name), "").text() == name;
}

/// By number if all are integers, else by code point, with the tag `O` first.
void sortNames(std::vector<std::string>& names, Tensor& indices)
{
    const bool integers = std::ranges::all_of(names, [](const std::string& name) {
        return parseNumber(name) && name.find_first_not_of("+-0123456789") == std::string::npos;
    });
    const auto rank = [&](int index) {
        const std::string& name = names[index];
        return std::pair(integers ? *parseNumber(name) : double(name != "O"), std::string_view(name));
    };
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, rank);

    std::vector<std::string> sorted;
    std::vector<int> placeOf(names.size());
    for (const int index : order) {
        placeOf[index] = int(sorted.size());
        sorted.push_back(std::move(names[index]));
    }
    names = std::move(sorted);
    for (std::int32_t& index : indices.values<std::int32_t>())
        index = placeOf[index];
}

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
void summariseNumbers(FieldSummary& field, std::span<const Scalar> values, const std::string& location,
                      std::span<const std::int32_t> lengths)
{
    field.whole = true;
    if constexpr (std::is_floating_point_v<Scalar>) {
        const auto bad = std::ranges::find_if(values, [](Scalar value) { return !std::isfinite(value); });
        if (bad != values.end()) {
            field.flaw = NL_TR("Data", "{file}: the array {field} holds {value} in sample {sample}, counting from 0.")
                             .with("file", location)
                             .with("field", field.name)
                             .with("value", std::isnan(*bad) ? "NaN" : numberText(*bad))
                             .with("sample", sampleOf((bad - values.begin()) / product(field.sizes), lengths));
            return;
        }
        field.whole = std::ranges::all_of(
            values, [](Scalar value) { return std::abs(value) <= largestWhole && value == std::trunc(value); });
    }
    Scalar least = values.front();
    Scalar most = least;
    for (const Scalar value : values) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    field.least = double(least);
    field.most = double(most);
    if (const Sizes& sizes = field.sizes; field.whole && least == 0 && most == 1 && !sizes.empty()) {
        field.oneHot = areOneHot(values, sizes.back(), 1);
        field.oneHotFirst = sizes.size() > 1 && areOneHot(values, sizes.front(), product(sizes) / sizes.front());
    }
    if (!field.whole || product(field.sizes) != 1)
        return;
    std::set<std::int64_t> distinct;
    for (const Scalar value : values)
        if (distinct.insert(std::int64_t(value)).second && distinct.size() > mostDistinct)
            return;
    field.distinct.assign(distinct.begin(), distinct.end());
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

void summarise(FieldSummary& field, Tensor& rows, const std::string& location, std::span<const std::int32_t> lengths)
{
    const Sizes& sizes = rows.sizes();
    field.sizes.assign(sizes.begin() + (sizes.empty() ? 0 : 1), sizes.end());
    if (field.flaw.empty() && rows.elements() == 0)
        field.flaw =
            NL_TR("Data", "{file}: the array {field} is empty.").with("file", location).with("field", field.name);
    if (!canBeStored(field.name) || !std::ranges::all_of(field.names, canBeStored))
        field.flaw = NL_TR("Data", "{file}: {field} holds text that is not UTF-8. Save the file as UTF-8.")
                         .with("file", location)
                         .with("field", field.name);
    if (field.isText())
        sortNames(field.names, rows);
    else if (field.flaw.empty())
        withScalar(rows.type(), [&]<class Scalar>(Scalar) {
            summariseNumbers<Scalar>(field, rows.values<Scalar>(), location, lengths);
        });
}

FieldSummary summariseSteps(const FieldSummary& field, const Tensor& padded, const StepLayout& layout,
                            std::span<const std::int32_t> lengths, const std::string& location)
{
    Tensor steps = realSteps(padded, layout, lengths);
    FieldSummary summary{.name = field.name, .kind = field.kind, .names = field.names, .whole = true, .layout = layout};
    // A one-hot row lies along the first or last axis, unless that is T.
    const std::int64_t first = layout.outer > 1 ? field.sizes.front() : 1;
    const std::int64_t last = layout.inner > 1 ? field.sizes.back() : 1;
    steps.resize({steps.sizes().front(), first, layout.width() / (first * last), last});
    if (steps.elements() > 0) {
        if (field.isText())
            dropUnusedNames(summary.names, steps);
        summarise(summary, steps, location, lengths);
    }
    summary.sizes = field.sizes;
    return summary;
}

} // namespace netloom
