#include "exchange/dl4j/reading/Translation.h"

namespace netloom::dl4j {
namespace {

/// The attributes of an Activation layer that does the same, or nearly. Null if there is none.
Value activationAttributes(const Part& function)
{
    const auto leaky = [](double slope) { return Value::object({{"function", "leaky_relu"}, {"slope", slope}}); };
    const auto named = [](const std::string& name) { return Value::object({{"function", name}}); };
    if (function.is({"lrelu", "leakyrelu"}))
        return leaky(function.number("alpha", 0.01));
    if (function.is({"rrelu"}))
        return leaky((function.number("l", 1.0 / 8) + function.number("u", 1.0 / 3)) / 2);
    if (function.is({"relu"})) {
        const double slope = function.number("negativeslope", 0);
        if (function.number("threshold", 0) != 0)
            return {};
        if (function["max"].isNumber())
            return function["max"].number() == 6 && slope == 0 ? named("relu6") : Value();
        return slope == 0 ? named("relu") : leaky(slope);
    }
    if (function.is({"swish"}))
        return named("silu");
    if (function.is({"relu6", "selu", "gelu", "mish", "hardsigmoid", "softplus", "sigmoid", "tanh"}) ||
        (function.is({"elu"}) && function.number("alpha", 1) == 1))
        return named(function.kind());
    return {};
}

} // namespace

void Translation::approximated(const std::string& layer, const std::string& theirs, const std::string& ours) const
{
    const Message message = layer.empty() ? NL_TR("Import", "DL4J's {theirs} is approximated by {ours}.")
                                          : NL_TR("Import", "In {layer}, DL4J's {theirs} is approximated by {ours}.");
    draft.note(ImportNote::Kind::Approximated, layer, message.with("theirs", theirs).with("ours", ours));
}

void Translation::dropped(const std::string& layer, const std::string& theirs) const
{
    const Message message = layer.empty() ? NL_TR("Import", "DL4J's {theirs} is dropped.")
                                          : NL_TR("Import", "In {layer}, DL4J's {theirs} is dropped.");
    draft.note(ImportNote::Kind::Dropped, layer, message.with("theirs", theirs));
}

Flow Translation::then(const Flow& flow, const std::string& name, const std::string& type,
                       const Value& attributes) const
{
    return {draft.add(name, type, {flow.layer}, attributes), flow.channelsLast};
}

Flow Translation::placeholder(const Flow& flow, const std::string& name, const Part& part) const
{
    return {draft.addPlaceholder(name, "DL4J:" + part.name(), {flow.layer}, part.settings()), flow.channelsLast};
}

Flow Translation::inOwnOrder(const Flow& flow) const
{
    const std::optional<Shape> shape = draft.shapeOf(flow.layer);
    if (!shape)
        return flow;
    const std::string axes = shape->ordered(flow.channelsLast ? "TDHWC" : "CTDHW").axes;
    return axes == shape->axes ? flow : then(flow, flow.layer + "_permute", "Permute", Value::object({{"axes", axes}}));
}

Flow Translation::lastStep(const Flow& flow, const std::string& name) const
{
    return then(then(flow, name + "_step", "Slice", Value::object({{"axis", "T"}, {"start", -1}})), name, "Flatten");
}

Flow LayerSite::add(const std::string& type, const Value& attributes) const
{
    return translation.then(input, vertex.name, type, attributes);
}

Flow LayerSite::placeholder() const
{
    if (layer()["nout"].isNumber() || !vertex.surroundings["variables"].items().empty())
        translation.coefficients.losePlace();
    return translation.placeholder(input, vertex.name, vertex.part);
}

Flow LayerSite::addLearner(const std::string& type, const Value& attributes) const
{
    Flow added = add(type, attributes);
    translation.learners.push_back({added.layer, layer(), vertex.surroundings, wrappers.isFrozen || vertex.isFrozen});
    const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
    if (shape && type != "Embedding" && inputWidth() != shape->size('C'))
        translation.draft.note(ImportNote::Kind::Assumed, added.layer,
                               NL_TR("Import", "The file gives {layer} an nIn of {stated}, but it gets {derived}. "
                                               "DL4J would stop there; Netloom goes by what it gets.")
                                   .with("stated", inputWidth())
                                   .with("derived", shape->size('C')));
    return added;
}

std::int64_t LayerSite::inputWidth() const
{
    const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
    return layer().integer("nin") > 0 || !shape ? layer().integer("nin") : shape->size('C');
}

void LayerSite::keep(const Flow& owner, const std::string& part, std::optional<Tensor> tensor) const
{
    translation.coefficients.keep(owner.layer, part, std::move(tensor));
}

Part LayerSite::activation() const
{
    return Part(layer()[layer()["activationfn"].isNull() ? "activationfunction" : "activationfn"], "activation");
}

Flow LayerSite::activated(const Flow& flow) const
{
    const Part function = activation();
    if (!function.exists() || function.is({"identity"}))
        return flow;
    const bool isAlone = flow.layer == input.layer;
    const auto named = [&](const std::string& ending) { return isAlone ? vertex.name : vertex.name + "_" + ending; };
    if (function.is({"softmax"}))
        return translation.then(flow, named("softmax"), "Softmax");
    const Value attributes = activationAttributes(function);
    if (attributes.isNull())
        return translation.placeholder(flow, named("activation"), function);

    const std::string& ours = attributes["function"].text();
    const std::string& type = translation.draft.typeOf(flow.layer);
    const bool folds = !isAlone && (type == "Dense" || type.find("Conv") != std::string::npos) &&
                       (!attributes.has("slope") || attributes["slope"].number() == 0.01);
    if (folds)
        translation.draft.set(flow.layer, "activation", ours);
    Flow result = folds ? flow : translation.then(flow, named(ours), "Activation", attributes);
    if (function.is({"gelu", "hardsigmoid", "rrelu"}))
        translation.approximated(result.layer, function.name(), ours);
    return result;
}

} // namespace netloom::dl4j
