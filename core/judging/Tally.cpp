#include "judging/Tally.h"

#include "judging/Curves.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace netloom {
namespace {

constexpr std::size_t mostSamplesListed = 48;
constexpr std::size_t mostScores = 1 << 22;
constexpr std::size_t mostFits = 4096;

double shareOf(std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0 : double(part) / double(whole);
}

} // namespace

void Tally::Share::offer(std::span<const double> row)
{
    const std::int64_t number = offered++;
    if (number % stride == 0 && numbers.size() >= mostRows * row.size()) {
        for (std::size_t kept = 1; 2 * kept < mostRows; ++kept)
            std::copy_n(&numbers[2 * kept * row.size()], row.size(), &numbers[kept * row.size()]);
        numbers.resize((mostRows + 1) / 2 * row.size());
        stride *= 2;
    }
    if (number % stride == 0)
        numbers.insert(numbers.end(), row.begin(), row.end());
}

Tally::Tally(const Question& question)
    : m_question(question), m_width(question.width()), m_counts(m_width), m_moments(m_width),
      m_given{.mostRows =
                  question.task() == Results::Task::Values ? mostFits : std::max<std::size_t>(mostScores / m_width, 2)},
      m_truth{.mostRows = m_given.mostRows}
{
    std::vector<std::string> tags;
    for (std::size_t tag = 0; tag < m_width && question.task() == Results::Task::Classes && question.isPerStep(); ++tag)
        tags.push_back(question.className(std::int64_t(tag)));
    // The network may have more classes than the data has tags.
    while (!tags.empty() && tags.back() == std::to_string(tags.size() - 1))
        tags.pop_back();
    if (areEntityTags(tags))
        m_entities.emplace(std::move(tags));
}

void Tally::add(std::int64_t sample, const Answer& answer, bool continues)
{
    m_continuations += continues ? 1 : 0;
    if (answer.truth.empty())
        return;
    if (m_entities && !continues)
        m_entities->addSentence(std::exchange(m_trueTags, {}), std::exchange(m_chosenTags, {}));
    const std::optional<double> loss = m_question.task() == Results::Task::Classes  ? addClasses(sample, answer)
                                       : m_question.task() == Results::Task::Labels ? addLabels(answer)
                                                                                    : addValues(sample, answer);
    if (loss)
        m_worst.emplace(std::isnan(*loss) ? INFINITY : *loss, sample);
    if (m_worst.size() > mostSamplesListed)
        m_worst.erase(std::prev(m_worst.end()));
}

std::optional<double> Tally::addClasses(std::int64_t sample, const Answer& answer)
{
    const std::vector<std::int32_t> truth(answer.truth.begin(), answer.truth.end());
    double loss = 0;
    for (std::size_t position = 0; position < truth.size(); ++position) {
        const std::int32_t truly = truth[position];
        const std::int32_t guessed = answer.chosen[position];
        const std::span shares = std::span(answer.given).subspan(position * m_width, m_width);
        Results::Cell& cell = m_confusion[{truly, guessed}];
        ++cell.count;
        if (cell.samples.size() < mostSamplesListed && (cell.samples.empty() || cell.samples.back() != sample))
            cell.samples.push_back(sample);
        ++m_counts[truly].truly;
        ++m_counts[guessed].guessed;
        m_counts[truly].right += truly == guessed ? 1 : 0;
        m_given.offer(shares);
        m_truth.offer(std::span(answer.truth).subspan(position, 1));
        loss -= std::log(shares[truly]);
    }
    if (m_entities) {
        m_trueTags.insert(m_trueTags.end(), truth.begin(), truth.end());
        m_chosenTags.insert(m_chosenTags.end(), answer.chosen.begin(), answer.chosen.end());
    }
    return truth == answer.chosen ? std::nullopt : std::optional(loss / double(truth.size()));
}

