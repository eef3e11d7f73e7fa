#include "data/Coding.h"

#include "data/Numbers.h"
#include "data/ValueChecks.h"

#include <unordered_map>

namespace netloom {
namespace {

constexpr int unknownName = -1;

/// For each value of the field, the place of its text among `names`.
std::vector<int> placesAmong(const std::vector<std::string>& names, const FieldSummary& field, const Tensor& values)
{
    std::unordered_map<std::string, int> places;
    for (std::size_t place = 0; place < names.size(); ++place)
        places.emplace(names[place], int(place));
    std::vector<int> result(values.elements());
    for (std::size_t index = 0; index < result.size(); ++index) {
        const double value = values.get(std::int64_t(index));
        const auto found = places.find(field.isText() ? field.names[std::size_t(value)] : numberText(value));
        result[index] = found == places.end() ? unknownName : found->second;
    }
    return result;
}

Tensor classNumbers(const FieldSummary& field, const Tensor& values, const FeedCoding& coding, const BoundFeed& bound)
{
    const std::int64_t rowWidth = std::max<std::int64_t>(bound.oneHotWidth(), 1);
    Tensor labels(DataType::Int32, {values.elements() / rowWidth});
    if (bound.asOneHot) {
        const std::int64_t stride = bound.classesFirst ? labels.elements() / values.sizes().front() : 1;
        for (std::int64_t index = 0; index < values.elements(); ++index)
            if (values.get(index) == 1)
                labels.set(index / (rowWidth * stride) * stride + index % stride, double(index / stride % rowWidth));
    } else if (field.isText() || coding.labelsAreNames) {
        std::ranges::copy(placesAmong(coding.classes, field, values), labels.values<std::int32_t>().begin());
    } else {
        return values.converted(DataType::Int32);
    }
    return labels;
}

Tensor sideBySide(const Source& source, const FeedCoding& coding, const Feed& feed, std::span<const Feed> feeds)
{
    const std::int64_t rows = source.valuesOf(coding.fields.front().field)->sizes().front();
    std::int64_t width = 0;
    for (const FieldCoding& part : coding.fields)
        width += part.slots > 0 ? part.slots : source.valuesOf(part.field)->elements() / rows;
    Tensor result(feed.type(), {rows, width});
    std::int64_t start = 0;
    for (const FieldCoding& part : coding.fields) {
        const FieldSummary& field = *source.summary.find(part.field);
        const Tensor& values = *source.valuesOf(part.field);
        if (part.slots > 0) {
            const std::vector<int> slots = placesAmong(part.categories, field, values);
            for (std::int64_t row = 0; row < rows; ++row)
                if (slots[row] != unknownName)
                    result.set(row * width + start + slots[row], 1);
            start += part.slots;
            continue;
        }
        const std::int64_t count = values.elements() / rows;
        const double unit = holdsPixels(field, feed, feeds) ? brightestPixel : part.deviation;
        for (std::int64_t row = 0; row < rows; ++row)
            for (std::int64_t at = 0; at < count; ++at)
                result.set(row * width + start + at, (values.get(row * count + at) - part.mean) / unit);
        start += count;
    }
    return result;
}

} // namespace

std::shared_ptr<const Tensor> codedValues(const Source& source, std::span<const Feed> feeds, const Binding& binding,
                                          std::size_t index)
{
    const Feed& feed = feeds[index];
    const BoundFeed& bound = binding.feeds[index];
    const FeedCoding& coding = binding.preprocessing.feeds[index];
    const FieldSummary& field = *source.summary.find(coding.fields.front().field);
    const bool joined = !bound.asLabels && (source.summary.isTable || coding.fields.size() > 1);

    std::shared_ptr<const Tensor> values =
        joined ? std::make_shared<const Tensor>(sideBySide(source, coding, feed, feeds)) : source.valuesOf(field.name);
    if (bound.stepwise && !source.summary.isTable)
        values = std::make_shared<const Tensor>(realSteps(*values, layoutOf(feed, bound), bound.lengths));
    if (bound.asLabels)
        values = std::make_shared<const Tensor>(classNumbers(field, *values, coding, bound));
    if (values->type() == feed.type() || (values->type() == DataType::UInt8 && holdsPixels(bound.content, feed, feeds)))
        return values;
    return std::make_shared<const Tensor>(values->converted(feed.type()));
}

} // namespace netloom
