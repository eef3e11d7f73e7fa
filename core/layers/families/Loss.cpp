#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Sources.h"

namespace netloom {
namespace {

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

ValueId emitLoss(Lowering& layer, op::Loss loss, ValueId target)
{
    if (layer.failed())
        return none;
    using Metric = op::Metric::Kind;
    OpGraph& graph = layer.graph();
    const op::Metric metric{.kind = loss.kind == op::LossKind::CrossEntropy         ? Metric::RightClass
                                    : loss.kind == op::LossKind::BinaryCrossEntropy ? Metric::RightSide
                                                                                    : Metric::SquaredError};
    loss.divisor = layer.addControl(1);
    loss.weight = layer["weight"].number();
    const int first = int(graph.ops.size());
    graph.heads.push_back(
        {.layer = layer.layer(), .op = first, .metric = first + 1, .targetFeed = feedBehind(graph, target)});
    const ValueId value = layer.emit(std::move(loss), {layer.input(), target}, {}, DataType::Float64);
    layer.emit(metric, {layer.input(), target}, {}, DataType::Float64);
    if (Head& head = graph.heads.back(); layer.settings().given("class_weights") && head.targetFeed == none) {
        head.weighing = int(graph.ops.size());
        layer.emit(op::TargetWeight{}, {target}, {}, DataType::Float64);
    }
    return value;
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
    };
}

} // namespace netloom
