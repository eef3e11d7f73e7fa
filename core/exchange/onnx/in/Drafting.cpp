#include "exchange/onnx/in/Drafting.h"

#include "exchange/Draft.h"

#include <algorithm>
#include <set>

namespace netloom::onnx::in {
namespace {

/// A weight that is called `conv1.weight` says best what its layer was called.
std::string nameOf(const Stage& stage)
{
    for (const char* part : {"weight", "bias"}) {
        const auto found = stage.weights.find(part);
        const std::string ending = std::string(".") + part;
        if (found != stage.weights.end() && found->second.name.ends_with(ending) && found->second.name != ending)
            return found->second.name.substr(0, found->second.name.size() - ending.size());
    }
    return stage.name;
}

/// What layers that share their parameters have in common. Empty if it says nothing: exporters also store equal
/// starting values only once.
std::string sharingKey(const Stage& stage)
{
    for (const auto& [part, weight] : stage.weights)
        if (part.starts_with("weight") && !weight.name.empty() && !weight.uniform())
            return stage.type + ' ' + weight.name;
    return {};
}

bool haveSameWeights(const Stage& first, const Stage& second)
{
    return std::ranges::equal(first.weights, second.weights, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.sizes == other.second.sizes &&
               std::ranges::equal(one.second.numbers->bytes(), other.second.numbers->bytes());
    });
}

std::string addInput(const Stage& stage, Draft& draft)
{
    const Shape shape = stage.varies ? stage.shape.with('T', varyingSize) : stage.shape;
    std::string name = draft.addInput(stage.name, shape, stage.attributes.has("dtype"));
    for (const char* key : {"mean", "std"})
        draft.set(name, key, stage.attributes[key]);
    return name;
}

} // namespace

void addLayers(const Net& net, const std::vector<std::string>& outputNames, Draft& draft)
{
    const std::vector<int> uses = net.uses();
    // No other layer may take an output's name, even with a number added.
    std::set<std::string> taken(outputNames.begin(), outputNames.end());
    std::map<std::string, int> counts;
    const auto freeName = [&](const std::string& stem) {
        std::string name = stem;
        while (!taken.insert(name).second)
            name = stem + "_" + std::to_string(++counts[stem] + 1);
        return name;
    };
    std::map<StageId, std::string> ownNames;
    for (std::size_t place = 0; place < outputNames.size(); ++place)
        ownNames.emplace(net.outputs[place], outputNames[place]);
    std::map<std::string, StageId> owners;
    std::vector<std::string> names(net.stages.size());
    for (StageId id = 0; id < std::ssize(net.stages); ++id) {
        const Stage& stage = net[id];
        if (uses[id] == 0) {
            if (stage.is("Input"))
                draft.note(
                    ImportNote::Kind::Dropped, "",
                    NL_TR("Import", "The input {name} is left out, since no layer needs it.").with("name", stage.name));
            continue;
        }
        std::vector<std::string> inputs(stage.inputs.size());
        std::ranges::transform(stage.inputs, inputs.begin(), [&](StageId input) { return names[input]; });
        const std::string wish = ownNames.contains(id) ? ownNames[id] : freeName(nameOf(stage));
        const std::string& name = names[id] =
            stage.is("Input") ? addInput(stage, draft)
            : stage.isPlaceholder && !stage.expression.empty()
                ? draft.add(wish, "Formula", inputs, Value::object({{"expression", stage.expression}}))
            : stage.isPlaceholder ? draft.addPlaceholder(wish, "ONNX:" + stage.type, inputs, stage.attributes)
                                  : draft.add(wish, stage.type, inputs, stage.attributes);
        for (const auto& [kind, message] : stage.notes)
            draft.note(kind, name, message);
        const std::string key = sharingKey(stage);
        const StageId owner = key.empty() ? id : owners.emplace(key, id).first->second;
        if (owner != id && haveSameWeights(stage, net[owner])) {
            draft.set(name, "share", names[owner]);
            continue;
        }
        for (const auto& [part, weight] : stage.weights) {
            Tensor tensor = *weight.numbers;
            tensor.resize(weight.sizes);
            draft.setWeight(name, part, std::move(tensor));
        }
    }
    std::vector<std::string> outputs;
    for (std::size_t place = 0; place < outputNames.size(); ++place) {
        // A layer has one name, so a second needs a layer that changes nothing.
        const StageId id = net.outputs[place];
        const bool isTaken =
            net[id].is("Input") ? net[id].name != outputNames[place] : ownNames[id] != outputNames[place];
        const Value axes = Value::object({{"axes", net[id].shape.axes}});
        const std::string name = isTaken ? draft.add(outputNames[place], "Permute", {names[id]}, axes) : names[id];
        if (std::ranges::count(outputs, name) == 0)
            outputs.push_back(name);
    }
    draft.setOutputs(outputs);
}

} // namespace netloom::onnx::in
