#include "training/Prediction.h"

#include "analysis/Analysis.h"
#include "data/tables/SequenceTable.h"
#include "training/Setup.h"

#include <utility>

namespace netloom {
namespace {

using Kind = PredictedOutput::Kind;

/// For a model outside a run: as its training data gives it, or failing that, as the data in hand does.
Preprocessing fitAfresh(const Trained& trained, const OpGraph& graph, const Source& source, const DataOptions& reading,
                        const InferenceOptions& options)
{
    std::optional<Preprocessing> fitted = trained.fitToTrainingData(graph, source.summary, options);
    if (fitted && (source.summary.isTable || !fitted->fromTable))
        return std::move(*fitted);
    if (fitted)
        options.warn(NL_TR("Training", "The model's training data is a table, whose columns are standardised. These "
                                       "arrays go in as they are, and the results are not scaled back."));
    DataOptions withTargets = reading;
    withTargets.unread.clear();
    const bool hasTargets = !fitted && bindFields(source.summary, feedsOf(graph), withTargets).mismatches.empty();
    Preprocessing inHand = fitPreprocessing(source, feedsOf(graph), hasTargets ? withTargets : reading, {});
    if (isLearned(inHand))
        options.warn(NL_TR("Training",
                           "The model names no training data, so column statistics and class names come from "
                           "the data in hand. The predictions are wrong if those differ from training's, and "
                           "stay standardised where it has no target."));
    return inHand;
}

const Head* headOf(const OpGraph& graph, ValueId value)
{
    const auto head = std::ranges::find_if(
        graph.heads, [&](const Head& one) { return one.prediction == value && one.metric != none; });
    return head == graph.heads.end() ? nullptr : &*head;
}

/// The op that made this value, if it is a Softmax.
const Op* softmaxBehind(const OpGraph& graph, ValueId value)
{
    const ValueInfo& info = graph.values[value];
    const Op* op = info.source == ValueInfo::Source::Op ? &graph.ops[info.index] : nullptr;
    return op && std::holds_alternative<op::Softmax>(op->kind) ? op : nullptr;
}

/// Undoes the standardising of a table's columns, and names them.
void restoreUnits(PredictedOutput& output, const FeedCoding& coding)
{
    std::vector<const FieldCoding*> columns;
    for (const FieldCoding& field : coding.fields) {
        columns.insert(columns.end(), std::max<std::int64_t>(field.slots, 1), &field);
        if (field.slots == 0)
            output.names.push_back(field.field);
        for (std::int64_t slot = 0; slot < field.slots; ++slot)
            output.names.push_back(field.field + "=" +
                                   (slot < std::ssize(field.categories) ? field.categories[slot] : ""));
    }
    const std::span values = output.rows.values<float>();
    for (std::size_t index = 0; index < values.size(); ++index) {
        const FieldCoding& column = *columns[index % columns.size()];
        values[index] = float(values[index] * column.deviation + column.mean);
    }
}

/// Says what the numbers mean, by the loss that they were trained with. `listed` are the model's own class names.
void interpret(PredictedOutput& output, const OpGraph& graph, ValueId value, const Preprocessing& preprocessing,
               const std::vector<std::string>& listed)
{
    const Head* head = headOf(graph, value);
    if (const Op* softmax = softmaxBehind(graph, value)) {
        output.kind = std::get<op::Softmax>(softmax->kind).log ? Kind::ClassLogits : Kind::ClassProbabilities;
        head = head ? head : headOf(graph, softmax->inputs.front());
    } else if (graph.heads.empty() && listed.size() > 1 && std::ssize(listed) == output.shape.size('C')) {
        output.kind = Kind::ClassLogits;
    } else if (head && graph.metric(*head) != op::Metric::Kind::SquaredError) {
        output.kind = graph.metric(*head) == op::Metric::Kind::RightClass ? Kind::ClassLogits : Kind::BinaryLogits;
    }
    const FeedCoding* coding =
        head && head->targetFeed != none ? preprocessing.find(graph.feeds[head->targetFeed].feed.layer) : nullptr;
    const bool isFitted = coding && !coding->fields.empty();
    const bool isRegression = head && graph.metric(*head) == op::Metric::Kind::SquaredError;
    if (isRegression && isFitted && preprocessing.fromTable && !coding->fromImages) {
        output.kind = Kind::Values;
        restoreUnits(output, *coding);
    } else if (output.kind != Kind::Values && isFitted) {
        output.names = coding->classes;
    } else if (output.kind != Kind::Values && graph.heads.size() <= 1) {
        output.names = listed;
    }
}

void append(PredictedOutput& output, Engine::Output batch)
{
    const Sizes sample(batch.values.sizes().begin() + 1, batch.values.sizes().end());
    std::int64_t rows = batch.values.sizes().front();
    if (output.shape.has('T')) {
        const StepLayout layout = StepLayout::around(sample, output.shape.axes.find('T'));
        batch.lengths.resize(rows, std::int32_t(layout.steps));
        batch.values = realSteps(batch.values, layout, batch.lengths);
        output.lengths.insert(output.lengths.end(), batch.lengths.begin(), batch.lengths.end());
        rows = batch.values.sizes().front();
    }
    const std::size_t filled = output.rows.bytes().size();
    output.rows.resize({output.rows.sizes().front() + rows, output.shape.without('T').elements()});
    std::ranges::copy(batch.values.bytes(), output.rows.bytes().subspan(filled).begin());
}

/// Its samples are in the given order, and come back to the data's own.
void unsort(PredictedOutput& output, std::span<const std::int64_t> order)
{
    SampleLengths lengths(output.lengths.size());
    for (std::size_t place = 0; place < lengths.size(); ++place)
        lengths[order[place]] = output.lengths[place];
    const std::vector<std::int64_t> starts = startsOf(lengths);
    const std::int64_t width = output.rows.sizes().back();
    Tensor rows(DataType::Float32, output.rows.sizes());
    const float* from = output.rows.values<float>().data();
    for (const std::int64_t sample : order) {
        const std::int64_t count = (lengths.empty() ? 1 : lengths[sample]) * width;
        std::copy_n(from, count, &rows.values<float>()[(lengths.empty() ? sample : starts[sample]) * width]);
        from += count;
    }
    output.rows = std::move(rows);
    output.lengths = std::move(lengths);
}

/// A sentence that was tagged in parts becomes one sample again.
void rejoin(Predictions& predictions, std::span<const std::int64_t> continuations)
{
    if (continuations.empty() ||
        std::ranges::any_of(predictions.outputs, [](const PredictedOutput& output) { return output.lengths.empty(); }))
        return;
    const auto continues = [&](std::size_t sample) {
        return std::ranges::binary_search(continuations, std::int64_t(sample));
    };
    const auto join = [&](SampleLengths& lengths) {
        const SampleLengths parts = std::exchange(lengths, {});
        for (std::size_t sample = 0; sample < parts.size(); ++sample)
            (continues(sample) ? lengths.back() : lengths.emplace_back()) += parts[sample];
    };
    join(predictions.lengths);
    for (PredictedOutput& output : predictions.outputs)
        join(output.lengths);
    const std::vector<std::string> names = std::exchange(predictions.sequences, {});
    for (std::size_t sample = 0; sample < names.size(); ++sample)
        if (!continues(sample))
            predictions.sequences.push_back(names[sample]);
    predictions.samples -= std::ssize(continuations);
}

std::vector<PredictedOutput> runAll(Engine& engine, const Dataset& data, std::int64_t batchSize)
{
    const OpGraph& graph = engine.graph();
    std::vector<PredictedOutput> outputs;
    outputs.reserve(graph.outputs.size());
    Sizes padded;
    for (const LengthRule& rule : graph.lengths)
        padded.push_back(rule.feed == none ? 0 : data.paddedSteps(rule.feed));
    deriveLengths(graph.lengths, padded);
    for (const auto& [layer, value, name] : graph.outputs) {
        const ValueInfo& info = graph.values[value];
        outputs.push_back(
            {.layer = name, .shape = info.shape, .paddedSteps = info.length == none ? 0 : padded[info.length]});
    }
    const std::vector<std::int64_t> order = data.byLength(data.size());
    data.subset(order).forEachBatch(batchSize, [&](const Batch& batch) {
        std::vector<Engine::Output> results = engine.predict(batch);
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            if (results[index].values.type() != DataType::Float32)
                results[index].values = results[index].values.converted(DataType::Float32);
            append(outputs[index], std::move(results[index]));
        }
        return true;
    });
    if (!std::ranges::is_sorted(order))
        for (PredictedOutput& output : outputs)
            unsort(output, order);
    return outputs;
}

void nameSamples(Predictions& predictions, const Source& source, const Preprocessing& preprocessing)
{
    const SourceSummary& summary = source.summary;
    const bool hasTokens = summary.format == "tokens";
    for (std::int64_t row = 0, steps = startsOf(summary.lengths).back(); row < steps; ++row)
        (hasTokens ? predictions.tokens : predictions.times)
            .push_back(cellText(source, hasTokens ? "tokens" : timeColumn, row));
    if (summary.hasWindows() && !summary.orderColumn.empty()) {
        predictions.keyName = "after";
        for (const std::int64_t start : summary.windows.starts)
            predictions.keys.push_back(cellText(source, summary.orderColumn, start + summary.windows.size - 1));
    }
    const auto images = std::ranges::find_if(summary.fields, &FieldSummary::isImage);
    if (images != summary.fields.end() &&
        (!summary.isTable || std::ranges::any_of(preprocessing.feeds, &FeedCoding::fromImages))) {
        predictions.keyName = "file";
        for (std::int64_t sample = 0; sample < summary.samples; ++sample)
            predictions.keys.push_back(cellText(source, images->name, sample));
    }
}

} // namespace

