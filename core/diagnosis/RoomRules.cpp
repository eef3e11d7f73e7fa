#include "diagnosis/ShapeRules.h"

#include <algorithm>

namespace netloom {
namespace {

Proposals proposeRoom(const Examination& examination, const Problem& problem)
{
    constexpr std::int64_t mostPadding = 3;
    constexpr std::size_t nearestPadded = 3;
    const Origins trail = trailOf(examination, problem.origins.back());
    const Origins windows = resizers(examination, trail);
    Proposals proposals;
    if (const auto axes = likelierAxes(examination.layer(trail.front()->layer)))
        proposals.push_back(rereading(examination, trail.front()->layer, *axes));
    for (Proposal& proposal : proposals)
        proposal.likely = true;

    const auto nearest = std::span(windows).last(std::min(windows.size(), nearestPadded));
    for (std::int64_t padding = 1; padding <= mostPadding; ++padding) {
        for (const SizeOrigin* step : nearest) {
            if (padding <= step->window.before || padding >= step->window.reach())
                continue;
            Proposal proposal = examination.setting(step->layer, "padding", padding);
            proposal.label = NL_TR("Fixes", "Pad {layer} by {padding}")
                                 .withName("layer", examination.layer(step->layer).path)
                                 .with("padding", padding);
            proposal.alternatives = "padding";
            proposals.push_back(std::move(proposal));
        }
    }
    const std::size_t firstSame = proposals.size();
    proposeSamePadding(examination, windows, proposals);
    for (Proposal& proposal : std::span(proposals).subspan(firstSame))
        proposal.alternatives = "padding";

    const AnalysedLayer& failed = examination.layer(problem.layer);
    Sizes kernel = failed.settings().perAxis("kernel");
    for (const OriginId id : problem.origins) {
        const SizeOrigin& cramped = examination.analysis.graph.origins[id];
        const std::int64_t room = examination.analysis.graph.origins[cramped.from.front()].size +
                                  cramped.window.before + cramped.window.after;
        kernel[findAttribute(failed.type->attributes, "kernel")->axes.find(cramped.role)] =
            (room - 1) / cramped.window.dilation + 1;
    }
    proposals.push_back(examination.setting(problem.layer, "kernel", Value::arrayOf(kernel)));
    proposals.push_back(examination.removal(problem.layer));
    return proposals;
}

} // namespace

void explainNoRoom(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const Origins trail = trailOf(examination, problem.origins.back());
    const Origins windows = resizers(examination, trail);
    const Message axis = roleName(trail.back()->role);
    diagnostic.trail = explainSize(examination.analysis, problem.origins.back());

    LayerIndex cause = problem.layer;
    if (windows.size() > 1) {
        const SizeOrigin& last = *windows[windows.size() - 2];
        cause = last.layer;
        const Message shrank = windows.size() == 2
                                   ? NL_TR("Diagnosis", "The {axis} shrank {from} → {to} in {last}.")
                                   : NL_TR("Diagnosis", "The {axis} shrank {from} → {to} between {first} and {last}.");
        diagnostic.details.push_back(
            shrank.with("axis", axis)
                .with("from", examination.analysis.graph.origins[windows.front()->from.front()].size)
                .with("to", last.size)
                .withName("first", examination.layer(windows.front()->layer).path)
                .withName("last", examination.layer(last.layer).path));
    }
    const AnalysedLayer& start = examination.layer(trail.front()->layer);
    if (const auto axes = likelierAxes(start)) {
        cause = trail.front()->layer;
        diagnostic.details.push_back(misreading(start, *axes));
    }
    const SizeOrigin& failure = *trail.back();
    diagnostic.details.push_back(NL_TR("Diagnosis", "The {axis} here would be {arithmetic} {size}.")
                                     .with("axis", axis)
                                     .with("arithmetic", diagnostic.trail.back().arithmetic)
                                     .with("size", failure.window.outputSize(*diagnostic.trail.back().before)));
    diagnostic.trail.back().size = failure.window.outputSize(*diagnostic.trail.back().before);
    examination.report(std::move(diagnostic), problem.layer, cause).propose = [&examination, &problem] {
        return proposeRoom(examination, problem);
    };
}

} // namespace netloom
