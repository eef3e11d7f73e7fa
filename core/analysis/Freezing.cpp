#include "analysis/Freezing.h"

#include "graph/Edits.h"
#include "layers/BlockSchema.h"
#include "layers/Pretrained.h"

#include <algorithm>
#include <set>
#include <utility>

namespace netloom {

namespace {

constexpr const char* key = "frozen";

/// Without the layer itself.
std::set<LayerId> reachedFrom(LayerId start, const std::function<std::vector<LayerId>(LayerId)>& neighbours)
{
    std::set<LayerId> reached;
    for (std::vector open{start}; !open.empty();) {
        const LayerId layer = open.back();
        open.pop_back();
        for (const LayerId next : neighbours(layer))
            if (next != LayerId::None && next != start && reached.insert(next).second)
                open.push_back(next);
    }
    return reached;
}

Model frozen(Model model, LayerId id)
{
    const bool can = canFreeze(*model.find(id));
    return can ? setAttribute(std::move(model), id, key, true) : model;
}

/// What a block's layers say holds for all its uses, so they change only where it has one.
Model thawed(Model model, LayerId id)
{
    const std::string block = blockUsedBy(*model.find(id));
    if (model.blocks.contains(block) && usesOf(model, block).size() == 1 && !runsBlock(model, block, model.blockOf(id)))
        for (const Graph inside = model.blocks.at(block); const auto& layer : inside.layers)
            model = thawed(std::move(model), layer->id);
    return setAttribute(std::move(model), id, key, Value());
}

Model frozenBefore(Model model, LayerId id)
{
    const Graph graph = model.graph(model.blockOf(id));
    const auto inputsOf = [&](LayerId layer) {
        std::vector<LayerId> inputs;
        for (const Link& input : graph.find(layer)->inputs)
            inputs.push_back(input.id);
        return inputs;
    };
    for (const LayerId after : reachedFrom(id, [&](LayerId layer) { return graph.consumers(layer); }))
        model = thawed(std::move(model), after);
    for (const LayerId before : reachedFrom(id, inputsOf))
        model = frozen(std::move(model), before);
    return model;
}

} // namespace

Model frozenUpTo(Model model, LayerId layer)
{
    std::vector<LayerId> usesAround;
    for (std::string block = model.blockOf(layer); !block.empty(); block = model.blockOf(usesAround.back())) {
        const std::vector<LayerId> uses = usesOf(model, block);
        if (uses.size() != 1 || model.find(uses.front())->attributes["repeat"].integer() > 1 ||
            std::ranges::count(usesAround, uses.front()) > 0)
            throw Error(NL_TR("Edits", "{block} runs more than once, so no single place in it can end the frozen part. "
                                       "Freeze up to one of its uses, or ungroup that first.")
                            .withName("block", block));
        usesAround.push_back(uses.front());
    }
    for (const LayerId use : usesAround)
        model = setAttribute(frozenBefore(std::move(model), use), use, key, Value());
    return frozen(frozenBefore(std::move(model), layer), layer);
}

Model unfrozen(Model model)
{
    std::vector layers = model.root.layers;
    for (const auto& [name, block] : model.blocks)
        layers.insert(layers.end(), block.layers.begin(), block.layers.end());
    for (const auto& layer : layers)
        if (layer->attributes.has(key))
            model = setAttribute(std::move(model), layer->id, key, Value());
    return model;
}

std::vector<WeightState> weightStates(const Model& model, const Analysis& whole, const Level& level)
{
    const bool hasWeights = !model.setting("weights").isNull();
    PretrainedPaths paths(model);
    std::vector<std::optional<WeightState>> found(level.layers.size());
    LayerIndex last = none;
    for (const Parameter& parameter : whole.graph.parameters) {
        if (std::exchange(last, parameter.layer) == parameter.layer || level.holders[last] == none)
            continue;
        WeightState state = parameter.frozen ? WeightState::Frozen : WeightState::Plain;
        if (hasWeights && !parameter.frozen)
            state = paths.of(whole.layers[last].path) ? WeightState::Pretrained : WeightState::New;
        std::optional<WeightState>& holder = found[level.holders[last]];
        const bool isMixed = holder && (*holder == WeightState::Frozen) != (state == WeightState::Frozen);
        holder = isMixed ? WeightState::PartlyFrozen : std::max(holder.value_or(state), state);
    }
    std::vector<WeightState> states;
    states.reserve(found.size());
    for (const std::optional<WeightState>& state : found)
        states.push_back(state.value_or(WeightState::Plain));
    return states;
}

} // namespace netloom
