#include "training/Preview.h"

#include "analysis/Analysis.h"
#include "data/Augmenter.h"
#include "data/Coding.h"
#include "data/Numbers.h"
#include "data/Padding.h"
#include "data/arrays/ArrayStore.h"
#include "data/tables/Advice.h"
#include "data/tables/SequenceTable.h"
#include "data/text/Words.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace netloom {
namespace {

using Form = DataPreview::Form;
using Sample = DataPreview::Sample;
using Use = DataPreview::Use;

constexpr std::int64_t mostRows = 50;
constexpr std::int64_t mostTiles = 30;
constexpr std::int64_t mostColumns = 200;
constexpr std::int64_t mostTokens = 80;
/// Larger arrays stream, since a run may want the memory.
constexpr std::int64_t mostBytesKept = std::int64_t(256) << 20;

/// Spread over all of them, since folders and many files are sorted by class.
std::vector<std::int64_t> spread(std::int64_t samples, std::int64_t most)
{
    std::vector<std::int64_t> chosen(std::min(samples, most));
    for (std::int64_t place = 0; place < std::ssize(chosen); ++place)
        chosen[place] = place * samples / std::ssize(chosen);
    return chosen;
}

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

std::string className(const FeedCoding& coding, std::int64_t number)
{
    return number < std::ssize(coding.classes) ? coding.classes[number] : std::to_string(number);
}

/// Takes samples from a dataset, and puts them in the form that suits the first Input.
class Sampler {
public:
    Sampler(DataPreview& preview, std::span<const Feed> feeds, const Binding& binding)
        : m_preview(preview), m_feeds(feeds), m_binding(binding),
          m_input(std::ranges::find_if(feeds, isInput) - feeds.begin()),
          m_target(std::ranges::find_if_not(feeds, isInput) - feeds.begin())
    {
    }

    void take(const Dataset& data, const Augmenter& augmenter)
    {
        const Form form = m_preview.form = chooseForm();
        const std::vector<std::int64_t> chosen = form == Form::Images || form == Form::Signals
                                                     ? spread(data.size(), mostTiles)
                                                     : spread(std::min(data.size(), mostRows), mostRows);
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
                sample.tokens = tokensOf(place, sample.number);
            }
            ++place;
        }
    }

private:
    bool hasTarget() const { return m_target < m_feeds.size(); }
    const FeedCoding& coding(std::size_t feed) const { return m_binding.preprocessing.feeds[feed]; }

    Shape shapeOf(std::size_t feed) const
    {
        const Shape& declared = m_feeds[feed].shape;
        const Sizes& stored = m_binding.feeds[feed].content.sizes;
        return coding(feed).fromImages && declared.axes == "C" && stored.size() == 3 ? Shape{stored, "HWC"} : declared;
    }
    FeedView view(std::size_t feed) const { return {m_batch, feed, shapeOf(feed)}; }

    Form chooseForm() const
    {
        if (m_input == m_feeds.size())
            return Form::Rows;
        const Shape shape = shapeOf(m_input);
        if (m_feeds[m_input].kind == Feed::Kind::Indices)
            return shape.has('T') ? Form::Tokens : Form::Rows;
        return shape.has('H') && shape.has('W') ? Form::Images : shape.has('T') ? Form::Signals : Form::Rows;
    }

    std::string valueText(std::size_t feed, double value) const
    {
        if (hasClasses(m_feeds[feed]))
            return className(coding(feed), std::int64_t(value));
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
            for (std::int64_t slot = 0; slot < count && std::ssize(names) < std::min(width, mostColumns); ++slot)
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
        std::ranges::stable_partition(
            order, [&](std::size_t feed) { return !isInput(m_feeds[feed]) && view(feed).width() < mostTiles; });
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
        const std::int64_t first = SampleRows(source.summary, m_binding.feeds[m_input]).first(number);
        if (m_binding.feeds[m_input].splitsWords)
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

    DataPreview& m_preview;
    std::span<const Feed> m_feeds;
    const Binding& m_binding;
    std::size_t m_input;
    std::size_t m_target;
    Batch m_batch;
};

std::string storedText(const Source& source, const FieldSummary& field, std::int64_t row)
{
    constexpr std::int64_t mostValues = 4;
    const auto& values = source.valuesOf(field.name);
    if (values && (source.summary.isTable || field.isImage() || (field.isText() && product(field.sizes) == 1)))
        return cellText(source, field.name, row);
    const std::int64_t width = product(field.sizes);
    const Tensor streamed = values ? Tensor() : source.storeOf(field.name)->read(row, 1);
    std::string text;
    for (std::int64_t index = 0; index < std::min(width, mostValues); ++index)
        text += fmt::format("{}{:.4g}", index > 0 ? " " : "",
                            values ? values->get(row * width + index) : streamed.get(index));
    return width > mostValues ? text + " …" : text;
}

