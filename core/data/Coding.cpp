#include "data/Coding.h"

#include "data/Numbers.h"
#include "data/ValueChecks.h"
#include "data/arrays/ArrayStore.h"
#include "data/images/ImageBinding.h"
#include "data/tables/Cells.h"
#include "data/text/Unicode.h"
#include "data/text/Words.h"

#include <cmath>

namespace netloom {
namespace {

using SharedTensor = std::shared_ptr<const Tensor>;

SharedTensor shared(Tensor values)
{
    return std::make_shared<const Tensor>(std::move(values));
}

/// For each value of the field, the place of its text among `names`.
std::vector<std::int32_t> placesOfValues(const std::vector<std::string>& names, const FieldSummary& field,
                                         const Tensor& values)
{
    std::vector<std::string> texts = field.names;
    std::unordered_map<double, std::int32_t> textOfNumber;
    std::vector<std::int32_t> result(values.elements());
    for (std::size_t index = 0; index < result.size(); ++index) {
        const double value = values.get(std::int64_t(index));
        if (field.isText() || std::isnan(value)) {
            result[index] = field.isText() ? std::int32_t(value) : missingText;
            continue;
        }
        const auto [entry, isNew] = textOfNumber.try_emplace(value, std::int32_t(texts.size()));
        if (isNew)
            texts.push_back(numberText(value));
        result[index] = entry->second;
    }
    const std::vector<std::int32_t> places = placesAmong(names, texts);
    for (std::int32_t& text : result)
        text = text == missingText ? missingText : places[text];
    return result;
}

/// A missing label becomes 0. Its sample is never read.
Tensor classNumbers(const FieldSummary& field, const Tensor& values, const FeedCoding& coding, const BoundFeed& bound)
{
    const std::int64_t rowWidth = std::max<std::int64_t>(bound.oneHotWidth(), 1);
    Tensor labels(DataType::Int32, {values.elements() / rowWidth});
    const std::span numbers = labels.values<std::int32_t>();
    if (bound.asOneHot) {
        const std::int64_t stride = bound.classesFirst ? labels.elements() / values.sizes().front() : 1;
        for (std::int64_t index = 0; index < values.elements(); ++index)
            if (values.get(index) == 1)
                numbers[index / (rowWidth * stride) * stride + index % stride] =
                    std::int32_t(index / stride % rowWidth);
    } else if (field.isText() || coding.labelsAreNames) {
        std::ranges::transform(placesOfValues(coding.classes, field, values), numbers.begin(),
                               [](std::int32_t place) { return std::max(place, 0); });
    } else {
        withScalar(values.type(), [&]<class Scalar>(Scalar) {
            std::ranges::transform(values.values<Scalar>(), numbers.begin(),
                                   [](Scalar value) { return std::isnan(value) ? 0 : std::int32_t(value); });
        });
    }
    return labels;
}

/// One id a row, or one a word of each row.
Tensor wordIds(const FieldSummary& field, const Tensor& values, const FieldCoding& coding, const BoundFeed& bound)
{
    const Vocabulary vocabulary(coding.words);
    std::vector<std::vector<std::int32_t>> idsOfName;
    idsOfName.reserve(field.names.size());
    for (const std::string& name : field.names) {
        std::vector<std::int32_t>& ids = idsOfName.emplace_back();
        for (const std::string& word : bound.splitsWords ? wordsOf(name) : std::vector{name})
            ids.push_back(vocabulary.idOf(word));
    }
    Tensor result(DataType::Int32, {bound.splitsWords ? startsOf(bound.lengths).back() : values.elements()});
    std::int32_t* next = result.values<std::int32_t>().data();
    for (std::int64_t row = 0; row < values.elements(); ++row) {
        if (const std::int32_t name = values.values<std::int32_t>()[row]; name == missingText)
            *next++ = Vocabulary::Unknown;
        else
            next = std::copy_n(idsOfName[name].begin(), bound.splitsWords ? bound.lengths[row] : 1, next);
    }
    return result;
}

/// Turns the values of a feed's fields into its rows: those of all samples, or of one.
class Coder {
public:
    Coder(const SourceSummary& source, std::span<const Feed> feeds, const Binding& binding, std::size_t index)
        : m_feed(feeds[index]), m_bound(binding.feeds[index]), m_coding(binding.preprocessing.feeds[index]),
          m_isTable(source.isTable), m_holdsPixels(holdsPixels(m_bound.content, m_feed, feeds))
    {
        for (const FieldCoding& part : m_coding.fields) {
            const FieldSummary& field = *source.find(part.field);
            m_fields.push_back({.name = field.name, .kind = field.kind, .names = field.names});
            m_units.push_back(holdsPixels(field, m_feed, feeds) ? brightestPixel : part.deviation);
        }
    }

