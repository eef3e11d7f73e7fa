#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace netloom::gui {

struct Point {
    double step = 0;
    double value = 0;
};

struct StepRange {
    double first = 0;
    double last = 1;
};

/// Values by step, in bounded memory: when it is full, neighbours merge into their mean, least and most. A value that
/// is not finite is a gap.
class Series {
public:
    Series() = default;
    /// `capacity` must be even.
    explicit Series(std::size_t capacity) : m_capacity(capacity) {}

    void add(std::int64_t step, double value);

    /// Each is the mean of the values up to its step.
    const std::vector<Point>& points() const { return m_points; }
    /// The smoothed curve in at most about `most` points, with one more beyond each end of the range. Smoothing takes
    /// the mean within `radius` values on each side. Being centred, it does not lag.
    std::vector<Point> curve(std::size_t radius, std::size_t most, StepRange range) const;
    /// The least and the most value in each of that many columns, so that no spike is lost.
    std::vector<Point> outline(std::size_t columns, StepRange range) const;
    /// The smoothed value of the last point at or before the step.
    std::optional<double> valueAt(double step, std::size_t radius = 0) const;

private:
    /// What stands behind a point. The sum and count are of the finite values from the very first on.
    struct Bucket {
        long double sum = 0;
        std::int64_t count = 0;
        float least = 0;
        float most = 0;
    };

    void halve();
    double meanOf(std::size_t first, std::size_t last) const;
    Point smoothed(std::size_t index, std::size_t radius) const;
    std::pair<std::size_t, std::size_t> around(StepRange range) const;

    std::size_t m_capacity = 32'768;
    /// The values in a full bucket, and those in the last.
    std::size_t m_width = 1;
    std::size_t m_filled = 0;
    std::vector<Point> m_points;
    std::vector<Bucket> m_buckets;
};

} // namespace netloom::gui
