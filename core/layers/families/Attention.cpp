#include "base/Random.h"
#include "layers/families/Axes.h"
#include "layers/families/Families.h"
#include "layers/families/Learning.h"
#include "layers/families/Sources.h"

namespace netloom {
namespace {

std::int64_t widthOf(const Lowering& layer, ValueId value)
{
    return layer.shape(value).size('C');
}

/// `inputs` are those of a Linear.
ValueId projected(Lowering& layer, std::vector<ValueId> inputs, std::int64_t width)
{
    TracedShape shape = layer.traced(inputs.front());
    shape.shape = shape.shape.with('C', width);
    return layer.emit(op::Linear{}, std::move(inputs), shape);
}

/// The inputs of an Attention op. PyTorch keeps the three weights as one tensor wherever their widths allow.
std::vector<ValueId> queriesKeysAndValues(Lowering& layer, ValueId asking, ValueId memory, const std::string& prefix)
{
    const std::int64_t width = widthOf(layer, asking);
    const auto weight = [&](const char* name, const Sizes& sizes) {
        return addWeight(layer, prefix + name, sizes, xavierInitialiser(sizes));
    };
    const ValueId packed = widthOf(layer, memory) == width ? weight("in_proj_weight", {3 * width, width}) : none;
    const ValueId biases = addBias(layer, prefix + "in_proj_bias", 3 * width);
    if (memory == asking)
        return {projected(layer, {asking, packed, biases}, 3 * width)};

    std::vector<ValueId> parts;
    for (const char* name : {"q_proj_weight", "k_proj_weight", "v_proj_weight"}) {
        const std::int64_t index = std::ssize(parts);
        const ValueId source = index == 0 ? asking : memory;
        const ValueId own =
            packed == none ? weight(name, {width, widthOf(layer, source)}) : channelPart(layer, packed, index, 3);
        parts.push_back(projected(layer, {source, own, channelPart(layer, biases, index, 3)}, width));
    }
    return parts;
}

ValueId attended(Lowering& layer, ValueId asking, ValueId memory, const std::string& prefix)
{
    const std::int64_t width = widthOf(layer, asking);
    const op::Attention attention{.heads = layer["heads"].integer(),
                                  .causal = layer["causal"].flag(),
                                  .dropout = layer.addControl(layer["dropout"].number()),
                                  .stream = Draws::hash(layer.path())};
    const ValueId mixed =
        layer.emit(attention, queriesKeysAndValues(layer, asking, memory, prefix), layer.traced(asking));
    const Sizes sizes{width, width};
    return layer.emit(op::Linear{},
                      {mixed, addWeight(layer, prefix + "out_proj.weight", sizes, usualInitialiser(sizes)),
                       addBias(layer, prefix + "out_proj.bias", width)});
}

bool checkSequences(Lowering& layer)
{
    for (int port = 0; port < std::ssize(layer.inputs()); ++port)
        if (!layer.requireRoles("TC", true, port))
            return false;
    return requireDivisor(layer, "heads",
                          NL_TR_N("Layers", "{layer} cannot split its %n channel(s) among {parts} heads."));
}

ValueId lowerAttention(Lowering& layer)
{
    const bool packed = widthOf(layer, layer.input()) == widthOf(layer, layer.inputs().back());
    if (layer.ownerHas(packed ? "q_proj_weight" : "in_proj_weight"))
        return layer.fail(
            {.code = code::badShare,
             .message = NL_TR("Layers", "{layer} cannot share parameters with a layer whose keys have another width."),
             .attribute = "share"});
    return checkSequences(layer) ? attended(layer, layer.input(), layer.inputs().back(), "") : none;
}

ValueId fedForward(Lowering& layer, ValueId value)
{
    const std::int64_t width = widthOf(layer, value);
    const std::int64_t hidden = layer["feedforward"].integer();
    value = activated(layer,
                      projected(layer, withWeightAndBias(layer, value, {hidden, width}, hidden, "linear1."), hidden));
    value = withDropout(layer, value, "dropout");
    return projected(layer, withWeightAndBias(layer, value, {width, hidden}, width, "linear2."), width);
}

/// One half of an encoder: the block, its dropout, the shortcut around both, and a norm before or after.
template <class Block>
ValueId withShortcut(Lowering& layer, ValueId value, const std::string& number, Block block)
{
    const auto normalised = [&](ValueId input) {
        const Sizes sizes{widthOf(layer, input)};
        const ValueId factor =
            layer.addParameter({.name = "norm" + number + ".weight", .sizes = sizes, .initialiser = {.scale = 1}});
        return layer.emit(op::LayerNorm{.epsilon = layer["epsilon"].number()},
                          {input, factor, addBias(layer, "norm" + number + ".bias", sizes[0])});
    };
    const bool normFirst = layer["norm_first"].flag();
    const ValueId change = withDropout(layer, block(normFirst ? normalised(value) : value), "dropout" + number);
    const ValueId sum = layer.emit(op::Add{}, {value, change});
    return normFirst ? sum : normalised(sum);
}

ValueId lowerEncoder(Lowering& layer)
{
    if (!checkSequences(layer))
        return none;
    const ValueId value = withShortcut(layer, layer.input(), "1",
                                       [&](ValueId input) { return attended(layer, input, input, "self_attn."); });
    return withShortcut(layer, value, "2", [&](ValueId input) { return fedForward(layer, input); });
}

Message attentionSummary(const Settings& settings, std::size_t inputCount)
{
    return listed({NL_TR_N("Layers", "%n head(s)").counted(settings["heads"].integer()),
                   inputCount > 1 ? NL_TR("Layers", "cross") : Message(),
                   settings["causal"].flag() ? NL_TR("Layers", "causal") : Message()});
}

ValueId lowerPositions(Lowering& layer)
{
    if (!layer.requireRoles("TC", true))
        return none;
    if (layer["kind"] != layer.ownerSettings()["kind"])
        return failToShare(layer, "kind");
    if (layer["kind"].text() == "sinusoidal")
        return layer.emit(op::Positions{}, {layer.input()});

    const TracedShape input = layer.traced(layer.input());
    const std::int64_t most = layer["length"].integer();
    if (input.shape.varies())
        layer.requireLength(LengthCheck::Kind::AtMost, input.length, constantLength(layer, most));
    else if (input.shape.size('T') > most)
        return layer.fail({.code = code::badValue,
                           .message = NL_TR_N("Layers", "{layer} learns %n position(s), but it gets {steps} steps.")
                                          .counted(most)
                                          .with("steps", input.shape.size('T')),
                           .attribute = "length",
                           .suggestions = {{"length", input.shape.size('T')}}});
    const ValueId table =
        addWeight(layer, "weight", {most, input.shape.size('C')}, {.kind = Initialiser::Kind::Normal, .scale = 1});
    return layer.emit(op::Positions{}, {layer.input(), table});
}

ValueId lowerGather(Lowering& layer)
{
    const ValueId indices = layer.inputs().back();
    if (layer.type(indices) != DataType::Int32)
        return layer.fail({.code = code::wrongType,
                           .message = NL_TR("Layers", "{layer} looks up indices, but it gets numbers to compute with."),
                           .port = 1});
    if (!layer.requireRoles("TC", true) || !layer.requireRoles("T", true, 1))
        return none;

    OpGraph& graph = layer.graph();
    TracedShape shape = layer.traced(layer.input());
    if (const int feed = feedBehind(graph, indices); feed != none && shape.shape.varies())
        graph.feeds[feed].feed.picksFrom =
            graph.lengths[shape.length].feed == feed ? none : graph.lengths[shape.length].feed;
    shape.set(graph, graph.values[indices].origin('T'));
    shape.length = graph.values[indices].length;
    return layer.emit(op::Gather{}, layer.inputs(), shape);
}

Schema attentionAttributes()
{
    return {
        countAttribute("heads", NL_TR("Layers", "Heads"),
                       NL_TR("Layers", "The channels are split among this many heads, which each attend on their own."),
                       4, mostWindow),
        flagAttribute("causal", NL_TR("Layers", "Causal"), NL_TR("Layers", "Let no step see the steps after it."))};
}

Schema encoderAttributes()
{
    Schema activation = activationAttributes();
    activation.front().fallback = "relu";
    activation.front().help = NL_TR("Layers", "The function inside the feed-forward part.");
    return joinSchemas(
        {attentionAttributes(),
         {countAttribute("feedforward", NL_TR("Layers", "Inner width"),
                         NL_TR("Layers", "The channels inside the feed-forward part."), 128),
          flagAttribute("norm_first", NL_TR("Layers", "Norm first"),
                        NL_TR("Layers", "Normalise before each part instead of after, which steadies deep stacks."))},
         activation,
         {dropoutAttribute(NL_TR("Layers", "The share dropped inside and after each part."), 0.1), epsilonAttribute()},
         learningAttributes()});
}

Schema positionAttributes()
{
    Attribute length = countAttribute("length", NL_TR("Layers", "Length"),
                                      NL_TR("Layers", "The most steps that a sample may have."), 512);
    length.dependsOn = "kind";
    length.onlyWith = {"learned"};
    const Attribute kind =
        choiceAttribute("kind", NL_TR("Layers", "Kind"),
                        NL_TR("Layers", "Fixed waves, which suit any length, or a learned row for each step."),
                        {"sinusoidal", "learned"});
    return joinSchemas({{kind, length}, learningAttributes()});
}

} // namespace

std::vector<LayerType> attentionLayers()
{
    return {
        {.name = "Attention",
         .family = Family::Attention,
         .help =
             NL_TR("Layers", "Lets each step gather from the steps that matter to it. A second input gives the steps "
                             "to gather from."),
         .stem = "attention",
         .mostInputs = 2,
         .attributes =
             joinSchemas({attentionAttributes(),
                          {dropoutAttribute(NL_TR("Layers", "The share of attention weights that is dropped."), 0)},
                          learningAttributes()}),
         .summary = attentionSummary,
         .lower = lowerAttention},
        {.name = "TransformerEncoder",
         .family = Family::Attention,
         .help = NL_TR("Layers",
                       "One transformer layer: attention and a feed-forward part, each with a shortcut and a norm."),
         .stem = "encoder",
         .attributes = encoderAttributes(),
         .summary = attentionSummary,
         .lower = lowerEncoder},
        {.name = "PositionalEncoding",
         .family = Family::Attention,
         .help = NL_TR("Layers", "Marks each step with its place, which attention cannot otherwise tell."),
         .stem = "positions",
         .attributes = positionAttributes(),
         .summary = [](const Settings& settings, std::size_t) { return Message::verbatim(settings["kind"].text()); },
         .lower = lowerPositions},
        {.name = "Gather",
         .family = Family::Attention,
         .help =
             NL_TR("Layers", "Picks the steps that its second input numbers, such as the first piece of each word."),
         .stem = "gather",
         .leastInputs = 2,
         .mostInputs = 2,
         .firstIndexPort = 1,
         .summary = fixedSummary(NL_TR("Layers", "picks steps")),
         .lower = lowerGather},
    };
}

} // namespace netloom
