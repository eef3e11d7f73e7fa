#include "exchange/onnx/in/Reader.h"

#include "base/Text.h"
#include "exchange/Draft.h"
#include "exchange/Floats.h"

#include <algorithm>
#include <ranges>

namespace netloom::onnx::in {
namespace {

const Operators& allOperators()
{
    static const Operators all = [] {
        Operators table;
        for (const auto some : {constantOperators, shapeOperators, slicingOperators, resizingOperators, windowOperators,
                                layerOperators, reducingOperators, recurrentOperators})
            table.merge(some());
        return table;
    }();
    return all;
}

/// Exporters name a node by its place: `/layer1/layer1.0/relu/Relu`, `model/conv2d/Conv2D` or `node_relu_3`.
std::string layerName(const Node& node)
{
    const std::string own = lowerCase(node.type.substr(node.type.rfind('.') + 1));
    std::vector<std::string> scopes;
    for (const auto part : std::views::split(node.name, '/'))
        if (const std::string scope(part.begin(), part.end()); !scope.empty()) {
            if (!scopes.empty() && scope.starts_with(scopes.back() + "."))
                scopes.pop_back();
            scopes.push_back(scope);
        }
    if (!node.name.starts_with('/') && scopes.size() > 1)
        return scopes[scopes.size() - 2];
    if (!node.name.starts_with('/'))
        return node.name.empty() ? own : node.name.substr(node.name.starts_with("node_") ? 5 : 0);
    if (!scopes.empty())
        scopes.pop_back();
    if (scopes.empty() || own == "add" || own == "mul" || own == "concat")
        scopes.push_back(own);
    return joined(scopes, ".");
}

Value describedConstant(const Constant& constant)
{
    constexpr std::int64_t mostListed = 16;
    if (constant.count() > mostListed)
        return Value::object({{"sizes", Value::arrayOf(constant.sizes)}});
    Value numbers = Value::array();
    for (std::int64_t index = 0; index < constant.count(); ++index)
        numbers.append(constant.isInteger() ? Value(wholeOf(constant.at(index)))
                                            : Value(asTyped(float(constant.at(index)))));
    return numbers;
}

} // namespace

Reader::Reader(const Graph& graph, const Draft& draft, Memo& memo) : m_graph(graph), m_draft(draft), m_memo(memo) {}

void Reader::run(const Body& body)
{
    for (const auto& [name, constant] : body.constants)
        define(name, {.constant = constant, .isFixed = true});
    for (const Node& node : body.nodes)
        read(node);
}

const Operand& Reader::named(const std::string& name) const
{
    const auto found = m_values.find(name);
    if (found == m_values.end())
        throw m_draft.damaged(
            NL_TR("Import", "It refers to {layer}, which it does not define before that.").withName("layer", name));
    return found->second;
}

const Operand& Reader::operand(std::size_t place) const
{
    require(has(place));
    return named(m_node->inputs[place]);
}

const Constant& Reader::constant(std::size_t place) const
{
    require(isConstant(place));
    return *operand(place).constant;
}

const View& Reader::view(std::size_t place) const
{
    require(!isConstant(place));
    return operand(place).view;
}

Sizes Reader::list(std::size_t place, std::string_view key) const
{
    return has(place) ? constant(place).integers() : m_node->integers(key);
}

void Reader::give(const Constant& constant, std::size_t place)
{
    const bool isBorrowed = count() == 0 || (isConstant(0) && constant.numbers == operand(0).constant->numbers);
    m_memo.computed += isBorrowed ? 0 : constant.count();
    const bool isFixed = std::ranges::all_of(
        m_node->inputs, [&](const std::string& name) { return name.empty() || named(name).isFixed; });
    if (isFixed && m_node->outputs.size() == 1)
        m_memo.results.emplace(m_node, constant);
    give(Operand{.constant = constant, .isFixed = isFixed}, place);
}

void Reader::give(Operand operand, std::size_t place)
{
    if (place >= m_node->outputs.size() || m_node->outputs[place].empty())
        return;
    if (!operand.maker)
        operand.maker = m_node;
    // A name that is given twice keeps its first meaning, which operators may still hold on to.
    m_values.try_emplace(m_node->outputs[place], std::move(operand));
}

Stage Reader::placeholder() const
{
    Stage stage{.type = m_node->type, .attributes = m_node->attributes, .isPlaceholder = true};
    for (std::size_t place = 0; place < count(); ++place)
        if (isConstant(place))
            stage.attributes.set("input_" + std::to_string(place), describedConstant(constant(place)));
    for (const auto& [key, array] : m_node->arrays)
        stage.attributes.set(key, describedConstant(array));
    return stage;
}

View Reader::blindPlaceholder()
{
    Stage stage = placeholder();
    stage.isBlind = true;
    for (std::size_t place = 0; place < count(); ++place)
        if (has(place) && !isConstant(place))
            stage.inputs.push_back(view(place).stage);
    const auto isSize = [&](StageId input) { return net[input].isSize; };
    stage.isSize = stage.type == "Shape" || (!stage.inputs.empty() && std::ranges::all_of(stage.inputs, isSize));
    if (!stage.isSize)
        std::erase_if(stage.inputs, isSize);
    return {net.add(std::move(stage))};
}

void Reader::givePlaceholder(std::size_t place)
{
    View result = blindPlaceholder();
    Stage& stage = net[result.stage];
    if (place > 0)
        stage.attributes.set("output", place);
    // Where the file states the sizes, the layers after it can be read as usual.
    const auto stated = m_graph.stated.find(m_node->outputs[place]);
    const Sizes sizes = stated == m_graph.stated.end() ? Sizes() : stated->second;
    if (!stage.isSize && sizes.size() >= 2 && sizes.size() <= 5 && (sizes[0] == varyingSize || sizes[0] == net.batch) &&
        std::count(sizes.begin() + 1, sizes.end(), varyingSize) == 0 &&
        product(std::span(sizes).subspan(1)) <= mostElements) {
        std::string roles = "NC" + spatialRoles(sizes.size() - 2);
        if (has(0) && !isConstant(0) && view(0).rank() == sizes.size() && isWhole(net, view(0), sizes.size() - 1, 'C'))
            roles = "N" + roles.substr(2) + "C";
        stage.shape = shapeOf(sizes, roles);
        stage.isBlind = stage.varies = false;
        result = viewOf(net, result.stage, roles);
    }
    give(result, place);
}

void Reader::takeBranch()
{
    const Node& node = *m_node;
    const Body& branch = *node.bodies.at(constant(0).at(0) != 0 ? "then_branch" : "else_branch");
    run(branch);
    m_node = &node;
    for (std::size_t place = 0; place < branch.outputs.size(); ++place) {
        Operand result = named(branch.outputs[place]);
        result.isFixed = false;
        give(std::move(result), place);
    }
}

void Reader::dispatch()
{
    const std::string& type = m_node->type;
    if (type == "If")
        takeBranch();
    else if (const auto found = allOperators().find(type); found != allOperators().end())
        found->second(*this);
    else
        readPointwise(*this);
}

void Reader::dispatchBlind()
{
    const auto views = assumedViews(*this);
    if (!views)
        return;
    for (std::size_t place = 0; place < count(); ++place)
        if (views->at(place).stage >= 0)
            m_values[m_node->inputs[place]].view = views->at(place);
    const std::size_t known = net.stages.size();
    dispatch();
    for (Stage& stage : net.stages | std::views::drop(known))
        stage.isBlind = true;
}

void Reader::read(const Node& node)
{
    m_node = &node;
    net.nameInHand = layerName(node);
    const auto isBlind = [&](const std::string& name) {
        return !name.empty() && !named(name).constant && net[named(name).view.stage].isBlind;
    };
    const bool hasBlind = std::ranges::count_if(node.inputs, isBlind) > 0;
    if (const auto known = m_memo.results.find(&node); known != m_memo.results.end()) {
        give(Operand{.constant = known->second, .isFixed = true});
        return;
    }
    try {
        require(m_memo.computed < 2 * mostComputed);
        if (!readAttentionStep(*this) && !readResponseNorm(*this))
            hasBlind ? dispatchBlind() : dispatch();
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        // Unsupported, or an axis, operand or setting that is not there.
        m_node = &node;
    }
    for (std::size_t place = 0; place < node.outputs.size(); ++place)
        if (!node.outputs[place].empty() && !m_values.contains(node.outputs[place]))
            givePlaceholder(place);
}

} // namespace netloom::onnx::in
