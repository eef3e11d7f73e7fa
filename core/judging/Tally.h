#pragma once

#include "data/text/Tags.h"
#include "judging/Answers.h"

namespace netloom {

/// Adds up the answers that have a truth, in memory that does not grow with their number.
class Tally {
public:
    /// The question must outlive this.
    explicit Tally(const Question& question);

    /// An entity may reach into a sample that `continues` the sentence of the one before.
    void add(std::int64_t sample, const Answer& answer, bool continues = false);
    /// It fills in what `scores` cannot know.
    Results results(const Scores& scores) const;

private:
    /// An even share of rows of numbers: when it is full, every other row goes.
    struct Share {
        void offer(std::span<const double> row);

        std::size_t mostRows = 0;
        std::vector<double> numbers;
        std::int64_t offered = 0;
        std::int64_t stride = 1;
    };
    struct Counts {
        std::int64_t right = 0;
        std::int64_t truly = 0;
        std::int64_t guessed = 0;
    };
    /// Of one output's true values, by Welford's method, and of its errors.
    struct Moments {
        double count = 0;
        double mean = 0;
        double squares = 0;
        double squaredError = 0;
        double absoluteError = 0;
    };

    /// Each gives the sample's loss, or nothing if it has no mistake.
    std::optional<double> addClasses(std::int64_t sample, const Answer& answer);
    std::optional<double> addLabels(const Answer& answer);
    std::optional<double> addValues(std::int64_t sample, const Answer& answer);
    void finishClasses(Results& results) const;
    void finishValues(Results& results) const;

    const Question& m_question;
    std::size_t m_width;
    std::vector<Counts> m_counts;
    std::vector<Moments> m_moments;
    std::map<std::pair<int, int>, Results::Cell> m_confusion;
    std::optional<EntityCount> m_entities;
    /// The tags of the last sentence, which that does not have yet.
    std::vector<std::int32_t> m_trueTags;
    std::vector<std::int32_t> m_chosenTags;
    std::int64_t m_continuations = 0;
    /// Row for row: the probabilities, and the truth. For values, `m_given` has a `Results::Fit` a row.
    Share m_given;
    Share m_truth;
    /// The worst first.
    std::multimap<double, std::int64_t, std::greater<>> m_worst;
};

} // namespace netloom
