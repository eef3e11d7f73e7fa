#pragma once

#include "exchange/onnx/in/View.h"

#include <unordered_map>

namespace netloom::onnx::in {

/// Queries times keys, on their way to becoming an Attention layer.
struct Scores {
    View queries;
    /// With the steps last.
    View keys;
    Sizes sizes;
    double scale = 1;
    bool isCausal = false;
    bool isNormalised = false;
};

/// What a name in the graph stands for: a constant, or else a view.
struct Operand {
    std::optional<Constant> constant;
    /// A constant that no size of an input goes into.
    bool isFixed = false;
    View view;
    std::shared_ptr<const Scores> scores;
    /// What a Concat joined along `joinedAxis`, so that taking a part out again needs no layer.
    std::vector<View> parts;
    std::size_t joinedAxis = 0;
    const Node* maker = nullptr;

    Sizes sizes() const { return constant ? constant->sizes : scores ? scores->sizes : view.sizes(); }
};

/// Constants that are worked out once, however often the graph is read.
struct Memo {
    std::unordered_map<const Node*, Constant> results;
    std::int64_t computed = 0;
};

/// Goes through the graph once, for given sizes and roles of its inputs. An operator takes its operands from here, by
/// their places in the node in hand, and gives its results back.
class Reader {
public:
    Reader(const Graph& graph, const Draft& draft, Memo& memo);

    Net net;
    /// A Reshape did not fit the sizes that stand in for open ones.
    bool metMisfit = false;
    /// The first such Reshape of a sequence had this many times the values that it got.
    double misfitRatio = 0;

    void define(const std::string& name, Operand operand) { m_values[name] = std::move(operand); }
    void run(const Body& body);
    /// Throws an Error for a name that nothing defines.
    const Operand& named(const std::string& name) const;

    const Node& node() const { return *m_node; }
    std::int64_t opset() const { return m_graph.opset; }
    std::size_t count() const { return m_node->inputs.size(); }
    bool has(std::size_t place) const { return place < count() && !m_node->inputs[place].empty(); }
    const Operand& operand(std::size_t place) const;
    bool isConstant(std::size_t place) const { return has(place) && operand(place).constant; }
    const Constant& constant(std::size_t place) const;
    const View& view(std::size_t place) const;
    /// A list that older operator sets keep in an attribute, and newer ones in an operand.
    Sizes list(std::size_t place, std::string_view key) const;

    void give(const View& view, std::size_t place = 0) { give(Operand{.view = view}, place); }
    void give(const Constant& constant, std::size_t place = 0);
    void give(Operand operand, std::size_t place = 0);
    /// A stage that stands for the node in hand, without inputs.
    Stage placeholder() const;
    /// The same with its inputs, as a value of unknown shape.
    View blindPlaceholder();

private:
    void read(const Node& node);
    void dispatch();
    void dispatchBlind();
    void takeBranch();
    void givePlaceholder(std::size_t place);

    const Graph& m_graph;
    const Draft& m_draft;
    Memo& m_memo;
    const Node* m_node = nullptr;
    std::unordered_map<std::string, Operand> m_values;
};

using Operators = std::map<std::string, void (*)(Reader&)>;

Operators constantOperators();
Operators shapeOperators();
Operators slicingOperators();
Operators resizingOperators();
Operators windowOperators();
Operators layerOperators();
Operators reducingOperators();
Operators recurrentOperators();
/// Any operator that has a formula.
void readPointwise(Reader& reader);
void readEinsum(Reader& reader);
/// Whether the node is a step of attention, which it has then read.
bool readAttentionStep(Reader& reader);
/// Whether the node is the division that ends a local response norm, which it has then read.
bool readResponseNorm(Reader& reader);
/// Makes up shapes that suit the node for the operands whose shape is unknown. Nothing if the node is read already.
std::optional<std::vector<View>> assumedViews(Reader& reader);

/// `factor` · x + `offset`, where one of the two may be absent.
View scaled(Net& net, const View& view, const std::optional<Constant>& factor, const std::optional<Constant>& offset);
/// Repeats axes of size 1.
View expanded(Net& net, View view, const Sizes& sizes);
/// `weight` has one row a unit.
View dense(Net& net, const View& view, std::size_t axis, const Constant& weight);
/// As in Python, with a step above 0.
View sliced(Net& net, const View& view, std::size_t axis, std::int64_t start, std::int64_t stop, std::int64_t step = 1);
/// Roles in which the marked axes are spatial.
std::string withSpatial(const Net& net, const View& view, const std::vector<bool>& marked);
/// Those of `D`, `H` and `W` that are there, or else `T`.
std::string spatialAmong(const std::string& roles);
/// `queries` times `keys`, as the result of the node in hand.
void giveScores(Reader& reader, const View& queries, const View& keys);
/// The Attention layer that normalised scores make of `values`.
View attended(Net& net, const Scores& scores, const View& values);

} // namespace netloom::onnx::in
