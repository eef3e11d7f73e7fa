#include "exchange/dl4j/writing/Site.h"

#include "base/Json.h"
#include "base/Text.h"

#include <fmt/format.h>

namespace netloom::dl4j {
namespace {

std::string vertexArguments(const std::string& name, const std::string& code, const Lines& inputs)
{
    Lines arguments{literal(name), code};
    for (const std::string& input : inputs)
        arguments.push_back(literal(input));
    return flowing(arguments);
}

} // namespace

JavaGraph::JavaGraph(const ExportSubject& exported) : subject(exported)
{
    for (const AnalysedLayer& layer : subject.analysis.layers)
        m_names.insert(layer.path);
}

void JavaGraph::addLayer(const std::string& name, const std::string& layer, const Lines& inputs)
{
    calls.push_back(".addLayer(" + vertexArguments(name, layer, inputs) + ")");
}

void JavaGraph::addVertex(const std::string& name, const std::string& vertex, const Lines& inputs)
{
    calls.push_back(".addVertex(" + vertexArguments(name, vertex, inputs) + ")");
}

std::string JavaGraph::invent(const std::string& wish)
{
    std::string name = wish;
    for (int number = 2; !m_names.insert(name).second; ++number)
        name = wish + std::to_string(number);
    return name;
}

std::string JavaGraph::nested(const std::string& stem, const std::string& code)
{
    std::string& name = m_classNames[code];
    if (!name.empty())
        return name;
    const int count = ++m_classCounts[stem];
    name = count == 1 ? stem : stem + std::to_string(count);
    classes += "\n";
    for (const char letter : code)
        classes += letter == '$' ? name : std::string(1, letter);
    return name;
}

std::string JavaGraph::lambda(const std::string& stem, Lines lines)
{
    lines.back() = "return " + lines.back();
    const std::string code = fmt::format(R"(    public static class $ extends SameDiffLambdaLayer {{
        @Override
        public SDVariable defineLayer(SameDiff sd, SDVariable x) {{
            {};
        }}
    }}
)",
                                         joined(lines, ";\n            "));
    return "new " + nested(stem, code) + "()";
}

Term JavaGraph::arranged(const Term& term, const std::string& axes)
{
    if (term.axes == axes)
        return term;
    std::string& name = m_arrangements[{term.vertex, axes}];
    if (!name.empty())
        return {name, axes};
    std::string code = "x";
    std::string now = term.axes;
    for (const char role : term.axes)
        if (const std::size_t place = now.find(role); axes.find(role) == std::string::npos) {
            code = fmt::format("sd.squeeze({}, {})", code, place + 1);
            now.erase(place, 1);
        }
    for (std::size_t place = 0; place < axes.size(); ++place)
        if (now.find(axes[place]) == std::string::npos) {
            code = fmt::format("sd.expandDims({}, {})", code, place + 1);
            now.insert(place, 1, axes[place]);
        }
    Sizes order{0};
    for (const char role : axes)
        order.push_back(std::int64_t(now.find(role)) + 1);
    if (now != axes)
        code += ".permute(" + listed(order) + ")";
    name = invent(term.vertex + "_" + lowerCase(axes));
    addLayer(name, lambda("MoveAxes", {code}), {term.vertex});
    return {name, axes};
}

void JavaGraph::note(const Message& message)
{
    if (std::ranges::count(notes, message.english(), &Message::english) == 0)
        notes.push_back(message);
}

const Shape& Site::inputShape(std::size_t port) const
{
    return *graph.subject.analysis.layers[layer.inputs[port]].shape;
}

std::string Site::widths() const
{
    return chained("nIn", listed({channels()})) + chained("nOut", listed({shape().size('C')}));
}

Error Site::lacks() const
{
    return Error(NL_TR("Export", "{layer} is a {type}, which DL4J has no layer for.")
                     .withName("layer", layer.path)
                     .with("type", layer.type->name));
}

Error Site::lacks(std::string_view key) const
{
    return Error(NL_TR("Export", "DL4J cannot express {layer} with its {setting} of {value}.")
                     .withName("layer", layer.path)
                     .with("setting", key)
                     .with("value", toJson((*this)[key])));
}

