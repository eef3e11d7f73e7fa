#include "devices/OpCases.h"

namespace netloom {
namespace {

using namespace trial;

Operand batch(Sizes sizes, std::string axes, DataType type = DataType::Float32)
{
    return {.shape = {.sizes = std::move(sizes), .axes = std::move(axes)}, .type = type, .samples = samples};
}

Operand sequence(std::int64_t channels, LengthRow row = Usual, DataType type = DataType::Float32)
{
    Operand operand = batch({paddedLengths[row], channels}, "TC", type);
    operand.lengthRow = row;
    return operand;
}

Operand flat(std::int64_t count, DataType type = DataType::Float32)
{
    return {.shape = {.sizes = {count}, .axes = "C"}, .type = type};
}

class CaseList {
public:
    std::vector<OpCase> cases;

    /// The first `learning` inputs want gradients, unless they are class numbers.
    KernelRequest& add(const std::string& variant, op::Any op, std::vector<Operand> inputs, Operand output,
                       std::size_t learning = SIZE_MAX)
    {
        const std::string name = std::string(op::name(op)) + (variant.empty() ? "" : ", " + variant);
        KernelRequest request{
            .ops = {std::move(op)}, .inputs = std::move(inputs), .output = std::move(output), .training = true};
        for (const Operand& input : request.inputs)
            request.wantsGradient.push_back(request.wantsGradient.size() < learning && input.type != DataType::Int32);
        cases.push_back({.name = name, .request = std::move(request)});
        return cases.back().request;
    }

    void addConv(const std::string& variant, const op::Conv& conv, const Operand& input, std::int64_t filters,
                 bool bias)
    {
        std::int64_t weights = filters * input.channels() / conv.groups;
        for (const WindowAxis& axis : conv.window)
            weights *= axis.kernel;
        std::vector<Operand> inputs{input, flat(weights)};
        if (bias)
            inputs.push_back(flat(filters));
        Operand output = slid(input, conv.window);
        output.shape = output.shape.with('C', filters);
        add(variant, conv, inputs, output);
    }

    /// The mirror image of the convolution from `output`.
    void addTransposed(const std::string& variant, const op::ConvTranspose& conv, const Operand& output,
                       std::int64_t channels)
    {
        addConv("", {.window = conv.window, .groups = conv.groups}, output, channels, false);
        const KernelRequest mirror = cases.back().request;
        cases.pop_back();
        add(variant, conv, {mirror.output, mirror.inputs[1], flat(output.channels())}, output);
    }

