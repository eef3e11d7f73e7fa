#include "document/Wiring.h"

#include "graph/Edits.h"

#include <algorithm>

namespace netloom::gui {

namespace {

bool isLoss(const AnalysedLayer& layer)
{
    return layer.type && layer.type->isLoss();
}

} // namespace

Arity arityOf(const Model& model, const Layer& layer)
{
    if (const auto block = model.blocks.find(blockUsedBy(layer)); isUse(layer) && block != model.blocks.end()) {
        const std::size_t ports = portsOf(block->second).size();
        return {.least = ports, .most = ports};
    }
    const LayerType* type = findLayerType(layer.type);
    return type ? Arity{.least = type->leastInputs, .most = type->mostInputs} : Arity();
}

bool hasOptionalPort(const Model& model, const Layer& layer)
{
    const Arity arity = arityOf(model, layer);
    return arity.most != LayerType::anyNumber && layer.inputs.size() >= arity.least && layer.inputs.size() < arity.most;
}

WireId freePort(const Document& document, LayerId consumerId, bool toLastPort)
{
    const AnalysedLayer& consumer = *document.level().find(consumerId);
    std::size_t port = std::ranges::find(consumer.inputs, none) - consumer.inputs.begin();
    const bool full = port >= arityOf(document.model(), *consumer.layer).most ||
                      (hasOptionalPort(document.model(), *consumer.layer) && !toLastPort);
    if (port == consumer.inputs.size() && port > 0 && full)
        port = toLastPort ? port - 1 : 0;
    return {.consumer = consumerId, .port = port};
}

WirePlan planWire(const Document& document, LayerId source, LayerId consumerId, bool toLastPort)
{
    const Layer& consumer = *document.level().find(consumerId)->layer;
    if (isLoss(*document.level().find(source)))
        return {.refusal = NL_TR("Canvas", "Nothing can follow a loss.")};
    if (arityOf(document.model(), consumer).most == 0)
        return {.refusal = NL_TR("Canvas", "{layer} takes no input.").withName("layer", consumer.name)};
    if (wouldLoop(document.graph(), source, consumerId))
        return {.refusal = NL_TR("Canvas", "This wire would close a loop.")};
    return {.source = source, .wire = freePort(document, consumerId, toLastPort)};
}

Outcome outcomeOf(const Document& document, const Model& changed, LayerId layer)
{
    const Analysis analysis = analyse(changed);
    const ScopeIndex scope = findScope(analysis, document.analysis().scopes[document.level().scope].prefix);
    if (scope == none)
        return {};
    const Level level = levelOf(changed, analysis, scope);
    const auto error = std::ranges::find_if(analysis.problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && level.holderOf(problem.layer) == layer;
    });
    const AnalysedLayer* found = level.find(layer);
    return {.shape = found ? found->shape : std::nullopt,
            .error = error == analysis.problems.end() ? Message() : error->message};
}

Outcome outcomeOf(const Document& document, const WirePlan& plan)
{
    if (!plan.wire)
        return {.error = plan.refusal};
    return outcomeOf(document, connect(document.model(), plan.source, plan.wire->consumer, plan.wire->port),
                     plan.wire->consumer);
}

bool canBeInserted(const Document& document, LayerId id)
{
    const AnalysedLayer* layer = document.level().find(id);
    return layer && layer->inputs.empty() && !isLoss(*layer) && arityOf(document.model(), *layer->layer).most > 0 &&
           document.graph().consumers(id).empty();
}

Model insertedOnWire(const Model& model, LayerId layer, WireId wire)
{
    const Link source = model.find(wire.consumer)->inputs.at(wire.port);
    const Model fed = changeLayer(model, layer, [&](Layer& inserted) {
        inserted.inputs = {source};
        inserted.position.reset();
    });
    return connect(fed, layer, wire.consumer, wire.port);
}

} // namespace netloom::gui
