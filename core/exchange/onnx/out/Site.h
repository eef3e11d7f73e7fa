#pragma once

#include "analysis/Analysis.h"
#include "exchange/onnx/out/Graph.h"

namespace netloom::onnx::out {

/// A tensor of the file, and the role of each of its axes. `N` is the batch.
struct Placed {
    std::string name;
    std::string axes;

    std::int64_t axis(char role) const { return std::int64_t(axes.find(role)); }
    bool has(char role) const { return axes.find(role) != std::string::npos; }
};

/// Where a layer's nodes are written. Each value stays in the order that its operator left it in, until a reader needs
/// another.
class Site {
public:
    Site(const Analysis& analysis, Weights weights, Graph& graph);

    void enter(LayerIndex index) { m_layer = &m_analysis.layers[index]; }
    const AnalysedLayer& layer() const { return *m_layer; }
    /// The value on one of the layer's wires.
    ValueId input(std::size_t port = 0) const { return m_analysis.layers[m_layer->inputs[port]].value; }
    const OpGraph& ops() const { return m_analysis.graph; }
    const Shape& shape(ValueId value) const { return ops().values[value].shape; }

    void place(ValueId value, Placed placed) { m_placed[value] = std::move(placed); }
    /// Roles that only `order` has get the size 1. Those that it lacks must have that size.
    Placed arranged(ValueId value, const std::string& order);
    /// With the batch first, and otherwise as it lies.
    Placed asItLies(ValueId value);
    /// Both add a C axis where there is none.
    Placed channelsFirst(ValueId value);
    Placed channelsLast(ValueId value);
    /// A list of one number: the size of that axis when the file runs.
    std::string sizeOf(const Placed& placed, char role);
    /// Reshapes a tensor to the sizes of `shape`, in the order of `axes`.
    Placed reshaped(const std::string& tensor, const Shape& shape, const std::string& axes);

    /// Parameters, and parts of them, are known while the file is written.
    bool isKnown(ValueId value) const { return m_known.contains(value); }
    const Tensor& known(ValueId value) const { return m_known.at(value).tensor; }
    void knowRows(ValueId part, ValueId whole, std::int64_t firstElement);
    /// The initialiser for a known value, with other sizes if they are given.
    std::string parameter(ValueId value, const Sizes& sizes = {});
    /// The same for a tensor made from a known value. Layers that share the value share this too.
    std::string derived(ValueId value, const std::string& suffix, Tensor tensor);

    std::string node(const std::string& type, Names inputs, NodeAttributes attributes = {}, std::size_t port = 0);
    std::string constant(const std::string& purpose, Tensor tensor);
    std::string integers(const std::string& purpose, const Sizes& list);
    /// Without any axis.
    std::string number(const std::string& purpose, double value, DataType type = DataType::Float32);
    /// 0, 1, 2… up to a size that `sizeOf` gave.
    std::string placesUpTo(const std::string& size);
    std::string sliced(const std::string& tensor, std::int64_t axis, std::int64_t start, std::int64_t end);

private:
    struct Known {
        std::string name;
        Tensor tensor;
    };

    std::string positionsOf(ValueId value) const;

    const Analysis& m_analysis;
    Graph& m_graph;
    const AnalysedLayer* m_layer = nullptr;
    std::vector<Placed> m_placed;
    std::map<ValueId, Known> m_known;
    /// By a tensor's name, its roles and the order wanted.
    std::map<Names, std::string> m_arrangements;
    std::map<std::pair<std::string, Sizes>, std::string> m_initialisers;
};

Tensor floats(const std::vector<double>& numbers, Sizes sizes);
/// The sizes that spread one number, or one for each channel, over a tensor.
Sizes perChannel(const Placed& placed, std::int64_t count);

} // namespace netloom::onnx::out
