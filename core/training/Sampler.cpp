#include "training/Sampler.h"

#include "data/Coding.h"
#include "data/Numbers.h"
#include "data/tables/SequenceTable.h"
#include "data/text/WordPiece.h"
#include "data/text/Words.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace netloom {
namespace {

using Form = DataPreview::Form;
using Sample = DataPreview::Sample;

constexpr std::int64_t narrowWidth = 30;
constexpr std::int64_t mostTokens = 80;

/// One feed of a batch, read by the roles of its axes.
class FeedView {
public:
    FeedView(const Batch& batch, std::size_t feed, Shape declared)
        : m_values(batch.tensors[feed]), m_lengths(batch.lengthsOf(feed)), m_shape(std::move(declared))
    {
        if (m_shape.varies())
            m_shape = m_shape.with('T', width() / m_shape.elements());
    }

    const Shape& shape() const { return m_shape; }
    std::int64_t width() const { return m_values.elements() / m_values.sizes().front(); }
    std::int64_t steps(std::int64_t sample) const { return m_lengths.empty() ? m_shape.size('T') : m_lengths[sample]; }
    double flat(std::int64_t sample, std::int64_t index) const { return m_values.get(sample * width() + index); }
    /// Any axis that `roles` does not name is cut in the middle.
    double at(std::int64_t sample, std::string_view roles, std::array<std::int64_t, 3> places) const
    {
        std::int64_t index = 0;
        for (std::size_t axis = 0; axis < m_shape.rank(); ++axis) {
            const std::size_t role = roles.find(m_shape.axes[axis]);
            const std::int64_t size = m_shape.sizes[axis];
            const std::int64_t middle = (m_shape.axes[axis] == 'T' ? steps(sample) : size) / 2;
            index = index * size + (role == std::string::npos ? middle : places[role]);
        }
        return flat(sample, index);
    }
    /// The values of black and white: 0 and 1, unless there are some far outside.
    std::pair<double, double> range() const
    {
        const auto [least, most] = std::ranges::minmax(m_values.values<float>());
        constexpr float slack = 0.5F;
        return least >= -slack && most <= 1 + slack && most > slack / 4 ? std::pair(0.0F, 1.0F)
                                                                        : std::pair(least, most);
    }

private:
    const Tensor& m_values;
    std::span<const std::int32_t> m_lengths;
    Shape m_shape;
};

std::size_t firstInput(std::span<const Feed> feeds)
{
    return std::ranges::find_if(feeds, isInput) - feeds.begin();
}

Shape shapeOf(std::span<const Feed> feeds, const Binding& binding, std::size_t feed)
{
    const Shape& declared = feeds[feed].shape;
    const Sizes& stored = binding.feeds[feed].content.sizes;
    const bool isFlatImage = binding.preprocessing.feeds[feed].fromImages && declared.axes == "C" && stored.size() == 3;
    return isFlatImage ? Shape{stored, "HWC"} : declared;
}

class Sampler {
public:
    Sampler(DataPreview& preview, std::span<const Feed> feeds, const Binding& binding, const Piecing& piecing)
        : m_preview(preview), m_feeds(feeds), m_binding(binding), m_piecing(piecing), m_input(firstInput(feeds)),
          m_target(std::ranges::find_if_not(feeds, isInput) - feeds.begin())
    {
    }

    void take(const Dataset& data, std::span<const std::int64_t> chosen, const Augmenter& augmenter)
    {
        const Form form = m_preview.form = formOf(m_feeds, m_binding);
        data.fill(m_batch, chosen);
        if (augmenter.isActive()) {
            const std::vector<Tensor> plain = m_batch.tensors;
            augmenter.apply(m_batch, chosen, 0);
            m_preview.isAugmented = m_batch.tensors != plain;
        }
        for (const std::int64_t sample : chosen)
            m_preview.samples.push_back({.number = data.sourceSamples()[sample]});
        if (form == Form::Rows)
            return addRows();
        const auto range = form == Form::Images ? view(m_input).range() : std::pair(0.0, 1.0);
        for (std::int64_t place = 0; Sample & sample : m_preview.samples) {
            sample.label = labelOf(place);
            if (form == Form::Images) {
                sample.picture = pictureOf(place, range);
                sample.mask = maskOf(place);
            } else if (form == Form::Signals) {
                sample.signal = signalOf(place);
            } else {
                sample.tokens =
                    m_binding.feeds[m_input].pieces ? piecesOf(place, sample.number) : tokensOf(place, sample.number);
            }
            ++place;
        }
    }

private:
    bool isRead(std::size_t feed) const { return m_batch.tensors[feed].elements() > 0; }
    bool hasTarget() const { return m_target < m_feeds.size() && isRead(m_target); }
    const FeedCoding& coding(std::size_t feed) const { return m_binding.preprocessing.feeds[feed]; }

