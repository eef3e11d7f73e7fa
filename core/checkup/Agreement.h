#pragma once

#include "checkup/Finding.h"
#include "engine/Engine.h"

/// How closely training on the GPU must follow training on the CPU, both in float32.
namespace netloom::checkup {

/// For a loss from the same weights. It is continuous, so only the roundings of the forward pass add up.
inline constexpr double lossTolerance = 1e-4;
/// For what has been through a backward pass: two sums of 10⁵ terms differ by about 2·10⁻⁵, and twenty layers or a
/// dozen steps compound that.
inline constexpr double smoothTolerance = 1e-3;
/// Rounding puts a share of 10⁻⁶ to 10⁻⁵ of each layer's values on the other side of a ReLU or a maximum. A gradient
/// moves by the root of the summed shares. The worst tensor of ResNet-20 differs by 0.01 between the simulator and the
/// CPU, and an algorithm that rounds twenty times as much, such as Winograd's, would make that 0.05.
inline constexpr double kinkedTolerance = 0.1;

/// Whether it has a ReLU or a max pooling.
bool hasKinks(const OpGraph& graph);

/// The difference, as a share of what is wanted.
Measure compareNumbers(std::string what, double found, double wanted, double tolerance, std::int64_t step);

/// The worst tensor's root mean square difference, as a share of its own size or of a tenth of the largest tensor's,
/// whichever is more: the gradient of a bias before a batch norm is nothing but rounding.
Measure compareGradients(const Weights& found, const Weights& wanted, double tolerance);

/// The same for how far the weights moved from `start`, less two roundings of each weight a step.
Measure compareMoves(const OpGraph& graph, const Weights& found, const Weights& wanted, const Weights& start,
                     std::int64_t steps, double tolerance);

} // namespace netloom::checkup
