#pragma once

#include <span>
#include <string_view>

/// Each is one definition in Python, which uses only those before it.
namespace netloom::keras::out {

/// Layers that Keras lacks. They take only plain values, so that Keras can save them without a `get_config`.
std::span<const std::string_view> layerHelpers();
/// Losses, optimisers and schedules, and what reads a weights file.
std::span<const std::string_view> trainingHelpers();

} // namespace netloom::keras::out
