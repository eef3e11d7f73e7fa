#include "diagnosis/SilentMistakes.h"
#include "graph/Edits.h"

#include <algorithm>
#include <set>
#include <unordered_set>

/// Layers that lead to no loss.
namespace netloom {
namespace {

/// Marks `ends` and all that they are computed from.
std::vector<bool> ancestry(const Analysis& analysis, const std::vector<LayerIndex>& ends)
{
    std::vector<bool> marked(analysis.layers.size());
    for (const LayerIndex end : ends)
        marked[end] = true;
    for (auto index = LayerIndex(marked.size()); index-- > 0;)
        for (const LayerIndex input : analysis.layers[index].inputs)
            marked[input] = marked[input] || marked[index];
    return marked;
}

std::vector<LayerIndex> lossesOf(const Analysis& analysis)
{
    std::vector<LayerIndex> losses;
    losses.reserve(analysis.graph.heads.size());
    for (const Head& head : analysis.graph.heads)
        losses.push_back(head.layer);
    return losses;
}

/// The outermost use of a block whose result the layer is, or else the layer itself: what a user has drawn there.
LayerId drawnAs(const Examination& examination, LayerIndex index)
{
    const Analysis& analysis = examination.analysis;
    LayerId drawn = examination.id(index);
    for (ScopeIndex scope = examination.layer(index).scope; scope != rootScope; scope = analysis.scopes[scope].parent) {
        const Scope& inner = analysis.scopes[scope];
        if (analysis.carrierOf(inner.parent, inner.use->id) != index)
            break;
        drawn = inner.use->id;
    }
    return drawn;
}

/// Removes a layer, and then those before it that this leaves with nothing to feed.
Proposal pruning(const Examination& examination, LayerIndex end)
{
    Model model = examination.model;
    const LayerId last = drawnAs(examination, end);
    const std::string block = model.blockOf(last);
    const std::string& name = examination.model.find(last)->name;
    Graph& graph = block.empty() ? model.root : model.blocks.at(block);
    std::unordered_map<LayerId, const Layer*> layers;
    std::unordered_map<LayerId, int> readers;
    for (const auto& layer : graph.layers) {
        layers.emplace(layer->id, layer.get());
        for (const Link& input : layer->inputs)
            ++readers[input.id];
    }
    for (const Link& output : graph.outputs)
        ++readers[output.id];
    std::unordered_set<LayerId> unread;
    for (std::vector pending{last}; !pending.empty();) {
        const Layer& layer = *layers.at(pending.back());
        pending.pop_back();
        for (const Link& input : layer.inputs)
            if (--readers[input.id] == 0 && layers.contains(input.id) &&
                (block.empty() || layers.at(input.id)->type != "Input")) {
                unread.insert(input.id);
                pending.push_back(input.id);
            }
    }
    const std::int64_t others = std::ssize(unread);
    // All at once, except those that something may still refer to.
    std::set<LayerId> referred{last};
    for (const auto& layer : graph.layers)
        if (layer->share && unread.erase(layer->share->id) > 0)
            referred.insert(layer->share->id);
    std::erase_if(graph.layers, [&](const auto& layer) { return unread.contains(layer->id); });
    for (const LayerId id : referred)
        model = removeLayer(std::move(model), id);
    const Message label = others == 0
                              ? NL_TR("Fixes", "Remove {layer}")
                              : NL_TR_N("Fixes", "Remove {layer} and the %n layer(s) before it").counted(others);
    return {.label = label.withName("layer", name), .model = std::move(model)};
}

/// The usual slip: the next layer still takes its input from before the branch.
void proposeRejoining(const Examination& examination, LayerIndex end, const std::vector<bool>& live,
                      Proposals& proposals)
{
    LayerIndex fork = end;
    while (!live[fork] && !examination.layer(fork).inputs.empty())
        fork = examination.layer(fork).inputs.front();
    const std::size_t first = proposals.size();
    constexpr std::size_t mostTried = 8;
    for (LayerIndex index = 0; live[fork] && index < std::ssize(live) && proposals.size() < first + mostTried;
         ++index) {
        const std::vector<LayerIndex>& inputs = examination.layer(index).inputs;
        if (const auto port = std::ranges::find(inputs, fork); live[index] && port != inputs.end()) {
            proposals.push_back(examination.wiring(end, index, port - inputs.begin()));
            proposals.back().alternatives = "rejoining";
            proposals.back().automatic = examination.layer(index).scope == examination.layer(end).scope;
        }
    }
    // With a choice of places, or another shape to give, it would only be a guess.
    for (Proposal& proposal : std::span(proposals).subspan(first)) {
        proposal.automatic = proposal.automatic && proposals.size() == first + 1 &&
                             examination.layer(fork).shape == examination.layer(end).shape;
        proposal.likely = proposal.automatic;
    }
}

/// For a network that ends in shares, as an imported one often does. They stay its output, and the loss takes what they
/// are made from.
std::optional<Proposal> lossOnLogits(const Examination& examination, const AnalysedLayer& last)
{
    const Layer* drawn = examination.model.root.find(last.source);
    if (!drawn || last.state != AnalysedLayer::State::Sound || drawn->inputs.empty())
        return std::nullopt;
    const bool isSoftmax = drawn->type == "Softmax";
    const bool endsInSigmoid = drawn->attributes["activation"] == Value("sigmoid");
    if (!isSoftmax && !endsInSigmoid && drawn->attributes["function"] != Value("sigmoid"))
        return std::nullopt;
    Model model = examination.model;
    if (model.root.outputs.empty())
        for (const LayerIndex output : examination.analysis.outputs)
            model.root.outputs.push_back({.id = drawnAs(examination, output)});
    Link logits = drawn->inputs.front();
    if (endsInSigmoid) {
        logits = {.id = drawn->id};
        model = insertAfter(setAttribute(model, drawn->id, "activation", Value()), drawn->id,
                            {.name = freeName(model.root, drawn->name + "_sigmoid", false),
                             .type = "Activation",
                             .attributes = Value::object({{"function", "sigmoid"}})});
    }
    Layer loss = newLayer(model.root, *findLayerType(isSoftmax ? "CrossEntropyLoss" : "BinaryCrossEntropyLoss"));
    loss.inputs = {logits};
    return Proposal{.label = NL_TR("Fixes", "Add {type} after {layer}")
                                 .with("type", loss.type)
                                 .withName("layer", model.root.nameOf(logits)),
                    .model = addLayer(model, loss),
                    .likely = true};
}

Proposals proposeLosses(const Examination& examination, LayerIndex end)
{
    const AnalysedLayer& last = examination.layer(end);
    const Layer* drawn = examination.model.root.find(drawnAs(examination, end));
    if (!drawn)
        return {};
    Proposals proposals;
    if (auto onLogits = lossOnLogits(examination, last))
        proposals.push_back(std::move(*onLogits));
    const bool givesShares = !proposals.empty();
    // One value cannot choose between classes.
    const bool single = last.shape && last.shape->size('C') == 1;
    for (const char* name : {single ? "MSELoss" : "CrossEntropyLoss", single ? "BinaryCrossEntropyLoss" : "MSELoss"}) {
        const LayerType& type = *findLayerType(name);
        if (givesShares && type.name != "MSELoss")
            continue;
        Layer loss = newLayer(examination.model.root, type);
        loss.inputs = {{.id = drawn->id}};
        proposals.push_back(
            {.label = NL_TR("Fixes", "Add {type} after {layer}").with("type", type.name).withName("layer", drawn->name),
             .model = addLayer(examination.model, loss)});
    }
    return proposals;
}

void findUntrainedOutputs(Examination& examination, const std::vector<bool>& trained)
{
    const Analysis& analysis = examination.analysis;
    if (!examination.model.setting("weights").isNull())
        return;
    std::vector<bool> learns(analysis.layers.size());
    for (const Parameter& parameter : analysis.graph.parameters)
        learns[parameter.layer] = learns[parameter.layer] || (parameter.isLearnable() && !parameter.frozen);
    for (LayerIndex index = 0; index < std::ssize(learns); ++index)
        if (trained[index])
            learns[examination.layer(index).owner] = false;
    // For each layer, the last one that learns among it and all that it is computed from.
    std::vector<LayerIndex> lastLearner(learns.size(), none);
    for (LayerIndex index = 0; index < std::ssize(learns); ++index) {
        lastLearner[index] = learns[index] ? index : none;
        for (const LayerIndex input : analysis.layers[index].inputs)
            lastLearner[index] = std::max(lastLearner[index], lastLearner[input]);
    }
    for (const LayerIndex output : analysis.outputs) {
        const LayerIndex idle = trained[output] ? none : lastLearner[output];
        if (idle == none)
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::deadEnd),
            .severity = Severity::Warning,
            .message = NL_TR("Diagnosis", "The output {layer} reaches no loss, so {cause} keeps its random weights.")
                           .withName("cause", examination.layer(idle).path)};
        examination.report(diagnostic, output, idle).propose = [&examination, output] {
            Proposals proposals = proposeLosses(examination, output);
            proposals.push_back(pruning(examination, output));
            for (Proposal& proposal : proposals)
                proposal.automatic = false;
            return proposals;
        };
    }
}

} // namespace

