#include "judging/Answers.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

double sigmoid(double logit)
{
    return 1 / (1 + std::exp(-logit));
}

template <class Number>
std::int32_t largestOf(std::span<Number> numbers)
{
    return std::int32_t(std::ranges::max_element(numbers) - numbers.begin());
}

} // namespace

Question::Question(const OpGraph& graph, const Preprocessing& preprocessing)
{
    const Head& head = graph.leadingHead();
    m_shape = graph.values[head.prediction].shape;
    m_targetShape = head.target == none ? Shape() : graph.values[head.target].shape;
    const op::Metric::Kind metric = graph.metric(head).value_or(op::Metric::Kind::SquaredError);
    m_isTwoWay = metric == op::Metric::Kind::RightSide && m_shape.size('C') == 1;
    m_task = metric == op::Metric::Kind::SquaredError               ? Results::Task::Values
             : metric == op::Metric::Kind::RightSide && !m_isTwoWay ? Results::Task::Labels
                                                                    : Results::Task::Classes;
    if (const FeedCoding* coding =
            head.targetFeed == none ? nullptr : preprocessing.find(graph.feeds[head.targetFeed].feed.layer))
        m_coding = *coding;
    if (m_task == Results::Task::Values && preprocessing.fromTable && !m_coding.fromImages)
        for (const FieldCoding& field : m_coding.fields)
            m_units.insert(m_units.end(), std::max<std::int64_t>(field.slots, 1), {field.mean, field.deviation});
}

void Question::ask(OpGraph& graph, bool withTargets)
{
    const Head& head = graph.leadingHead();
    graph.outputs = {{.layer = head.layer, .value = head.prediction}};
    if (withTargets && head.target != none)
        graph.outputs.push_back({.layer = head.layer, .value = head.target});
}

std::string Question::className(std::int64_t number) const
{
    const bool namesColumns = m_task == Results::Task::Labels && std::ssize(m_coding.fields) == width();
    return namesColumns ? m_coding.fields[number].field : m_coding.className(number);
}

bool Question::hasMixedUnits() const
{
    return std::ranges::any_of(m_units, [&](const auto& unit) { return unit.second != m_units.front().second; });
}

std::vector<Answer> Question::answers(const std::vector<Engine::Output>& outputs) const
{
    const Tensor given = inMemoryOrder(outputs.front().values, m_shape);
    const Tensor targets = outputs.size() > 1 ? inMemoryOrder(outputs.back().values, m_targetShape) : Tensor();
    const std::vector<std::int32_t>& lengths = outputs.front().lengths;
    const std::int64_t samples = given.sizes().front();
    std::vector<Answer> answers(samples);
    for (std::int64_t sample = 0; sample < samples; ++sample) {
        const auto partOf = [&](const Tensor& tensor, const Shape& shape) {
            const std::int64_t padded = tensor.elements() / samples;
            const bool isCut = !lengths.empty() && padded > 0;
            return tensor.values<float>().subspan(sample * padded,
                                                  isCut ? lengths[sample] * shape.without('T').elements() : padded);
        };
        Answer& answer = answers[sample];
        const std::span values = partOf(given, m_shape);
        const std::span target = partOf(targets, m_targetShape);
        if (m_task == Results::Task::Classes) {
            readClasses(answer, values, target);
        } else if (m_task == Results::Task::Values) {
            answer = {.given = inOwnUnits(values), .truth = inOwnUnits(target)};
        } else {
            std::ranges::transform(values, std::back_inserter(answer.given), sigmoid);
            std::ranges::transform(target, std::back_inserter(answer.truth), [](float share) { return share > 0.5F; });
        }
    }
    return answers;
}

void Question::readClasses(Answer& answer, std::span<const float> logits, std::span<const float> target) const
{
    const auto channels = std::size_t(m_shape.size('C'));
    const bool hasShares = target.size() == logits.size() && channels > 1;
    for (std::size_t position = 0; position < logits.size() / channels; ++position) {
        const std::span row = logits.subspan(position * channels, channels);
        if (!target.empty())
            answer.truth.push_back(hasShares    ? float(largestOf(target.subspan(position * channels, channels)))
                                   : m_isTwoWay ? float(target[position] > 0.5F)
                                                : target[position]);
        if (m_isTwoWay) {
            answer.chosen.push_back(row[0] > 0 ? 1 : 0);
            answer.given.insert(answer.given.end(), {sigmoid(-row[0]), sigmoid(row[0])});
            continue;
        }
        const double largest = row[answer.chosen.emplace_back(largestOf(row))];
        double sum = 0;
        for (const double logit : row)
            sum += answer.given.emplace_back(std::exp(logit - largest));
        for (double& share : std::span(answer.given).last(channels))
            share /= sum;
    }
}

std::vector<double> Question::inOwnUnits(std::span<const float> values) const
{
    std::vector<double> restored(values.begin(), values.end());
    for (std::size_t index = 0; index < restored.size() && !m_units.empty(); ++index) {
        const auto [mean, deviation] = m_units[index % m_units.size()];
        restored[index] = restored[index] * deviation + mean;
    }
    return restored;
}

} // namespace netloom
