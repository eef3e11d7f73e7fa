#include "charts/Series.h"

#include <algorithm>
#include <cmath>

namespace netloom::gui {

void Series::add(std::int64_t step, double value)
{
    if (m_points.empty() || m_filled == m_width) {
        if (m_points.size() == m_capacity)
            halve();
        const Bucket before = m_buckets.empty() ? Bucket() : m_buckets.back();
        m_buckets.push_back({.sum = before.sum, .count = before.count, .least = INFINITY, .most = -INFINITY});
        m_points.emplace_back();
        m_filled = 0;
    }
    ++m_filled;
    const bool finite = std::isfinite(value);
    if (Bucket& bucket = m_buckets.back(); finite)
        bucket = {.sum = bucket.sum + value,
                  .count = bucket.count + 1,
                  .least = std::min(bucket.least, float(value)),
                  .most = std::max(bucket.most, float(value))};
    const std::size_t last = m_points.size() - 1;
    m_points.back() = {.step = double(step), .value = m_width == 1 && finite ? value : meanOf(last, last)};
}

void Series::halve()
{
    const std::size_t size = m_points.size() / 2;
    for (std::size_t index = 0; index < size; ++index) {
        Bucket both = m_buckets[2 * index + 1];
        both.least = std::min(both.least, m_buckets[2 * index].least);
        both.most = std::max(both.most, m_buckets[2 * index].most);
        m_buckets[index] = both;
        m_points[index] = {.step = m_points[2 * index + 1].step, .value = meanOf(index, index)};
    }
    m_points.resize(size);
    m_buckets.resize(size);
    m_width *= 2;
}

double Series::meanOf(std::size_t first, std::size_t last) const
{
    const Bucket before = first > 0 ? m_buckets[first - 1] : Bucket();
    const std::int64_t count = m_buckets[last].count - before.count;
    return count > 0 ? double((m_buckets[last].sum - before.sum) / count) : NAN;
}

Point Series::smoothed(std::size_t index, std::size_t radius) const
{
    // A loss falls fastest at the start, where a lopsided window would hide it.
    radius = std::min(radius / m_width, index);
    if (radius == 0)
        return m_points[index];
    return {.step = m_points[index].step,
            .value = meanOf(index - radius, std::min(index + radius, m_points.size() - 1))};
}

std::pair<std::size_t, std::size_t> Series::around(StepRange range) const
{
    const auto first =
        std::size_t(std::ranges::lower_bound(m_points, range.first, {}, &Point::step) - m_points.begin());
    const auto end = std::size_t(std::ranges::upper_bound(m_points, range.last, {}, &Point::step) - m_points.begin());
    return {first > 0 ? first - 1 : 0, std::min(std::max(first, end) + 1, m_points.size())};
}

std::vector<Point> Series::curve(std::size_t radius, std::size_t most, StepRange range) const
{
    const auto [first, end] = around(range);
    std::vector<Point> result;
    for (std::size_t index = first; index + 1 < end; index += (end - first) / most + 1)
        result.push_back(smoothed(index, radius));
    if (end > first)
        result.push_back(smoothed(end - 1, radius));
    return result;
}

std::vector<Point> Series::outline(std::size_t columns, StepRange range) const
{
    const auto [first, end] = around(range);
    const std::size_t stride = (end - first) / columns + 1;
    std::vector<Point> result;
    for (std::size_t start = first; start < end; start += stride) {
        const std::size_t stop = std::min(start + stride, end);
        float least = INFINITY;
        float most = -INFINITY;
        for (std::size_t index = start; index < stop; ++index) {
            least = std::min(least, m_buckets[index].least);
            most = std::max(most, m_buckets[index].most);
        }
        result.push_back({.step = m_points[stop - 1].step, .value = least <= most ? most : NAN});
        if (least < most)
            result.push_back({.step = m_points[stop - 1].step, .value = least});
    }
    return result;
}

std::optional<double> Series::valueAt(double step, std::size_t radius) const
{
    const auto after = std::ranges::upper_bound(m_points, step, {}, &Point::step);
    if (after == m_points.begin())
        return std::nullopt;
    return smoothed(after - m_points.begin() - 1, radius).value;
}

} // namespace netloom::gui