std::optional<double> Tally::addLabels(const Answer& answer)
{
    double loss = 0;
    bool isRight = true;
    for (std::size_t index = 0; index < answer.given.size(); ++index) {
        const bool truly = answer.truth[index] > 0;
        const bool guessed = answer.given[index] > 0.5;
        Counts& counts = m_counts[index % m_width];
        counts.truly += truly ? 1 : 0;
        counts.guessed += guessed ? 1 : 0;
        counts.right += truly && guessed ? 1 : 0;
        isRight = isRight && truly == guessed;
        loss -= std::log(truly ? answer.given[index] : 1 - answer.given[index]);
        if (index % m_width == 0) {
            m_given.offer(std::span(answer.given).subspan(index, m_width));
            m_truth.offer(std::span(answer.truth).subspan(index, m_width));
        }
    }
    return isRight ? std::nullopt : std::optional(loss / double(answer.given.size()));
}

std::optional<double> Tally::addValues(std::int64_t sample, const Answer& answer)
{
    double squares = 0;
    for (std::size_t index = 0; index < answer.given.size(); ++index) {
        const double truth = answer.truth[index];
        const double error = answer.given[index] - truth;
        Moments& moments = m_moments[index % m_width];
        const double distance = truth - moments.mean;
        moments.mean += distance / ++moments.count;
        moments.squares += distance * (truth - moments.mean);
        moments.squaredError += error * error;
        moments.absoluteError += std::abs(error);
        squares += error * error;
        m_given.offer(std::array{truth, answer.given[index], double(sample)});
    }
    return squares / double(answer.given.size());
}

void Tally::finishClasses(Results& results) const
{
    const bool isLabels = results.task == Results::Task::Labels;
    double occurring = 0;
    double iou = 0;
    for (std::size_t number = 0; number < m_width; ++number) {
        const auto [right, truly, guessed] = m_counts[number];
        Results::Class one{.name = m_question.className(std::int64_t(number)),
                           .support = truly,
                           .precision = shareOf(right, guessed),
                           .recall = shareOf(right, truly),
                           .f1 = shareOf(2 * right, truly + guessed),
                           .iou = shareOf(right, truly + guessed - right),
                           .occurs = truly + guessed > 0};
        std::vector<RankedCase> cases(m_given.numbers.size() / m_width);
        for (std::size_t row = 0; row < cases.size(); ++row)
            cases[row] = {.score = m_given.numbers[row * m_width + number],
                          .isPositive = isLabels ? m_truth.numbers[row * m_width + number] > 0
                                                 : m_truth.numbers[row] == double(number)};
        addCurves(one, std::move(cases));
        occurring += one.occurs ? 1 : 0;
        results.macroF1 += one.f1;
        iou += one.iou;
        results.classes.push_back(std::move(one));
    }
    results.macroF1 /= std::max(occurring, 1.0);
    if (m_question.isPerPixel())
        results.meanIou = iou / std::max(occurring, 1.0);
    results.confusion = m_confusion;
    results.curvesAreSampled = m_given.stride > 1;
    if (std::optional<EntityCount> entities = m_entities) {
        entities->addSentence(m_trueTags, m_chosenTags);
        results.scores.entities = {
            .precision = entities->precision(), .recall = entities->recall(), .f1 = entities->f1()};
    }
}

void Tally::finishValues(Results& results) const
{
    Moments all;
    double varying = 0;
    double explained = 0;
    for (const Moments& output : m_moments) {
        all.count += output.count;
        all.squaredError += output.squaredError;
        all.absoluteError += output.absoluteError;
        varying += output.squares > 0 ? 1 : 0;
        explained += output.squares > 0 ? 1 - output.squaredError / output.squares : 0;
    }
    if (all.count > 0)
        results.meanAbsoluteError = all.absoluteError / all.count;
    if (varying > 0)
        results.r2 = explained / varying;
    if (m_question.hasMixedUnits())
        results.scores.rmse = std::sqrt(all.squaredError / all.count);
    for (std::span row(m_given.numbers); !row.empty(); row = row.subspan(3))
        results.fits.push_back({.truth = row[0], .guess = row[1], .sample = std::int64_t(row[2])});
}

Results Tally::results(const Scores& scores) const
{
    Results results{.scores = scores, .task = m_question.task()};
    results.scores.samples -= m_continuations;
    if (results.task == Results::Task::Values)
        finishValues(results);
    else
        finishClasses(results);
    for (const auto& [loss, sample] : m_worst)
        results.worst.push_back(sample);
    return results;
}

} // namespace netloom