/// An error often leaves a loose end behind, so these are only sought once there is none.
void findDeadEnds(Examination& examination)
{
    const Analysis& analysis = examination.analysis;
    if (analysis.hasErrors() || analysis.graph.heads.empty())
        return;
    const auto trained = std::make_shared<const std::vector<bool>>(ancestry(analysis, lossesOf(analysis)));
    const std::set outputs(analysis.outputs.begin(), analysis.outputs.end());
    for (const LayerIndex end : analysis.looseEnds()) {
        if (outputs.contains(end))
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::deadEnd),
            .severity = Severity::Warning,
            .message = NL_TR("Diagnosis", "{layer} feeds no loss and is no output, so it has no effect.")};
        examination.report(diagnostic, end, end).propose = [&examination, end, trained] {
            Proposals proposals;
            proposeRejoining(examination, end, *trained, proposals);
            proposals.push_back(pruning(examination, end));
            return proposals;
        };
    }
    findUntrainedOutputs(examination, *trained);
}

void findMissingLoss(Examination& examination)
{
    const Analysis& analysis = examination.analysis;
    // A layer of unknown type may be a misspelt loss.
    if (std::ranges::any_of(analysis.layers,
                            [](const AnalysedLayer& layer) { return !layer.type || layer.type->isLoss(); }))
        return;
    // An import may also give out features from its middle.
    const LayerIndex end = analysis.outputs.empty() ? none : std::ranges::max(analysis.outputs);
    Finding& finding = examination.report(
        {.code = std::string(code::noLoss),
         .severity = Severity::Note,
         .message = analysis.layers.empty() ? NL_TR("Diagnosis", "The network has no layers yet.")
                                            : NL_TR("Diagnosis", "The network has no loss, so it cannot be trained.")},
        none, end);
    if (end != none)
        finding.propose = [&examination, end] { return proposeLosses(examination, end); };
}

} // namespace netloom