    FeedView view(std::size_t feed) const { return {m_batch, feed, shapeOf(m_feeds, m_binding, feed)}; }

    std::string valueText(std::size_t feed, double value) const
    {
        if (hasClasses(m_feeds[feed]))
            return coding(feed).className(std::int64_t(value));
        return value == std::round(value) ? numberText(value + 0.0) : fmt::format("{:.3f}", value);
    }

    std::vector<std::string> columnNames(std::size_t feed) const
    {
        const std::int64_t width = view(feed).width();
        std::vector<std::string> names;
        for (const FieldCoding& part : coding(feed).fields) {
            const std::int64_t count = part.slots > 0 ? part.slots
                                       : coding(feed).fields.size() == 1
                                           ? width
                                           : product(m_preview.source->summary.find(part.field)->sizes);
            for (std::int64_t slot = 0; slot < count && std::ssize(names) < std::min(width, DataPreview::mostColumns);
                 ++slot)
                names.push_back(slot < std::ssize(part.categories) ? part.field + ": " + part.categories[slot]
                                : count > 1                        ? fmt::format("{}[{}]", part.field, slot)
                                                                   : part.field);
        }
        return names;
    }

    void addRows()
    {
        // A narrow target comes first, where it needs no scrolling.
        std::vector<std::size_t> order(m_feeds.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [&](std::size_t feed) { return !isRead(feed); });
        std::ranges::stable_partition(
            order, [&](std::size_t feed) { return !isInput(m_feeds[feed]) && view(feed).width() < narrowWidth; });
        for (const std::size_t feed : order) {
            const FeedView values = view(feed);
            const std::vector<std::string> names = columnNames(feed);
            m_preview.moreColumns += values.width() - std::ssize(names);
            for (std::int64_t column = 0; column < std::ssize(names); ++column) {
                m_preview.columns.push_back({.name = names[column],
                                             .isTarget = !isInput(m_feeds[feed]),
                                             .holdsNumbers = !hasClasses(m_feeds[feed])});
                for (std::int64_t place = 0; Sample & sample : m_preview.samples)
                    sample.cells.push_back(valueText(feed, values.flat(place++, column)));
            }
        }
    }

    std::string labelOf(std::int64_t place) const
    {
        constexpr std::int64_t mostValues = 4;
        if (!hasTarget() || m_feeds[m_target].shape.varies() || view(m_target).width() > mostValues)
            return {};
        const FeedView target = view(m_target);
        std::string label;
        for (std::int64_t index = 0; index < target.width(); ++index)
            label += (index > 0 ? ", " : "") + valueText(m_target, target.flat(place, index));
        return label;
    }

    Tensor pictureOf(std::int64_t place, std::pair<double, double> range) const
    {
        const FeedView input = view(m_input);
        const Shape& shape = input.shape();
        const double unit = range.second > range.first ? brightestPixel / (range.second - range.first) : 0;
        Tensor picture(DataType::UInt8, {shape.size('H'), shape.size('W'), 3});
        std::uint8_t* next = picture.values<std::uint8_t>().data();
        for (std::int64_t y = 0; y < shape.size('H'); ++y)
            for (std::int64_t x = 0; x < shape.size('W'); ++x)
                for (std::int64_t colour = 0; colour < 3; ++colour) {
                    const double value = input.at(place, "HWC", {y, x, shape.size('C') >= 3 ? colour : 0});
                    *next++ = std::uint8_t(std::clamp(std::lround((value - range.first) * unit), 0L, 255L));
                }
        return picture;
    }

    Tensor maskOf(std::int64_t place) const
    {
        if (!hasTarget() || m_feeds[m_target].kind == Feed::Kind::ValueTarget ||
            m_feeds[m_target].field == m_feeds[m_input].field)
            return {};
        const FeedView target = view(m_target);
        const Shape& shape = target.shape();
        if (shape.size('H') * shape.size('W') == 1)
            return {};
        Tensor mask(DataType::Int32, {shape.size('H'), shape.size('W')});
        for (std::int64_t y = 0; y < shape.size('H'); ++y)
            for (std::int64_t x = 0; x < shape.size('W'); ++x)
                mask.set(y * shape.size('W') + x, std::round(target.at(place, "HWC", {y, x, 0})));
        return mask;
    }

    Tensor signalOf(std::int64_t place) const
    {
        constexpr std::int64_t mostChannels = 12;
        const FeedView input = view(m_input);
        const std::int64_t channels = std::min(mostChannels, input.shape().size('C'));
        Tensor signal(DataType::Float32, {input.steps(place), channels});
        for (std::int64_t index = 0; index < signal.elements(); ++index)
            signal.set(index, input.at(place, "TC", {index / channels, index % channels}));
        return signal;
    }

