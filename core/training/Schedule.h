#pragma once

#include "layers/Schema.h"

namespace netloom {

/// The learning rate of each step of a run.
class Schedule {
public:
    enum class Unit { Epoch, Step };

    /// `settings` are those of a `schedule` object, which must outlive this. `rate` is the optimiser's own.
    Schedule(const Settings& settings, double rate, std::int64_t stepsPerEpoch, std::int64_t totalSteps);

    /// Steps and epochs count from 0.
    double rateAt(std::int64_t step) const;
    /// Tells of the loss after one step or one epoch. Only a plateau schedule in that unit takes notice.
    void observe(Unit unit, std::int64_t index, double loss);

    /// What it has learned from those losses.
    Value state() const;
    /// Goes on from another's state. If that had another rate, a plateau's cuts keep their share.
    void restore(const Value& state);

private:
    double number(std::string_view key) const { return m_settings[key].number(); }
    /// `done` counts the units since the warm-up.
    double afterWarmUp(double done) const;
    double oneCycle(double done) const;

    Settings m_settings;
    Unit m_unit;
    std::int64_t m_stepsPerUnit;
    std::int64_t m_warmUp;
    double m_length;
    double m_rate;

    double m_plateauRate;
    double m_bestLoss = std::numeric_limits<double>::infinity();
    std::int64_t m_unitsSinceBest = 0;
};

} // namespace netloom
