#include "exchange/keras/in/Steps.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace netloom::keras::in {
namespace {

/// Nested models that are called several times multiply.
constexpr std::size_t mostCalls = 100'000;

using Wires = std::vector<Wire>;

/// A tensor as a Functional model names it.
struct Reference {
    std::string layer;
    std::int64_t node = 0;
    std::int64_t result = 0;
    std::string keyword;
};
using References = std::vector<Reference>;

bool isReference(const Value& value)
{
    const Value::Array& items = value.items();
    return items.size() >= 3 && items[0].isText() && items[1].isInteger();
}

/// Keras takes a dictionary's values in the order of their keys. Those keys serve where `keyword` is empty.
void collect(const Value& value, const std::string& keyword, References& found)
{
    if (const Value& history = value["config"]["keras_history"]; !history.isNull()) {
        collect(history, keyword, found);
    } else if (isReference(value)) {
        const Value::Array& items = value.items();
        if (items[0].text() != "_CONSTANT_VALUE")
            found.push_back({items[0].text(), items[1].integer(), items[2].integer(), keyword});
    } else {
        for (const Value& item : value.items())
            collect(item, keyword, found);
        std::map<std::string, const Value*> sorted;
        for (const auto& [key, member] : value.members())
            sorted[key] = &member;
        for (const auto& [key, member] : sorted)
            collect(*member, keyword.empty() ? key : keyword, found);
    }
}

References referencesIn(const Value& value)
{
    References found;
    collect(value, "", found);
    return found;
}

struct Node {
    References tensors;
    Value arguments;
};

/// Keras 3 writes `args` and `kwargs`. Keras 2 writes references, each with the keyword arguments as a fourth item.
Node nodeOf(const Value& saved)
{
    Node node;
    const Value* keywords = &saved["kwargs"];
    if (saved.has("args")) {
        for (const Value& argument : saved["args"].items()) {
            const std::size_t before = node.tensors.size();
            collect(argument, "", node.tensors);
            if (node.tensors.size() == before)
                node.arguments.set(before == 0 ? "x1" : "x2", argument);
        }
    } else {
        collect(saved, "", node.tensors);
        const Value* first = &saved;
        while (!isReference(*first) && !first->items().empty())
            first = &first->items().front();
        if (first->items().size() > 3)
            keywords = &first->items()[3];
        if (isReference(*first) && first->items()[0].text() == "_CONSTANT_VALUE")
            node.arguments.set("x1", first->items()[2]);
    }
    for (const auto& [key, value] : keywords->members()) {
        // Keras 3 spells out the masks that follow from an Embedding or a Masking layer, which say so themselves.
        if (isAmong(key, "mask query_mask value_mask key_mask"))
            continue;
        const std::size_t before = node.tensors.size();
        collect(value, key, node.tensors);
        if (node.tensors.size() == before && !value.isNull())
            node.arguments.set(isAmong(key, "y slice_spec") ? "x2" : key, value);
    }
    return node;
}

/// Keras 2 wraps TensorFlow's functions in layers of a few general types.
void renameOperation(Step& step)
{
    static const std::map<std::string, std::string> types{{"add", "Add"},
                                                          {"addv2", "Add"},
                                                          {"subtract", "Subtract"},
                                                          {"sub", "Subtract"},
                                                          {"multiply", "Multiply"},
                                                          {"mul", "Multiply"},
                                                          {"truediv", "Divide"},
                                                          {"divide", "Divide"},
                                                          {"realdiv", "Divide"},
                                                          {"negative", "Negative"},
                                                          {"maximum", "Maximum"},
                                                          {"minimum", "Minimum"},
                                                          {"concat", "Concatenate"},
                                                          {"reducemean", "Mean"},
                                                          {"reducemax", "Max"},
                                                          {"reducesum", "Sum"},
                                                          {"reshape", "Reshape"},
                                                          {"transpose", "Transpose"},
                                                          {"expanddims", "ExpandDims"},
                                                          {"squeeze", "Squeeze"},
                                                          {"getitem", "GetItem"},
                                                          {"cast", "Cast"},
                                                          {"identity", "Identity"},
                                                          {"relu", "Relu"},
                                                          {"relu6", "Relu6"},
                                                          {"sigmoid", "Sigmoid"},
                                                          {"tanh", "Tanh"},
                                                          {"silu", "Silu"},
                                                          {"gelu", "Gelu"},
                                                          {"softmax", "Softmax"}};
    const std::string& path = step["function"].text();
    std::string function = plainName(Value(path.substr(path.rfind('.') + 1)));
    if (step.type == "TensorFlowOpLayer") {
        // Its other operations keep their settings in ways of their own.
        function = plainName(step["node_def"]["op"]);
        if (!isAmong(function, "add addv2 sub mul realdiv relu relu6 sigmoid tanh"))
            return;
        for (const auto& [place, constant] : step.layer->config["constants"].members())
            step.arguments.set(place == "0" ? "x1" : "x2", constant);
    } else if (!isAmong(step.type, "TFOpLambda SlicingOpLambda")) {
        return;
    }
    if (const auto found = types.find(function); found != types.end())
        step.type = found->second;
}

/// Nothing for a layer whose result is laid out as its input, so that the layers after it decide.
Layout layoutFor(const Step& step)
{
    if (step.type == "Embedding")
        return Layout::Indices;
    if (isAmong(step.type, "Flatten Reshape Permute Transpose GetItem Squeeze ExpandDims"))
        return step.wanted == Layout::Indices ? Layout::Indices : Layout::Unknown;
    if (step["data_format"].isText())
        return step["data_format"].text() == "channels_first" ? Layout::ChannelsFirst : Layout::ChannelsLast;
    if (isAmong(step.type, "Dense SimpleRNN LSTM GRU Bidirectional MultiHeadAttention"))
        return Layout::ChannelsLast;
    return step.wanted;
}

class Tracer {
public:
    explicit Tracer(const Draft& draft) : m_draft(draft) {}