    /// As the file has them. Empty where it has only ids.
    std::vector<std::string> writtenWords(std::int64_t number, std::int64_t steps) const
    {
        const FieldCoding& part = coding(m_input).fields.front();
        if (!part.asWords)
            return {};
        const Source& source = *m_preview.source;
        const std::int64_t first = source.summary.isSequenceTable()
                                       ? startsOf(source.summary.lengths)[number]
                                       : SampleRows(source.summary, m_binding.feeds[m_input]).first(number);
        if (m_binding.feeds[m_input].splitsWords || steps == 0)
            return wordsOf(cellText(source, part.field, first));
        std::vector<std::string> words(steps);
        for (std::int64_t step = 0; step < steps; ++step)
            words[step] = cellText(source, part.field, first + step);
        return words;
    }

    std::vector<DataPreview::Token> tokensOf(std::int64_t place, std::int64_t number) const
    {
        const FeedView input = view(m_input);
        const std::int64_t steps = std::min(mostTokens, input.steps(place));
        const std::vector<std::string> words = writtenWords(number, steps);
        const bool isTagged =
            hasTarget() && m_feeds[m_target].shape.has('T') && view(m_target).steps(place) == input.steps(place);
        std::vector<DataPreview::Token> tokens;
        for (std::int64_t step = 0; step < steps; ++step) {
            const double id = input.at(place, "TC", {step, 0});
            const bool isWord = step < std::ssize(words);
            tokens.push_back({.text = isWord ? words[step] : numberText(id),
                              .tag = isTagged ? valueText(m_target, view(m_target).at(place, "TC", {step, 0})) : "",
                              .isUnknown = isWord && id < double(Vocabulary::FirstWord)});
        }
        if (steps < input.steps(place))
            tokens.push_back({.text = "…"});
        return tokens;
    }

    /// A tagger's tags belong to whole words. Until the vocabulary is here, there are only those.
    std::vector<DataPreview::Token> piecesOf(std::int64_t place, std::int64_t number) const
    {
        std::vector<DataPreview::Token> tokens;
        if (wordPicker(m_feeds) < m_feeds.size() || m_piecing.vocabulary == WordPiece::standIn()) {
            const SampleLengths& lengths = m_preview.source->summary.lengths;
            for (std::string& word : writtenWords(number, lengths.empty() ? 0 : lengths[number]))
                tokens.push_back({.text = std::move(word)});
        } else {
            for (std::int64_t step = 0; step < view(m_input).steps(place); ++step) {
                const auto id = std::int32_t(view(m_input).at(place, "TC", {step, 0}));
                tokens.push_back(
                    {.text = m_piecing.vocabulary->pieceOf(id), .isUnknown = id == m_piecing.vocabulary->unknown()});
            }
        }
        if (hasTarget() && m_feeds[m_target].shape.has('T') && view(m_target).steps(place) == std::ssize(tokens))
            for (std::int64_t step = 0; step < std::ssize(tokens); ++step)
                tokens[step].tag = valueText(m_target, view(m_target).at(place, "TC", {step, 0}));
        if (std::ssize(tokens) > mostTokens) {
            tokens.resize(mostTokens);
            tokens.push_back({.text = "…"});
        }
        return tokens;
    }

    DataPreview& m_preview;
    std::span<const Feed> m_feeds;
    const Binding& m_binding;
    const Piecing& m_piecing;
    std::size_t m_input;
    std::size_t m_target;
    Batch m_batch;
};

} // namespace

std::size_t wordPicker(std::span<const Feed> feeds)
{
    return std::ranges::find_if(feeds, [](const Feed& feed) { return feed.picksFrom >= 0; }) - feeds.begin();
}

Form formOf(std::span<const Feed> feeds, const Binding& binding)
{
    const std::size_t input = firstInput(feeds);
    if (input == feeds.size())
        return Form::Rows;
    const Shape shape = shapeOf(feeds, binding, input);
    if (feeds[input].kind == Feed::Kind::Indices)
        return shape.has('T') ? Form::Tokens : Form::Rows;
    return shape.has('H') && shape.has('W') ? Form::Images : shape.has('T') ? Form::Signals : Form::Rows;
}

void addSamples(DataPreview& preview, std::span<const Feed> feeds, const Binding& binding, const Piecing& piecing,
                const Dataset& data, std::span<const std::int64_t> chosen, const Augmenter& augmenter)
{
    Sampler(preview, feeds, binding, piecing).take(data, chosen, augmenter);
}

} // namespace netloom
