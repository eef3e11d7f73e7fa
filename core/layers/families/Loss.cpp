#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Formula.h"
#include "layers/families/Sources.h"

namespace netloom {
namespace {

using Metric = op::Metric::Kind;

/// The second input if there is one, which must be shaped as `wanted`; otherwise a new feed.
ValueId targetOf(Lowering& layer, const TracedShape& wanted, Feed feed)
{
    if (layer.inputs().size() == 1) {
        feed.field = layer["target"].text();
        return inMemoryOrder(layer, layer.addFeed(std::move(feed), wanted));
    }
    const ValueId target = layer.inputs()[1];
    for (const char role : allRoles)
        if (layer.shape(target).size(role) != wanted.shape.size(role))
            return failMismatch(layer,
                                NL_TR("Layers",
                                      "{layer} cannot compare {first} with the target {second}: the {axis} is "
                                      "{firstSize} against {secondSize}."),
                                role);
    return alignedTo(layer, 1, wanted.length);
}

/// The value itself, unless a sigmoid has made it.
ValueId logitsBehind(const OpGraph& graph, ValueId value)
{
    const ValueInfo& info = graph.values[value];
    const auto* activation =
        info.source == ValueInfo::Source::Op ? std::get_if<op::Activation>(&graph.ops[info.index].kind) : nullptr;
    return activation && activation->function == op::Function::Sigmoid ? graph.ops[info.index].inputs.front() : value;
}

/// `terms` are the Loss op's inputs. With a target, the layer's input is also scored against that.
ValueId emitHead(Lowering& layer, op::Loss loss, std::vector<ValueId> terms, ValueId target, Metric metric)
{
    if (layer.failed())
        return none;
    OpGraph& graph = layer.graph();
    loss.divisor = layer.addControl(1);
    loss.weight = layer["weight"].number();
    const bool takesShares = loss.kind == op::LossKind::Mean && metric == Metric::RightSide;
    Head head{.layer = layer.layer(),
              .op = int(graph.ops.size()),
              .prediction = takesShares ? logitsBehind(graph, layer.input()) : layer.input(),
              .target = target};
    const ValueId value = layer.emit(std::move(loss), std::move(terms), {}, DataType::Float64);
    if (target != none) {
        head.metric = int(graph.ops.size());
        head.targetFeed = feedBehind(graph, target);
        layer.emit(op::Metric{metric}, {head.prediction, target}, {}, DataType::Float64);
    }
    if (target != none && layer.settings().given("class_weights") && head.targetFeed == none) {
        head.weighing = int(graph.ops.size());
        layer.emit(op::TargetWeight{}, {target}, {}, DataType::Float64);
    }
    graph.heads.push_back(head);
    return value;
}

ValueId emitLoss(Lowering& layer, const op::Loss& loss, ValueId target)
{
    const Metric metric = loss.kind == op::LossKind::CrossEntropy         ? Metric::RightClass
                          : loss.kind == op::LossKind::BinaryCrossEntropy ? Metric::RightSide
                                                                          : Metric::SquaredError;
    return emitHead(layer, loss, {layer.input(), target}, target, metric);
}

ValueId lowerCrossEntropy(Lowering& layer)
{
    if (!layer.requireRoles("C", false))
        return none;
    TracedShape target = layer.traced(layer.input());
    const std::int64_t classes = target.shape.size('C');

    op::Loss loss{.kind = op::LossKind::CrossEntropy, .smoothing = layer["label_smoothing"].number()};
    // Weights given by name wait for the data's class names; training turns them into a list first.
    for (const Value& weight : layer["class_weights"].items())
        loss.classWeights.push_back(weight.number());
    if (!loss.classWeights.empty() && std::ssize(loss.classWeights) != classes)
        return layer.fail({.code = code::badValue,
                           .message = NL_TR_N("Layers", "{layer} lists {count} class weights, but gets %n class(es).")
                                          .counted(classes)
                                          .with("count", loss.classWeights.size()),
                           .attribute = "class_weights"});

    if (layer.inputs().size() == 1 || layer.type(layer.inputs()[1]) == DataType::Int32)
        target = target.without('C');
    const ValueId labels = targetOf(layer, target, {.kind = Feed::Kind::ClassTarget, .classes = classes});
    if (layer.type(labels) == DataType::Int32)
        limitIndices(layer, labels, classes, false);
    return emitLoss(layer, loss, labels);
}

ValueId lowerElementLoss(Lowering& layer, op::LossKind kind)
{
    const Feed feed{.kind =
                        kind == op::LossKind::BinaryCrossEntropy ? Feed::Kind::BinaryTarget : Feed::Kind::ValueTarget};
    op::Loss loss{.kind = kind};
    if (kind == op::LossKind::Huber)
        loss.delta = layer["delta"].number();
    return emitLoss(layer, loss, targetOf(layer, layer.traced(layer.input()), feed));
}

ValueId lowerFormulaLoss(Lowering& layer)
{
    const expression::Parsed parsed = parsedExpression(layer);
    const op::Loss mean{.kind = op::LossKind::Mean};
    if (layer.failed())
        return none;
    if (layer.inputs().size() > 1)
        return emitHead(layer, mean, {computed(layer, parsed, layer.inputs())}, none, {});
    if (!parsed.uses(0))
        return layer.fail(
            {.code = code::badFormula,
             .message = NL_TR("Formulas", "{layer} never uses its input a, so nothing can learn from it."),
             .attribute = "expression"});

    const std::string& type = layer["target_type"].text();
    const TracedShape shape = layer.traced(layer.input());
    ValueId target = none;
    ValueId b = none;
    if (parsed.uses(1) && type != "classes") {
        b = target = targetOf(
            layer, shape,
            {.kind = type == "binary" ? Feed::Kind::BinaryTarget : Feed::Kind::ValueTarget, .keepsFlags = true});
    } else if (parsed.uses(1) && layer.requireRoles("C", false)) {
        target =
            targetOf(layer, shape.without('C'), {.kind = Feed::Kind::ClassTarget, .classes = shape.shape.size('C')});
        limitIndices(layer, target, shape.shape.size('C'), false);
        b = layer.emit(op::OneHot{}, {target}, shape);
    }
    return emitHead(layer, mean, {computed(layer, parsed, {layer.input(), b})}, target,
                    type == "classes"  ? Metric::RightClass
                    : type == "binary" ? Metric::RightSide
                                       : Metric::SquaredError);
}

Message lossSummary(const Settings& settings, std::size_t inputCount)
{
    return inputCount > 1 ? NL_TR("Layers", "target: 2nd input")
                          : NL_TR("Layers", "target: {field}").with("field", settings["target"].text());
}

Schema lossAttributes()
{
    const Message group = NL_TR("Layers", "Loss");
    return {{.key = "target",
             .kind = Kind::Text,
             .label = NL_TR("Layers", "Target"),
             .help = NL_TR("Layers", "The data field to compare with. A second input serves instead."),
             .group = group,
             .fallback = "label"},
            {.key = "weight",
             .kind = Kind::Number,
             .label = NL_TR("Layers", "Weight"),
             .help = NL_TR("Layers", "Its factor in the sum of all losses."),
             .group = group,
             .fallback = 1}};
}

LayerType elementLoss(std::string name, op::LossKind kind, Message help, const Schema& own = {})
{
    return {.name = std::move(name),
            .family = Family::Loss,
            .help = std::move(help),
            .stem = "loss",
            .mostInputs = 2,
            .attributes = joinSchemas({lossAttributes(), own}),
            .summary = lossSummary,
            .lower = [kind](Lowering& layer) { return lowerElementLoss(layer, kind); }};
}

LayerType formulaLoss()
{
    Attribute type = choiceAttribute(
        "target_type", NL_TR("Layers", "Holds"),
        NL_TR("Layers",
              "What the target holds: quantities, a yes or no, or a class, which b then marks with a 1 along C."),
        {"values", "binary", "classes"});
    type.group = NL_TR("Layers", "Loss");
    const Attribute text = expressionAttribute(
        NL_TR("Layers", "As in a Formula. A single input is a, and b is then the target."), "(a - b)^2");
    return {.name = "FormulaLoss",
            .family = Family::Loss,
            .help = NL_TR("Layers", "The mean of what you type. With one input, b is the target."),
            .stem = "loss",
            .mostInputs = expression::mostInputs,
            .attributes = joinSchemas({{text}, lossAttributes(), {type}}),
            .summary = expressionSummary,
            .lower = lowerFormulaLoss};
}

} // namespace

std::vector<LayerType> lossLayers()
{
    const Message group = NL_TR("Layers", "Classes");
    const Schema classAttributes{{.key = "class_weights",
                                  .kind = Kind::ClassWeights,
                                  .label = NL_TR("Layers", "Weights"),
                                  .help = NL_TR("Layers", "How much each class counts, in order or by name."),
                                  .group = group,
                                  .least = 0},
                                 {.key = "label_smoothing",
                                  .kind = Kind::Number,
                                  .label = NL_TR("Layers", "Smoothing"),
                                  .help = NL_TR("Layers", "The share of each label that is spread over all classes."),
                                  .group = group,
                                  .fallback = 0,
                                  .least = 0,
                                  .most = 1}};
    return {
        {.name = "CrossEntropyLoss",
         .family = Family::Loss,
         .help = NL_TR("Layers", "The loss for choosing one class. It takes logits, so it needs no Softmax before it."),
         .stem = "loss",
         .mostInputs = 2,
         .firstIndexPort = 1,
         .attributes = joinSchemas({lossAttributes(), classAttributes}),
         .summary = lossSummary,
         .lower = lowerCrossEntropy},
        elementLoss("BinaryCrossEntropyLoss", op::LossKind::BinaryCrossEntropy,
                    NL_TR("Layers", "The loss for a yes or no in each channel. It takes logits, so it needs no sigmoid "
                                    "before it.")),
        elementLoss("MSELoss", op::LossKind::SquaredError,
                    NL_TR("Layers", "The loss for predicting numbers: the mean squared difference from the target.")),
        elementLoss("L1Loss", op::LossKind::AbsoluteError,
                    NL_TR("Layers", "The mean distance from the target, which outliers sway less than a square.")),
        elementLoss("HuberLoss", op::LossKind::Huber,
                    NL_TR("Layers", "A square for small differences from the target, and a line for large ones."),
                    {{.key = "delta",
                      .kind = Kind::Number,
                      .label = NL_TR("Layers", "Delta"),
                      .help = NL_TR("Layers", "The difference at which the square turns into a line."),
                      .group = NL_TR("Layers", "Loss"),
                      .fallback = 1,
                      .least = 1e-12}}),
        formulaLoss(),
    };
}

} // namespace netloom
