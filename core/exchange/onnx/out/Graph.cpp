#include "exchange/onnx/out/Graph.h"

#include <algorithm>

namespace netloom::onnx::out {
namespace {

/// How well a node stands for its layer: one that computes does so better than one that arranges.
int prominence(const std::string& type)
{
    static const std::set<std::string_view> adapters{"Identity", "Shape", "Squeeze", "Transpose", "Unsqueeze"};
    static const std::set<std::string_view> arrangers{"Expand", "Pad", "Reshape", "Slice"};
    return adapters.contains(type) ? 0 : arrangers.contains(type) ? 1 : 2;
}

} // namespace

std::string Graph::claim(const std::string& wish)
{
    std::string name = wish;
    for (int number = 2; !m_claimed.insert(name).second; ++number)
        name = wish + "_" + std::to_string(number);
    return name;
}

std::string Graph::addConstant(const std::string& wish, Tensor tensor)
{
    return constants.emplace(claim(wish), std::move(tensor)).first->first;
}

std::string Graph::addNode(const std::string& layer, const std::string& type, Names operands, NodeAttributes attributes,
                           std::size_t port)
{
    std::string name = claim(layer + "/" + type);
    Names results(port);
    results.push_back(name);
    nodes.push_back({name, type, layer, std::move(operands), std::move(results), std::move(attributes)});
    return name;
}

void Graph::addOutput(Port port, const std::string& tensor, const std::string& layer)
{
    if (tensor != port.name) {
        const bool hasName = m_outputNames.contains(tensor) || std::ranges::count(inputs, tensor, &Port::name) > 0;
        m_outputNames[hasName ? addNode(layer, "Identity", {tensor}, {}) : tensor] = port.name;
    }
    outputs.push_back(std::move(port));
}

void Graph::finish()
{
    for (Node& node : nodes)
        for (Names* names : {&node.inputs, &node.outputs})
            for (std::string& name : *names)
                if (const auto found = m_outputNames.find(name); found != m_outputNames.end())
                    name = found->second;
    dropUnused();
    nameMainNodes();
}

void Graph::dropUnused()
{
    std::set<std::string> used;
    for (const Port& output : outputs)
        used.insert(output.name);
    for (std::size_t index = nodes.size(); index-- > 0;)
        if (used.contains(nodes[index].outputs.back()))
            used.insert(nodes[index].inputs.begin(), nodes[index].inputs.end());
    std::erase_if(nodes, [&](const Node& node) { return !used.contains(node.outputs.back()); });
    std::erase_if(inputs, [&](const Port& input) { return !used.contains(input.name); });
    std::erase_if(constants, [&](const auto& constant) { return !used.contains(constant.first); });
}

void Graph::nameMainNodes()
{
    std::map<std::string, Node*> mainNodes;
    for (Node& node : nodes)
        if (Node*& best = mainNodes[node.layer]; !best || prominence(node.type) > prominence(best->type))
            best = &node;
    for (const auto& [layer, node] : mainNodes)
        node->name = layer;
}

} // namespace netloom::onnx::out
