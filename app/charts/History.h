#pragma once

#include "storage/Events.h"

namespace netloom::gui {

struct Point {
    double step = 0;
    double value = 0;
};

/// Values by step. One that is not finite is a gap.
class Series {
public:
    void add(std::int64_t step, double value);

    const std::vector<Point>& points() const { return m_points; }
    /// The mean of the values within `radius` points of this one. Being centred, it does not lag.
    Point smoothed(std::size_t index, std::size_t radius) const;
    /// The smoothed curve in at most about `most` points.
    std::vector<Point> curve(std::size_t radius, std::size_t most) const;
    /// The smoothed value of the last point at or before the step.
    std::optional<double> valueAt(double step, std::size_t radius = 0) const;

private:
    struct Total {
        long double sum = 0;
        std::size_t count = 0;
    };

    std::vector<Point> m_points;
    /// Of the finite values before each point, and after the last.
    std::vector<Total> m_totals{1};
};

/// An event in the charts' lane.
struct Marker {
    std::int64_t step = 0;
    /// Which of the run's fallbacks it is. Absent for a checkpoint.
    std::optional<std::size_t> fallback;
    /// A checkpoint's, from the run folder.
    std::string file;
};

/// What the charts show of a run.
struct History {
    Series loss;
    Series validationLoss;
    /// Accuracy, or else RMSE.
    Series metric;
    Series validationMetric;
    bool metricIsAccuracy = true;
    std::vector<Marker> markers;
    std::size_t fallbackCount = 0;
    std::int64_t step = 0;
    std::int64_t totalSteps = 0;

    void add(const Event& event);
    /// Where the step axis ends. A long run's axis doubles as the run goes on, so that its start can be read.
    std::int64_t lastStepShown(bool live) const;
};

} // namespace netloom::gui
