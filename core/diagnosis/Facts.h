#pragma once

#include "graph/Model.h"

#include <stop_token>

namespace netloom {

/// What diagnosis knows of the world outside the model. With no facts, it judges the network alone.
struct Facts {};

/// Reads the model's data and weights files, which may be slow. What `known` already holds for unchanged files and
/// options is reused. Never throws: a file that cannot be read is a fact too.
Facts gatherFacts(const Model& model, const Facts& known = {}, const std::stop_token& stop = {});

} // namespace netloom
