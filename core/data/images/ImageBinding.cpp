#include "data/images/ImageBinding.h"

#include "data/LengthChecks.h"
#include "data/Limits.h"
#include "data/Numbers.h"
#include "data/Parallel.h"
#include "data/images/ImageSet.h"
#include "data/images/Resize.h"

#include <cmath>

namespace netloom {
namespace {

constexpr std::int64_t mostChannels = 4;

bool readsLabels(const Feed& feed, const FieldSummary& field)
{
    return field.meaning == FieldSummary::Meaning::Mask && feed.kind != Feed::Kind::Values &&
           (feed.kind != Feed::Kind::ValueTarget || (feed.keepsFlags && field.whole && field.most <= 1));
}

/// Everything that it takes to decode one sample, apart from the source.
struct Decoder {
    std::shared_ptr<const ImageSet> images;
    std::shared_ptr<const Tensor> fileOfSample;
    Resizing resizing;
    /// Height, width and channels.
    Sizes sizes;
    /// The order in which the feed has those three.
    std::vector<std::size_t> order;
    DataType type = DataType::UInt8;
    bool asLabels = false;
    /// What each label becomes.
    std::unordered_map<std::int32_t, double> numbers;

    Tensor operator()(std::int64_t sample) const
    {
        const std::string path = images->path(fileOfSample->values<std::int32_t>()[sample]);
        if (!asLabels)
            return fitPicture(readPicture(path, Decoding::Colours), sizes, resizing, type).permuted(order);
        const Tensor labels = fitMask(readPicture(path, Decoding::Labels), sizes[0], sizes[1], resizing);
        Tensor values(type, sizes);
        for (std::int64_t pixel = 0; pixel < labels.elements(); ++pixel) {
            const auto number = numbers.find(labels.values<std::int32_t>()[pixel]);
            if (number == numbers.end())
                throw Error(NL_TR("Data", "{file} changed while it was in use.").with("file", path));
            values.set(pixel, number->second);
        }
        return values.permuted(order);
    }
};

std::unordered_map<std::int32_t, double> numbersOfLabels(const Feed& feed, const FeedCoding& coding,
                                                         const BoundFeed& bound)
{
    const FieldSummary& masks = bound.content;
    std::vector<std::int32_t> labels(masks.distinct.begin(), masks.distinct.end());
    for (const std::string& name : masks.names)
        labels.push_back(name.starts_with('#') ? colourLabel + std::stoi(name.substr(1), nullptr, 16)
                                               : std::stoi(name));
    const bool byName = bound.asLabels && (masks.isText() || coding.labelsAreNames);
    const double white =
        feed.kind == Feed::Kind::BinaryTarget && masks.kind == FieldSummary::Kind::Bytes ? brightestPixel : 1;
    std::unordered_map<std::int32_t, double> numbers;
    for (const std::int32_t label : labels)
        numbers[label] = byName ? double(std::ranges::find(coding.classes, labelName(label)) - coding.classes.begin())
                                : label / white;
    return numbers;
}

} // namespace

bool takesImages(const Feed& feed)
{
    const Shape& shape = feed.shape;
    return shape.has('H') && shape.has('W') && shape.size('C') <= mostChannels && shape.size('T') == 1 &&
           shape.size('D') == 1;
}

std::pair<std::int64_t, std::int64_t> workingSize(const FieldSummary& images, std::int64_t allowedSide,
                                                  std::int64_t unit)
{
    constexpr std::int64_t usualSide = 64;
    const double scale =
        std::min(1.0, double(std::max(usualSide, allowedSide)) / double(std::max(images.sizes[0], images.sizes[1])));
    const auto side = [&](std::int64_t size) {
        return std::max<std::int64_t>(1, std::llround(double(size) * scale / double(unit))) * unit;
    };
    return {side(images.sizes[0]), side(images.sizes[1])};
}

std::optional<Mismatch> bindImages(const Feed& feed, const FieldSummary& field, BoundFeed& bound)
{
    if (!field.flaw.empty())
        return Mismatch{.message = field.flaw};
    const bool asLabels = readsLabels(feed, field);
    if (feed.type() != DataType::Float32 && !asLabels)
        return Mismatch{.message = NL_TR("Data", "{layer} needs whole numbers, but {field} in {file} holds images."),
                        .hint = NL_TR("Data", "If they are masks, list the column in the setting masks.")};
    const bool fillsRow =
        feed.shape.axes == "C" && !field.images->sizesDiffer && feed.shape.elements() == product(field.sizes);
    if (!fillsRow && (!takesImages(feed) || (asLabels && feed.shape.size('C') > 1)))
        return wrongShape(feed, field.sizes);
    bound.sizes = feed.shape.sizes;
    if (!asLabels)
        return std::nullopt;
    if (!field.whole)
        return Mismatch{
            .message =
                NL_TR("Data", "{layer} needs labels, but the masks of {field} in {file} have thousands of colours."),
            .hint = NL_TR("Data", "Save masks as PNG, with no smoothing: JPEG blurs their edges.")};
    if (feed.kind == Feed::Kind::BinaryTarget && field.distinct == Sizes{0, 1, 255})
        return Mismatch{
            .message = NL_TR("Data",
                             "{layer} tells two classes apart, but the masks of {field} in {file} hold 0, 1 and 255.")};
    // White stands for 1 in a binary mask, as it does in an array of bytes.
    constexpr double midGrey = 128;
    using enum FieldSummary::Kind;
    bound.content.kind = !field.names.empty()                                    ? Text
                         : field.most >= midGrey && field.most <= brightestPixel ? Bytes
                                                                                 : Numbers;
    return std::nullopt;
}

CodedFeed codedImages(const Source& source, const Feed& feed, const FeedCoding& coding, const BoundFeed& bound,
                      const DataOptions& options, const std::stop_token& stop)
{
    const FieldSummary& field = *source.summary.find(coding.fields.front().field);
    const bool fillsRow = !takesImages(feed);
    Decoder decoder{.images = field.images,
                    .fileOfSample = source.valuesOf(field.name),
                    .resizing = options.resizing,
                    .sizes = fillsRow ? field.sizes
                                      : Sizes{feed.shape.size('H'), feed.shape.size('W'), feed.shape.size('C')},
                    .asLabels = readsLabels(feed, field)};
    decoder.sizes.resize(3, 1);
    for (const char role : fillsRow ? "HWC" : feed.shape.with('C', 1).axes)
        if (const std::size_t axis = std::string_view("HWC").find(role); axis != std::string::npos)
            decoder.order.push_back(axis);
    decoder.type = decoder.asLabels || field.images->has16Bits ? feed.type() : DataType::UInt8;
    if (decoder.asLabels)
        decoder.numbers = numbersOfLabels(feed, coding, bound);

    const Sizes sizes{source.summary.samples, feed.shape.elements()};
    if (storedBytes(sizes, byteSize(decoder.type)) > options.memoryBytes.value_or(usualImageBytes()))
        return {.read = std::move(decoder), .isCostly = true};
    Tensor all(decoder.type, sizes);
    parallelFor(sizes.front(), [&](std::int64_t sample) {
        throwIfStopped(stop);
        const Tensor one = decoder(sample);
        std::ranges::copy(one.bytes(), &all.bytes()[sample * one.bytes().size()]);
    });
    return {.values = std::make_shared<const Tensor>(std::move(all))};
}

} // namespace netloom
