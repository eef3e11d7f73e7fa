#include "checkup/Agreement.h"

#include <algorithm>
#include <cmath>

namespace netloom::checkup {
namespace {

/// Both as root mean squares.
struct Gap {
    std::string tensor;
    double difference = 0;
    double size = 0;
    /// Running statistics move much further than what is learned, so they set no scale for it.
    bool setsScale = true;
};

Gap gapOf(const std::string& name, const Weights& found, const Tensor& wanted, const Tensor* start, double slack)
{
    const auto match = found.find(name);
    if (match == found.end() || match->second.sizes() != wanted.sizes())
        return {.tensor = name, .difference = INFINITY};
    double differences = 0;
    double sizes = 0;
    for (std::int64_t index = 0; index < wanted.elements(); ++index) {
        const double value = wanted.get(index);
        const double beyond = std::abs(match->second.get(index) - value) - slack * std::abs(value);
        const double size = value - (start ? start->get(index) : 0);
        differences += beyond < 0 ? 0 : beyond * beyond;
        sizes += size * size;
    }
    const auto count = double(wanted.elements());
    return {.tensor = name, .difference = std::sqrt(differences / count), .size = std::sqrt(sizes / count)};
}

Measure worstOf(std::string what, const std::vector<Gap>& gaps, double tolerance)
{
    double least = 0;
    for (const Gap& gap : gaps)
        least = std::max(least, gap.setsScale ? gap.size / 10 : 0);
    Measure worst{.what = std::move(what), .tolerance = tolerance};
    for (const Gap& gap : gaps) {
        const double error = gap.difference == 0 ? 0 : gap.difference / std::max(gap.size, least);
        if (std::isnan(error) || error > worst.error) {
            worst.error = std::isnan(error) ? INFINITY : error;
            worst.where = gap.tensor;
        }
    }
    return worst;
}

} // namespace

bool hasKinks(const OpGraph& graph)
{
    return std::ranges::any_of(graph.ops, [](const Op& each) {
        const auto* activation = std::get_if<op::Activation>(&each.kind);
        const auto* pool = std::get_if<op::Pool>(&each.kind);
        return (activation && activation->function == op::Function::Relu) ||
               (pool && pool->reduction == op::Reduction::Max);
    });
}

Measure compareNumbers(std::string what, double found, double wanted, double tolerance, std::int64_t step)
{
    return {.what = std::move(what),
            .error = found == wanted ? 0 : std::abs((found - wanted) / wanted),
            .tolerance = tolerance,
            .where = "step " + std::to_string(step)};
}

Measure compareGradients(const Weights& found, const Weights& wanted, double tolerance)
{
    std::vector<Gap> gaps;
    gaps.reserve(wanted.size());
    for (const auto& [name, gradient] : wanted)
        gaps.push_back(gapOf(name, found, gradient, nullptr, 0));
    return worstOf("gradients", gaps, tolerance);
}

Measure compareMoves(const OpGraph& graph, const Weights& found, const Weights& wanted, const Weights& start,
                     std::int64_t steps, double tolerance)
{
    const double slack = double(steps) * std::numeric_limits<float>::epsilon();
    std::vector<Gap> gaps;
    for (const Parameter& parameter : graph.parameters) {
        gaps.push_back(gapOf(parameter.name, found, wanted.at(parameter.name), &start.at(parameter.name), slack));
        gaps.back().setsScale = parameter.isLearnable();
    }
    return worstOf("weights", gaps, tolerance);
}

} // namespace netloom::checkup
