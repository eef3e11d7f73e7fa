#include "canvas/Choices.h"

#include "graph/Edits.h"

#include <algorithm>

namespace netloom::gui {

namespace {

Choice choiceOf(const std::string& label, const LayerType* type)
{
    if (!type)
        return {.label = qt(label), .icon = Icon::Unknown};
    return {.label = qt(label),
            .keywords = qt(type->name) + ' ' + translated(familyName(type->family)),
            .icon = familyIcon(type->family),
            .ink = familyInk(type->family)};
}

Model retyped(const Model& model, LayerId layer, const PaletteEntry& entry)
{
    Model changed = changeType(model, layer, *entry.type);
    return entry.choice.empty() ? changed : setAttribute(std::move(changed), layer, entry.type->listedBy, entry.choice);
}

} // namespace

RichText outcomeText(const Outcome& outcome)
{
    if (!outcome.error.empty())
        return {outcome.error, type::detail.in(&Theme::error)};
    if (!outcome.shape || outcome.shape->rank() == 0)
        return {};
    return RichText(qt(outcome.shape->sizesText()), type::secondary) +
           RichText("  " + qt(outcome.shape->axes), type::role.in(&Theme::faded));
}

std::vector<Choice> layersToAdd(Document& document, const Spot& spot, bool onlyFitting)
{
    std::vector<Choice> choices;
    for (const Addable& entry : addables(document)) {
        const Fit fit = fitOf(document, entry, spot);
        const bool canBeWired =
            (spot.sources.empty() || entry.type->mostInputs > 0) && !(spot.feeds && entry.type->isLoss());
        const bool suits = canBeWired && (fit.suits || (spot.sources.empty() && spot.feeds));
        if (onlyFitting && !suits)
            continue;
        Choice& choice = choices.emplace_back(choiceOf(entry.label, entry.type));
        choice.suits = suits;
        choice.detail = [fit] { return outcomeText({.shape = fit.shape}); };
        choice.take = [&document, entry, spot] { addAt(document, entry, spot); };
    }
    return choices;
}

std::vector<Choice> typesFor(Document& document, LayerId id)
{
    const AnalysedLayer& layer = *document.level().find(id);
    const Spot spot = spotOnWire(document, {.consumer = id});
    const std::size_t wires = layer.inputs.size();
    std::vector<Choice> related;
    std::vector<Choice> others;
    for (const Addable& entry : addables(document)) {
        if (entry.home != Addable::Home::Catalogue || (entry.type == layer.type && entry.choice.empty()))
            continue;
        Choice choice = choiceOf(entry.label, entry.type);
        choice.suits =
            wires >= entry.type->leastInputs && wires <= entry.type->mostInputs && fitOf(document, entry, spot).suits;
        choice.detail = [&document, id, entry] {
            return outcomeText(outcomeOf(document, retyped(document.model(), id, entry), id));
        };
        choice.take = [&document, id, entry] { document.edit(retyped(document.model(), id, entry)); };
        (layer.type && layer.type->family == entry.type->family ? related : others).push_back(std::move(choice));
    }
    std::ranges::move(others, std::back_inserter(related));
    return related;
}

std::vector<Choice> sourcesFor(Document& document, LayerId consumer)
{
    const Level& level = document.level();
    const LayerIndex own = level.indexOf.at(consumer);
    std::vector<bool> follows(level.layers.size());
    follows[own] = true;
    for (std::size_t index = own; index < follows.size(); ++index)
        for (const LayerIndex input : level.layers[index].inputs)
            follows[index] = follows[index] || (input != none && follows[input]);

    std::vector<Choice> choices;
    for (std::size_t step = 1; step < follows.size(); ++step) {
        const std::size_t index = (own + follows.size() - step) % follows.size();
        const AnalysedLayer& source = level.layers[index];
        if (follows[index] || (source.type && source.type->isLoss()))
            continue;
        const auto plan = [&document, id = source.source, consumer] { return planWire(document, id, consumer); };
        Choice& choice = choices.emplace_back(choiceOf(source.layer->name, source.type));
        choice.detail = [&document, plan] { return outcomeText(outcomeOf(document, plan())); };
        choice.take = [&document, plan] {
            if (const WirePlan planned = plan(); planned.wire)
                document.edit(connect(document.model(), planned.source, planned.wire->consumer, planned.wire->port));
        };
    }
    return choices;
}

std::vector<Choice> layersToFind(Document& document)
{
    const Analysis& analysis = document.analysis();
    std::vector<Choice> choices;
    const auto add = [&](ScopeIndex scope, const Layer& layer) {
        Choice& choice =
            choices.emplace_back(choiceOf(analysis.scopes[scope].prefix + layer.name, findLayerType(layer.type)));
        choice.keywords += ' ' + qt(layer.note);
        for (const Value::Member& attribute : layer.attributes.members())
            choice.keywords += ' ' + qt(attribute.value.text());
        choice.suits = scope == document.level().scope;
        choice.detail = [text = qt(isUse(layer) ? blockUsedBy(layer) : layer.type)] {
            return RichText(text, type::detail);
        };
        choice.take = [&document, scope, id = layer.id] {
            document.enter(scope);
            document.reveal(id);
        };
    };
    for (ScopeIndex scope = 0; scope < std::ssize(analysis.scopes); ++scope)
        for (const auto& layer : document.model().graph(analysis.scopes[scope].block).layers)
            add(scope, *layer);
    return choices;
}

} // namespace netloom::gui
