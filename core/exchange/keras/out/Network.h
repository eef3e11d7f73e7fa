#pragma once

#include "analysis/Analysis.h"
#include "exchange/pytorch/Python.h"

namespace netloom::keras::out {

using pytorch::call;
using pytorch::keyword;
using pytorch::Lines;
using pytorch::literal;
using pytorch::perAxis;
using pytorch::without;

/// A Python tuple, also of one item.
std::string tupleOf(const Lines& items);
std::string tupleOf(const Sizes& sizes);
/// `open`, the items that are not empty and `close`, at that indent. If one line is too short, each item has its own.
std::string wrapped(std::size_t indent, const std::string& open, Lines items, const std::string& close);
/// `name` without what one of Keras's back ends would refuse.
std::string kerasName(const std::string& name);

/// A Keras layer, before it has a name or inputs.
struct Step {
    /// `layers.Dense`.
    std::string kind;
    Lines arguments;
    /// What follows the name of our layer, where that takes several of Keras's. Empty for the main one.
    std::string part;
    /// If it has weights: the Python function that converts the stored ones, and any further arguments.
    std::string converter;
    /// Its inputs go in one list, not one by one.
    bool takesList = false;
    /// A keyword argument of its call.
    std::string option;
};

/// A tensor of the functional model. Its axes are in the order in which they really lie, which may not be the layer's.
struct Term {
    int node = none;
    Shape shape;

    /// Counted with the batch.
    std::int64_t axis(char role) const { return std::int64_t(shape.axes.find(role)) + 1; }
};

/// A Keras layer that has weights.
struct Holder {
    std::string name;
    /// The layer whose parameters it holds.
    LayerIndex owner = none;
    std::string converter;
    /// Another holds the same parameters, but has other settings.
    bool isCopy = false;
};

/// The statements that build the functional model.
struct Listing {
    Lines statements;
    /// One for each node.
    Lines variables;
    std::vector<Holder> holders;
};

/// The calls of a functional model. Each has a name, since one that Keras made up could be taken already.
class Network {
public:
    explicit Network(const Analysis& analysis);

    Term add(LayerIndex layer, Step step, const std::vector<Term>& inputs, Shape shape);
    /// The same values with exactly the axes of `order`. Those that it gains or loses have the size 1.
    Term arranged(const Term& term, const std::string& order);

    /// Takes all of a class that follows its name, and gives that name.
    std::string defineFormula(const std::string& rest);
    const std::string& definitions() const { return m_definitions; }

    const std::string& nameOf(LayerIndex layer) const { return m_names[layer]; }
    /// Leaves out what the `results` do not need.
    Listing list(const std::vector<int>& inputs, const std::vector<int>& results) const;

private:
    struct Node {
        LayerIndex layer = none;
        Step step;
        std::string name;
        std::vector<int> inputs;
        std::size_t rank = 0;
    };

    /// The first of `order` that is the same Keras layer as `node`; one of the owner's own, if there is any.
    int original(int node, const std::vector<int>& order) const;

    const Analysis& m_analysis;
    /// One for each of our layers.
    Lines m_names;
    std::set<std::string> m_taken;
    std::vector<Node> m_nodes;
    std::string m_definitions;
    int m_formulas = 0;
    std::map<std::pair<int, std::string>, Term> m_arranged;
};

} // namespace netloom::keras::out
