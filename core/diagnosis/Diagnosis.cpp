#include "diagnosis/Diagnosis.h"

#include "diagnosis/FixSearch.h"
#include "storage/ModelFile.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

/// Each fix search analyses the whole model several times, so a flood of problems gets fixes for the first ones only.
std::size_t mostSearched(const Examination& examination)
{
    const std::size_t size = 1 + examination.analysis.layers.size() + examination.findings.size();
    return std::clamp<std::size_t>(25'000 / size, 1, 25);
}

std::size_t hashOf(const Model& model)
{
    return std::hash<std::string>()(modelText(model));
}

std::vector<Diagnostic> diagnosticsOf(const Examination& examination)
{
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(examination.findings.size());
    for (const Finding& finding : examination.findings)
        diagnostics.push_back(finding.diagnostic);
    return diagnostics;
}

/// The first error or warning that has an automatic fix, with only that fix. `seen` has the hashes of the models so
/// far, which no fix may lead back to.
std::optional<Diagnostic> nextRepair(const Model& model, const Facts& facts, std::set<std::size_t>& seen)
{
    const Analysis analysis = analyse(model);
    Examination examination{.model = model, .analysis = analysis, .facts = facts, .mayTakeTime = true};
    examine(examination);
    for (const Finding& finding : examination.findings) {
        Diagnostic diagnostic = finding.diagnostic;
        if (diagnostic.severity == Severity::Note)
            break;
        diagnostic.fixes = findFixes(examination, finding, {});
        if (!diagnostic.fixes.empty() && diagnostic.fixes.front().automatic &&
            seen.insert(hashOf(diagnostic.fixes.front().model)).second) {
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
    Examination examination{.model = model, .analysis = analysis, .facts = facts, .mayTakeTime = true};
    examine(examination);
    std::vector<Diagnostic> diagnostics = diagnosticsOf(examination);
    for (std::size_t index = 0; index < std::min(diagnostics.size(), mostSearched(examination)); ++index)
        diagnostics[index].fixes = findFixes(examination, examination.findings[index], stop);
    return diagnostics;
}

Repair repair(const Model& model, const Facts& facts)
{
    // No honest repair takes this many.
    std::size_t mostRounds = 20 + 4 * model.root.layers.size();
    for (const auto& [name, block] : model.blocks)
        mostRounds += 4 * block.layers.size();
    Repair result{.model = model};
    // A fix may name another file, so the facts follow the model.
    Facts current = facts;
    std::set seen{hashOf(model)};
    while (result.fixed.size() < mostRounds) {
        auto next = nextRepair(result.model, current, seen);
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
        return Diagnostic{.code = std::string(code::noData),
                          .attribute = "data.train",
                          .message = NL_TR("Diagnosis", "The model has no training data.")};
    return std::nullopt;
}

} // namespace netloom
