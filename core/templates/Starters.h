#pragma once

#include "base/Shape.h"
#include "graph/Model.h"

namespace netloom {

/// What a network is to learn.
struct Goal {
    std::string inputName;
    Shape input;
    /// Above 0 where the Input holds ids.
    std::int64_t vocabulary = 0;
    /// The centre and spread of values that are too large to go in as they are.
    std::optional<std::pair<double, double>> range;
    std::string target;
    bool classifies = false;
    /// Classes or values, for a sample or for each of its positions.
    std::int64_t outputs = 1;
    bool answersEachPosition = false;
    std::int64_t samples = 0;
};

/// Adds a small network for the goal to a model that has no layers, with training settings that suit it.
Model withStarter(Model model, const Goal& goal);

} // namespace netloom