Tensor PredictedOutput::padded() const
{
    const bool hasSteps = shape.has('T');
    const Sizes sample =
        (hasSteps ? shape.with('T', std::max<std::int64_t>(paddedSteps, std::ranges::max(lengths))) : shape).sizes;
    Sizes sizes = sample;
    sizes.insert(sizes.begin(), hasSteps ? std::ssize(lengths) : rows.sizes().front());
    Tensor result(DataType::Float32, sizes);
    if (!hasSteps) {
        std::ranges::copy(rows.bytes(), result.bytes().begin());
        return result;
    }
    const StepLayout layout = StepLayout::around(sample, shape.axes.find('T'));
    const float* from = rows.values<float>().data();
    float* to = result.values<float>().data();
    for (const std::int32_t length : lengths) {
        padSteps(from, length, layout, to, copyRun);
        from += length * layout.width();
        to += layout.steps * layout.width();
    }
    return result;
}

Predictions predict(const Trained& trained, const InferenceOptions& options)
{
    OpGraph graph = lowerSound(trained.model);
    Weights weights = trained.weightsFor(graph, options);
    DataRequest request = trained.request(options);
    if (request.location.empty())
        throw Error(NL_TR("Training", "The model has no test or validation data, so name the data to predict for."));
    const std::vector<bool> needed = graph.feedsBehindOutputs();
    // A window with no rows after it will do only where no target is read, not even to fit the preprocessing.
    request.reading.forecastsLastWindow = trained.preprocessing || trained.hasTrainingData();
    for (std::size_t feed = 0; feed < needed.size(); ++feed) {
        if (!needed[feed])
            request.options.unread.push_back(graph.feeds[feed].feed.layer);
        else if (!isInput(graph.feeds[feed].feed))
            request.reading.forecastsLastWindow = false;
    }

    const Source source = trained.read(request);
    const Preprocessing preprocessing =
        trained.preprocessing ? *trained.preprocessing : fitAfresh(trained, graph, source, request.options, options);
    const Dataset data = noticedDataset(source, graph, request.options, preprocessing, options);
    Engine engine(std::move(graph), trained.engineOptions(options), std::exchange(weights, {}));

    Predictions predictions{.samples = data.size(),
                            .outputs = runAll(engine, data, trained.batchSize(options)),
                            .sequences = source.summary.sequences,
                            .lengths = source.summary.lengths};
    // A model that has lost its losses still means what it did in its run.
    const Analysis asTrained = analyse(engine.graph().heads.empty() ? trained.runModel : Model());
    for (std::size_t index = 0; index < predictions.outputs.size(); ++index) {
        PredictedOutput& output = predictions.outputs[index];
        if (const AnalysedLayer* layer = asTrained.find(output.layer); layer && layer->shape == output.shape)
            interpret(output, asTrained.graph, layer->value, preprocessing, request.options.classes);
        else
            interpret(output, engine.graph(), engine.graph().outputs[index].value, preprocessing,
                      request.options.classes);
    }
    nameSamples(predictions, source, preprocessing);
    rejoin(predictions, source.summary.continuations);
    return predictions;
}

} // namespace netloom
