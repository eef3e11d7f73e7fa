#include "training/Scoring.h"

#include <cmath>

namespace netloom {

ScoreSum::ScoreSum(const OpGraph& graph, const Preprocessing& preprocessing)
    : m_graph(graph), m_preprocessing(preprocessing), m_heads(graph.heads.size())
{
}

void ScoreSum::add(const Verdict& verdict, std::int64_t samples)
{
    m_samples += samples;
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

std::optional<double> accuracyOf(std::span<const Verdict::Head> heads)
{
    for (const Verdict::Head& head : heads)
        if (head.correct)
            return *head.correct / head.positions;
    return std::nullopt;
}

std::optional<Scores> scoreDataset(Engine& engine, const Dataset& data, const Preprocessing& preprocessing,
                                   std::int64_t batchSize, const std::stop_token& stop)
{
    ScoreSum sum(engine.graph(), preprocessing);
    data.forEachBatch(batchSize, [&](const Batch& batch) {
        if (!stop.stop_requested())
            sum.add(engine.score(batch), batch.samples);
        return !stop.stop_requested();
    });
    return stop.stop_requested() ? std::nullopt : std::optional(sum.total());
}

} // namespace netloom
