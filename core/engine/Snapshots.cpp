#include "engine/Snapshots.h"

namespace netloom {
namespace {

/// A CPU may need a hundred times as long to replay what a GPU did, so the gap is short.
constexpr std::chrono::milliseconds shortestGap(500);
/// Keeps the copying to a fiftieth of the run.
constexpr int gapOverCost = 50;

} // namespace

bool Snapshots::isDue() const
{
    return m_recorded > 0 && (m_interval ? m_recorded >= *m_interval : Clock::now() >= m_due);
}

void Snapshots::take(ParameterStore& store, std::int64_t step)
{
    const Clock::time_point start = Clock::now();
    m_state = store.copyState();
    m_step = step;
    m_recorded = 0;
    m_controls.clear();
    const Clock::time_point end = Clock::now();
    m_due = end + std::max<Clock::duration>(shortestGap, gapOverCost * (end - start));
}

void Snapshots::record(std::span<const double> controls)
{
    if (!exists())
        return;
    m_controls.insert(m_controls.end(), controls.begin(), controls.end());
    ++m_recorded;
}

void Snapshots::forgetLast()
{
    m_controls.resize(m_controls.size() - m_controls.size() / m_recorded);
    --m_recorded;
}

std::span<const double> Snapshots::controlsOf(std::int64_t step) const
{
    const std::size_t count = m_controls.size() / m_recorded;
    return std::span(m_controls).subspan((step - m_step) * count, count);
}

} // namespace netloom
