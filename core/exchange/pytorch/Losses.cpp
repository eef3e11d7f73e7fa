#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

/// One of a loss's two inputs with the axes `order`. Where T varies, its real steps take the batch's place.
std::string compared(const Site& site, const Term& term, const std::string& order)
{
    if (!site.input().varies())
        return term.arranged(order).code;
    return call("real_steps", {term.arranged("T" + without(order, "T")).code, site.input().length});
}

std::string classesArgument(const Site& site)
{
    const auto goesByName = [&](const Head& head) {
        return site.analysis.layers[head.layer].settings()["class_weights"].isObject();
    };
    if (!site["class_weights"].isObject())
        return "";
    const bool isAlone = std::ranges::count_if(site.analysis.graph.heads, goesByName) == 1;
    return isAlone ? "classes" : site.identifiers.invent(site.name + "_classes");
}

std::string classWeights(const Site& site, const std::string& classes)
{
    const Value& listed = site["class_weights"];
    if (listed.isNull())
        return "";
    return call(
        site.input().code + ".new_tensor",
        {listed.isObject() ? call("class_weights", {literal(listed), classes, site.channels()}) : literal(listed)});
}

LayerCode writeCrossEntropy(const Site& site)
{
    const OpGraph& graph = site.analysis.graph;
    const std::string positions = without(site.input().axes, "C");
    const Term& target = site.inputs.back();
    const bool hasShares = site.layer.inputs.size() > 1 &&
                           graph.values[site.analysis.layers[site.layer.inputs[1]].value].type == DataType::Float32;
    const std::string wanted =
        hasShares ? compared(site, target, "C" + positions) : compared(site, target, positions) + ".long()";
    const std::string classes = classesArgument(site);
    const std::string weights = classWeights(site, classes);
    Lines arguments{compared(site, site.input(), "C" + positions), wanted, keyword("weight", weights),
                    keyword("label_smoothing", site.number("label_smoothing"), literal(0.0))};
    LayerCode code{.result = {.code = call("F.cross_entropy", arguments)},
                   .count = wanted + (hasShares ? "[:, 0]" : "") + ".numel()",
                   .classes = classes};
    if (weights.empty())
        return code;
    if (!hasShares) {
        code.count = weights + "[" + wanted + "].sum()";
    } else {
        // PyTorch averages shares over the positions. We divide by their weights, and take that sum as given.
        code.count = "(" + compared(site, target, positions + "C") + ".detach() @ " + weights + ").sum()";
        arguments.emplace_back(R"(reduction="sum")");
        code.result.code = call("F.cross_entropy", arguments) + " / " + code.count;
    }
    return code;
}

Writers::mapped_type elementLoss(const char* function)
{
    return [function](const Site& site) {
        const std::string& order = site.input().axes;
        const std::string prediction = compared(site, site.input(), order);
        const std::string delta = site["delta"].isNull() ? "" : keyword("delta", site.number("delta"), literal(1.0));
        return LayerCode{
            .result = {.code = call(function, {prediction, compared(site, site.inputs.back(), order), delta})},
            .count = prediction + ".numel()"};
    };
}

} // namespace

Writers lossWriters()
{
    return {{"CrossEntropyLoss", writeCrossEntropy},
            {"BinaryCrossEntropyLoss", elementLoss("F.binary_cross_entropy_with_logits")},
            {"MSELoss", elementLoss("F.mse_loss")},
            {"L1Loss", elementLoss("F.l1_loss")},
            {"HuberLoss", elementLoss("F.huber_loss")}};
}

} // namespace netloom::pytorch