Error Site::lacksShape() const
{
    return Error(NL_TR("Export", "DL4J cannot express {layer} on an input of {shape}.")
                     .withName("layer", layer.path)
                     .with("shape", inputShape().text()));
}

std::string Site::name(const std::string& ending) const
{
    return ending.empty() ? layer.path : graph.invent(layer.path + "_" + ending);
}

Term Site::add(const Term& from, const std::string& code, const std::string& ending) const
{
    Term added{name(ending), from.axes};
    graph.addLayer(added.vertex, code, {from.vertex});
    return added;
}

Term Site::addVertex(const Term& from, const std::string& code, const std::string& ending) const
{
    Term added{name(ending), from.axes};
    graph.addVertex(added.vertex, code, {from.vertex});
    return added;
}

Term Site::laidOut(const std::string& positions, bool mayBeLast) const
{
    for (const char role : inputShape().without('C').axes)
        if (positions.find(role) == std::string::npos && inputShape().size(role) != 1)
            throw lacksShape();
    if (positions.size() > 3)
        throw lacksShape();
    return mayBeLast && input().axes == positions + "C" ? input() : graph.arranged(input(), "C" + positions);
}

std::string Site::spatialAxes() const
{
    const std::string axes = inputShape().ordered("DHW").axes;
    return axes.empty() ? "T" : axes;
}

Sizes Site::byAxis(std::string_view key) const
{
    Sizes sizes = layer.settings().perAxis(key);
    sizes.resize(spatialAxes().size(), sizes.front());
    return sizes;
}

std::string Site::activationCall() const
{
    const std::string function = activationOf((*this)["activation"].text(), (*this)["slope"].number());
    return function.empty() ? "" : chained("activation", function);
}

Term Site::activated(const Term& term) const
{
    const std::string& function = (*this)["activation"].text();
    if (function == "none" || !activationCall().empty())
        return term;
    return add(term, activationLayer(graph, function, 0), function);
}

std::string Site::frozenIfSo(const std::string& code) const
{
    return (*this)["frozen"].flag() ? "new FrozenLayerWithBackprop(" + code + ")" : code;
}

std::string activationOf(const std::string& function, double slope)
{
    static const std::map<std::string, std::string> constants{
        {"relu", "RELU"}, {"relu6", "RELU6"},       {"elu", "ELU"},         {"selu", "SELU"}, {"silu", "SWISH"},
        {"mish", "MISH"}, {"softplus", "SOFTPLUS"}, {"sigmoid", "SIGMOID"}, {"tanh", "TANH"}};
    if (function == "leaky_relu")
        return "new ActivationLReLU(" + real(slope) + ")";
    return constants.contains(function) ? "Activation." + constants.at(function) : "";
}

std::string activationLayer(JavaGraph& graph, const std::string& function, double slope)
{
    // DL4J's GELU is an approximation, and its hard sigmoid has another slope.
    const std::string ramp = "sd.math().clipByValue(x.div(6.0).add(0.5), 0.0, 1.0)";
    if (function == "gelu")
        return graph.lambda("Gelu", {"x.mul(sd.math().erf(x.div(Math.sqrt(2.0))).add(1.0)).mul(0.5)"});
    if (function == "hardsigmoid")
        return graph.lambda("HardSigmoid", {ramp});
    if (function == "hardswish")
        return graph.lambda("HardSwish", {"x.mul(" + ramp + ")"});
    return "new ActivationLayer(" + activationOf(function, slope) + ")";
}

std::string formatOf(const Term& term)
{
    const bool last = term.isChannelsLast();
    if (term.axes.size() == 2)
        return last ? "RNNFormat.NWC" : "RNNFormat.NCW";
    if (term.axes.size() == 3)
        return last ? "CNN2DFormat.NHWC" : "CNN2DFormat.NCHW";
    return last ? "Convolution3D.DataFormat.NDHWC" : "Convolution3D.DataFormat.NCDHW";
}

std::string formatCall(const Term& term, std::string_view method)
{
    return term.isChannelsLast() ? chained(method, formatOf(term)) : "";
}

} // namespace netloom::dl4j
