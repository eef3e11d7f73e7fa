#pragma once

#include "exchange/keras/out/Layers.h"

/// Each formula becomes a class of its own.
namespace netloom::keras::out {

/// For a loss, it gives what that takes the mean of.
Term writeFormula(const Site& site);

/// The `Loss` for a formula that compares its input, which has these axes, with a target.
std::string formulaLoss(const Site& site, const std::string& axes);

} // namespace netloom::keras::out
