#include "layers/families/Families.h"

#include <algorithm>

namespace netloom {
namespace {

/// The feed that a value is, or is only a transposed copy of.
int feedBehind(const OpGraph& graph, ValueId value)
{
    const ValueInfo* info = &graph.values[value];
    if (info->source == ValueInfo::Source::Op) {
        const Op& producer = graph.ops[info->index];
        if (std::holds_alternative<op::Reorder>(producer.kind) && graph.values[producer.inputs[0]].shape == info->shape)
            info = &graph.values[producer.inputs[0]];
    }
    return info->source == ValueInfo::Source::Feed ? info->index : none;
}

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
    if (const int source = feedBehind(layer.graph(), target); source != none && feed.classes > 0) {
        Feed& indices = layer.graph().feeds[source].feed;
        if (indices.kind == Feed::Kind::Indices)
            indices.classes = indices.classes == 0 ? feed.classes : std::min(indices.classes, feed.classes);
    }
    return target;
}

ValueId emitLoss(Lowering& layer, op::Loss loss, ValueId target)
{
    if (target == none)
        return none;
    OpGraph& graph = layer.graph();
    const bool hasClasses = loss.kind == op::LossKind::CrossEntropy;
    loss.divisor = layer.addControl(1);
    loss.weight = layer["weight"].number();
    Head head{.layer = layer.layer(), .op = int(graph.ops.size()), .targetFeed = feedBehind(graph, target)};
    const ValueId value = layer.emit(std::move(loss), {layer.input(), target}, {}, DataType::Float64);
    if (hasClasses)
        head.correct = layer.emit(op::CountCorrect{}, {layer.input(), target}, {}, DataType::Float64);
    graph.heads.push_back(head);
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

    if (layer.inputs().size() == 1 || layer.graph().values[layer.inputs()[1]].type == DataType::Int32) {
        target.origins.erase(target.origins.begin() + std::ptrdiff_t(target.shape.axes.find('C')));
        target.shape = target.shape.without('C');
    }
    return emitLoss(layer, loss, targetOf(layer, target, {.kind = Feed::Kind::ClassTarget, .classes = classes}));
}

ValueId lowerSquaredError(Lowering& layer)
{
    const ValueId target = targetOf(layer, layer.traced(layer.input()), {.kind = Feed::Kind::ValueTarget});
    return emitLoss(layer, {.kind = op::LossKind::SquaredError}, target);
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
        {.name = "MSELoss",
         .family = Family::Loss,
         .help = NL_TR("Layers", "The loss for predicting numbers: the mean squared difference from the target."),
         .stem = "loss",
         .mostInputs = 2,
         .attributes = lossAttributes(),
         .summary = lossSummary,
         .lower = lowerSquaredError},
    };
}

} // namespace netloom
