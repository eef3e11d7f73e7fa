#include "diagnosis/FixSearch.h"

#include "analysis/Level.h"
#include "base/Text.h"
#include "diagnosis/Codes.h"
#include "diagnosis/WeightsFileRules.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "layers/Pretrained.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

constexpr std::size_t mostFixes = 3;

/// Tells a problem from others, also after its layer is renamed.
auto identityOf(const Diagnostic& diagnostic)
{
    return std::tie(diagnostic.code, diagnostic.layerId, diagnostic.scope, diagnostic.attribute);
}

using Identities = std::multiset<decltype(identityOf(Diagnostic()))>;

Identities identitiesOf(const Examination& examination)
{
    Identities identities;
    for (const Finding& finding : examination.findings)
        identities.insert(identityOf(finding.diagnostic));
    return identities;
}

int countOf(const Examination& examination, Severity severity)
{
    return int(std::ranges::count(examination.findings, severity,
                                  [](const Finding& finding) { return finding.diagnostic.severity; }));
}

/// The layer of an analysis that a diagnostic of another shows on.
const AnalysedLayer* counterpart(const Analysis& analysis, const Diagnostic& diagnostic)
{
    const ScopeIndex scope = findScope(analysis, diagnostic.scope);
    const LayerIndex index = scope == none ? none : analysis.carrierOf(scope, diagnostic.layerId);
    return index == none ? nullptr : &analysis.layers[index];
}

/// A new layer counts twice as much as one that is changed or removed. The wires that follow from those are free.
int sizeOfChange(const Model& before, const Model& after)
{
    const ModelDiff change = diff(before, after);
    const auto isOnlyRewired = [&](LayerId id) {
        Layer old = *before.find(id);
        old.inputs = after.find(id)->inputs;
        return old == *after.find(id);
    };
    const bool isRebuilt = !change.added.empty() || !change.removed.empty();
    const auto free = isRebuilt ? std::ranges::count_if(change.changed, isOnlyRewired) : 0;
    return int(2 * change.added.size() + change.removed.size() + change.changed.size() - free) +
           int(change.settingsChanged);
}

std::vector<ShapeChange> changedShapes(const Analysis& before, const Analysis& after)
{
    std::unordered_map<std::string_view, const AnalysedLayer*> old;
    for (const AnalysedLayer& layer : before.layers)
        old.emplace(layer.path, &layer);
    std::vector<ShapeChange> changes;
    for (const AnalysedLayer& layer : after.layers)
        if (const auto found = old.find(layer.path);
            layer.shape && layer.shape->rank() > 0 && (found == old.end() || found->second->shape != layer.shape))
            changes.push_back({.path = layer.path, .shape = *layer.shape});
    return changes;
}

/// Whether the block runs in more than one place, not counting the repeats of one use.
bool isShared(const Analysis& analysis, const std::string& block)
{
    std::set<std::vector<LayerId>> places;
    for (const Scope& scope : analysis.scopes) {
        if (scope.block != block)
            continue;
        std::vector<LayerId> uses;
        for (const Scope* around = &scope; around->use; around = &analysis.scopes[around->parent])
            uses.push_back(around->use->id);
        places.insert(std::move(uses));
    }
    return places.size() > 1;
}

std::vector<std::string> changedBlocks(const Model& before, const Model& after)
{
    std::vector<std::string> names;
    for (const auto& [name, block] : before.blocks)
        if (const auto found = after.blocks.find(name);
            found != after.blocks.end() &&
            (found->second.layers != block.layers || found->second.outputs != block.outputs))
            names.push_back(name);
    return names;
}

/// Gives each use round the layer a copy of its block, where others run that block too. No path changes.
Model withOwnBlocks(Model model, const Analysis& analysis, LayerIndex layer)
{
    std::vector<std::string> useNames;
    for (ScopeIndex scope = layer == none ? rootScope : analysis.layers[layer].scope; scope != rootScope;
         scope = analysis.scopes[scope].parent)
        useNames.insert(useNames.begin(), analysis.scopes[scope].use->name);
    std::string block;
    for (const std::string& name : useNames) {
        const Layer use = *model.graph(block).find(name);
        block = blockUsedBy(use);
        if (!model.blocks.contains(block))
            break;
        if (usesOf(model, block).size() == 1)
            continue;
        Graph copy = renumbered(model.blocks.at(block), [&](const Layer&) { return LayerId(++model.lastId); });
        block = freeBlockName(model, block);
        model.blocks[block] = std::move(copy);
        model = setAttribute(std::move(model), use.id, "block", block);
    }
    return model;
}

struct Tried {
    Fix fix;
    std::string alternatives;
    int warningsLeft = 0;
    /// It changes a block for other uses too.
    bool spreads = false;
    int size = 0;

    auto rank() const { return std::tuple(!fix.automatic, fix.errorsLeft, warningsLeft, spreads, size); }
};

/// The weights file cannot fit a layer that a change resizes, so such layers start afresh.
Proposal withWeightsInMind(const Examination& before, const Identities& known, const Diagnostic& problem,
                           Proposal proposal)
{
    proposal.model = keepingPretrained(before.model, std::move(proposal.model));
    if (!before.facts.weightsOf(proposal.model) || problem.code == code::weightsMismatch)
        return proposal;
    const Analysis analysis = analyse(proposal.model);
    Examination after{.model = proposal.model, .analysis = analysis, .facts = before.facts};
    checkWeightsFile(after);
    Model model = proposal.model;
    std::vector<std::string> paths;
    for (const Finding& finding : after.findings) {
        const Diagnostic& found = finding.diagnostic;
        const AnalysedLayer* old = counterpart(before.analysis, found);
        if (found.code != code::weightsMismatch || known.contains(identityOf(found)) || !old ||
            old->state != AnalysedLayer::State::Sound)
            continue;
        model = startedAfresh(std::move(model), found.layerId);
        paths.push_back(found.layer);
    }
    if (paths.empty())
        return proposal;
    return {.label = NL_TR("Fixes", "{first}, and start {layers} afresh")
                         .with("first", proposal.label)
                         .with("layers", someNames(paths)),
            .model = std::move(model),
            .alternatives = proposal.alternatives,
            .automatic = proposal.automatic && problem.severity == Severity::Error,
            .likely = proposal.likely};
}

