#include "training/Scoring.h"

#include "training/StepBatches.h"

#include <cmath>

namespace netloom {

ScoreSum::ScoreSum(const OpGraph& graph, const Preprocessing& preprocessing)
    : m_graph(graph), m_preprocessing(preprocessing), m_heads(graph.heads.size())
{
}

void ScoreSum::add(const Verdict& verdict)
{
    m_samples += verdict.samples;
    for (std::size_t index = 0; index < m_heads.size(); ++index) {
        const Verdict::Head& batch = verdict.heads[index];
        Verdict::Head& sum = m_heads[index];
        sum.loss += batch.loss * batch.divisor;
        sum.divisor += batch.divisor;
        sum.positions += batch.positions;
        if (batch.correct)
            sum.correct = sum.correct.value_or(0) + *batch.correct;
        if (batch.squaredError)
            sum.squaredError = sum.squaredError.value_or(0) + *batch.squaredError;
    }
}

Scores ScoreSum::total() const
{
    Scores scores{.samples = m_samples, .accuracy = accuracyOf(m_heads)};
    for (std::size_t index = 0; index < m_heads.size(); ++index) {
        const Head& head = m_graph.heads[index];
        const double mean = m_heads[index].divisor == 0 ? 0 : m_heads[index].loss / m_heads[index].divisor;
        scores.loss += m_graph.loss(head).weight * mean;
        if (const std::optional<double> squares = m_heads[index].squaredError; squares && !scores.rmse) {
            const FeedCoding* coding =
                head.targetFeed == none ? nullptr : m_preprocessing.find(m_graph.feeds[head.targetFeed].feed.layer);
            scores.rmse = std::sqrt(*squares / m_heads[index].positions) * (coding ? coding->unitScale() : 1);
        }
    }
    return scores;
}

void ScoreSum::clear()
{
    m_samples = 0;
    m_heads.assign(m_heads.size(), {});
}

Value ScoreSum::state() const
{
    Value heads = Value::array();
    for (const Verdict::Head& head : m_heads)
        heads.append(Value::object({{"loss", head.loss},
                                    {"divisor", head.divisor},
                                    {"positions", head.positions},
                                    {"correct", Value::orNull(head.correct)},
                                    {"squared_error", Value::orNull(head.squaredError)}}));
    return Value::object({{"samples", m_samples}, {"heads", heads}});
}

void ScoreSum::restore(const Value& state)
{
    if (state["heads"].items().size() != m_heads.size())
        return;
    const auto ifKnown = [](const Value& sum) { return sum.isNumber() ? std::optional(sum.number()) : std::nullopt; };
    m_samples = state["samples"].integer();
    m_heads.clear();
    for (const Value& head : state["heads"].items())
        m_heads.push_back({.loss = head["loss"].number(),
                           .divisor = head["divisor"].number(),
                           .correct = ifKnown(head["correct"]),
                           .squaredError = ifKnown(head["squared_error"]),
                           .positions = head["positions"].number()});
}

std::optional<double> accuracyOf(std::span<const Verdict::Head> heads)
{
    for (const Verdict::Head& head : heads)
        if (head.correct)
            return *head.correct / head.positions;
    return std::nullopt;
}

bool forEachShare(const Engine& engine, const Dataset& data, std::int64_t batchSize, const std::stop_token& stop,
                  const std::function<void(const Batch&)>& visit)
{
    Ranks* ranks = engine.ranks();
    if (!ranks) {
        data.forEachBatch(batchSize, [&](const Batch& batch) {
            if (!stop.stop_requested())
                visit(batch);
            return !stop.stop_requested();
        });
        return !stop.stop_requested();
    }
    StepBatches batches(data, {.batchSize = batchSize, .shuffle = false, .ranks = ranks});
    for (std::int64_t index = 0; index < batches.stepsPerEpoch(); ++index) {
        if (ranks->any(stop.stop_requested()))
            return false;
        visit(batches.of(index).front());
    }
    return true;
}

std::optional<Scores> scoreDataset(Engine& engine, const Dataset& data, const Preprocessing& preprocessing,
                                   std::int64_t batchSize, const std::stop_token& stop)
{
    ScoreSum sum(engine.graph(), preprocessing);
    const bool isWhole =
        forEachShare(engine, data, batchSize, stop, [&](const Batch& batch) { sum.add(engine.score(batch)); });
    return isWhole ? std::optional(sum.total()) : std::nullopt;
}

} // namespace netloom
