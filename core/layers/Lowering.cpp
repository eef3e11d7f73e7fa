#include "layers/Lowering.h"

#include "base/Text.h"
#include "ops/Lengths.h"

#include <algorithm>

namespace netloom {

void TracedShape::set(const OpGraph& graph, OriginId origin)
{
    const SizeOrigin& axis = graph.origins[origin];
    shape = shape.with(axis.role, axis.size);
    origins.resize(shape.rank());
    origins[shape.axes.find(axis.role)] = origin;
}

TracedShape TracedShape::ordered(std::string_view order) const
{
    TracedShape result{.shape = shape.ordered(order), .length = length};
    for (const char role : result.shape.axes)
        result.origins.push_back(origins[shape.axes.find(role)]);
    return result;
}

void Lowering::Output::expect(std::size_t layers)
{
    parameterIndex.reserve(3 * layers);
    graph.parameters.reserve(3 * layers);
    graph.ops.reserve(2 * layers);
    graph.values.reserve(5 * layers);
    graph.origins.reserve(2 * layers);
}

TracedShape Lowering::traced(ValueId value) const
{
    if (value == none)
        return {};
    const ValueInfo& info = graph().values[value];
    return {.shape = info.shape, .origins = info.origins, .length = info.length};
}

OriginId Lowering::addOrigin(SizeOrigin origin) const
{
    origin.layer = layer();
    graph().origins.push_back(std::move(origin));
    return OriginId(graph().origins.size() - 1);
}

OriginId Lowering::settingOrigin(char role, std::int64_t size, std::string attribute) const
{
    return addOrigin({.role = role, .size = size, .attribute = std::move(attribute)});
}

LengthId Lowering::addLength(LengthRule rule) const
{
    if (rule.from.size() == 1 && rule.formula == LengthFormula())
        return rule.from.front();
    std::vector<LengthRule>& rules = graph().lengths;
    const auto equal = std::ranges::find_if(rules, [&](const LengthRule& other) {
        return other.feed == rule.feed && other.from == rule.from && other.formula == rule.formula;
    });
    if (equal != rules.end())
        return LengthId(equal - rules.begin());
    rule.layer = layer();
    rules.push_back(std::move(rule));
    return LengthId(rules.size() - 1);
}

void Lowering::requireLength(LengthCheck::Kind kind, LengthId length, LengthId bound) const
{
    graph().lengthChecks.push_back({.kind = kind, .length = length, .bound = bound, .layer = layer()});
}

op::Control Lowering::addControl(double start) const
{
    graph().controls.push_back(start);
    return op::Control(graph().controls.size() - 1);
}

ValueId Lowering::addValue(ValueInfo::Source source, std::size_t index, TracedShape shape, DataType type) const
{
    const LengthId length = shape.shape.varies() ? shape.length : none;
    graph().values.push_back({.source = source,
                              .index = int(index),
                              .shape = std::move(shape.shape),
                              .type = type,
                              .origins = std::move(shape.origins),
                              .length = length,
                              .batched = source != ValueInfo::Source::Parameter && type != DataType::Float64});
    return ValueId(graph().values.size() - 1);
}

ValueId Lowering::addFeed(Feed feed, TracedShape shape) const
{
    feed.layer = path();
    feed.shape = shape.shape;
    if (shape.shape.varies() && feed.isTarget())
        feed.lengthRules = rulesBehind(graph(), shape.length);
    else if (shape.shape.varies())
        shape.length = addLength({.feed = int(graph().feeds.size())});
    const ValueId value = addValue(ValueInfo::Source::Feed, graph().feeds.size(), std::move(shape), feed.type());
    graph().feeds.push_back({.feed = std::move(feed), .value = value});
    return value;
}

bool Lowering::ownerHas(const std::string& parameter) const
{
    return m_output.parameterIndex.contains(graph().layerPaths[m_subject.owner] + "." + parameter);
}

ValueId Lowering::addParameter(Parameter parameter)
{
    if (m_failed)
        return none;
    const std::string& ownerPath = graph().layerPaths[m_subject.owner];
    parameter.name = ownerPath + "." + parameter.name;
    const std::int64_t count = product(parameter.sizes);
    if (count > mostElements)
        return fail({.code = code::tooLarge,
                     .message = NL_TR("Layers", "{layer} would need a {sizes} weight, which no machine can hold.")
                                    .with("sizes", crossed(parameter.sizes))});

    const auto [entry, isNew] = m_output.parameterIndex.emplace(parameter.name, int(graph().parameters.size()));
    if (!isNew) {
        const Parameter& shared = graph().parameters[entry->second];
        if (shared.layer != m_subject.owner)
            return fail({.code = code::badName,
                         .message = NL_TR("Layers", "{layer} and {other} would both call a tensor {parameter}.")
                                        .withName("other", graph().layerPaths[shared.layer])
                                        .with("parameter", parameter.name)});
        if (shared.sizes == parameter.sizes)
            return shared.value;
        return fail({.code = code::badShare,
                     .message = NL_TR("Layers", "{layer} needs {parameter} to be {wanted}, but another layer that "
                                                "shares it needs {found}.")
                                    .with("parameter", parameter.name)
                                    .with("wanted", crossed(parameter.sizes))
                                    .with("found", crossed(shared.sizes)),
                     .attribute = "share"});
    }

    const Settings& owner = ownerSettings();
    const std::vector<Parameter>& earlier = graph().parameters;
    const Parameter* sibling = !earlier.empty() && earlier.back().layer == m_subject.owner ? &earlier.back() : nullptr;
    parameter.layer = m_subject.owner;
    parameter.frozen = sibling ? sibling->frozen : owner["frozen"].flag();
    parameter.rateMultiplier = sibling ? sibling->rateMultiplier : owner["rate_multiplier"].number();
    if (parameter.kind == Parameter::Kind::Weight) {
        parameter.l1 = owner["l1"].number();
        parameter.l2 = owner["l2"].number();
    }
    parameter.value = addValue(ValueInfo::Source::Parameter, graph().parameters.size(),
                               {.shape = {.sizes = {count}, .axes = "C"}, .origins = {none}}, DataType::Float32);
    graph().parameters.push_back(std::move(parameter));
    return graph().parameters.back().value;
}

ValueId Lowering::emit(op::Any kind, std::vector<ValueId> inputs, TracedShape shape, DataType type)
{
    if (m_failed)
        return none;
    if (shape.shape.elements() > mostElements)
        return fail({.code = code::tooLarge,
                     .message = NL_TR("Layers", "{layer} would give {shape}, which no machine can hold.")
                                    .with("shape", shape.shape.sizesText())});
    const ValueId output = addValue(ValueInfo::Source::Op, graph().ops.size(), std::move(shape), type);
    graph().values[output].batched &= graph().values[inputs.front()].batched;
    graph().ops.push_back({.kind = std::move(kind), .inputs = std::move(inputs), .output = output, .layer = layer()});
    return output;
}

ValueId Lowering::emit(op::Any kind, std::vector<ValueId> inputs)
{
    TracedShape shape = traced(inputs.front());
    return emit(std::move(kind), std::move(inputs), std::move(shape));
}

ValueId Lowering::fail(Problem problem)
{
    if (m_failed)
        return none;
    problem.layer = layer();
    problem.message = problem.message.withName("layer", path());
    m_output.problems.push_back(std::move(problem));
    m_failed = true;
    return none;
}

bool Lowering::requireRoles(std::string_view roles, bool exactly, int port)
{
    const Shape found = shape(inputs()[port]);
    if (found.ordered(roles).rank() == roles.size() && (!exactly || found.rank() == roles.size()))
        return true;
    std::vector<std::string> letters;
    for (const char role : roles)
        letters.emplace_back(1, role);
    fail({.code = code::wrongAxes,
          .message = NL_TR_N("Layers", "{layer} needs the (axis|axes) {roles}, but it gets {shape}.")
                         .counted(std::ssize(roles))
                         .with("roles", joined(letters))
                         .with("shape", found.text()),
          .port = port,
          .origins = graph().values[inputs()[port]].origins,
          .wantedAxes = std::string(roles)});
    return false;
}

} // namespace netloom
