#pragma once

#include "engine/Plan.h"

namespace netloom {

/// Cuts the gradients of a plan into buckets, in the order in which the backward pass completes them. `passed` gives,
/// for each task, how many instructions have run once its backward pass and those of all later tasks are over.
std::vector<Plan::Bucket> bucketsOf(const Plan& plan, const OpGraph& graph, const ParameterLayout& layout,
                                    std::span<const std::size_t> passed);

} // namespace netloom
