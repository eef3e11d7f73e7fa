#include "storage/ModelData.h"

#include "data/tables/SequenceTable.h"
#include "layers/DataSchema.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "storage/LengthMisfit.h"
#include "storage/Locations.h"
#include "storage/ModelVocabulary.h"

namespace netloom {
namespace {

void requireLengths(const OpGraph& graph, const SourceSummary& source, const DataOptions& options,
                    const Preprocessing* fitted)
{
    if (graph.lengths.empty())
        return;
    const Binding binding = requireBinding(source, feedsOf(graph), options, fitted);
    if (const auto misfit = findLengthMisfit(graph, source, binding.feeds))
        throw misfit->error();
}

/// Ignoring either key column asks for single rows, unless an Input has steps to fill.
Grouping groupingFor(const Model& model, const std::vector<std::string>& ignored)
{
    const auto takesSteps = [](const auto& layer) {
        return layer->type == "Input" && layer->attributes["axes"].text().find('T') != std::string::npos;
    };
    const bool ignoresKey = std::ranges::count(ignored, sequenceColumn) + std::ranges::count(ignored, timeColumn) > 0;
    return ignoresKey && std::ranges::none_of(model.root.layers, takesSteps) ? Grouping::SingleRows
                                                                             : Grouping::Sequences;
}

/// A source's options. A value that the schema refuses counts as absent, since analysis reports it.
class SourceOptions {
public:
    SourceOptions(const Model& model, const std::string& split) : m_model(model), m_split(split) {}

