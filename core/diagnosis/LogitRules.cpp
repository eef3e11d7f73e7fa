#include "diagnosis/DataFixes.h"
#include "diagnosis/SilentMistakes.h"
#include "graph/Edits.h"

#include <algorithm>

namespace netloom {
namespace {

bool isOverOne(const OpGraph& graph, const Op& op)
{
    return isAnyOf<op::Softmax>(op) && graph.values[op.output].shape.size('C') == 1;
}

void reportSoftmaxOverOne(Examination& examination, const Op& softmax)
{
    const OpGraph& graph = examination.analysis.graph;
    const Diagnostic diagnostic{
        .code = std::string(code::softmaxOverOne),
        .severity = Severity::Warning,
        .message = NL_TR("Diagnosis", "{layer} takes a softmax over one value, which gives the same for every sample."),
        .details = {NL_TR("Diagnosis", "No gradient passes through it, so the layers before it cannot learn.")},
        .trail = explainSize(examination.analysis, graph.values[softmax.output].origin('C'))};
    examination.report(diagnostic, softmax.layer, softmax.layer).propose = [&examination, index = softmax.layer] {
        const Model sigmoid = changeLayer(examination.model, examination.id(index), [](Layer& layer) {
            layer.type = "Activation";
            layer.attributes = Value::object({{"function", "sigmoid"}});
        });
        return Proposals{
            {.label = NL_TR("Fixes", "Make {layer} a sigmoid").withName("layer", examination.layer(index).path),
             .model = sigmoid,
             .likely = true},
            examination.removal(index)};
    };
}

void reportOneLogit(Examination& examination, const Head& head, ValueId logits)
{
    const OriginId width = examination.analysis.graph.values[logits].origin('C');
    const Diagnostic diagnostic{
        .code = std::string(code::softmaxOverOne),
        .severity = Severity::Warning,
        .message = NL_TR("Diagnosis", "{layer} chooses among one class, so it is always 0 and nothing learns."),
        .trail = explainSize(examination.analysis, width)};
    const SizeOrigin* setting = widthSetting(examination, head.layer);
    examination.report(diagnostic, head.layer, setting ? setting->layer : head.layer).propose = [&examination, &head] {
        const std::string binary = "BinaryCrossEntropyLoss";
        Proposal retyped = retyping(examination, head.layer, binary, binary);
        retyped.model = changeType(examination.model, examination.id(head.layer), *findLayerType(binary));
        return Proposals{resizing(examination, head.layer, 2), retyped};
    };
}

/// Whether it keeps scores from going far below zero, or far above.
bool narrowsRange(const Op& op)
{
    if (const auto* softmax = std::get_if<op::Softmax>(&op.kind))
        return !softmax->log;
    const auto* activation = std::get_if<op::Activation>(&op.kind);
    return activation && activation->function != op::Function::LeakyRelu;
}

/// The op that made a value, behind those that only move or drop its numbers. A Permute is an Add of one.
const Op* makerOf(const Flow& flow, ValueId value)
{
    const Op* maker = flow.producer(value);
    while (maker && (isAnyOf<op::Dropout, op::Noise, op::Reorder, op::Resample>(*maker) ||
                     (isAnyOf<op::Add>(*maker) && maker->inputs.size() == 1)))
        maker = flow.producer(maker->inputs.front());
    return maker;
}

/// Takes out the activation, and any others straight before it.
Proposal withoutNarrowing(const Examination& examination, const Flow& flow, const Op& last)
{
    Proposal whole{.model = examination.model};
    for (const Op* op = &last; op && narrowsRange(*op); op = makerOf(flow, op->inputs.front())) {
        const bool isOwnLayer = examination.layer(op->layer).type->family == Family::Activation;
        const Message label =
            (isOwnLayer ? examination.removal(op->layer) : examination.setting(op->layer, "activation", Value())).label;
        whole.model = isOwnLayer ? bypassLayer(whole.model, examination.id(op->layer))
                                 : examination.changed(whole.model, op->layer, "activation", Value());
        whole.label = whole.label.empty()
                          ? label
                          : NL_TR("Fixes", "{first}. {second}").with("first", whole.label).with("second", label);
    }
    return whole;
}

Proposals proposeRawLogits(const Examination& examination, const Flow& flow, const Op& narrowing, LayerIndex loss)
{
    const LayerIndex cause = narrowing.layer;
    LayerIndex next = loss;
    while (next != cause && examination.layer(next).inputs.front() != cause)
        next = examination.layer(next).inputs.front();
    const bool feedsOthers =
        std::ranges::any_of(flow.readers(narrowing.output), [&](const Op* reader) { return reader->layer != next; });
    const bool isWanted = feedsOthers || (flow.isOutput(narrowing.output) && !examination.model.root.outputs.empty());
    Proposals proposals;
    if (isWanted && examination.layer(cause).type->family == Family::Activation) {
        proposals.push_back(examination.wiring(examination.layer(cause).inputs.front(), next, 0));
        proposals.back().likely = true;
    }
    proposals.push_back(withoutNarrowing(examination, flow, narrowing));
    proposals.back().automatic = !feedsOthers;
    return proposals;
}

void reportNarrowing(Examination& examination, const Head& head, const Op& narrowing)
{
    const auto* activation = std::get_if<op::Activation>(&narrowing.kind);
    const bool isSigmoid = activation && activation->function == op::Function::Sigmoid;
    const bool isBinary = examination.analysis.graph.loss(head).kind == op::LossKind::BinaryCrossEntropy;
    const std::string_view function = activation ? op::functionNames[std::size_t(activation->function)] : "softmax";
    Diagnostic diagnostic{.severity = Severity::Warning};
    if (activation && !isSigmoid) {
        diagnostic.code = code::activationBeforeLoss;
        diagnostic.message =
            NL_TR("Diagnosis", "{layer} wants logits, but gets them through the {function} of {cause}.");
        diagnostic.details = {NL_TR("Diagnosis", "That narrows their range, so the network can never be sure of an "
                                                 "answer, and it learns slowly or not at all.")};
    } else {
        diagnostic.code = isSigmoid ? code::sigmoidBeforeLoss : code::softmaxBeforeLoss;
        diagnostic.message = NL_TR("Diagnosis", "{layer} wants logits, but gets shares from {cause}.");
        diagnostic.details = {NL_TR("Diagnosis", "The loss applies a {function} itself. A second one flattens the "
                                                 "gradients, so the network learns slowly.")
                                  .with("function", isBinary ? "sigmoid" : "softmax")};
    }
    diagnostic.message =
        diagnostic.message.with("function", function).withName("cause", examination.layer(narrowing.layer).path);
    examination.report(diagnostic, head.layer, narrowing.layer).propose = [&examination, &narrowing, &head] {
        return proposeRawLogits(examination, Flow(examination.analysis.graph), narrowing, head.layer);
    };
}

} // namespace

void findSpoiledLogits(Examination& examination, const Flow& flow)
{
    const OpGraph& graph = examination.analysis.graph;
    for (const Op& op : graph.ops)
        if (isOverOne(graph, op))
            reportSoftmaxOverOne(examination, op);
    for (const Head& head : graph.heads) {
        const op::LossKind kind = graph.loss(head).kind;
        if (kind != op::LossKind::CrossEntropy && kind != op::LossKind::BinaryCrossEntropy)
            continue;
        const ValueId logits = head.prediction;
        const Op* producer = makerOf(flow, logits);
        // An average of shares is still shares, while one of rectified scores is a usual head.
        if (const Op* pooled =
                producer && isAnyOf<op::GlobalPool>(*producer) ? makerOf(flow, producer->inputs.front()) : nullptr;
            pooled && isAnyOf<op::Softmax>(*pooled))
            producer = pooled;
        if (producer && isOverOne(graph, *producer))
            continue;
        if (producer && narrowsRange(*producer))
            reportNarrowing(examination, head, *producer);
        else if (kind == op::LossKind::CrossEntropy && graph.values[logits].shape.size('C') == 1 &&
                 !examination.shows(head.layer))
            reportOneLogit(examination, head, logits);
    }
}

} // namespace netloom
