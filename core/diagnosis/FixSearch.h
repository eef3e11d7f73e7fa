#pragma once

#include "diagnosis/Rules.h"

namespace netloom {

/// Tries each of a finding's proposals on a copy of the model, and gives the best of those that work, in order.
std::vector<Fix> findFixes(const Examination& examination, const Finding& finding, const std::stop_token& stop);

} // namespace netloom