    Network trace(const SavedLayer& model)
    {
        Wires inputs;
        for (const Reference& input : referencesIn(model.config["input_layers"])) {
            const auto layer = std::ranges::find(model.children, input.layer, &SavedLayer::name);
            if (layer == model.children.end())
                throw undefined(input.layer);
            inputs.push_back(addInput(*layer, *layer, input.layer));
        }
        References names = referencesIn(model.config["output_layers"]);
        if (model.type == "Sequential" && !model.children.empty()) {
            const SavedLayer& first = model.children.front();
            inputs.push_back(addInput(model, first, first.type == "InputLayer" ? first.name : "input"));
            names.push_back({.layer = model.children.back().name});
        }
        const Wires results = call(model, {.inputs = inputs});
        names.resize(results.size());
        for (std::size_t place = 0; place < results.size(); ++place) {
            m_network.outputs.push_back({results[place], names[place].keyword, names[place].layer});
            use(results[place]).isOutput = true;
        }
        for (std::size_t place = m_network.steps.size(); place-- > 0;) {
            const Step& step = m_network.steps[place];
            const Layout layout = layoutFor(step);
            for (const Wire& wire : step.inputs)
                if (Step& source = use(wire); layout != Layout::Unknown && source.wanted != Layout::Indices)
                    source.wanted = layout;
        }
        return std::move(m_network);
    }

private:
    /// A call, by its layer and its place among that layer's nodes.
    using Place = std::pair<const SavedLayer*, std::size_t>;

    /// One run through a Functional model.
    struct Scope {
        std::map<std::string, const SavedLayer*> layers;
        /// The number that references give a layer's first node.
        std::map<std::string, std::int64_t> firstNodes;
        std::map<Place, Wires> results;
        bool isDistributed = false;
    };

    Error undefined(const std::string& name) const
    {
        return m_draft.damaged(
            NL_TR("Import", "It refers to {layer}, which it does not define before that.").withName("layer", name));
    }

    Step& use(const Wire& wire)
    {
        Step& step = m_network.steps[wire.step];
        ++step.uses;
        step.usedResults = std::max(step.usedResults, wire.result + 1);
        return step;
    }

    /// The shape stands with the first layer, however deep that lies, or with the model that was built for it.
    Wire addInput(const SavedLayer& owner, const SavedLayer& first, const std::string& name)
    {
        Value shape = owner.config["build_input_shape"];
        for (const SavedLayer* layer = &first; layer;
             layer = layer->children.empty() ? nullptr : &layer->children.front()) {
            const Value& given = layer->config[layer->config.has("batch_shape") ? "batch_shape" : "batch_input_shape"];
            if (given.isArray()) {
                shape = given;
                break;
            }
        }
        m_network.steps.push_back(
            {.layer = &owner, .type = "InputLayer", .name = name, .arguments = Value::object({{"shape", shape}})});
        return {.step = m_network.steps.size() - 1};
    }

    Wires call(const SavedLayer& layer, Step step)
    {
        if (++m_calls > mostCalls)
            throw m_draft.damaged(NL_TR("Import", "It has more than {most} layers.").with("most", mostCalls));
        if (layer.type == "Functional")
            return callFunctional(layer, step);
        if (layer.type == "Sequential") {
            for (const SavedLayer& child : layer.children)
                step.inputs = call(child, {.inputs = step.inputs, .isDistributed = step.isDistributed});
            return step.inputs;
        }
        if (layer.type == "InputLayer")
            return step.inputs;
        if (step.name.empty())
            step.name = layer.name;
        if (!layer.isLeaf() && !step.isDistributed) {
            step.isDistributed = true;
            return call(layer.children.front(), std::move(step));
        }
        step.layer = layer.original ? layer.original : &layer;
        step.type = layer.type;
        step.keywords.resize(step.inputs.size());
        renameOperation(step);
        m_network.steps.push_back(std::move(step));
        return {{.step = m_network.steps.size() - 1}};
    }

