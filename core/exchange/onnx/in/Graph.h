#pragma once

#include "base/Value.h"
#include "exchange/onnx/in/Constant.h"

namespace netloom {
class Draft;
class ForeignFile;
} // namespace netloom

/// An ONNX file as plain data, with its functions written out and its external data read.
namespace netloom::onnx::in {

struct Body;

struct Node {
    /// Led by its domain, unless that is ONNX's own.
    std::string type;
    std::string name;
    /// An optional one that is left out has no name.
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    Value attributes = Value::object();
    std::map<std::string, Constant> arrays;
    std::map<std::string, std::shared_ptr<const Body>> bodies;

    std::int64_t integer(std::string_view key, std::int64_t absent) const;
    double number(std::string_view key, double absent) const;
    std::string text(std::string_view key, const std::string& absent) const;
    Sizes integers(std::string_view key, const Sizes& absent = {}) const;
};

struct Body {
    std::vector<Node> nodes;
    std::map<std::string, Constant> constants;
    std::vector<std::string> outputs;
};

struct Port {
    std::string name;
    /// With `varyingSize` for each that is left open.
    std::optional<Sizes> sizes;
    /// What the file calls the open sizes.
    std::vector<std::string> sizeNames;
    bool isInteger = false;
};

struct Graph : Body {
    std::int64_t opset = 0;
    std::vector<Port> inputs;
    /// The sizes that the file states for other values.
    std::map<std::string, Sizes> stated;
    std::map<std::string, std::string> metadata;
};

/// Whether ONNX's number for a type of element stands for integers or truth values.
bool isIntegerType(std::int64_t type);
/// Throws an Error.
Graph parseGraph(const ForeignFile& file, const Draft& draft);

} // namespace netloom::onnx::in
