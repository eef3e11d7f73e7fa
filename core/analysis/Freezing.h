#pragma once

#include "analysis/Level.h"

/// Which layers learn, and where their weights come from.
namespace netloom {

/// Freezes the layer and all that feeds it, and lets all that it feeds learn. Throws an Error if it lies in a block
/// that runs more than once.
[[nodiscard]] Model frozenUpTo(Model model, LayerId layer);
[[nodiscard]] Model unfrozen(Model model);

enum class WeightState {
    /// It has no parameters, or the model has no weights to tell it apart by.
    Plain,
    New,
    Pretrained,
    PartlyFrozen,
    Frozen,
};

/// One for each layer of the level.
std::vector<WeightState> weightStates(const Model& model, const Analysis& whole, const Level& level);

} // namespace netloom
