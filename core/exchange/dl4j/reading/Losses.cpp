#include "exchange/dl4j/reading/Translation.h"

namespace netloom::dl4j {
namespace {

/// Empty if Netloom has no such loss.
std::string lossTypeOf(const Part& function, const Part& activation)
{
    if (function.is({"mcxent", "sparsemcxent", "negativeloglikelihood"}))
        return "CrossEntropyLoss";
    if (function.is({"binaryxent", "xent", "kld", "kldivergence", "reconstructioncrossentropy"}))
        return activation.is({"softmax"})            ? "CrossEntropyLoss"
               : function.is({"binaryxent", "xent"}) ? "BinaryCrossEntropyLoss"
                                                     : "";
    if (function.is({"mse", "l2", "squaredloss"}))
        return "MSELoss";
    return function.is({"mae", "l1", "meanabsoluteerror"}) ? "L1Loss" : "";
}

/// A bare list, or since 1.0.0-beta4 an array with its type and shape.
const Value& weightsOf(const Part& function)
{
    const Value& weights = function["weights"];
    return weights.isObject() ? weights["data"] : weights;
}

/// What a layer that turns logits into this loss's probabilities gets. Nothing if `flow` is no such layer.
std::optional<Flow> beforeSquashing(const Draft& draft, const Flow& flow, const std::string& lossType)
{
    const bool squashes = lossType == "CrossEntropyLoss" ? draft.typeOf(flow.layer) == "Softmax"
                                                         : draft.attributesOf(flow.layer)["function"] == "sigmoid";
    return squashes ? std::optional(Flow{draft.inputsOf(flow.layer).front(), flow.channelsLast}) : std::nullopt;
}

} // namespace

Flow translateLoss(const LayerSite& site, const Flow& logits)
{
    Translation& translation = site.translation;
    const Part& layer = site.layer();
    const std::string& name = site.vertex.name;
    const Part function(layer[layer["lossfn"].isNull() ? "lossfunction" : "lossfn"], "loss");
    const std::string type = function.exists() ? lossTypeOf(function, site.activation()) : "CrossEntropyLoss";
    const bool isCategorical = type == "CrossEntropyLoss";
    const bool takesLogits = isCategorical || type == "BinaryCrossEntropyLoss";

    // The targets come in DL4J's order too.
    const Flow scores = translation.inOwnOrder({logits.layer, layer.isChannelsLast().value_or(logits.channelsLast)});
    Flow result;
    if (takesLogits && site.activation().is({"softmax"}))
        result = translation.then(scores, name + "_softmax", "Softmax");
    else if (takesLogits && site.activation().is({"sigmoid"}))
        result = translation.then(scores, name + "_sigmoid", "Activation", Value::object({{"function", "sigmoid"}}));
    else
        result = site.activated(scores);
    const std::string lossName = result.layer == site.input.layer ? name : name + "_loss";
    if (type.empty()) {
        translation.placeholder(result, lossName, function);
        return result;
    }

    const std::optional<Flow> unsquashed = takesLogits ? beforeSquashing(translation.draft, result, type) : result;
    const std::optional<Shape> shape = translation.draft.shapeOf(result.layer);
    Value attributes = Value::object();
    if (translation.network.outputs.size() > 1)
        attributes.set("target", name);
    if (isCategorical)
        attributes.set("class_weights", weightsOf(function));
    // These add up a sample's outputs, where Netloom takes their mean.
    if (shape && !isCategorical && function.is({"binaryxent", "xent", "l1", "l2"}))
        attributes.set("weight", shape->size('C'));
    const std::string loss = translation.then(unsquashed.value_or(scores), lossName, type, attributes).layer;

    if (!unsquashed || (isCategorical && function.is({"binaryxent", "xent", "kld", "kldivergence"})))
        translation.approximated(loss, function.name() + " (" + site.activation().name() + ")", type);
    if (!isCategorical && !weightsOf(function).isNull())
        translation.dropped(loss, function.name() + ".weights");
    if ((shape && shape->rank() > 1) || attributes["class_weights"].isArray())
        translation.draft.note(ImportNote::Kind::Approximated, loss,
                               NL_TR("Import", "{layer} takes the weighted mean over all positions. DL4J divides their "
                                               "sum by the batch size, so its loss has another scale."));
    return result;
}

} // namespace netloom::dl4j
