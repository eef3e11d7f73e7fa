#include "judging/Judge.h"

#include "base/Text.h"
#include "judging/Tally.h"
#include "training/Agreement.h"
#include "training/Observer.h"
#include "training/Sampler.h"
#include "training/Scoring.h"
#include "training/Setup.h"
#include "training/SharedOutputs.h"

#include <fmt/format.h>

namespace netloom {
namespace {

std::string valuesText(std::span<const double> values)
{
    constexpr std::size_t mostValues = 4;
    std::vector<std::string> texts;
    for (const double value : values.first(values.size() > mostValues ? 0 : values.size()))
        texts.push_back(shortNumber(value));
    return joined(texts);
}

std::string labelsText(const Question& question, std::span<const double> shares)
{
    std::vector<std::string> names;
    for (std::int64_t label = 0; label < question.width() && std::ssize(shares) == question.width(); ++label)
        if (shares[label] > 0.5)
            names.push_back(question.className(label));
    return someNames(names);
}

/// Where a sample is shown by word, each gets the heat of its first piece.
Tensor heatByWord(Tensor heat, const Batch& batch, std::size_t picker, std::size_t place)
{
    if (picker == batch.tensors.size() || heat.elements() == 0 || batch.lengthsOf(picker).empty())
        return heat;
    const Tensor& firstPieces = batch.tensors[picker];
    Tensor words(DataType::Float32, {batch.lengthsOf(picker)[place]});
    for (std::int64_t word = 0; word < words.elements(); ++word)
        if (const auto piece = std::int64_t(firstPieces.get(std::int64_t(place) * firstPieces.sizes()[1] + word));
            piece >= 0 && piece < heat.elements())
            words.set(word, heat.get(piece));
    return words;
}

} // namespace

Judge::Judge(const std::filesystem::path& runOrModel, InferenceOptions options, Targets targets,
             const std::stop_token& stop)
    : m_options(std::move(options)), m_trained(Trained::open(runOrModel, m_options.best))
{
    OpGraph graph = lowerSound(m_trained.model);
    if (graph.heads.empty())
        throw Error(NL_TR("Training", "The network has no loss, so it cannot be scored."));
    const Weights weights = m_trained.weightsFor(graph, m_options);
    if (targets == Targets::IfThere)
        m_data = withoutTargets(graph, stop);
    if (!m_data)
        m_data = scoredData(m_trained, graph, m_options, stop);
    applyClassNames(graph, m_trained.model, *m_trained.preprocessing);
    m_question.emplace(graph, *m_trained.preprocessing);
    Question::ask(graph, hasTargets());
    if (m_options.ranks) {
        Agreement agreement;
        agreement.addModel(m_trained.model);
        agreement.addOptions(m_trained.batchSize(m_options));
        agreement.addData(m_data->samples, *m_trained.preprocessing);
        agreement.addWeights(weights);
        agreement.require(*m_options.ranks);
    }
    m_engine.emplace(std::move(graph), m_trained.engineOptions(m_options), weights);
}

/// Nothing if the data has them.
std::optional<ScoredData> Judge::withoutTargets(const OpGraph& graph, const std::stop_token& stop) const
{
    if (m_options.data.empty() || !m_trained.preprocessing)
        return std::nullopt;
    DataRequest request = m_trained.request(m_options);
    request.reading.forecastsLastWindow = true;
    const auto source = std::make_shared<const Source>(m_trained.read(request, stop));
    const std::vector<Feed> feeds = feedsOf(graph);
    if (bindFields(source->summary, feeds, request.options, &*m_trained.preprocessing).mismatches.empty())
        return std::nullopt;
    OpGraph asked = graph;
    Question::ask(asked, false);
    const std::vector<bool> needed = asked.feedsBehindOutputs();
    for (std::size_t feed = 0; feed < feeds.size(); ++feed)
        if (!needed[feed])
            request.options.unread.push_back(feeds[feed].layer);
    return ScoredData{.source = source,
                      .options = request.options,
                      .samples = noticedDataset(*source, graph, request.options, *m_trained.preprocessing, m_options)};
}

bool Judge::continuesSentence(std::int64_t sample) const
{
    const std::span numbers = m_data->samples.sourceSamples();
    return sample > 0 && numbers[sample - 1] + 1 == numbers[sample] &&
           std::ranges::binary_search(m_data->source->summary.continuations, numbers[sample]);
}

Results Judge::results(const std::stop_token& stop)
{
    ScoreSum sum(m_engine->graph(), *m_trained.preprocessing);
    Tally tally(*m_question);
    constexpr std::int64_t batchesSortedTogether = 32;
    const std::int64_t batchSize = m_trained.batchSize(m_options);
    const std::vector<std::int64_t> order = m_data->samples.byLength(batchesSortedTogether * batchSize);
    auto scored = order.begin();
    std::map<std::int64_t, Answer> waiting;
    std::int64_t next = 0;
    std::vector<Engine::Output> outputs;
    const auto judge = [&](const Batch& batch) {
        sum.add(m_engine->judge(batch, outputs));
        for (const std::vector<Engine::Output>& ofRank : gatherOutputs(m_options.ranks, batch, std::move(outputs)))
            for (Answer& answer : m_question->answers(ofRank))
                waiting[*scored++] = std::move(answer);
        for (; waiting.contains(next); ++next)
            tally.add(next, waiting.extract(next).mapped(), continuesSentence(next));
    };
    if (!forEachShare(*m_engine, m_data->samples.subset(order), batchSize, stop, judge))
        throw LoadingStopped();
    return tally.results(sum.total());
}

void Judge::addGuess(DataPreview::Sample& sample, const Answer& answer) const
{
    const Question& question = *m_question;
    if (question.task() == Results::Task::Values) {
        sample.guess = valuesText(answer.given);
        sample.label = valuesText(answer.truth);
        return;
    }
    if (question.task() == Results::Task::Labels) {
        sample.guess = labelsText(question, answer.given);
        sample.label = labelsText(question, answer.truth);
        sample.isWrong = hasTargets() && sample.guess != sample.label;
        return;
    }
    sample.isWrong = hasTargets() && !std::ranges::equal(answer.truth, answer.chosen);
    const Shape& shape = question.shape();
    if (answer.chosen.size() == 1 && !question.isPerStep()) {
        const std::int32_t chosen = answer.chosen.front();
        sample.guess = fmt::format("{} ({:.0f}%)", question.className(chosen), 100 * answer.given[chosen]);
        sample.label = hasTargets() ? question.className(std::int64_t(answer.truth.front())) : "";
    } else if (question.isPerStep() && sample.tokens.empty() && sample.isWrong) {
        const auto [truth, chosen] = std::ranges::mismatch(answer.truth, answer.chosen);
        sample.label = question.className(std::int64_t(*truth));
        sample.guess = fmt::format("{} (T {})", question.className(*chosen), chosen - answer.chosen.begin() + 1);
    } else if (question.isPerPixel() && std::ssize(answer.chosen) == shape.size('H') * shape.size('W')) {
        sample.guessedMask = Tensor(DataType::Int32, {shape.size('H'), shape.size('W')});
        std::ranges::copy(answer.chosen, sample.guessedMask.values<std::int32_t>().begin());
    }
    for (std::size_t step = 0; question.isPerStep() && step < std::min(sample.tokens.size(), answer.chosen.size());
         ++step)
        if (const std::string tag = question.className(answer.chosen[step]); tag != sample.tokens[step].tag)
            sample.tokens[step].guess = tag;
}

DataPreview Judge::show(std::span<const std::int64_t> samples, HeatKind heat)
{
    const std::vector<Feed> feeds = feedsOf(m_engine->graph());
    DataPreview preview{.source = m_data->source, .isCoded = true};
    if (samples.empty())
        return preview;
    addSamples(preview, feeds,
               requireBinding(preview.source->summary, feeds, m_data->options, &*m_trained.preprocessing),
               m_data->options.piecing, m_data->samples, samples);
    showAsStored(preview);
    if (heat != HeatKind::None && !m_explainer) {
        OpGraph graph = lowerSound(m_trained.model);
        Question::ask(graph, false);
        m_explainer.emplace(std::move(graph), onHost(m_trained.engineOptions(m_options)), m_engine->weights());
    }
    const auto batchSize = std::size_t(m_trained.batchSize(m_options));
    Batch batch;
    for (std::size_t start = 0; start < samples.size(); start += batchSize) {
        m_data->samples.fill(batch, samples.subspan(start, std::min(batchSize, samples.size() - start)));
        const std::vector<Answer> answers = m_question->answers(m_engine->predict(batch));
        std::vector<Tensor> heats =
            heat == HeatKind::None ? std::vector<Tensor>(answers.size())
                                   : heatOf(*m_explainer, batch, heat, m_question->task() != Results::Task::Values);
        for (std::size_t place = 0; place < answers.size(); ++place) {
            addGuess(preview.samples[start + place], answers[place]);
            preview.samples[start + place].heat = heatByWord(std::move(heats[place]), batch, wordPicker(feeds), place);
        }
    }
    return preview;
}

Scores evaluate(const std::filesystem::path& runOrModel, const InferenceOptions& options)
{
    return Judge(runOrModel, options).results().scores;
}

} // namespace netloom
