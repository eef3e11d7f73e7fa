#include "diagnosis/Diagnosis.h"

#include "diagnosis/Rules.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

constexpr std::size_t mostFixes = 3;
/// Each fix search analyses the whole model several times, so a flood of problems gets fixes for the first ones only.
constexpr std::size_t mostSearched = 25;

void examine(Examination& examination)
{
    explainProblems(examination);
    checkFiles(examination);
    findSilentMistakes(examination);
    std::ranges::stable_sort(examination.findings, {}, [](const Finding& found) { return found.diagnostic.severity; });
}

std::vector<Diagnostic> diagnosticsOf(const Examination& examination)
{
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(examination.findings.size());
    for (const Finding& finding : examination.findings)
        diagnostics.push_back(finding.diagnostic);
    return diagnostics;
}

auto countLike(const std::vector<Diagnostic>& diagnostics, const Diagnostic& like)
{
    return std::ranges::count_if(diagnostics, [&](const Diagnostic& other) {
        return other.code == like.code && other.layerId == like.layerId && other.attribute == like.attribute;
    });
}

/// A fix must remove its problem and break nothing that worked. It may uncover errors that were hidden behind it.
std::optional<Fix> tryOut(const Examination& examination, const std::vector<Diagnostic>& before,
                          const Diagnostic& problem, Proposal proposal)
{
    const Analysis analysis = analyse(proposal.model);
    const std::vector<Diagnostic> after = diagnose(proposal.model, analysis, examination.facts);
    if (countLike(after, problem) >= countLike(before, problem))
        return std::nullopt;
    for (const Diagnostic& found : after) {
        if (found.severity != Severity::Error || countLike(before, found) > 0)
            continue;
        const AnalysedLayer* old = examination.analysis.find(found.layerId);
        if (old ? old->state == AnalysedLayer::State::Sound : found.layerId != LayerId::None)
            return std::nullopt;
    }
    const AnalysedLayer* layer = analysis.find(problem.layerId);
    return Fix{.label = std::move(proposal.label),
               .model = std::move(proposal.model),
               .shape = layer && layer->shape && layer->shape->rank() > 0 ? layer->shape : std::nullopt,
               .parameters = analysis.parameters(),
               .errorsLeft = countOf(after, Severity::Error),
               .automatic = proposal.automatic};
}

std::vector<Fix> findFixes(const Examination& examination, const std::vector<Diagnostic>& before,
                           const Finding& finding, const std::stop_token& stop)
{
    struct Tried {
        Fix fix;
        std::string alternatives;
    };
    std::vector<Tried> working;
    for (Proposal& proposal : finding.propose ? finding.propose() : Proposals()) {
        if (stop.stop_requested())
            return {};
        std::string alternatives = proposal.alternatives;
        if (auto fix = tryOut(examination, before, finding.diagnostic, std::move(proposal)))
            working.push_back({.fix = std::move(*fix), .alternatives = std::move(alternatives)});
    }
    std::ranges::stable_sort(working, {},
                             [](const Tried& tried) { return std::pair(!tried.fix.automatic, tried.fix.errorsLeft); });

    std::vector<Fix> fixes;
    std::set<std::string> offered;
    for (Tried& tried : working)
        if (fixes.size() < mostFixes && (tried.alternatives.empty() || offered.insert(tried.alternatives).second))
            fixes.push_back(std::move(tried.fix));
    return fixes;
}

/// The first error or warning that has an automatic fix, with only that fix.
std::optional<Diagnostic> nextRepair(const Model& model, const Facts& facts)
{
    const Analysis analysis = analyse(model);
    Examination examination{.model = model, .analysis = analysis, .facts = facts};
    examine(examination);
    const std::vector<Diagnostic> before = diagnosticsOf(examination);
    for (const Finding& finding : examination.findings) {
        Diagnostic diagnostic = finding.diagnostic;
        if (diagnostic.severity == Severity::Note)
            break;
        diagnostic.fixes = findFixes(examination, before, finding, {});
        if (!diagnostic.fixes.empty() && diagnostic.fixes.front().automatic) {
            diagnostic.fixes.resize(1);
            return diagnostic;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Diagnostic> diagnose(const Model& model, const Analysis& analysis, const Facts& facts)
{
    Examination examination{.model = model, .analysis = analysis, .facts = facts};
    examine(examination);
    return diagnosticsOf(examination);
}

std::vector<Diagnostic> diagnoseWithFixes(const Model& model, const Facts& facts, const std::stop_token& stop)
{
    const Analysis analysis = analyse(model);
    Examination examination{.model = model, .analysis = analysis, .facts = facts};
    examine(examination);
    const std::vector<Diagnostic> before = diagnosticsOf(examination);
    std::vector<Diagnostic> diagnostics = before;
    for (std::size_t index = 0; index < std::min(diagnostics.size(), mostSearched); ++index)
        diagnostics[index].fixes = findFixes(examination, before, examination.findings[index], stop);
    return diagnostics;
}

Repair repair(const Model& model, const Facts& facts)
{
    // Two fixes could undo each other; no honest repair takes this many.
    const std::size_t mostRounds = 20 + 4 * model.root.layers.size();
    Repair result{.model = model};
    // A fix may name another file, so the facts follow the model.
    Facts current = facts;
    while (result.fixed.size() < mostRounds) {
        auto next = nextRepair(result.model, current);
        if (!next)
            break;
        const bool settingsChanged = next->fixes.front().model.root.properties != result.model.root.properties;
        result.model = next->fixes.front().model;
        result.fixed.push_back(std::move(*next));
        if (settingsChanged)
            current = gatherFacts(result.model, current);
    }
    result.left = diagnoseWithFixes(result.model, current);
    return result;
}

std::optional<Diagnostic> trainingObstacle(const Model& model, const std::vector<Diagnostic>& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error || diagnostic.code == code::noLoss)
            return diagnostic;
    if (model.setting("data.train").isNull())
        return Diagnostic{.code = "no-data",
                          .attribute = "data.train",
                          .message = NL_TR("Diagnosis", "The model has no training data.")};
    return std::nullopt;
}

} // namespace netloom
