#pragma once

#include "ops/OpGraph.h"

namespace netloom {

/// A parameter's starting value, laid out as in a weights file. It depends only on the seed and the parameter, so
/// editing one layer leaves the others' starting weights alone.
Tensor initialValue(const Parameter& parameter, std::uint64_t seed);

} // namespace netloom
