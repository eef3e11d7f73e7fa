#include "training/Schedule.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace netloom {
namespace {

/// Goes from one rate to another along half a cosine wave, and stays there.
double annealed(double from, double to, double done, double length)
{
    const double share = length > 0 ? std::min(done / length, 1.0) : 1;
    return to + (from - to) * (1 + std::cos(std::numbers::pi * share)) / 2;
}

} // namespace

Schedule::Schedule(const Settings& settings, double rate, std::int64_t stepsPerEpoch, std::int64_t totalSteps)
    : m_settings(settings), m_unit(settings["unit"].text() == "step" ? Unit::Step : Unit::Epoch),
      m_stepsPerUnit(m_unit == Unit::Step ? 1 : stepsPerEpoch), m_warmUp(settings["warmup"].integer()),
      m_length(settings.given("length")
                   ? settings["length"].number()
                   : std::max(std::ceil(double(totalSteps) / double(m_stepsPerUnit)) - double(m_warmUp), 1.0)),
      m_rate(rate), m_plateauRate(rate)
{
}

double Schedule::rateAt(std::int64_t step) const
{
    const std::int64_t unit = step / m_stepsPerUnit;
    return unit < m_warmUp ? m_rate * double(unit + 1) / double(m_warmUp + 1) : afterWarmUp(double(unit - m_warmUp));
}

double Schedule::afterWarmUp(double done) const
{
    const std::string& type = m_settings["type"].text();
    const auto afterCuts = [&](double cuts) { return m_rate * std::pow(number("factor"), cuts); };
    if (type == "step")
        return afterCuts(std::floor(done / number("every")));
    if (type == "multistep") {
        const Value& milestones = m_settings["milestones"];
        const auto isPassed = [&](const Value& milestone) {
            return milestone.isNumber() && milestone.number() <= done;
        };
        return afterCuts(double(std::ranges::count_if(milestones.items(), isPassed) + (isPassed(milestones) ? 1 : 0)));
    }
    if (type == "exponential")
        return afterCuts(done);
    if (type == "polynomial")
        return m_rate * std::pow(1 - std::min(done / m_length, 1.0), number("power"));
    if (type == "cosine")
        return annealed(m_rate, number("min_rate"), done, m_length);
    if (type == "one_cycle")
        return oneCycle(done);
    return type == "plateau" ? m_plateauRate : m_rate;
}

double Schedule::oneCycle(double done) const
{
    const double first = m_rate / number("start_divisor");
    const double peakAt = number("rise") * m_length - 1;
    if (done <= peakAt)
        return annealed(first, m_rate, done, peakAt);
    return annealed(m_rate, first / number("end_divisor"), done - peakAt, m_length - 1 - peakAt);
}

Value Schedule::state() const
{
    return Value::object({{"rate", m_rate},
                          {"plateau_rate", m_plateauRate},
                          {"best_loss", m_bestLoss},
                          {"since_best", m_unitsSinceBest}});
}

void Schedule::restore(const Value& state)
{
    const double before = state["rate"].number();
    m_plateauRate = before > 0 ? state["plateau_rate"].number() * (m_rate / before) : m_rate;
    m_bestLoss = state["best_loss"].isNumber() ? state["best_loss"].number() : INFINITY;
    m_unitsSinceBest = state["since_best"].integer();
}

void Schedule::observe(Unit unit, std::int64_t index, double loss)
{
    constexpr double leastCut = 1e-8; // as in PyTorch
    if (unit != m_unit || index < m_warmUp || m_settings["type"].text() != "plateau")
        return;
    if (loss < m_bestLoss * (1 - number("threshold"))) {
        m_bestLoss = loss;
        m_unitsSinceBest = 0;
    } else if (++m_unitsSinceBest > m_settings["patience"].integer()) {
        m_unitsSinceBest = 0;
        if (const double cut = std::max(m_plateauRate * number("factor"), number("min_rate"));
            m_plateauRate - cut > leastCut)
            m_plateauRate = cut;
    }
}

} // namespace netloom