    const Value& operator[](const std::string& option) const
    {
        const std::size_t dot = std::min(option.find('.'), option.size());
        const Value& given =
            m_model.setting(dataOptionKey(m_model, m_split, option.substr(0, dot)) + option.substr(dot));
        const Attribute& attribute = *findAttribute(modelSchema(), "data." + option);
        return accepts(attribute, given) ? given : attribute.fallback;
    }
    std::vector<std::string> names(const std::string& option) const { return textsOf((*this)[option]); }
    std::optional<std::int64_t> count(const std::string& option, std::int64_t unit = 1) const
    {
        return (*this)[option].isNull() ? std::nullopt : std::optional((*this)[option].integer() * unit);
    }

private:
    const Model& m_model;
    const std::string& m_split;
};

constexpr std::int64_t mebibyte = 1 << 20;

ReadOptions readOptions(const Model& model, const SourceOptions& given)
{
    return {.grouping = groupingFor(model, given.names("ignore")),
            .format = given["format"].text(),
            .encoding = given["encoding"].text(),
            .separator = given["separator"].text(),
            .decimal = given["decimal"].text(),
            .dateOrder = given["date_order"].text(),
            .sheet = given["sheet"].text(),
            .header = given.count("header"),
            .skipFirst = given["skip_first"].integer(),
            .skipLast = given.count("skip_last"),
            .columns = given.names("columns"),
            .missing = given["missing"].isNull() ? std::nullopt : std::optional(given.names("missing")),
            .numbers = given.names("numbers"),
            .categories = given.names("categories"),
            .dates = given.names("dates"),
            .texts = given.names("texts"),
            .masks = given.names("masks"),
            .imageFolder = given["image_folder"].text(),
            .window = given["window"].integer(),
            .horizon = given["horizon"].integer(),
            .stride = given["stride"].integer(),
            .memoryBytes = given.count("memory_mb", mebibyte)};
}

DataOptions dataOptions(const Model& model, const SourceOptions& given)
{
    const std::string& impute = given["impute"].text();
    const std::string& filter = given["interpolation"].text();
    using enum Resizing::Filter;
    return {.ignore = given.names("ignore"),
            .classes = given.names("classes"),
            .group = model.setting("data.split").text() == "group" ? model.setting("data.split_by").text() : "",
            .imputation = impute == "median" ? Imputation::Median
                          : impute == "none" ? Imputation::None
                                             : Imputation::Mean,
            .resizing = {.crops = given["fit"].text() == "crop",
                         .cropFraction = given["crop_fraction"].number(),
                         .filter = filter == "cubic"     ? Cubic
                                   : filter == "nearest" ? Nearest
                                                         : Linear},
            .leastWordCount = given["min_count"].integer(),
            .mostWords = given["max_words"].integer(),
            .memoryBytes = given.count("memory_mb", mebibyte)};
}

void addPiecing(DataRequest& request, const Model& model, std::int64_t mostPieces)
{
    Piecing& piecing = request.options.piecing = {.vocabulary = WordPiece::standIn(), .mostPieces = mostPieces};
    try {
        piecing.vocabulary = vocabularyOf(model);
    } catch (const Error& error) {
        request.options.vocabularyFault = error.message();
    }
    request.reading.keepsSpelling = true;
    const auto picksWords = [](const Graph& graph) {
        return std::ranges::any_of(graph.layers, [](const auto& layer) { return layer->type == "Gather"; });
    };
    if (picksWords(model.root) ||
        std::ranges::any_of(model.blocks, [&](const auto& block) { return picksWords(block.second); }))
        request.reading.tagging = piecing;
}

} // namespace

Source DataRequest::readAsTrained(const Preprocessing& preprocessing, const std::stop_token& stop) const
{
    ReadOptions asTrained = reading;
    asTrained.trainedColumns = preprocessing.columns;
    asTrained.trainedHabits = preprocessing.habits;
    asTrained.expectsSentences =
        preprocessing.fromSequences && std::ranges::count(preprocessing.columns, sequenceColumn) == 0;
    for (const FeedCoding& feed : preprocessing.feeds)
        for (const FieldCoding& field : feed.fields)
            if (field.slots > 0 || field.asWords)
                asTrained.categories.push_back(field.field);
    return readSource(location, asTrained, stop);
}

std::vector<Feed> feedsOf(const OpGraph& graph)
{
    std::vector<Feed> feeds = graph.feedList();
    for (const LengthCheck& check : graph.lengthChecks) {
        const int target = graph.lengths[check.length].feed;
        if (check.kind != LengthCheck::Kind::Equal || target == none ||
            std::ranges::count(graph.heads, check.layer, &Head::layer) == 0)
            continue;
        std::vector<LengthRule> rules = rulesBehind(graph, check.bound);
        if (std::ranges::count(rules, target, &LengthRule::feed) == 0)
            feeds[target].lengthRules = std::move(rules);
    }
    return feeds;
}

DataRequest dataRequest(const Model& model, const std::string& split)
{
    const Value& source = model.setting("data")[split];
    const SourceOptions given(model, split);
    DataRequest request{.location = resolveLocation(model, (source.isObject() ? source["path"] : source).text()),
                        .options = dataOptions(model, given),
                        .reading = readOptions(model, given),
                        .augmentation = {.flip = given["augment.flip"].flag(),
                                         .flipVertical = given["augment.flip_vertical"].flag(),
                                         .crop = given["augment.crop"].number(),
                                         .shift = given["augment.shift"].number(),
                                         .rotationDegrees = given["augment.rotation"].number(),
                                         .brightness = given["augment.brightness"].number(),
                                         .noise = given["augment.noise"].number()}};
    if (takesPieces(model))
        addPiecing(request, model, given["max_pieces"].integer());
    return request;
}

std::string dataOptionKey(const Model& model, const std::string& split, const std::string& option)
{
    const Value& data = model.setting("data");
    if (data[split].has(option))
        return "data." + split + "." + option;
    return (!data.has(option) && data["train"].has(option) && isSharedOption(option) ? "data.train." : "data.") +
           option;
}

SplitOptions splitOptions(const Model& model)
{
    const Settings settings = modelSettings(model);
    const std::string& kind = settings["data.split"].text();
    using enum SplitOptions::Kind;
    return {.fraction = settings.given("data.validation") ? 0 : settings["data.validation_fraction"].number(),
            .seed = std::uint64_t(settings["training.seed"].integer()),
            .kind = kind == "stratified" ? Stratified
                    : kind == "random"   ? Random
                    : kind == "group"    ? Group
                    : kind == "time"     ? Time
                                         : Usual,
            .field = kind == "group" || kind == "time" ? settings["data.split_by"].text() : ""};
}

TrainingData loadTrainingData(const Model& model, const OpGraph& graph, const std::stop_token& stop)
{
    const DataRequest training = dataRequest(model, "train");
    const DataRequest validation = dataRequest(model, "validation");
    if (training.location.empty())
        throw Error(NL_TR("Data", "The model names no training data."));
    TrainingData data = [&] {
        const Source source = training.read(stop);
        requireLengths(graph, source.summary, training.options, nullptr);
        return splitAndFit(source, feedsOf(graph), training.options, splitOptions(model), stop);
    }();
    if (!validation.location.empty())
        data.validation = datasetOf(validation.readAsTrained(data.preprocessing, stop), graph, validation.options,
                                    data.preprocessing, stop);
    return data;
}

Dataset datasetOf(const Source& source, const OpGraph& graph, const DataOptions& options,
                  const Preprocessing& preprocessing, const std::stop_token& stop)
{
    requireLengths(graph, source.summary, options, &preprocessing);
    return {source, feedsOf(graph), options, preprocessing, stop};
}

} // namespace netloom
