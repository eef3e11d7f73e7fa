#include "data/Source.h"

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

template <class Scalar>
bool areOneHot(std::span<const Scalar> values, std::size_t width)
{
    for (std::size_t start = 0; start < values.size(); start += width)
        if (std::ranges::count(values.subspan(start, width), Scalar(1)) != 1)
            return false;
    return true;
}

template <class Scalar>
void summarise(FieldSummary& field, std::span<const Scalar> values, const std::string& location)
{
    field.whole = true;
    if constexpr (std::is_floating_point_v<Scalar>) {
        const auto bad = std::ranges::find_if(values, [](Scalar value) { return !std::isfinite(value); });
        if (bad != values.end()) {
            field.flaw = NL_TR("Data", "{file}: the array {field} holds {value} in sample {sample}, counting from 0.")
                             .with("file", location)
                             .with("field", field.name)
                             .with("value", std::isnan(*bad) ? "NaN" : numberText(*bad))
                             .with("sample", (bad - values.begin()) / product(field.sizes));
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
    field.oneHot =
        field.whole && least == 0 && most == 1 && !field.sizes.empty() && areOneHot(values, field.sizes.back());
    if (!field.whole || product(field.sizes) != 1)
        return;
    std::set<std::int64_t> distinct;
    for (const Scalar value : values)
        if (distinct.insert(std::int64_t(value)).second && distinct.size() > mostDistinct)
            return;
    field.distinct.assign(distinct.begin(), distinct.end());
}

} // namespace

const FieldSummary* SourceSummary::find(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &FieldSummary::name);
    return found == fields.end() ? nullptr : &*found;
}

void Source::add(FieldSummary field, Tensor samples)
{
    const Sizes& sizes = samples.sizes();
    field.sizes.assign(sizes.begin() + (sizes.empty() ? 0 : 1), sizes.end());
    if (field.flaw.empty() && samples.elements() == 0)
        field.flaw = NL_TR("Data", "{file}: the array {field} is empty.")
                         .with("file", summary.location)
                         .with("field", field.name);
    if (!canBeStored(field.name) || !std::ranges::all_of(field.names, canBeStored))
        field.flaw = NL_TR("Data", "{file}: {field} holds text that is not UTF-8. Save the file as UTF-8.")
                         .with("file", summary.location)
                         .with("field", field.name);
    if (field.isText())
        sortNames(field.names, samples);
    else if (field.flaw.empty())
        withScalar(samples.type(),
                   [&]<class Scalar>(Scalar) { summarise<Scalar>(field, samples.values<Scalar>(), summary.location); });
    summary.fields.push_back(std::move(field));
    values.push_back(std::make_shared<const Tensor>(std::move(samples)));
}

const std::shared_ptr<const Tensor>& Source::valuesOf(std::string_view field) const
{
    return values.at(summary.find(field) - summary.fields.data());
}

LoadingStopped::LoadingStopped() : Error(NL_TR("Data", "Stopped while the data was being read.")) {}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw LoadingStopped();
}

} // namespace netloom
