#include "exchange/keras/out/Network.h"

#include "base/Text.h"
#include "exchange/keras/out/Helpers.h"

#include <algorithm>

namespace netloom::keras::out {
namespace {

/// Python's keywords, and what `build_model` uses itself.
constexpr std::string_view reservedWords =
    " False None True and as assert async await break class continue def del elif else except finally for from global"
    " if import in is lambda nonlocal not or pass raise return try while with yield"
    " CLASS_NAMES FROZEN keras layer layers model training ";

constexpr std::string_view formulaStem = "Formula";

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isLetterOrDigit(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || isDigit(letter);
}

std::string unique(const std::string& stem, std::set<std::string>& taken)
{
    std::string name = stem;
    for (int number = 2; !taken.insert(name).second; ++number)
        name = stem + "_" + std::to_string(number);
    return name;
}

/// Takes a name that suits Keras.
std::string variableName(std::string name)
{
    std::ranges::replace(name, '-', '_');
    if (isDigit(name.front()))
        return "layer_" + name;
    return reservedWords.find(" " + name + " ") != std::string::npos || isHelperName(name) ||
                   name.starts_with(formulaStem)
               ? name + "_"
               : name;
}

/// The axes whose place matters to how the elements lie.
std::string longAxes(const Shape& shape, std::string axes)
{
    std::erase_if(axes, [&](char role) { return shape.size(role) == 1; });
    return axes;
}

} // namespace

std::string tupleOf(const Lines& items)
{
    return "(" + joined(items) + (items.size() == 1 ? ",)" : ")");
}

std::string tupleOf(const Sizes& sizes)
{
    Lines items;
    for (const std::int64_t size : sizes)
        items.push_back(std::to_string(size));
    return tupleOf(items);
}

std::string wrapped(std::size_t indent, const std::string& open, Lines items, const std::string& close)
{
    constexpr std::size_t lineWidth = 120;
    constexpr std::size_t step = 4;
    std::erase(items, "");
    const std::string all = joined(items);
    const bool isFlat = all.find('\n') == std::string::npos;
    if (items.empty() || (isFlat && indent + open.size() + all.size() + close.size() <= lineWidth))
        return open + all + close;
    const std::string inner = "\n" + std::string(indent + step, ' ');
    const bool fitsOneLine = isFlat && indent + step + all.size() < lineWidth && open.ends_with('(');
    return open + inner + (fitsOneLine ? all : joined(items, "," + inner) + ",") + "\n" + std::string(indent, ' ') +
           close;
}

std::string kerasName(const std::string& name)
{
    std::string safe;
    for (const char letter : name) {
        if (isLetterOrDigit(letter) || letter == '_' || letter == '-')
            safe += letter;
        else if (!safe.ends_with('_'))
            safe += '_';
    }
    return !safe.empty() && isLetterOrDigit(safe.front()) ? safe : "layer" + safe;
}

Network::Network(const Analysis& analysis) : m_analysis(analysis)
{
    // Names that need no change go first, so that they stay.
    for (const AnalysedLayer& layer : analysis.layers)
        m_names.push_back(kerasName(layer.path) == layer.path ? unique(layer.path, m_taken) : "");
    for (std::size_t index = 0; index < m_names.size(); ++index)
        if (m_names[index].empty())
            m_names[index] = unique(kerasName(analysis.layers[index].path), m_taken);
}

Term Network::add(LayerIndex layer, Step step, const std::vector<Term>& inputs, Shape shape)
{
    Node node{.layer = layer, .rank = shape.rank()};
    node.name = step.part.empty() ? m_names[layer] : unique(m_names[layer] + "_" + step.part, m_taken);
    node.step = std::move(step);
    for (const Term& input : inputs)
        node.inputs.push_back(input.node);
    m_nodes.push_back(std::move(node));
    return {int(m_nodes.size()) - 1, std::move(shape)};
}

Term Network::arranged(const Term& term, const std::string& order)
{
    if (term.shape.axes == order)
        return term;
    const std::pair key(term.node, order);
    if (const auto found = m_arranged.find(key); found != m_arranged.end())
        return found->second;

    const LayerIndex layer = m_nodes[term.node].layer;
    Term result = term;
    if (std::ranges::is_permutation(term.shape.axes, order) ||
        longAxes(term.shape, term.shape.axes) != longAxes(term.shape, order)) {
        const Shape moved = term.shape.ordered(order + without(term.shape.axes, order));
        Sizes places;
        for (const char role : moved.axes)
            places.push_back(term.axis(role));
        result = add(layer, {"layers.Permute", {tupleOf(places)}, lowerCase(moved.axes)}, {term}, moved);
    }
    if (result.shape.axes != order) {
        Shape shape;
        for (const char role : order)
            shape = shape.with(role, term.shape.size(role));
        result = add(layer, {"layers.Reshape", {tupleOf(shape.sizes)}, lowerCase(order)}, {result}, shape);
    }
    return m_arranged[key] = result;
}

std::string Network::defineFormula(const std::string& rest)
{
    std::string name = std::string(formulaStem) + std::to_string(++m_formulas);
    m_definitions += "\n\n@keras.saving.register_keras_serializable()\nclass " + name + rest;
    return name;
}

int Network::original(int node, const std::vector<int>& order) const
{
    const Node& wanted = m_nodes[node];
    if (wanted.step.converter.empty())
        return node;
    const AnalysedLayer& layer = m_analysis.layers[wanted.layer];
    const bool keepsRank = layer.type->family == Family::Normalisation || layer.type->family == Family::Activation;
    int first = none;
    for (const int index : order) {
        const Node& other = m_nodes[index];
        const bool isSame = m_analysis.layers[other.layer].owner == layer.owner &&
                            other.step.kind == wanted.step.kind && other.step.arguments == wanted.step.arguments &&
                            other.step.converter == wanted.step.converter && (!keepsRank || other.rank == wanted.rank);
        if (isSame && (first == none || other.layer == layer.owner))
            first = index;
    }
    return first;
}

Listing Network::list(const std::vector<int>& inputs, const std::vector<int>& results) const
{
    std::vector<int> uses(m_nodes.size());
    for (const int node : results)
        uses[node] += 2;
    for (std::size_t node = m_nodes.size(); node-- > 0;)
        for (const int input : m_nodes[node].inputs)
            uses[input] += uses[node] > 0 ? 1 : 0;
    std::vector<int> order = inputs;
    for (int node = 0; node < std::ssize(m_nodes); ++node)
        if (uses[node] > 0 && !m_nodes[node].inputs.empty())
            order.push_back(node);

    std::map<int, int> originals;
    std::map<int, int> calls;
    for (const int node : order)
        ++calls[originals[node] = original(node, order)];

    Listing listing{.variables = Lines(m_nodes.size())};
    const std::string passing = m_taken.contains("x") ? "h" : "x";
    std::set<std::string> taken{passing};
    std::map<int, std::string> sharedLayers;
    std::set<std::pair<LayerIndex, std::string>> held;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const int index = order[place];
        const Node& node = m_nodes[index];
        const bool onlyFeedsNext =
            !node.inputs.empty() && uses[index] == 1 && std::ranges::count(m_nodes[order[place + 1]].inputs, index) > 0;
        const std::string variable = onlyFeedsNext ? passing : unique(variableName(node.name), taken);
        Lines given;
        for (const int input : node.inputs)
            given.push_back(listing.variables[input]);
        const std::string applied =
            given.empty()
                ? ""
                : call("", {node.step.takesList ? "[" + joined(given) + "]" : joined(given), node.step.option});
        listing.variables[index] = variable;

        const int source = originals[index];
        const std::string& name = m_nodes[source].name;
        Lines arguments = node.step.arguments;
        arguments.push_back(keyword("name", literal(name)));
        if (!sharedLayers.contains(source) && !node.step.converter.empty()) {
            const LayerIndex owner = m_analysis.layers[node.layer].owner;
            listing.holders.push_back(
                {name, owner, node.step.converter, !held.emplace(owner, node.step.converter).second});
        }
        if (calls[source] == 1) {
            listing.statements.push_back(wrapped(4, variable + " = " + node.step.kind + "(", arguments, ")" + applied));
            continue;
        }
        if (!sharedLayers.contains(source)) {
            sharedLayers[source] = unique(variableName(name + "_layer"), taken);
            listing.statements.push_back(
                wrapped(4, sharedLayers[source] + " = " + node.step.kind + "(", arguments, ")"));
        }
        listing.statements.push_back(variable + " = " + sharedLayers[source] + applied);
    }
    return listing;
}

} // namespace netloom::keras::out