    Place placeOf(const Scope& scope, const Reference& reference) const
    {
        const auto found = scope.layers.find(reference.layer);
        if (found == scope.layers.end())
            throw undefined(reference.layer);
        const auto count = std::ssize(found->second->nodes.items());
        const auto first = scope.firstNodes.find(reference.layer);
        const std::int64_t skipped = first == scope.firstNodes.end() ? 0 : first->second;
        if (count > 1 && (reference.node < skipped || reference.node >= count + skipped))
            throw undefined(reference.layer);
        return {found->second, count > 1 ? reference.node - skipped : 0};
    }

    Wire wireOf(const Scope& scope, const Reference& reference) const
    {
        const Place place = placeOf(scope, reference);
        const Wires& results = scope.results.at(place);
        if (reference.result >= 0 && place.first->isLeaf() && results.size() == 1)
            return {results.front().step, results.front().result + std::size_t(reference.result)};
        if (reference.result < 0 || reference.result >= std::ssize(results))
            throw undefined(reference.layer);
        return results[reference.result];
    }

    /// Without recursion, since a chain of layers may be very long.
    void reach(Scope& scope, const Place& goal)
    {
        std::vector<Place> pending{goal};
        std::set<Place> waiting;
        while (!pending.empty()) {
            const Place place = pending.back();
            if (scope.results.contains(place)) {
                pending.pop_back();
                continue;
            }
            const SavedLayer& layer = *place.first;
            if (layer.nodes.items().empty())
                throw undefined(layer.name);
            const Node node = nodeOf(layer.nodes.items()[place.second]);
            const std::size_t height = pending.size();
            for (const Reference& tensor : std::views::reverse(node.tensors))
                if (const Place source = placeOf(scope, tensor); !scope.results.contains(source))
                    pending.push_back(source);
            if (pending.size() > height) {
                if (!waiting.insert(place).second)
                    throw undefined(layer.name);
                continue;
            }
            Step step{.arguments = node.arguments, .isDistributed = scope.isDistributed};
            for (const Reference& tensor : node.tensors) {
                step.inputs.push_back(wireOf(scope, tensor));
                step.keywords.push_back(tensor.keyword);
            }
            scope.results[place] = call(layer, std::move(step));
        }
    }

    /// Keras 2 counts the making of some nested models as their first call. Keras 3 does so only in `output_layers`.
    static void findFirstNodes(const SavedLayer& model, Scope& scope)
    {
        References all = referencesIn(model.config["output_layers"]);
        for (const SavedLayer& layer : model.children)
            for (const Value& node : layer.nodes.items())
                for (const Reference& tensor : nodeOf(node).tensors)
                    all.push_back(tensor);
        for (const SavedLayer& layer : model.children)
            if (layer.isModel() && !layer.nodes.items().empty() && !layer.nodes.items().front().has("args"))
                scope.firstNodes[layer.name] = std::ranges::none_of(
                    all, [&](const Reference& one) { return one.node == 0 && one.layer == layer.name; });
    }

    Wires callFunctional(const SavedLayer& model, const Step& outer)
    {
        Scope scope{.isDistributed = outer.isDistributed};
        for (const SavedLayer& layer : model.children)
            scope.layers[layer.name] = &layer;
        findFirstNodes(model, scope);
        const References ports = referencesIn(model.config["input_layers"]);
        for (std::size_t port = 0; port < std::min(ports.size(), outer.inputs.size()); ++port)
            scope.results[placeOf(scope, ports[port])] = {outer.inputs[port]};
        Wires results;
        for (Reference output : referencesIn(model.config["output_layers"])) {
            const auto layer = scope.layers.find(output.layer);
            if (layer != scope.layers.end() && layer->second->type == "Functional" && output.node > 0 &&
                !scope.firstNodes.contains(output.layer))
                --output.node;
            reach(scope, placeOf(scope, output));
            results.push_back(wireOf(scope, output));
        }
        return results;
    }

    const Draft& m_draft;
    Network m_network;
    std::size_t m_calls = 0;
};

} // namespace

const Value& Step::operator[](std::string_view key) const
{
    return arguments.has(key) ? arguments[key] : layer->config[key];
}

Network networkOf(const SavedLayer& model, const Draft& draft)
{
    return Tracer(draft).trace(model);
}

} // namespace netloom::keras::in
