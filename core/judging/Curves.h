#pragma once

#include "judging/Results.h"

namespace netloom {

struct RankedCase {
    double score = 0;
    bool isPositive = false;
};

/// Fills in a class's curves and their areas. Equal scores make one step, and a score that is no number ranks last.
void addCurves(Results::Class& one, std::vector<RankedCase> cases);

} // namespace netloom