    SharedTensor all(std::span<const SharedTensor> parts) const { return code(parts, m_bound.lengths); }
    SharedTensor one(std::span<const SharedTensor> parts, std::int64_t sample) const
    {
        return code(parts,
                    m_bound.stepwise ? std::span(m_bound.lengths).subspan(sample, 1) : std::span<const std::int32_t>());
    }
    /// Whether a sample is used just as it is stored.
    bool changesNothing(DataType stored) const
    {
        return m_fields.size() == 1 && !m_bound.stepwise && !m_bound.asLabels && isReady(stored);
    }

private:
    bool isReady(DataType type) const { return type == m_feed.type() || (type == DataType::UInt8 && m_holdsPixels); }

    SharedTensor code(std::span<const SharedTensor> parts, std::span<const std::int32_t> lengths) const
    {
        if (m_coding.fields.front().asWords)
            return shared(wordIds(m_fields.front(), *parts.front(), m_coding.fields.front(), m_bound));
        const bool joined = !m_bound.asLabels && (m_isTable || parts.size() > 1);
        SharedTensor values = joined ? shared(sideBySide(parts)) : parts.front();
        if (m_bound.stepwise && !m_isTable)
            values = shared(realSteps(*values, layoutOf(m_feed, m_bound), lengths));
        if (m_bound.asLabels)
            values = shared(classNumbers(m_fields.front(), *values, m_coding, m_bound));
        return isReady(values->type()) ? values : shared(values->converted(m_feed.type()));
    }

    Tensor sideBySide(std::span<const SharedTensor> parts) const
    {
        const std::int64_t rows = parts.front()->sizes().front();
        Sizes starts{0};
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const std::int64_t slots = m_coding.fields[part].slots;
            starts.push_back(starts.back() + (slots > 0 ? slots : parts[part]->elements() / rows));
        }
        const std::int64_t width = starts.back();
        Tensor result(m_feed.type(), {rows, width});
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (m_coding.fields[part].slots == 0)
                continue;
            const auto slots = placesOfValues(m_coding.fields[part].categories, m_fields[part], *parts[part]);
            for (std::int64_t row = 0; row < rows; ++row)
                if (slots[row] != missingText)
                    result.set(row * width + starts[part] + slots[row], 1);
        }
        // A few rows at a time stay in the cache while every column is written into them.
        constexpr std::int64_t blockRows = 128;
        for (std::int64_t first = 0; first < rows; first += blockRows)
            for (std::size_t part = 0; part < parts.size(); ++part)
                if (m_coding.fields[part].slots == 0)
                    writeNumbers(part, *parts[part], first, std::min(rows, first + blockRows), starts[part], result);
        return result;
    }

    void writeNumbers(std::size_t part, const Tensor& values, std::int64_t first, std::int64_t end, std::int64_t start,
                      Tensor& result) const
    {
        const FieldCoding& coding = m_coding.fields[part];
        const std::int64_t count = values.elements() / values.sizes().front();
        const std::int64_t width = result.sizes().back();
        const double fill = coding.fill.value_or(coding.mean);
        for (std::int64_t row = first; row < end; ++row) {
            for (std::int64_t at = 0; at < count; ++at) {
                const double value = values.get(row * count + at);
                result.set(row * width + start + at,
                           ((std::isnan(value) && m_isTable ? fill : value) - coding.mean) / m_units[part]);
            }
        }
    }

    Feed m_feed;
    BoundFeed m_bound;
    FeedCoding m_coding;
    bool m_isTable;
    bool m_holdsPixels;
    std::vector<FieldSummary> m_fields;
    std::vector<double> m_units;
};

} // namespace

