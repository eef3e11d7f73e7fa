#include "charts/History.h"

#include <algorithm>
#include <cmath>

namespace netloom::gui {

void Series::add(std::int64_t step, double value)
{
    const bool finite = std::isfinite(value);
    m_points.push_back({.step = double(step), .value = finite ? value : NAN});
    m_totals.push_back({.sum = m_totals.back().sum + (finite ? value : 0), .count = m_totals.back().count + finite});
}

Point Series::smoothed(std::size_t index, std::size_t radius) const
{
    // A loss falls fastest at the start, where a lopsided window would hide it.
    radius = std::min(radius, index);
    const Total& before = m_totals[index - radius];
    const Total& after = m_totals[std::min(index + radius + 1, m_points.size())];
    const std::size_t count = after.count - before.count;
    return {.step = m_points[index].step, .value = count > 0 ? double((after.sum - before.sum) / count) : NAN};
}

std::vector<Point> Series::curve(std::size_t radius, std::size_t most) const
{
    std::vector<Point> result;
    for (std::size_t index = 0; index + 1 < m_points.size(); index += m_points.size() / most + 1)
        result.push_back(smoothed(index, radius));
    if (!m_points.empty())
        result.push_back(smoothed(m_points.size() - 1, radius));
    return result;
}

std::optional<double> Series::valueAt(double step, std::size_t radius) const
{
    const auto after = std::ranges::upper_bound(m_points, step, {}, &Point::step);
    if (after == m_points.begin())
        return std::nullopt;
    return smoothed(after - m_points.begin() - 1, radius).value;
}

std::int64_t History::lastStepShown(bool live) const
{
    constexpr std::int64_t shortRun = 1000;
    std::int64_t last = std::max({live ? totalSteps : 0, step, std::int64_t(1)});
    while (last / 2 >= std::max(step, shortRun))
        last /= 2;
    return last;
}

void History::add(const Event& event)
{
    step = std::max(step, event.step);
    if (const auto* start = std::get_if<event::Start>(&event.what)) {
        totalSteps = start->totalSteps;
    } else if (const auto* done = std::get_if<event::Step>(&event.what)) {
        loss.add(event.step, done->loss);
        if (done->accuracy)
            metric.add(event.step, *done->accuracy);
    } else if (const auto* epoch = std::get_if<event::Epoch>(&event.what)) {
        metricIsAccuracy = epoch->training.accuracy || !epoch->training.rmse;
        if (!metricIsAccuracy)
            metric.add(event.step, *epoch->training.rmse);
        if (!epoch->validation)
            return;
        validationLoss.add(event.step, epoch->validation->loss);
        if (const auto score = metricIsAccuracy ? epoch->validation->accuracy : epoch->validation->rmse)
            validationMetric.add(event.step, *score);
    } else if (std::holds_alternative<event::Fallback>(event.what)) {
        markers.push_back({.step = event.step, .fallback = fallbackCount++});
    } else if (const auto* checkpoint = std::get_if<event::Checkpoint>(&event.what)) {
        markers.push_back({.step = event.step, .file = checkpoint->file});
    }
}

} // namespace netloom::gui
