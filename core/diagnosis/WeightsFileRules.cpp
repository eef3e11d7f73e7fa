#include "diagnosis/WeightsFileRules.h"

#include "base/Text.h"
#include "diagnosis/Codes.h"
#include "graph/Edits.h"
#include "layers/Pretrained.h"
#include "storage/Downloads.h"
#include "storage/ModelVocabulary.h"
#include "storage/ModelWeights.h"

#include <algorithm>
#include <set>

namespace netloom {
namespace {

/// A name under which the file has all of a layer's tensors, and which no other layer uses.
std::optional<std::string> spareNameFor(const Examination& examination, LayerIndex layer, const WeightsHeader& header,
                                        const std::vector<std::string>& spare)
{
    const std::size_t start = examination.layer(layer).path.size();
    std::vector<Parameter> own = examination.analysis.graph.parameters;
    std::erase_if(own, [&](const Parameter& one) { return one.layer != layer || !one.isLearnable(); });
    std::vector<std::string> names;
    for (const std::string& tensor : spare) {
        if (own.empty() || !tensor.ends_with(own.front().name.substr(start)))
            continue;
        const std::string name = tensor.substr(0, tensor.size() - (own.front().name.size() - start));
        const auto isThere = [&](const Parameter& parameter) {
            const auto found = header.find(name + parameter.name.substr(start));
            return found != header.end() && found->second == parameter.sizes;
        };
        if (std::ranges::all_of(own, isThere))
            names.push_back(name);
    }
    return names.size() == 1 ? std::optional(names.front()) : std::nullopt;
}

/// In a block, it is the outermost use that has another name.
void proposeName(const Examination& examination, const AnalysedLayer& layer, const std::string& name,
                 Proposals& proposals)
{
    const std::vector<Scope>& scopes = examination.analysis.scopes;
    LayerId named = layer.source;
    std::string path = layer.path;
    for (ScopeIndex scope = layer.scope; scope != rootScope; scope = scopes[scope].parent) {
        named = scopes[scope].use->id;
        path = scopes[scope].path;
    }
    const std::string inner = layer.path.substr(path.size());
    if (!name.ends_with(inner))
        return;
    const std::string outer = name.substr(0, name.size() - inner.size());
    proposals.push_back(
        {.label = NL_TR("Fixes", "Give {layer} the weights of {name}").withName("layer", path).withName("name", outer),
         .model = setAttribute(examination.model, named, "pretrained", outer)});
}

Proposals proposeForWeights(const Examination& examination, const WeightsMisfit& misfit, const WeightsHeader& header,
                            const WeightsFit& fit, bool othersFit)
{
    const OpGraph& graph = examination.analysis.graph;
    const Parameter& parameter = graph.parameters[misfit.parameter];
    const AnalysedLayer& owner = examination.layer(parameter.layer);
    const OriginId width = graph.values[owner.value].origin('C');
    Proposals proposals;
    if (!misfit.found && parameter.kind == Parameter::Kind::Bias && owner.settings()["bias"].flag())
        proposals.push_back(examination.setting(parameter.layer, "bias", false));
    if (misfit.found && !misfit.found->empty() && width != none && graph.origins[width].layer == parameter.layer)
        proposals.push_back(
            examination.setting(parameter.layer, graph.origins[width].attribute, misfit.found->front()));
    if (const auto name = spareNameFor(examination, parameter.layer, header, fit.spare))
        proposeName(examination, owner, *name, proposals);

    // A block's layer starts afresh in every copy, also in those whose weights are there.
    std::set<LayerIndex> unfit;
    for (const WeightsMisfit& other : fit.misfits)
        unfit.insert(graph.parameters[other.parameter].layer);
    const bool losesWeights = std::ranges::any_of(graph.parameters, [&](const Parameter& other) {
        return examination.id(other.layer) == owner.source && !unfit.contains(other.layer);
    });
    const Message label = losesWeights ? NL_TR("Fixes", "Start {layer} afresh, in every copy of its block")
                                       : NL_TR("Fixes", "Start {layer} afresh, and keep the other weights");
    proposals.push_back({.label = label.withName("layer", owner.path),
                         .model = startedAfresh(examination.model, owner.source),
                         .automatic = othersFit && !losesWeights,
                         // A last layer is resized on purpose, for other classes.
                         .likely = misfit.found && parameter.layer == graph.parameters.back().layer});
    proposals.push_back({.label = NL_TR("Fixes", "Start without the weights file"),
                         .model = withoutPretrained(withoutWeights(examination.model)),
                         .automatic = false});
    return proposals;
}

} // namespace

void checkWeightsFile(Examination& examination)
{
    const FileFact* fact = examination.facts.weightsOf(examination.model);
    if (!fact)
        return;
    if (!fact->failure.empty()) {
        examination.report(
            {.code = std::string(code::unreadableFile), .attribute = "weights", .message = fact->failure}, none, none);
        return;
    }
    if (fact->awaitsDownload) {
        examination.report(
            {.code = std::string(code::notDownloaded),
             .severity = Severity::Note,
             .attribute = "weights",
             .message = NL_TR("Diagnosis", "The weights are not on this machine yet, so they have not been checked "
                                           "against the layers. They are downloaded when first needed: {source}.")
                            .with("source", sourceText(examination.model))},
            none, none);
        return;
    }
    const OpGraph& graph = examination.analysis.graph;
    const std::vector<Parameter> parameters = asPretrained(examination.model, graph);
    const auto fit = std::make_shared<WeightsFit>(compareWeights(fact->weights, parameters, fact->location));
    // What a layer has chosen to do without needs no remark.
    std::set<std::string_view> declined;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        if (parameters[index].name.empty())
            declined.insert(graph.parameters[index].name);
    std::erase_if(fit->spare, [&](const std::string& name) { return declined.contains(name); });

    const bool othersFit = fit->misfits.size() + declined.size() < parameters.size();
    LayerIndex reported = none;
    for (const WeightsMisfit& misfit : fit->misfits) {
        const LayerIndex owner = parameters[misfit.parameter].layer;
        if (owner == reported || examination.layer(owner).state != AnalysedLayer::State::Sound)
            continue;
        reported = owner;
        examination.report({.code = std::string(code::weightsMismatch), .message = misfit.message}, owner, owner)
            .propose = [&examination, &misfit, fact, fit, othersFit] {
            return proposeForWeights(examination, misfit, fact->weights, *fit, othersFit);
        };
    }
    if (fit->spare.empty() || examination.analysis.hasErrors())
        return;
    examination.report({.code = std::string(code::spareWeights),
                        .severity = Severity::Note,
                        .attribute = "weights",
                        .message = NL_TR_N("Diagnosis", "{file} holds %n tensor(s) that no layer uses: {names}.")
                                       .counted(std::ssize(fit->spare))
                                       .with("file", fact->location)
                                       .with("names", someNames(fit->spare))},
                       none, none);
}

Model freshUnlessStored(const Examination& examination, Model model, LayerIndex layer, std::int64_t width)
{
    const AnalysedLayer& resized = examination.layer(layer);
    if (model.setting("weights").isNull() || resized.parameters == 0)
        return model;
    const std::optional<std::string> there = PretrainedPaths(model).of(resized.path);
    if (const FileFact* fact = examination.facts.weightsOf(model); fact && there)
        if (const auto stored = fact->weights.find(*there + ".weight");
            stored != fact->weights.end() && !stored->second.empty() && stored->second.front() == width)
            return model;
    return startedAfresh(std::move(model), resized.source);
}

} // namespace netloom
