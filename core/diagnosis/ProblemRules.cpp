#include "base/Text.h"
#include "diagnosis/ShapeRules.h"
#include "graph/Edits.h"

#include <algorithm>

namespace netloom {
namespace {

void proposeForUnknownType(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const auto listed = std::ranges::find(palette(), problem.nearest, &PaletteEntry::label);
    const LayerType* type = listed != palette().end() ? listed->type : findLayerType(problem.nearest);
    if (!type)
        return;
    Proposal proposal = retyping(examination, problem.layer, type->name, problem.nearest);
    if (listed != palette().end() && !listed->choice.empty())
        proposal.model = setAttribute(proposal.model, examination.id(problem.layer), type->listedBy, listed->choice);
    proposal.automatic = problem.nearestIsSure;
    proposals.push_back(std::move(proposal));
}

void proposeForUnknownKey(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const bool isSetting = problem.layer == none;
    const Layer* layer = isSetting ? nullptr : examination.model.find(examination.id(problem.layer));
    const Value value = isSetting ? examination.model.setting(problem.attribute)
                                  : attributeOf(examination.model, *layer, problem.attribute);
    if (isSetting && (value.isNull() || problem.attribute.empty()))
        return; // A key that holds a dot has no path.
    Proposal removal = examination.setting(problem.layer, problem.attribute, Value());
    removal.automatic = false;

    const bool isNested = isSetting || !layer->attributes.has(problem.attribute);
    const std::string key =
        problem.attribute.substr(0, isNested ? problem.attribute.rfind('.') + 1 : 0) + problem.nearest;
    const bool vacant = (isSetting ? examination.model.setting(key) : layer->attributes.at(key)).isNull();
    const std::string block = isSetting ? "" : examination.model.blockOf(layer->id);
    const std::string wires =
        (block.empty() ? "" : "blocks." + block + ".") + "layers." + (layer ? layer->name : "") + ".inputs";
    if (!problem.nearest.empty() && vacant)
        proposals.push_back(
            {.label = NL_TR("Fixes", "Rename {old} to {new}").with("old", problem.attribute).with("new", key),
             .model = isSetting         ? setByPath(removal.model, key, value)
                      : key == "inputs" ? setByPath(removal.model, wires, value)
                                        : setAttribute(removal.model, layer->id, key, value)});
    proposals.push_back(std::move(removal));
}

/// Wires in a layer that feeds nothing yet, the nearest before this one first.
void proposeLooseEnds(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    constexpr std::size_t mostTried = 4;
    const std::size_t port = problem.port == none ? examination.layer(problem.layer).inputs.size() : problem.port;
    std::vector<LayerIndex> ends = examination.analysis.looseEnds();
    std::ranges::stable_sort(
        ends, {}, [&](LayerIndex end) { return std::pair(end > problem.layer, std::abs(end - problem.layer)); });
    ends.resize(std::min(ends.size(), mostTried));
    for (const LayerIndex end : ends)
        proposals.push_back(examination.wiring(end, problem.layer, port));
}

Proposal unwiring(const Examination& examination, LayerIndex consumer, std::size_t port)
{
    const AnalysedLayer& layer = examination.layer(consumer);
    return {.label = NL_TR("Fixes", "Disconnect {source} from {layer}")
                         .withName("source", examination.graphOf(consumer).nameOf(
                                                 examination.model.find(layer.source)->inputs[port]))
                         .withName("layer", layer.path),
            .model = disconnect(examination.model, layer.source, port)};
}

void proposeForDanglingName(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const Graph& graph = problem.layer == none ? examination.model.root : examination.graphOf(problem.layer);
    const Layer* nearest = problem.nearest.empty() ? nullptr : graph.find(problem.nearest);
    if (problem.port != none) {
        if (nearest && !wouldLoop(graph, nearest->id, examination.id(problem.layer)))
            proposals.push_back(
                {.label = NL_TR("Fixes", "Connect {source} to {layer}")
                              .withName("source", nearest->name)
                              .withName("layer", examination.layer(problem.layer).path),
                 .model = connect(examination.model, nearest->id, examination.id(problem.layer), problem.port)});
        else
            proposeLooseEnds(examination, problem, proposals);
    } else if (nearest && problem.layer != none) {
        proposals.push_back(examination.setting(problem.layer, problem.attribute, problem.nearest));
    } else if (nearest) {
        Model model = examination.model;
        const auto dangling = std::ranges::find(model.root.outputs, LayerId::None, &Link::id);
        if (dangling == model.root.outputs.end())
            return;
        *dangling = {.id = nearest->id};
        proposals.push_back(
            {.label = NL_TR("Fixes", "List {name} instead").withName("name", problem.nearest), .model = model});
    }
}

void proposeNewName(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const AnalysedLayer& layer = examination.layer(problem.layer);
    const std::string& old = examination.model.find(layer.source)->name;
    std::string stem = old.substr(0, old.find_last_not_of("0123456789") + 1);
    if (stem.empty())
        stem = layer.type ? layer.type->stem : "layer";
    // A dot could make it a part of another layer, as far as a weights file can tell.
    std::ranges::replace(stem, '.', '_');
    const std::string name = freeName(examination.graphOf(problem.layer), stem);
    proposals.push_back({.label = NL_TR("Fixes", "Call it {name}").withName("name", name),
                         .model = renameLayer(examination.model, layer.source, name)});
}

void proposeMerging(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const Layer& layer = *examination.model.find(examination.id(problem.layer));
    for (const char* name : {"Add", "Concat"}) {
        const LayerType& type = *findLayerType(name);
        Layer merge = newLayer(examination.graphOf(problem.layer), type);
        merge.inputs = layer.inputs;
        const Link merged{.id = nextId(examination.model)};
        proposals.push_back(
            {.label = NL_TR("Fixes", "Merge the inputs of {layer} with {type}")
                          .withName("layer", layer.name)
                          .with("type", type.name),
             .model = changeLayer(addLayer(examination.model, merge, examination.model.blockOf(layer.id)), layer.id,
                                  [&](Layer& changed) { changed.inputs = {merged}; })});
    }
}

/// For `"activation": "softmax"`, which is a layer of its own here.
void proposeOwnLayer(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const AnalysedLayer& layer = examination.layer(problem.layer);
    const std::string typed = lowerCase(layer.layer->attributes.at(problem.attribute).text());
    const auto type = std::ranges::find(catalogue(), typed, [](const LayerType& one) { return lowerCase(one.name); });
    if (type == catalogue().end() || type->family != Family::Activation)
        return;
    const Layer added = newLayer(examination.graphOf(problem.layer), *type);
    Model model =
        insertAfter(setAttribute(examination.model, layer.source, problem.attribute, Value()), layer.source, added);
    if (layer.type->listedBy == problem.attribute)
        model = bypassLayer(std::move(model), layer.source);
    proposals.push_back(
        {.label = NL_TR("Fixes", "Use a {type} layer instead").with("type", type->name), .model = std::move(model)});
}

/// Where the indices or the numbers that a layer cannot take begin.
LayerIndex typeSource(const Examination& examination, const Problem& problem)
{
    LayerIndex source = examination.layer(problem.layer).inputs[problem.port];
    while (examination.layer(source).type->family == Family::Shape)
        source = examination.layer(source).inputs.front();
    return source;
}

void proposeOtherType(const Examination& examination, const Problem& problem, Proposals& proposals)
{
    const LayerIndex source = typeSource(examination, problem);
    const AnalysedLayer& giver = examination.layer(source);
    if (giver.type->family != Family::Input)
        return;
    const bool holdsIndices = giver.settings()["dtype"].text() == "index";
    proposals.push_back(examination.setting(source, "dtype", holdsIndices ? "float" : "index"));
    if (!holdsIndices)
        return;
    Proposal lookup =
        examination.insertion(NL_TR("Fixes", "Look {source} up in an Embedding"), problem.layer, problem.port,
                              "Embedding", newLayer({}, *findLayerType("Embedding")).attributes);
    // Indices with no channels are tokens, not measurements.
    proposals.insert(giver.shape->has('C') ? proposals.end() : proposals.end() - 1, std::move(lookup));
}

Proposals proposeLocally(const Examination& examination, const Problem& problem)
{
    Proposals proposals;
    if (problem.code == code::badValue && problem.layer != none)
        proposeOwnLayer(examination, problem, proposals);
    for (const Suggestion& suggestion : problem.suggestions) {
        proposals.push_back(examination.setting(problem.layer, suggestion.key, suggestion.value));
        proposals.back().automatic = !suggestion.discards;
    }

    if (problem.code == code::unknownType) {
        proposeForUnknownType(examination, problem, proposals);
    } else if (problem.code == code::unknownBlock || problem.code == code::badBlock) {
        proposals = proposeForBlock(examination, problem);
    } else if (problem.code == code::unknownAttribute) {
        proposeForUnknownKey(examination, problem, proposals);
    } else if (problem.code == code::danglingName) {
        proposeForDanglingName(examination, problem, proposals);
    } else if (problem.code == code::missingInput) {
        proposeLooseEnds(examination, problem, proposals);
    } else if (problem.code == code::badName) {
        proposeNewName(examination, problem, proposals);
    } else if (problem.code == code::cycle) {
        proposeLooseEnds(examination, problem, proposals);
        proposals.push_back(unwiring(examination, problem.layer, problem.port));
    } else if (problem.code == code::extraInput) {
        const AnalysedLayer& layer = examination.layer(problem.layer);
        if (layer.type->mostInputs == 1 || isUse(*layer.layer))
            proposeMerging(examination, problem, proposals);
        proposals.push_back(unwiring(examination, problem.layer, layer.inputs.size() - 1));
        proposals.back().automatic = layer.type->mostInputs == 0;
    } else if (problem.code == code::lossAsInput) {
        const AnalysedLayer& loss = examination.layer(examination.layer(problem.layer).inputs[problem.port]);
        proposals.push_back(examination.wiring(loss.inputs.front(), problem.layer, problem.port));
    } else if (problem.code == code::wrongType) {
        proposeOtherType(examination, problem, proposals);
    } else if (problem.code == code::varyingLength && problem.port != none) {
        proposals.push_back(examination.insertion(NL_TR("Fixes", "Average {source} over its length"), problem.layer,
                                                  problem.port, "GlobalAvgPool"));
    } else if (!problem.attribute.empty() && problem.suggestions.empty() && problem.code != code::badFormula) {
        proposals.push_back(examination.setting(problem.layer, problem.attribute, Value()));
        proposals.back().automatic = false;
    }
    // These mend what the user wrote, and come in the order of what was likeliest meant.
    for (Proposal& proposal : proposals)
        proposal.likely = true;
    return proposals;
}

} // namespace

void explainProblems(Examination& examination)
{
    for (const Problem& problem : examination.analysis.problems) {
        Diagnostic diagnostic{.code = std::string(problem.code),
                              .severity = problem.severity,
                              .attribute = problem.attribute,
                              .span = problem.span,
                              .message = problem.message};
        if (!problem.hint.empty())
            diagnostic.details.push_back(problem.hint);

        if (problem.code == code::noRoom) {
            explainNoRoom(examination, problem, std::move(diagnostic));
        } else if (problem.code == code::shapeMismatch) {
            explainMismatch(examination, problem, std::move(diagnostic));
        } else if (problem.code == code::wrongAxes && problem.port != none) {
            explainWrongAxes(examination, problem, std::move(diagnostic));
        } else {
            const LayerIndex cause = problem.code == code::wrongType ? typeSource(examination, problem) : problem.layer;
            examination.report(std::move(diagnostic), problem.layer, cause).propose = [&examination, &problem] {
                return proposeLocally(examination, problem);
            };
        }
    }
}

} // namespace netloom
