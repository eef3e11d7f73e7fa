#include "judging/Curves.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

/// Leaves out a point that no screen could tell from the one before.
void extend(std::vector<Results::Point>& curve, Results::Point point, bool isLast)
{
    constexpr double leastMove = 1.0 / 256;
    if (isLast || std::abs(point.x - curve.back().x) + std::abs(point.y - curve.back().y) >= leastMove)
        curve.push_back(point);
}

} // namespace

void addCurves(Results::Class& one, std::vector<RankedCase> cases)
{
    const auto positives = double(std::ranges::count(cases, true, &RankedCase::isPositive));
    const double negatives = double(cases.size()) - positives;
    if (positives == 0 || negatives == 0)
        return;
    for (RankedCase& ranked : cases)
        ranked.score = std::isnan(ranked.score) ? -1 : ranked.score;
    std::ranges::sort(cases, std::greater(), &RankedCase::score);

    one.auc = one.averagePrecision = 0;
    one.roc = {{0, 0}};
    one.precisionRecall = {{0, 1}};
    Results::Point before;
    double found = 0;
    for (std::size_t taken = 1; taken <= cases.size(); ++taken) {
        found += cases[taken - 1].isPositive ? 1 : 0;
        const bool isLast = taken == cases.size();
        if (!isLast && cases[taken].score == cases[taken - 1].score)
            continue;
        const Results::Point now{.x = (double(taken) - found) / negatives, .y = found / positives};
        const double precision = found / double(taken);
        *one.auc += (now.x - before.x) * (now.y + before.y) / 2;
        *one.averagePrecision += (now.y - before.y) * precision;
        extend(one.roc, now, isLast);
        extend(one.precisionRecall, {now.y, precision}, isLast);
        before = now;
    }
}

} // namespace netloom