/// A fix must remove its problem and break nothing that worked. It may uncover errors that were hidden behind it.
std::optional<Tried> tryOut(const Examination& before, const Identities& known, const Diagnostic& problem,
                            Proposal proposal)
{
    proposal = withWeightsInMind(before, known, problem, std::move(proposal));
    const Analysis analysis = analyse(proposal.model);
    Examination after{.model = proposal.model, .analysis = analysis, .facts = before.facts, .mayTakeTime = true};
    examine(after);
    if (identitiesOf(after).count(identityOf(problem)) >= known.count(identityOf(problem)))
        return std::nullopt;
    const bool hadErrors = countOf(before, Severity::Error) > 0;
    for (const Finding& finding : after.findings) {
        const Diagnostic& found = finding.diagnostic;
        if (found.severity != Severity::Error || known.contains(identityOf(found)))
            continue;
        const AnalysedLayer* old = counterpart(before.analysis, found);
        // The layers of a block that could not be listed were hidden too.
        const bool wasHidden = old ? old->state != AnalysedLayer::State::Sound
                                   : found.layerId == LayerId::None || findScope(before.analysis, found.scope) == none;
        if (!hadErrors || !wasHidden)
            return std::nullopt;
    }
    const AnalysedLayer* layer = counterpart(analysis, problem);
    Tried tried{.fix = {.label = std::move(proposal.label),
                        .shape = layer && layer->shape && layer->shape->rank() > 0 ? layer->shape : std::nullopt,
                        .shapes = changedShapes(before.analysis, analysis),
                        .parameters = analysis.parameters(),
                        .errorsLeft = countOf(after, Severity::Error),
                        .automatic = proposal.automatic},
                .alternatives = std::move(proposal.alternatives),
                .warningsLeft = countOf(after, Severity::Warning),
                .size = proposal.likely ? 0 : sizeOfChange(before.model, proposal.model)};
    for (const std::string& block : changedBlocks(before.model, proposal.model)) {
        tried.spreads = tried.spreads || isShared(before.analysis, block);
        // What one copy of a block needs may spoil the others.
        if (problem.severity != Severity::Error &&
            std::ranges::count(before.analysis.scopes, block, &Scope::block) > 1 &&
            tried.warningsLeft >= countOf(before, Severity::Warning))
            tried.fix.automatic = false;
    }
    tried.fix.model = std::move(proposal.model);
    return tried;
}

/// With `inBlocksOnly`, just the proposals that change a block.
std::vector<Tried> tryAll(const Examination& examination, const Finding& finding, bool inBlocksOnly,
                          const std::stop_token& stop)
{
    const Identities known = identitiesOf(examination);
    std::vector<Tried> working;
    for (Proposal& proposal : finding.propose ? finding.propose() : Proposals())
        if (!stop.stop_requested() && (!inBlocksOnly || !changedBlocks(examination.model, proposal.model).empty()))
            if (auto tried = tryOut(examination, known, finding.diagnostic, std::move(proposal)))
                working.push_back(std::move(*tried));
    return working;
}

/// The same proposals, made for one use alone.
std::vector<Tried> tryOnOwnBlocks(const Examination& shared, const Diagnostic& problem, const std::stop_token& stop)
{
    const Model model = withOwnBlocks(withOwnBlocks(shared.model, shared.analysis, problem.layerIndex), shared.analysis,
                                      problem.causeIndex);
    if (model.blocks.size() == shared.model.blocks.size())
        return {};
    const Analysis analysis = analyse(model);
    Examination own{.model = model, .analysis = analysis, .facts = shared.facts, .mayTakeTime = true};
    examine(own);
    const auto same = std::ranges::find_if(own.findings, [&](const Finding& finding) {
        const Diagnostic& found = finding.diagnostic;
        return found.code == problem.code && found.layer == problem.layer && found.attribute == problem.attribute;
    });
    std::vector<Tried> working = same == own.findings.end() ? std::vector<Tried>() : tryAll(own, *same, true, stop);
    for (Tried& tried : working)
        tried.fix.label = NL_TR("Fixes", "{first}, in a copy of its block").with("first", tried.fix.label);
    return working;
}

} // namespace

std::vector<Fix> findFixes(const Examination& examination, const Finding& finding, const std::stop_token& stop)
{
    std::vector<Tried> working = tryAll(examination, finding, false, stop);
    std::ranges::move(tryOnOwnBlocks(examination, finding.diagnostic, stop), std::back_inserter(working));
    std::ranges::stable_sort(working, {}, &Tried::rank);

    std::vector<Fix> fixes;
    std::set<std::string> offered;
    const int errorsBefore = countOf(examination, Severity::Error);
    for (Tried& tried : working) {
        // An error that a better fix does not leave was not just uncovered, but made.
        const bool makesErrors =
            !fixes.empty() && tried.fix.errorsLeft > fixes.front().errorsLeft && tried.fix.errorsLeft >= errorsBefore;
        if (fixes.size() < mostFixes && !makesErrors &&
            (tried.alternatives.empty() || offered.insert(tried.alternatives).second))
            fixes.push_back(std::move(tried.fix));
    }
    return fixes;
}

} // namespace netloom