CodedFeed codedFeed(const Source& source, std::span<const Feed> feeds, const Binding& binding, std::size_t index,
                    const DataOptions& options, const std::stop_token& stop)
{
    if (binding.feeds[index].pieces && !options.vocabularyFault.empty())
        throw Error(options.vocabularyFault);
    if (binding.feeds[index].pieces)
        return {.values = binding.feeds[index].pieces};
    const FeedCoding& coding = binding.preprocessing.feeds[index];
    if (source.summary.find(coding.fields.front().field)->isImage())
        return codedImages(source, feeds[index], coding, binding.feeds[index], options, stop);
    const auto coder = std::make_shared<const Coder>(source.summary, feeds, binding, index);
    std::vector<SharedTensor> values;
    values.reserve(coding.fields.size());
    for (const FieldCoding& part : coding.fields)
        values.push_back(source.valuesOf(part.field));
    if (std::ranges::count(values, nullptr) == 0)
        return {.values = coder->all(values)};

    std::vector<SharedStore> stores;
    stores.reserve(values.size());
    for (std::size_t part = 0; part < values.size(); ++part)
        stores.push_back(values[part] ? storeInMemory(values[part])
                                      : withRandomAccess(source.storeOf(coding.fields[part].field), stop));
    const auto read = [coder, stores](std::int64_t sample) {
        if (coder->changesNothing(stores.front()->type()))
            return stores.front()->read(sample, 1);
        std::vector<SharedTensor> parts;
        parts.reserve(stores.size());
        for (const SharedStore& store : stores)
            parts.push_back(shared(store->read(sample, 1)));
        return *coder->one(parts, sample);
    };
    const bool isPlain = stores.front()->type() == DataType::Float32 && coder->changesNothing(DataType::Float32);
    return {.read = read, .plain = isPlain ? stores.front() : nullptr};
}

SampleRows::SampleRows(const SourceSummary& table, const BoundFeed& bound)
{
    if (table.hasWindows()) {
        m_count = bound.windowRows;
        for (const std::int64_t start : table.windows.starts)
            m_starts.push_back(start + bound.windowOffset);
    } else if (table.isSequenceTable()) {
        m_starts = startsOf(table.lengths);
        m_counts = bound.stepwise ? table.lengths : SampleLengths();
    }
}

std::vector<std::int64_t> SampleRows::of(std::span<const std::int64_t> samples) const
{
    std::vector<std::int64_t> ordered(samples.begin(), samples.end());
    std::ranges::sort(ordered);
    std::vector<std::int64_t> rows;
    for (const std::int64_t sample : ordered)
        for (std::int64_t row = std::max(first(sample), rows.empty() ? 0 : rows.back() + 1);
             row < first(sample) + count(sample); ++row)
            rows.push_back(row);
    return rows;
}

std::vector<std::int32_t> placesAmong(std::span<const std::string> names, std::span<const std::string> texts)
{
    std::unordered_map<std::string_view, std::int32_t> exactly;
    for (std::size_t place = 0; place < names.size(); ++place)
        exactly.emplace(names[place], std::int32_t(place));
    const bool areTruths = names.size() == 2 && truthOf(names[0]) && truthOf(names[1]);
    const auto keyOf = [&](const std::string& text) {
        const auto truth = areTruths ? truthOf(text) : std::nullopt;
        return truth ? (*truth ? "true" : "false") : looseName(text);
    };
    // A name that the texts also have in its own spelling is another one.
    std::vector<std::int32_t> places;
    std::vector<bool> isTaken(names.size());
    for (const std::string& text : texts) {
        const auto found = exactly.find(text);
        places.push_back(found == exactly.end() ? missingText : found->second);
        if (found != exactly.end() && !areTruths)
            isTaken[found->second] = true;
    }
    if (std::ranges::count(places, missingText) == 0)
        return places;
    std::unordered_map<std::string, std::int32_t> loosely;
    for (std::size_t place = 0; place < names.size(); ++place)
        if (const auto [entry, isNew] =
                loosely.emplace(keyOf(names[place]), isTaken[place] ? missingText : std::int32_t(place));
            !isNew)
            entry->second = missingText;
    for (std::size_t index = 0; index < texts.size(); ++index)
        if (const auto found = places[index] == missingText ? loosely.find(keyOf(texts[index])) : loosely.end();
            found != loosely.end())
            places[index] = found->second;
    return places;
}

} // namespace netloom