void addStoredRows(DataPreview& preview)
{
    const Source& source = *preview.source;
    const SourceSummary& summary = source.summary;
    const std::int64_t rows = summary.isTable ? source.values.front()->sizes().front() : summary.samples;
    preview.form = Form::Rows;
    preview.columns.clear();
    preview.samples.clear();
    preview.moreColumns = std::max<std::int64_t>(0, std::ssize(summary.fields) - mostColumns);
    for (std::int64_t row = 0; row < std::min(rows, mostRows); ++row)
        preview.samples.push_back({.number = row});
    for (std::int64_t index = 0; index < std::min(std::ssize(summary.fields), mostColumns); ++index) {
        const FieldSummary& field = summary.fields[index];
        if (field.isSpare || (!source.values[index] && !source.storeOf(field.name)))
            continue;
        preview.columns.push_back({.name = field.name,
                                   .isTarget = preview.uses[index] == Use::Target,
                                   .holdsNumbers = kindName(field) == "number"});
        for (Sample& sample : preview.samples)
            sample.cells.push_back(storedText(source, field, sample.number));
    }
}

void noteUses(DataPreview& preview, std::span<const Feed> feeds, const Binding& binding, const DataOptions& options,
              const std::vector<std::string>& targets)
{
    const SourceSummary& source = preview.source->summary;
    std::unordered_map<std::string, Use> uses;
    for (const FieldSummary& field : source.fields)
        if (!source.isTable && field.name.ends_with(lengthSuffix))
            uses[field.name] = Use::Structure;
    for (const std::string& key : source.keys)
        uses[key] = Use::Structure;
    uses[options.group] = Use::Structure;
    std::set<std::string> amongOthers;
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const FeedCoding& coding = binding.preprocessing.feeds[index];
        for (const FieldCoding& part : coding.fields) {
            if (isInput(feeds[index]))
                uses[part.field] = Use::Input;
            else if (coding.fields.size() == 1 && !uses.contains(part.field))
                uses[part.field] = Use::Target;
            if (isInput(feeds[index]) && coding.fields.size() > 1 && !coding.sharedScale)
                amongOthers.insert(part.field);
        }
    }
    for (const std::string& target : targets)
        if (std::ranges::none_of(feeds, [&](const Feed& feed) { return isInput(feed) && feed.field == target; }))
            uses[target] = Use::Target;
    for (const std::string& ignored : options.ignore)
        uses[ignored] = Use::Ignored;

    std::vector<std::string> kept;
    for (const FieldSummary& field : source.fields) {
        preview.uses.push_back(uses[field.name]);
        if (preview.uses.back() == Use::Ignored || preview.uses.back() == Use::Target)
            kept.push_back(field.name);
    }
    preview.idle = columnsToIgnore(source, kept);
    std::erase_if(preview.idle, [&](const std::string& name) { return !amongOthers.contains(name); });
}

/// A summary counts rows, which would make a class of long sequences look common.
void countBySequence(std::vector<ClassCount>& classes, const Source& table, const FieldSummary& field)
{
    std::unordered_map<std::string, std::int64_t> counts;
    for (std::int64_t row = 0; const std::int32_t length : table.summary.lengths)
        ++counts[cellText(table, field.name, std::exchange(row, row + length))];
    for (ClassCount& one : classes)
        one.count = counts[one.name];
}

void noteStoredClasses(DataPreview& preview, const DataOptions& options)
{
    const std::vector<FieldSummary>& fields = preview.source->summary.fields;
    for (std::size_t index = 0; index < fields.size() && preview.classes.empty(); ++index) {
        const FieldSummary& field = fields[index];
        if (preview.uses[index] != Use::Target || field.mayBePadded() || !holdsClasses(field))
            continue;
        preview.classes = classesOf(field);
        if (preview.source->summary.isSequenceTable() && field.change.empty())
            countBySequence(preview.classes, *preview.source, field);
        const auto isListed = [&](const ClassCount& one) { return std::ranges::count(options.classes, one.name) > 0; };
        if (field.names.empty() && field.least >= 0 && field.most < double(options.classes.size()) &&
            !std::ranges::all_of(preview.classes, isListed))
            for (std::size_t place = 0; place < preview.classes.size(); ++place)
                preview.classes[place].name = options.classes[field.distinct[place]];
    }
}

