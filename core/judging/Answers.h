#pragma once

#include "data/Preprocessing.h"
#include "engine/Engine.h"
#include "judging/Results.h"

namespace netloom {

/// What a network gave for one sample, by position and then by class or channel.
struct Answer {
    /// Probabilities, or values in the data's own units.
    std::vector<double> given;
    /// Where there is one class a position, its number. Empty if the data has no targets.
    std::vector<double> truth;
    /// The likeliest class of each position.
    std::vector<std::int32_t> chosen;
};

/// What the leading loss asks of a network, and how to read what that gives.
class Question {
public:
    Question(const OpGraph& graph, const Preprocessing& preprocessing);

    /// Makes the loss's prediction the graph's first output, and its target, if it has one, the second.
    static void ask(OpGraph& graph, bool withTargets);
    /// One for each sample, from the outputs of such a graph.
    std::vector<Answer> answers(const std::vector<Engine::Output>& outputs) const;

    Results::Task task() const { return m_task; }
    /// The classes or channels.
    std::int64_t width() const { return m_isTwoWay ? 2 : m_shape.size('C'); }
    bool isPerPixel() const { return m_shape.size('H') * m_shape.size('W') > 1; }
    bool isPerStep() const { return m_shape.has('T') && m_shape.without('T').without('C').elements() == 1; }
    const Shape& shape() const { return m_shape; }
    std::string className(std::int64_t number) const;
    /// Whether the values are of a table's columns that were scaled in different ways.
    bool hasMixedUnits() const;

private:
    void readClasses(Answer& answer, std::span<const float> logits, std::span<const float> target) const;
    std::vector<double> inOwnUnits(std::span<const float> values) const;

    Shape m_shape;
    Shape m_targetShape;
    Results::Task m_task;
    bool m_isTwoWay = false;
    FeedCoding m_coding;
    /// The mean and deviation of each of a table's columns. Empty where nothing was scaled.
    std::vector<std::pair<double, double>> m_units;
};

} // namespace netloom
