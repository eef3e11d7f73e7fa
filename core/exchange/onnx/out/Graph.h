#pragma once

#include "base/Tensor.h"

#include <set>
#include <variant>

namespace netloom::onnx::out {

/// Operators are written as this version of ONNX's standard set defines them.
inline constexpr std::int64_t opset = 17;
/// How Cast names a float.
inline constexpr std::int64_t floatCode = 1;

using Names = std::vector<std::string>;

struct NodeAttribute {
    std::string name;
    std::variant<std::int64_t, float, std::string, Sizes, Names, Tensor> value;
};
using NodeAttributes = std::vector<NodeAttribute>;

struct Node {
    std::string name;
    std::string type;
    /// The path of the layer that it is part of.
    std::string layer;
    /// An empty name leaves an optional input or output out. Only the last output is used.
    Names inputs;
    Names outputs;
    NodeAttributes attributes;
};

/// An input or an output, with the batch before the axes of its shape.
struct Port {
    std::string name;
    Shape shape;
    DataType type = DataType::Float32;
    /// What a varying T is called.
    std::string length;
};

/// An ONNX graph while it is put together.
class Graph {
public:
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<Node> nodes;
    Weights constants;

    /// A name that nothing else has or will get: the wish, with a number if need be.
    std::string claim(const std::string& wish);
    /// Gives the tensor's name.
    std::string addConstant(const std::string& wish, Tensor tensor);
    /// Gives the name of the node's output, which is the operator's output number `port`.
    std::string addNode(const std::string& layer, const std::string& type, Names operands, NodeAttributes attributes,
                        std::size_t port = 0);
    /// The port's name must be claimed.
    void addOutput(Port port, const std::string& tensor, const std::string& layer);
    /// Drops all that no output needs, and gives outputs and each layer's main node their names.
    void finish();

private:
    void dropUnused();
    void nameMainNodes();

    std::set<std::string> m_claimed;
    std::map<std::string, std::string> m_outputNames;
};

/// Throws an ExportRefused if a file cannot hold so much.
void requireRoom(std::int64_t bytes);
/// The bytes of an .onnx file.
std::string serialised(const Graph& graph, const std::string& title,
                       const std::map<std::string, std::string>& metadata);

} // namespace netloom::onnx::out
