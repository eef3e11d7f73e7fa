#pragma once

#include "charts/Series.h"
#include "storage/Events.h"

namespace netloom::gui {

/// An event in the charts' lane.
struct Marker {
    enum class Kind { Checkpoint, Change, Fallback };

    Kind kind = Kind::Checkpoint;
    std::int64_t step = 0;
    /// Which of the run's fallbacks it is.
    std::size_t fallback = 0;
    event::Change change;
};

/// What the charts show of a run.
struct History {
    Series loss;
    Series validationLoss;
    /// Accuracy, or else RMSE.
    Series metric;
    Series validationMetric;
    Series rate;
    /// Of each sample, since the mean of speeds would be too high.
    Series secondsEach;
    bool metricIsAccuracy = true;
    std::vector<Marker> markers;
    std::size_t fallbackCount = 0;
    /// Above 0 for a branch.
    std::optional<std::int64_t> firstStep;
    std::int64_t step = 0;
    std::int64_t totalSteps = 0;
    double seconds = 0;

    /// With few points to a series, for a list of many runs.
    static History brief();

    void add(const Event& event);
    /// Where the step axis ends. A long run's axis doubles as the run goes on, so that its start can be read.
    std::int64_t lastStepShown(bool live) const;
};

} // namespace netloom::gui
