#include "data/Dataset.h"

#include "data/Numbers.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <unordered_map>

namespace netloom {
namespace {

constexpr float brightest = 255;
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

Tensor classNumbers(const Source& source, const FeedCoding& coding, std::int64_t width)
{
    const FieldSummary& field = *source.summary.find(coding.fields.front().field);
    const Tensor& values = *source.valuesOf(field.name);
    Tensor labels(DataType::Int32, {source.summary.samples, width});
    if (const std::int64_t rowWidth = values.elements() / labels.elements(); rowWidth > 1) {
        for (std::int64_t index = 0; index < values.elements(); ++index)
            if (values.get(index) == 1)
                labels.set(index / rowWidth, double(index % rowWidth));
    } else if (field.isText() || coding.labelsAreNames) {
        std::ranges::copy(placesAmong(coding.classes, field, values), labels.values<std::int32_t>().begin());
    } else {
        return values.converted(DataType::Int32);
    }
    return labels;
}

/// Bytes are an image's if an Input takes them in bulk, or if a target has height and width or an Input's size.
bool holdsPixels(const FieldSummary& field, const Feed& feed, std::span<const Feed> feeds)
{
    const bool likeInput = std::ranges::any_of(feeds, [&](const Feed& one) {
        return one.kind == Feed::Kind::Values && one.shape.elements() == feed.shape.elements();
    });
    return field.kind == FieldSummary::Kind::Bytes && feed.type() == DataType::Float32 &&
           squeezed(field.sizes).size() >= (likeInput ? 1 : 2);
}

Tensor sideBySide(const Source& source, const FeedCoding& coding, const Feed& feed, std::span<const Feed> feeds,
                  std::int64_t width)
{
    const std::int64_t samples = source.summary.samples;
    Tensor result(feed.type(), {samples, width});
    std::int64_t start = 0;
    for (const FieldCoding& part : coding.fields) {
        const Tensor& values = *source.valuesOf(part.field);
        if (part.slots > 0) {
            const std::vector<int> slots = placesAmong(part.categories, *source.summary.find(part.field), values);
            for (std::int64_t row = 0; row < samples; ++row)
                if (slots[row] != unknownName)
                    result.set(row * width + start + slots[row], 1);
            start += part.slots;
            continue;
        }
        const std::int64_t count = values.elements() / samples;
        const double unit = holdsPixels(*source.summary.find(part.field), feed, feeds) ? brightest : part.deviation;
        for (std::int64_t row = 0; row < samples; ++row)
            for (std::int64_t at = 0; at < count; ++at)
                result.set(row * width + start + at, (values.get(row * count + at) - part.mean) / unit);
        start += count;
    }
    return result;
}

std::shared_ptr<const Tensor> prepare(const Source& source, const FeedCoding& coding, const Feed& feed,
                                      std::span<const Feed> feeds, std::int64_t width)
{
    if (hasClasses(feed))
        return std::make_shared<const Tensor>(classNumbers(source, coding, width));
    if (source.summary.isTable || coding.fields.size() > 1)
        return std::make_shared<const Tensor>(sideBySide(source, coding, feed, feeds, width));
    const FieldSummary& field = *source.summary.find(coding.fields.front().field);
    const auto& values = source.valuesOf(field.name);
    if (values->type() == feed.type() || holdsPixels(field, feed, feeds))
        return values;
    return std::make_shared<const Tensor>(values->converted(feed.type()));
}

void scalePixels(const std::uint8_t* __restrict from, float* __restrict to, std::size_t count)
{
    // Blocks of a fixed length, which the compiler vectorises even at -O2.
    constexpr std::size_t block = 16;
    for (; count >= block; count -= block, from += block, to += block)
        for (std::size_t index = 0; index < block; ++index)
            to[index] = float(from[index]) / brightest;
    for (std::size_t index = 0; index < count; ++index)
        to[index] = float(from[index]) / brightest;
}

bool hasSizes(const Tensor& tensor, std::int64_t samples, const Sizes& sample)
{
    const std::span sizes(tensor.sizes());
    return !sizes.empty() && sizes.front() == samples && std::ranges::equal(sizes.subspan(1), sample);
}

} // namespace

Dataset::Dataset(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                 const Preprocessing& preprocessing)
    : m_rows(source.summary.samples)
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
    const Binding binding = requireBinding(source.summary, feeds, options, &preprocessing);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const Sizes& sizes = binding.sizes[index];
        m_feeds.push_back(
            {.values = prepare(source, binding.preprocessing.feeds[index], feeds[index], feeds, product(sizes)),
             .type = feeds[index].type(),
             .sizes = sizes});
    }
}

void Dataset::fill(Batch& batch, std::span<const std::int64_t> samples) const
{
    batch.samples = std::ssize(samples);
    batch.tensors.resize(m_feeds.size());
    for (std::size_t index = 0; index < m_feeds.size(); ++index) {
        const Prepared& feed = m_feeds[index];
        Tensor& tensor = batch.tensors[index];
        if (tensor.type() != feed.type)
            tensor = Tensor(feed.type, {0});
        if (!hasSizes(tensor, batch.samples, feed.sizes)) {
            Sizes sizes = feed.sizes;
            sizes.insert(sizes.begin(), batch.samples);
            tensor.resize(std::move(sizes));
        }
        const auto width = std::size_t(product(feed.sizes));
        const std::size_t rowBytes = width * byteSize(feed.type);
        for (std::size_t place = 0; place < samples.size(); ++place) {
            const std::int64_t row = m_rows[samples[place]];
            if (feed.values->type() == DataType::UInt8)
                scalePixels(&feed.values->values<std::uint8_t>()[row * width], &tensor.values<float>()[place * width],
                            width);
            else
                std::memcpy(&tensor.bytes()[place * rowBytes], &feed.values->bytes()[row * rowBytes], rowBytes);
        }
    }
}

Dataset Dataset::subset(std::span<const std::int64_t> samples) const
{
    Dataset part = *this;
    part.m_rows.clear();
    for (const std::int64_t sample : samples)
        part.m_rows.push_back(m_rows[sample]);
    return part;
}

Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted)
{
    Binding binding = bindFields(source, feeds, options, fitted);
    if (!binding.mismatches.empty())
        throw binding.mismatches.front().error();
    return binding;
}

} // namespace netloom