/// For labels that a summary does not count: one-hot, padded, or one a pixel.
void countClasses(DataPreview& preview, const Dataset& data, std::span<const Feed> feeds, std::size_t target,
                  const FeedCoding& coding)
{
    constexpr std::int64_t mostLabels = 1 << 20;
    const Shape& shape = feeds[target].shape;
    const std::int64_t labels = shape.elements() * (shape.varies() ? data.paddedSteps(target) : 1);
    const std::vector<std::int64_t> chosen = spread(data.size(), mostLabels / std::max<std::int64_t>(labels, 64) + 1);
    std::vector<bool> skipped(feeds.size(), true);
    skipped[target] = false;
    Batch batch;
    data.fill(batch, chosen, skipped);
    Tensor& values = batch.tensors[target];
    if (const auto lengths = batch.lengthsOf(target); !lengths.empty())
        values = realSteps(values,
                           StepLayout::around({values.sizes().begin() + 1, values.sizes().end()}, shape.axes.find('T')),
                           lengths);
    for (std::int64_t number = 0; number < feeds[target].classes; ++number)
        preview.classes.push_back({.name = className(coding, number)});
    for (const std::int32_t label : values.values<std::int32_t>())
        ++preview.classes.at(label).count;
    preview.classesAreSampled = data.size() > std::ssize(chosen);
}

/// Gives the message of what `action` throws, unless it was asked to stop.
Message failureOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const LoadingStopped&) {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::exception& error) {
        return Message::verbatim(error.what());
    }
}

DataRequest streamingRequest(const Model& model, const std::string& split)
{
    DataRequest request = dataRequest(model, split);
    request.options.memoryBytes = 0;
    request.reading.memoryBytes = std::min(mostBytesKept, request.reading.memoryBytes.value_or(mostBytesKept));
    return request;
}

} // namespace

std::vector<std::string> targetFields(const Analysis& analysis)
{
    std::vector<std::string> fields;
    for (const AnalysedLayer& layer : analysis.layers)
        if (layer.type && layer.type->isLoss() && layer.inputs.size() < 2)
            fields.push_back(layer.settings()["target"].text());
    return fields;
}

std::shared_ptr<const Source> Previewer::read(const Model& model, const Facts& facts, const std::string& split,
                                              const std::optional<Preprocessing>& trained, const std::stop_token& stop)
{
    const FileFact* fact = facts.source(model, split);
    if (!fact)
        throw Error(NL_TR("Data", "The model names no training data."));
    if (!fact->failure.empty())
        throw Error(fact->failure);
    Kept& kept = split == "train" ? m_training : m_other;
    if (!kept.source || kept.location != fact->location || kept.reading != fact->reading ||
        kept.stamps != fact->stamps || kept.trained != trained) {
        kept = {.location = fact->location, .reading = fact->reading, .stamps = fact->stamps, .trained = trained};
        const DataRequest request = streamingRequest(model, split);
        kept.source =
            std::make_shared<const Source>(trained ? request.readAsTrained(*trained, stop) : request.read(stop));
    }
    return kept.source;
}

DataPreview Previewer::preview(const Model& model, const Facts& facts, const std::string& split,
                               const std::stop_token& stop)
{
    const Analysis analysis = analyse(model);
    const std::vector<Feed> feeds = feedsOf(analysis.graph);
    const DataRequest request = streamingRequest(model, split);
    const bool isTraining = split == "train";

    std::optional<TrainingData> training;
    Message misfit;
    if (!feeds.empty() && !analysis.hasErrors())
        misfit = failureOf([&] {
            training = splitAndFit(*read(model, facts, "train", {}, stop), feeds,
                                   streamingRequest(model, "train").options, splitOptions(model), stop);
        });
    const auto trained = training && !isTraining ? std::optional(training->preprocessing) : std::nullopt;
    DataPreview preview;
    preview.fault = failureOf([&] { preview.source = read(model, facts, split, trained, stop); });
    if (!preview.source)
        return preview;

    const Binding binding =
        bindFields(preview.source->summary, feeds, request.options, training ? &training->preprocessing : nullptr);
    noteUses(preview, feeds, binding, request.options, targetFields(analysis));
    const std::size_t classTarget = std::ranges::find_if(feeds, hasClasses) - feeds.begin();
    const bool regresses =
        classTarget == feeds.size() && std::ranges::count(feeds, Feed::Kind::ValueTarget, &Feed::kind) > 0;
    if (!regresses)
        noteStoredClasses(preview, request.options);
    if (training)
        misfit = failureOf([&] {
            const Dataset data =
                isTraining ? training->training
                           : datasetOf(*preview.source, analysis.graph, request.options, training->preprocessing, stop);
            const auto seed = std::uint64_t(modelSettings(model)["training.seed"].integer());
            Sampler(preview, feeds, binding)
                .take(data, isTraining ? Augmenter(feeds, request.augmentation, seed) : Augmenter());
            if (classTarget < feeds.size() && preview.classes.empty())
                countClasses(preview, data, feeds, classTarget, binding.preprocessing.feeds[classTarget]);
            preview.canBalance = classTarget < feeds.size();
            preview.isCoded = true;
        });
    preview.fault = misfit;
    if (const Message unreadable = preview.isCoded ? Message() : failureOf([&] { addStoredRows(preview); });
        !unreadable.empty()) {
        preview.fault = unreadable;
        preview.samples.clear();
    }
    return preview;
}

} // namespace netloom
