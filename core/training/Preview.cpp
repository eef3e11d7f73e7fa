#include "training/Preview.h"

#include "analysis/Analysis.h"
#include "base/Text.h"
#include "data/Augmenter.h"
#include "data/Coding.h"
#include "data/Padding.h"
#include "data/arrays/ArrayStore.h"
#include "data/tables/Advice.h"
#include "data/tables/SequenceTable.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"
#include "training/Sampler.h"

#include <fmt/format.h>

#include <charconv>
#include <set>
#include <utility>

namespace netloom {
namespace {

using Form = DataPreview::Form;
using Sample = DataPreview::Sample;
using Use = DataPreview::Use;

constexpr std::int64_t mostRows = 50;
constexpr std::int64_t mostTiles = 30;
/// Larger arrays stream, since a run may want the memory.
constexpr std::int64_t mostBytesKept = std::int64_t(256) << 20;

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

/// A fraction with six significant digits. Any other text stays as it is.
std::string withFewDigits(const std::string& text)
{
    double number = 0;
    const char* end = text.data() + text.size();
    const bool isFraction = std::from_chars(text.data(), end, number).ptr == end && text.find('.') != std::string::npos;
    return isFraction ? shortNumber(number) : text;
}

void addStoredRows(DataPreview& preview)
{
    const Source& source = *preview.source;
    const SourceSummary& summary = source.summary;
    const std::int64_t rows = summary.isTable ? source.values.front()->sizes().front() : summary.samples;
    preview.form = Form::Rows;
    preview.columns.clear();
    preview.samples.clear();
    preview.moreColumns = std::max<std::int64_t>(0, std::ssize(summary.fields) - DataPreview::mostColumns);
    for (std::int64_t row = 0; row < std::min(rows, mostRows); ++row)
        preview.samples.push_back({.number = row});
    for (std::int64_t index = 0; index < std::min(std::ssize(summary.fields), DataPreview::mostColumns); ++index) {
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
        preview.classes.push_back({.name = coding.className(number)});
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
    } catch (const std::exception&) {
        return currentFailure();
    }
}

DataRequest streamingRequest(const Model& model, const std::string& split)
{
    DataRequest request = dataRequest(model, split);
    request.options.memoryBytes = 0;
    // Words can be shown before their vocabulary is downloaded.
    request.options.vocabularyFault = {};
    request.reading.memoryBytes = std::min(mostBytesKept, request.reading.memoryBytes.value_or(mostBytesKept));
    return request;
}

} // namespace

void showAsStored(DataPreview& preview)
{
    const Source& source = *preview.source;
    for (std::size_t column = 0; column < preview.columns.size(); ++column) {
        const FieldSummary* field = source.summary.find(preview.columns[column].name);
        const auto* values = field ? source.values[field - source.summary.fields.data()].get() : nullptr;
        // A sample of windows or sequences is not one row.
        if (!values || values->sizes().front() != source.summary.samples)
            continue;
        for (Sample& sample : preview.samples)
            sample.cells[column] = withFewDigits(storedText(source, *field, sample.number));
    }
}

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
            const Form form = formOf(feeds, binding);
            const std::vector<std::int64_t> chosen = form == Form::Images || form == Form::Signals
                                                         ? spread(data.size(), mostTiles)
                                                         : spread(std::min(data.size(), mostRows), mostRows);
            addSamples(preview, feeds, binding, request.options.piecing, data, chosen,
                       isTraining ? Augmenter(feeds, request.augmentation, seed) : Augmenter());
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
