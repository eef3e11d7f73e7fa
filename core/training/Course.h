#pragma once

#include "analysis/LearningRules.h"
#include "ops/OpGraph.h"
#include "training/Commands.h"
#include "training/Schedule.h"

namespace netloom {

/// The key of a change that sets the run's length in steps. One of `training.epochs` sets it in epochs again.
inline constexpr const char* stepsKey = "steps";
inline constexpr const char* rateKey = "training.optimizer.learning_rate";

/// The rate to go back with after a run has diverged: a tenth of its last, or the one from before if that was lower.
double saferRate(const Model& before, const Model& diverged);

/// Whether a setting decides only how long a run is.
bool isLimit(std::string_view key);
/// Whether a run can take a new value for a setting. A block's setting may, depending on where it is used.
bool isSteerable(std::string_view key);
/// The model with a change. Throws an Error if a run could not go on with that.
Model steered(const Model& model, const SettingChange& change);

/// A run's settings as its changes have left them, and the length and rates that follow.
class Course {
public:
    Course(Model model, std::optional<std::int64_t> steps, std::int64_t stepsPerEpoch);

    const Model& model() const { return *m_model; }
    const Value& setting(const std::string& trainingKey) const;
    std::int64_t totalSteps() const { return m_steps.value_or(setting("epochs").integer() * m_stepsPerEpoch); }
    Value valueOf(const std::string& key) const;
    /// Throws as `steered` does.
    [[nodiscard]] Course changed(const SettingChange& change) const;

    /// One for each of the engine's rules.
    std::vector<Schedule> schedules;
    Value scheduleStates() const;
    /// Does nothing with the states of other rules.
    void restoreSchedules(const Value& states);

private:
    /// Shared, so that the schedules' settings stay where they are.
    std::shared_ptr<const Model> m_model;
    std::vector<RuleSettings> m_rules;
    std::optional<std::int64_t> m_steps;
    std::int64_t m_stepsPerEpoch;
};

/// The type of the optimiser of each layer that has parameters, by path.
Value optimizerTypes(const Model& model, const OpGraph& graph);

} // namespace netloom
