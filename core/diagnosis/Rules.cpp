#include "diagnosis/Rules.h"

#include "base/Json.h"
#include "graph/Edits.h"

#include <algorithm>
#include <map>

namespace netloom {
namespace {

/// Where an attribute's value is written.
struct Written {
    LayerId layer = LayerId::None;
    std::string path;
    std::string key;
};

/// Follows `$name` out to the use that gives that setting.
Written whereWritten(const Examination& examination, LayerIndex index, const std::string& key, const Value& value)
{
    const std::vector<Scope>& scopes = examination.analysis.scopes;
    Written written{.layer = examination.id(index), .path = examination.layer(index).path, .key = key};
    for (ScopeIndex scope = examination.layer(index).scope; scope != rootScope && !value.isNull();
         scope = scopes[scope].parent) {
        const std::string name(settingNamedBy(examination.model.find(written.layer)->attributes.at(written.key)));
        if (name.empty())
            break;
        written = {.layer = scopes[scope].use->id, .path = scopes[scope].path, .key = "settings." + name};
    }
    return written;
}

bool isSilenced(const Examination& examination, const Diagnostic& diagnostic)
{
    if (diagnostic.severity == Severity::Error || diagnostic.layerIndex == none)
        return false;
    const auto lists = [&](const Layer& layer) { return std::ranges::count(layer.silenced, diagnostic.code) > 0; };
    const std::vector<Scope>& scopes = examination.analysis.scopes;
    const AnalysedLayer& shown = examination.layer(diagnostic.layerIndex);
    for (ScopeIndex scope = shown.scope; scope != rootScope; scope = scopes[scope].parent)
        if (lists(*scopes[scope].use))
            return true;
    return lists(*shown.layer);
}

/// One mistake in a block is found in every copy of it.
void dropRepeats(Examination& examination)
{
    std::map<std::tuple<std::string, LayerId, LayerId, std::string>, LayerIndex> firsts;
    std::erase_if(examination.findings, [&](const Finding& finding) {
        const Diagnostic& found = finding.diagnostic;
        if (found.scope.empty())
            return false;
        const AnalysedLayer& own = examination.layer(found.layerIndex);
        const AnalysedLayer& first = examination.layer(
            firsts.emplace(std::tuple(found.code, found.layerId, found.causeId, found.attribute), found.layerIndex)
                .first->second);
        return first.scope != own.scope && first.layer->attributes == own.layer->attributes;
    });
}

} // namespace

void examine(Examination& examination)
{
    explainProblems(examination);
    checkFiles(examination);
    findSilentMistakes(examination);
    std::erase_if(examination.findings,
                  [&](const Finding& finding) { return isSilenced(examination, finding.diagnostic); });
    dropRepeats(examination);
    std::ranges::stable_sort(examination.findings, {}, [](const Finding& found) { return found.diagnostic.severity; });
}

bool Examination::shows(LayerIndex index) const
{
    return std::ranges::any_of(findings, [&](const Finding& found) { return found.diagnostic.layerIndex == index; });
}

bool Examination::blames(LayerIndex index) const
{
    return std::ranges::any_of(findings, [&](const Finding& found) {
        return found.diagnostic.causeIndex == index && found.diagnostic.severity != Severity::Note;
    });
}

Model Examination::changed(Model base, LayerIndex index, const std::string& key, const Value& value) const
{
    const Written written = whereWritten(*this, index, key, value);
    return setAttribute(std::move(base), written.layer, written.key, value);
}

Model Examination::wired(Model base, LayerIndex source, LayerIndex place, LayerId consumer, std::size_t port) const
{
    const ScopeIndex scope = layer(place).scope;
    for (const auto& candidate : graphOf(place).layers)
        if (analysis.carrierOf(scope, candidate->id) == source &&
            !wouldLoop(base.graph(analysis.scopes[scope].block), candidate->id, consumer))
            return connect(std::move(base), candidate->id, consumer, port);
    return base;
}

Finding& Examination::report(Diagnostic diagnostic, LayerIndex shown, LayerIndex cause)
{
    if (shown != none) {
        diagnostic.layerId = id(shown);
        diagnostic.layer = layer(shown).path;
        diagnostic.layerIndex = shown;
        diagnostic.scope = analysis.scopes[layer(shown).scope].prefix;
        diagnostic.message = diagnostic.message.withName("layer", diagnostic.layer);
    }
    if (cause != none) {
        diagnostic.causeId = id(cause);
        diagnostic.cause = layer(cause).path;
        diagnostic.causeIndex = cause;
    }
    findings.push_back({.diagnostic = std::move(diagnostic)});
    return findings.back();
}

Proposal Examination::setting(LayerIndex index, const std::string& key, const Value& value) const
{
    const Written written = index == none ? Written{.key = key} : whereWritten(*this, index, key, value);
    Message label;
    if (index == none)
        label = value.isNull() ? NL_TR("Fixes", "Remove {key}") : NL_TR("Fixes", "Set {key} to {value}");
    else
        label = (value.isNull() ? NL_TR("Fixes", "Remove {key} from {layer}")
                                : NL_TR("Fixes", "Set {key} of {layer} to {value}"))
                    .withName("layer", written.path);
    return {.label = label.with("key", written.key).with("value", value.isText() ? value.text() : toJson(value)),
            .model = index == none ? setByPath(model, key, value) : changed(model, index, key, value)};
}

Proposal Examination::removal(LayerIndex index) const
{
    return {.label = NL_TR("Fixes", "Remove {layer}").withName("layer", layer(index).path),
            .model = bypassLayer(model, id(index))};
}

Proposal Examination::wiring(LayerIndex source, LayerIndex consumer, std::size_t port) const
{
    return {.label = NL_TR("Fixes", "Connect {source} to {layer}")
                         .withName("source", layer(source).path)
                         .withName("layer", layer(consumer).path),
            .model = wired(model, source, consumer, id(consumer), port)};
}

Proposal Examination::insertion(const Message& label, LayerIndex consumer, std::size_t port, std::string_view type,
                                const Value& attributes) const
{
    Layer inserted = newLayer(graphOf(consumer), *findLayerType(type));
    inserted.attributes = attributes;
    return {
        .label =
            label.withName("layer", layer(consumer).path).withName("source", layer(layer(consumer).inputs[port]).path),
        .model = insertBefore(model, id(consumer), port, std::move(inserted))};
}

} // namespace netloom