    static Operand slid(Operand operand, const Window& window)
    {
        for (const WindowAxis& axis : window)
            operand.shape = operand.shape.with(axis.role, axis.outputSize(operand.shape.size(axis.role)));
        return operand;
    }
};

Operand image()
{
    return batch({6, 7, 5}, "CHW");
}

void addWindows(CaseList& list)
{
    const Window plain{{.role = 'H', .kernel = 3, .before = 1, .after = 1},
                       {.role = 'W', .kernel = 3, .before = 1, .after = 1}};
    const Window uneven{{.role = 'H', .kernel = 2, .stride = 2, .after = 1},
                        {.role = 'W', .kernel = 3, .stride = 3, .before = 1}};
    const Window dilated{{.role = 'H', .kernel = 3, .dilation = 2, .before = 2, .after = 2},
                         {.role = 'W', .kernel = 2, .dilation = 3}};
    const Window ceiling{{.role = 'H', .kernel = 2, .stride = 2, .roundUp = true},
                         {.role = 'W', .kernel = 3, .stride = 3, .before = 1, .after = 1, .roundUp = true}};
    list.addConv("3×3", {.window = plain}, image(), 4, true);
    list.addConv("one channel", {.window = plain}, batch({1, 7, 5}, "CHW"), 17, true);
    list.addConv("strided, uneven padding", {.window = uneven}, image(), 5, false);
    list.addConv("dilated", {.window = dilated}, image(), 3, true);
    list.addConv("grouped", {.window = plain, .groups = 2}, image(), 4, true);
    list.addConv("depthwise", {.window = uneven, .groups = 6}, image(), 6, true);
    list.addConv("1×1", {.window = {{.role = 'H', .stride = 2}, {.role = 'W', .stride = 2}}}, image(), 7, false);
    list.addConv("1×1, strides that divide", {.window = {{.role = 'H', .stride = 3}, {.role = 'W', .stride = 2}}},
                 batch({3, 9, 16}, "CHW"), 5, false);
    list.addConv("more padding than window", {.window = {{.role = 'H', .before = 2, .after = 2}, plain[1]}}, image(), 3,
                 true);
    list.addConv("along T", {.window = {{.role = 'T', .kernel = 3, .stride = 2}}}, batch({9, 4}, "TC"), 5, true);
    list.addConv("three axes", {.window = {{.role = 'D', .kernel = 2}, uneven[0], plain[1]}},
                 batch({2, 3, 4, 3}, "CDHW"), 3, true);

    list.addTransposed("", {.window = plain}, image(), 4);
    list.addTransposed("strided, grouped", {.window = uneven, .groups = 2}, image(), 4);
    list.addTransposed("dilated", {.window = dilated}, image(), 3);
    list.addTransposed("with output padding", {.window = {{.role = 'T', .kernel = 2, .stride = 3, .after = -2}}},
                       batch({10, 4}, "TC"), 5);
    list.addTransposed("three axes", {.window = {{.role = 'D', .kernel = 2, .stride = 2}, uneven[0], plain[1]}},
                       batch({2, 4, 3, 3}, "CDHW"), 3);

    const auto pool = [&](const std::string& variant, const op::Pool& op) {
        list.add(variant, op, {image()}, CaseList::slid(image(), op.window));
    };
    using enum op::Reduction;
    pool("max, overlapping", {.reduction = Max, .window = plain});
    pool("max, ceil", {.reduction = Max, .window = ceiling});
    pool("average, ceil", {.reduction = Average, .window = ceiling});
    pool("average, uneven padding", {.reduction = Average, .window = uneven});
    pool("average, padding not counted", {.reduction = Average, .window = plain, .countPadding = false});
    pool("average", {.reduction = Average, .window = plain});
    const op::Pool line{.window = {{.role = 'T', .kernel = 3, .stride = 2}}};
    list.add("along T", line, {batch({9, 4}, "TC")}, batch({4, 4}, "TC"));
    const op::Pool cube{.window = {{.role = 'D', .kernel = 2}, plain[0], plain[1]}};
    list.add("three axes, evenly padded", cube, {batch({2, 3, 5, 3}, "CDHW")}, batch({2, 2, 5, 3}, "CDHW"));
    const op::Pool volume{.window = {{.role = 'D', .kernel = 2}, ceiling[0], plain[1]}};
    list.add("three axes", volume, {batch({2, 3, 5, 3}, "CDHW")},
             CaseList::slid(batch({2, 3, 5, 3}, "CDHW"), volume.window));
    const Window halving{{.role = 'T', .kernel = 3, .stride = 2, .before = 1, .after = 1}};
    for (const op::Reduction reduction : {Max, Average}) {
        const std::string variant = reduction == Max ? "max, varying lengths" : "average, varying lengths";
        list.add(variant, op::Pool{.reduction = reduction, .window = halving}, {sequence(5)}, sequence(5, Halved));
        list.add(variant + ", ceil",
                 op::Pool{.reduction = reduction, .window = {{.role = 'T', .kernel = 2, .stride = 2, .roundUp = true}}},
                 {sequence(5)}, sequence(5, Halved));
        list.add(variant, op::GlobalPool{.reduction = reduction}, {sequence(5)}, batch({5}, "C"));
    }
    list.add("max", op::GlobalPool{.reduction = Max}, {image()}, batch({6}, "C"));
    list.add("average", op::GlobalPool{.reduction = Average}, {image()}, batch({6}, "C"));
}

void addPerChannel(CaseList& list)
{
    list.add("", op::Linear{}, {batch({7}, "C"), flat(35), flat(5)}, batch({5}, "C"));
    list.add("at every position, no bias", op::Linear{}, {image(), flat(12)}, batch({2, 7, 5}, "CHW"));
    list.add("", op::Lookup{}, {batch({9}, "T", DataType::Int32), flat(indexLimit * 5)}, batch({9, 5}, "TC"));
    list.add("", op::Scale{}, {image(), flat(6), flat(6)}, image());
    list.add("no bias", op::Scale{}, {image(), flat(6)}, image());
    list.add("", op::Prelu{}, {image(), flat(1)}, image());
    list.add("by channel", op::Prelu{}, {image(), flat(6)}, image());
    list.add("", op::Noise{.deviation = DropRate, .stream = 3}, {image()}, image());
    list.add("at inference", op::Noise{.deviation = DropRate}, {image()}, image(), 0).training = false;
    for (int function = 0; function <= int(op::Function::Tanh); ++function)
        list.add(std::string(op::functionNames[function]),
                 op::Activation{.function = op::Function(function), .slope = 0.2}, {image()}, image());
    using enum op::Map::Kind;
    for (const auto& [name, map] : {std::pair<std::string, op::Map>("fill", {Fill, 2}),
                                    {"shift", {Shift, -1.5}},
                                    {"times", {Times, 3}},
                                    {"square", {Power, 2}},
                                    {"root", {Power, 0.5}},
                                    {"power", {Power, -1.3}},
                                    {"exp", {Exp}},
                                    {"log", {Log}},
                                    {"abs", {Abs}}})
        list.add(name, map, {sequence(5)}, sequence(5));
    list.add("", op::OneHot{}, {batch({7, 5}, "HW", DataType::Int32)}, image());
    list.add("", op::Softmax{}, {image()}, image());
    list.add("many channels", op::Softmax{}, {batch({70}, "C")}, batch({70}, "C"));
    list.add("log", op::Softmax{.log = true}, {image()}, image());
    list.add("", op::Dropout{.rate = DropRate, .stream = 1}, {image()}, image());
    list.add("whole channels", op::Dropout{.rate = DropRate, .stream = 2, .channels = true}, {image()}, image());
    list.add("at inference", op::Dropout{.rate = DropRate}, {image()}, image(), 0).training = false;
    list.add("", op::Standardise{.mean = {1, 2, 3, 4, 5, 6}, .deviation = {0.5}}, {image()}, image());
}

void addNorms(CaseList& list)
{
    const auto withParameters = [](const Operand& input, std::size_t count) {
        std::vector inputs(count + 1, flat(input.channels()));
        inputs.front() = input;
        return inputs;
    };
    list.add("one axis", op::BatchNorm{.epsilon = 0.01}, withParameters(batch({6}, "C"), 4), batch({6}, "C"));
    list.add("three axes", op::BatchNorm{}, withParameters(batch({2, 3, 4, 3}, "CDHW"), 4),
             batch({2, 3, 4, 3}, "CDHW"));
    list.add("one channel", op::LayerNorm{}, withParameters(sequence(1), 2), sequence(1));
    for (const Operand& input : {image(), sequence(6)}) {
        const std::string kind = input.varies() ? "varying lengths" : "image";
        list.add(kind, op::BatchNorm{}, withParameters(input, 4), input);
        list.add(kind + ", over ranks", op::BatchNorm{.spansRanks = true}, withParameters(input, 4), input);
        list.add(kind + ", frozen", op::BatchNorm{.frozen = true}, withParameters(input, 4), input, 1);
        list.add(kind + ", at inference", op::BatchNorm{}, withParameters(input, 4), input, 0).training = false;
        list.add(kind, op::LayerNorm{}, withParameters(input, 2), input);
        list.add(kind + ", not centred", op::LayerNorm{.centred = false}, withParameters(input, 1), input);
        list.add(kind, op::GroupNorm{.groups = 2}, withParameters(input, 2), input);
        list.add(kind + ", each channel", op::GroupNorm{.groups = 6}, {input}, input);
    }
    list.add("", op::ResponseNorm{.alpha = 0.3}, {image()}, image());
    list.add("even window", op::ResponseNorm{.size = 2, .alpha = 0.2, .beta = 0.6, .k = 2}, {image()}, image());
}

void addResamplings(CaseList& list)
{
    using Kind = op::Resample::Kind;
    using Origin = op::Resample::Origin;
    using Edge = op::Resample::Edge;
    const auto along = [&](const std::string& variant, const op::Resample& resample, std::int64_t size) {
        Operand output = image();
        output.shape = output.shape.with(resample.role, size);
        list.add(variant, resample, {image()}, output);
    };
    along("slice", {.start = 1, .step = 2}, 3);
    along("channels in a row", {.start = 2}, 3);
    along("zeros", {.role = 'H', .start = -2}, 10);
    along("reflect", {.role = 'W', .edge = Edge::Reflect, .start = -3}, 10);
    along("edge, centred", {.role = 'H', .origin = Origin::Centred, .edge = Edge::Repeat}, 10);
    along("tile", {.kind = Kind::Tile}, 12);
    along("new axis", {.role = 'T', .kind = Kind::Tile}, 2);
    along("shuffle", {.kind = Kind::Shuffle, .step = 2}, 6);
    along("nearest", {.role = 'W', .kind = Kind::Nearest, .step = 2}, 10);
    along("linear", {.role = 'H', .kind = Kind::Linear, .step = 3}, 21);
    along("adaptive", {.role = 'H', .kind = Kind::Adaptive}, 3);
    along("total", {.kind = Kind::Total}, 1);
    list.add("part of a parameter", op::Resample{.start = 8}, {flat(24)}, flat(8));
    list.add("indices", op::Resample{.role = 'T', .origin = Origin::End, .start = -4},
             {sequence(1, Usual, DataType::Int32)}, batch({1, 1}, "TC", DataType::Int32));

    const auto inTime = [&](const std::string& variant, op::Resample resample, const Operand& output) {
        resample.role = 'T';
        list.add(variant + ", varying lengths", resample, {sequence(5)}, output);
    };
    inTime("mask", {}, sequence(5));
    inTime("reflect", {.edge = Edge::Reflect, .start = -1}, sequence(5, ThreeMore));
    inTime("ends aligned", {.origin = Origin::EndsAlign}, sequence(5, ThreeMore));
    inTime("tile", {.kind = Kind::Tile}, sequence(5, Doubled));
    inTime("linear", {.kind = Kind::Linear, .step = 2}, sequence(5, Doubled));
    inTime("total", {.kind = Kind::Total}, batch({1, 5}, "TC"));
    inTime("adaptive", {.kind = Kind::Adaptive}, batch({4, 5}, "TC"));
}

void addSequences(CaseList& list)
{
    constexpr std::int64_t units = 5;
    const auto recurrent = [&](const std::string& variant, const op::Recurrent& op, const Operand& input) {
        const std::int64_t rows = op.gates() * units;
        std::vector inputs{input};
        for (int direction = 0; direction < op.directions(); ++direction)
            inputs.insert(inputs.end(), {flat(rows * input.channels()), flat(rows * units), flat(rows), flat(rows)});
        Operand output = op.last ? batch({}, "") : input;
        output.shape = output.shape.with('C', op.directions() * units);
        list.add(variant, op, inputs, output);
    };
    using Cell = op::Recurrent::Cell;
    for (const auto& [name, cell] : {std::pair<std::string, Cell>("tanh", Cell::Tanh),
                                     {"relu", Cell::Relu},
                                     {"LSTM", Cell::Lstm},
                                     {"GRU", Cell::Gru}}) {
        recurrent(name, {.cell = cell}, batch({4, 3}, "TC"));
        recurrent(name + ", both ways, varying lengths", {.cell = cell, .bidirectional = true}, sequence(3));
        recurrent(name + ", final states", {.cell = cell, .bidirectional = true, .last = true}, sequence(3, Unrelated));
    }

    const op::Attention attention{.heads = 2, .dropout = DropRate, .stream = 4};
    op::Attention causal = attention;
    causal.causal = true;
    const std::vector cross{sequence(6), sequence(6, Unrelated), sequence(6, Unrelated)};
    list.add("", attention, {batch({5, 18}, "TC")}, batch({5, 6}, "TC"));
    list.add("causal, varying lengths", causal, {sequence(18)}, sequence(6));
    list.add("cross", attention, cross, sequence(6));
    list.add("cross, causal", causal, cross, sequence(6));
    list.add("at inference", attention, {sequence(18)}, sequence(6), 0).training = false;
    list.add("", op::Positions{}, {sequence(5)}, sequence(5));
    list.add("learned", op::Positions{}, {sequence(5), flat(35)}, sequence(5));
}

void addArrangements(CaseList& list)
{
    list.add("flatten", op::Reorder{}, {image()}, batch({210}, "C"));
    list.add("flatten channels last", op::Reorder{}, {batch({7, 5, 6}, "HWC")}, batch({210}, "C"));
    list.add("reshape", op::Reorder{}, {image()}, batch({10, 3, 7}, "CWH"));
    list.add("from data", op::Reorder{}, {image()}, image()).inputs[0].declaredOrder = true;
    const Operand labels = batch({5, 7}, "WH", DataType::Int32);
    list.add("class numbers", op::Reorder{}, {labels}, labels).inputs[0].declaredOrder = true;
    list.add("", op::Add{}, {image(), batch({7, 5, 6}, "HWC"), image()}, image());
    list.add("broadcast", op::Add{}, {batch({6}, "C"), batch({1, 7, 5}, "CHW"), batch({6, 5}, "CW")}, image());
    list.add("with factors", op::Add{.factors = {0.5, -1, 2}}, {image(), image(), batch({6}, "C")}, image());
    list.add("one input", op::Add{}, {image()}, batch({7, 5, 6}, "HWC"));
    using enum op::Combine::Kind;
    for (const auto& [name, kind] : {std::pair<std::string, op::Combine::Kind>("product", Multiply),
                                     {"maximum", Maximum},
                                     {"minimum", Minimum},
                                     {"quotient", Divide},
                                     {"power", Power}}) {
        list.add(name, op::Combine{.kind = kind}, {image(), image()}, image());
        list.add(name + ", broadcast", op::Combine{.kind = kind}, {batch({6}, "C"), batch({1, 7}, "CH")}, image());
        list.add(name + ", varying lengths", op::Combine{.kind = kind}, {sequence(4), batch({4}, "C")}, sequence(4));
    }
    list.add("", op::Gather{}, {batch({3, 4}, "TC"), batch({6}, "T", DataType::Int32)}, batch({6, 4}, "TC"));
    list.add("varying lengths", op::Gather{}, {sequence(4), sequence(1, Unrelated, DataType::Int32)},
             sequence(4, Unrelated));
    list.add("channels", op::Concat{}, {image(), batch({2, 7, 5}, "CHW"), batch({7, 5}, "HW")},
             batch({9, 7, 5}, "CHW"));
    list.add("height, broadcast", op::Concat{.role = 'H'}, {batch({6, 2}, "CH"), image()}, batch({6, 9, 5}, "CHW"));
}

void addLosses(CaseList& list)
{
    const Operand sum = flat(1, DataType::Float64);
    const Operand labels = batch({7, 5}, "HW", DataType::Int32);
    const op::Loss weighted{.divisor = Divisor, .weight = 0.7, .classWeights = {1, 2, 0.5, 0, 3, 1}, .smoothing = 0.1};
    list.add("cross-entropy", op::Loss{.divisor = Divisor}, {batch({6}, "C"), batch({}, "", DataType::Int32)}, sum);
    list.add("cross-entropy, weighted and smoothed", weighted, {image(), labels}, sum);
    list.add("cross-entropy with shares", weighted, {image(), image()}, sum);
    const Operand tags = sequence(1, Usual, DataType::Int32);
    list.add("cross-entropy, varying lengths", weighted, {sequence(6), tags}, sum);
    using enum op::LossKind;
    for (const auto& [name, kind] : {std::pair<std::string, op::LossKind>("binary", BinaryCrossEntropy),
                                     {"squared error", SquaredError},
                                     {"absolute error", AbsoluteError},
                                     {"Huber", Huber}}) {
        const op::Loss loss{.kind = kind, .divisor = Divisor, .weight = 2, .delta = 1.5};
        list.add(name, loss, {image(), image()}, sum);
        list.add(name + ", varying lengths", loss, {sequence(4), sequence(4)}, sum);
    }
    list.add("mean, varying lengths", op::Loss{.kind = Mean, .divisor = Divisor, .weight = 2}, {sequence(4)}, sum);
    list.add("", op::TargetWeight{weighted.classWeights}, {tags}, sum, 0);
    list.add("with shares", op::TargetWeight{weighted.classWeights}, {image()}, sum, 0);
    using Metric = op::Metric::Kind;
    list.add("right class", op::Metric{}, {image(), labels}, sum, 0);
    list.add("right class, with shares", op::Metric{}, {image(), image()}, sum, 0);
    list.add("right class, varying lengths", op::Metric{}, {sequence(6), tags}, sum, 0);
    list.add("right side", op::Metric{.kind = Metric::RightSide}, {sequence(4), sequence(4)}, sum, 0);
    list.add("squared error", op::Metric{.kind = Metric::SquaredError}, {sequence(4), sequence(4)}, sum, 0);
}

void addUpdates(CaseList& list)
{
    const Operand plane = flat(5000);
    const op::Range large{.offset = 64, .count = 4500};
    const op::Range small{.offset = 4608, .count = 7};
    const op::Range statistics{.offset = 4672, .count = 9};
    list.add("", op::Accumulate{}, {image(), image()}, {}, 0);
    list.add("", op::SumSquares{.gradients = {large, small}, .statistics = {statistics}}, {plane},
             flat(2, DataType::Float64), 0);
    const auto update = [&](const std::string& variant, const op::Optimizer& optimizer, const op::Optimizer& other) {
        const op::Update op{
            .rules = {{.optimizer = optimizer, .learningRate = LearningRate, .weightDecay = WeightDecay},
                      {.optimizer = other, .learningRate = DropRate, .weightDecay = WeightDecay}},
            .gradientScale = GradientScale,
            .gradientLimit = 3,
            .learned = {{.range = large}, {.range = small, .rule = 1, .l1 = 0.1, .l2 = 0.2, .rateMultiplier = 3}},
            .blended = {{.range = statistics, .keep = 0.9}}};
        list.add(variant, op, std::vector(2 + op.stateCount(), plane), {}, 0);
    };
    using enum op::Optimizer::Kind;
    for (const op::Optimizer::Kind kind : {Adam, AdamW, Sgd, RmsProp, Adagrad, Adadelta})
        update(std::string(op::optimizerNames[int(kind)]), {.kind = kind}, {.kind = kind});
    update("momentum", {.kind = Sgd, .momentum = 0.9}, {.kind = RmsProp, .momentum = 0.8});
    update("Nesterov", {.kind = Sgd, .momentum = 0.9, .nesterov = true}, {.kind = Sgd});
    list.add("gathering", op::Update{.blended = {{.range = large, .keep = 1}, {.range = small}}}, {plane, plane}, {},
             0);
}

} // namespace

std::vector<OpCase> opCases()
{
    CaseList list;
    for (const auto add :
         {addWindows, addPerChannel, addNorms, addResamplings, addSequences, addArrangements, addLosses, addUpdates})
        add(list);
    return std::move(list.cases);
}

} // namespace netloom
