#include "analysis/Level.h"

#include "analysis/Order.h"

#include <algorithm>

namespace netloom {
namespace {

using State = AnalysedLayer::State;

void findHolders(Level& level, const Analysis& whole)
{
    std::vector<LayerIndex> holderOfScope(whole.scopes.size(), none);
    for (ScopeIndex scope = level.scope + 1; scope < std::ssize(whole.scopes); ++scope) {
        const Scope& inner = whole.scopes[scope];
        holderOfScope[scope] =
            inner.parent == level.scope ? level.indexOf.at(inner.use->id) : holderOfScope[inner.parent];
    }
    level.holders.reserve(whole.layers.size());
    for (const AnalysedLayer& layer : whole.layers)
        level.holders.push_back(layer.scope == level.scope ? level.indexOf.at(layer.source)
                                                           : holderOfScope[layer.scope]);
}

} // namespace

LayerId Level::holderOf(LayerIndex inWhole) const
{
    return inWhole == none || holders[inWhole] == none ? LayerId::None : layers[holders[inWhole]].source;
}

Level levelOf(const Model& model, const Analysis& whole, ScopeIndex scope)
{
    const Scope& running = whole.scopes[scope];
    const Graph& graph = model.graph(running.block);
    const Value settings = running.use ? settingsOf(graph, *running.use) : Value();
    Level level{.scope = scope, .block = running.block};
    level.layers.reserve(graph.layers.size());
    level.indexOf.reserve(graph.layers.size());
    for (auto& layer : orderLayers(graph).layers) {
        if (running.use) {
            Layer filled = *layer;
            filled.attributes = withSettings(layer->attributes, settings);
            layer = std::make_shared<const Layer>(std::move(filled));
        }
        AnalysedLayer entry{.layer = layer,
                            .source = layer->id,
                            .scope = scope,
                            .path = running.prefix + layer->name,
                            .type = findLayerType(layer->type)};
        if (const LayerIndex index = whole.carrierOf(scope, layer->id); index != none) {
            const AnalysedLayer& carrier = whole.layers[index];
            const bool isOwn = carrier.scope == scope && carrier.source == layer->id;
            entry.state = isOwn || carrier.state == State::Sound ? carrier.state : State::Waiting;
            entry.shape = carrier.shape;
            entry.attempted = carrier.attempted;
            entry.value = carrier.value;
        }
        level.indexOf[layer->id] = LayerIndex(level.layers.size());
        level.layers.push_back(std::move(entry));
    }
    for (AnalysedLayer& entry : level.layers) {
        for (const Link& input : entry.layer->inputs) {
            const auto found = level.indexOf.find(input.id);
            entry.inputs.push_back(found == level.indexOf.end() ? none : found->second);
        }
    }
    findHolders(level, whole);
    for (LayerIndex index = 0; index < std::ssize(whole.layers); ++index) {
        if (level.holders[index] == none)
            continue;
        AnalysedLayer& holder = level.layers[level.holders[index]];
        holder.parameters += whole.layers[index].parameters;
        if (whole.layers[index].state == State::Failed)
            holder.state = State::Failed;
    }
    return level;
}

std::vector<ScopeIndex> scopesOf(const Analysis& whole, ScopeIndex around, LayerId use)
{
    std::vector<ScopeIndex> scopes;
    for (ScopeIndex scope = around + 1; scope < std::ssize(whole.scopes); ++scope)
        if (whole.scopes[scope].parent == around && whole.scopes[scope].use->id == use)
            scopes.push_back(scope);
    return scopes;
}

ScopeIndex findScope(const Analysis& whole, std::string_view prefix)
{
    const auto found = std::ranges::find(whole.scopes, prefix, &Scope::prefix);
    return found == whole.scopes.end() ? none : ScopeIndex(found - whole.scopes.begin());
}

} // namespace netloom
