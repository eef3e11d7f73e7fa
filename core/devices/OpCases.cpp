#include "devices/OpCases.h"

#include <array>

namespace netloom {
namespace {

constexpr std::int64_t samples = 3;

enum Control { DropRate, Divisor, LearningRate, WeightDecay };
constexpr std::array controls{0.3, 5.0, 0.05, 0.02};

Operand batch(Sizes sizes, std::string axes, DataType type = DataType::Float32)
{
    return {.shape = {.sizes = std::move(sizes), .axes = std::move(axes)}, .type = type, .samples = samples};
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
    list.addConv("along T", {.window = {{.role = 'T', .kernel = 3, .stride = 2}}}, batch({9, 4}, "TC"), 5, true);
    list.addConv("three axes", {.window = {{.role = 'D', .kernel = 2}, uneven[0], plain[1]}},
                 batch({2, 3, 4, 3}, "CDHW"), 3, true);

    const auto pool = [&](const std::string& variant, const op::Pool& op) {
        list.add(variant, op, {image()}, CaseList::slid(image(), op.window));
    };
    using enum op::Reduction;
    pool("max, overlapping", {.reduction = Max, .window = plain});
    pool("max, ceil", {.reduction = Max, .window = ceiling});
    pool("average, ceil", {.reduction = Average, .window = ceiling});
    pool("average, uneven padding", {.reduction = Average, .window = uneven});
    pool("average, padding not counted", {.reduction = Average, .window = plain, .countPadding = false});
    list.add("max", op::GlobalPool{.reduction = Max}, {image()}, batch({6}, "C"));
    list.add("average", op::GlobalPool{.reduction = Average}, {image()}, batch({6}, "C"));
}

void addPerChannel(CaseList& list)
{
    list.add("", op::Linear{}, {batch({7}, "C"), flat(35), flat(5)}, batch({5}, "C"));
    list.add("at every position, no bias", op::Linear{}, {image(), flat(12)}, batch({2, 7, 5}, "CHW"));
    const std::vector<Operand> normInputs{image(), flat(6), flat(6), flat(6), flat(6)};
    list.add("", op::BatchNorm{}, normInputs, image());
    list.add("one axis", op::BatchNorm{.epsilon = 0.01}, {batch({6}, "C"), flat(6), flat(6), flat(6), flat(6)},
             batch({6}, "C"));
    list.add("frozen", op::BatchNorm{.frozen = true}, normInputs, image(), 1);
    list.add("at inference", op::BatchNorm{}, normInputs, image(), 0).training = false;
    for (int function = 0; function <= int(op::Function::Tanh); ++function)
        list.add(std::string(op::functionNames[function]),
                 op::Activation{.function = op::Function(function), .slope = 0.2}, {image()}, image());
    list.add("", op::Softmax{}, {image()}, image());
    list.add("log", op::Softmax{.log = true}, {image()}, image());
    list.add("", op::Dropout{.rate = DropRate, .stream = 1}, {image()}, image());
    list.add("whole channels", op::Dropout{.rate = DropRate, .stream = 2, .channels = true}, {image()}, image());
    list.add("at inference", op::Dropout{.rate = DropRate}, {image()}, image(), 0).training = false;
    list.add("", op::Standardise{.mean = {1, 2, 3, 4, 5, 6}, .deviation = {0.5}}, {image()}, image());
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
    list.add("squared error", op::Loss{.kind = op::LossKind::SquaredError, .divisor = Divisor, .weight = 2},
             {image(), image()}, sum);
    list.add("", op::CountCorrect{}, {image(), labels}, sum, 0);
    list.add("with shares", op::CountCorrect{}, {image(), image()}, sum, 0);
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
    const auto update = [&](const std::string& variant, const op::Optimizer& optimizer) {
        const op::Update op{.optimizer = optimizer,
                            .learningRate = LearningRate,
                            .weightDecay = WeightDecay,
                            .learned = {{.range = large}, {.range = small, .l1 = 0.1, .l2 = 0.2, .rateMultiplier = 3}},
                            .blended = {{.range = statistics, .keep = 0.9}}};
        list.add(variant, op, std::vector(2 + optimizer.stateCount(), plane), {}, 0);
    };
    update("Adam", {});
    update("SGD", {.kind = op::Optimizer::Kind::Sgd});
    update("SGD with momentum", {.kind = op::Optimizer::Kind::Sgd, .momentum = 0.9});
    update("Nesterov", {.kind = op::Optimizer::Kind::Sgd, .momentum = 0.9, .nesterov = true});
}

/// Device memory for one run of a kernel. It remembers the first transfer that fails.
class Workspace {
public:
    explicit Workspace(MemorySpace& space) : m_space(space) {}

    Failure failure;

    std::byte* holding(std::span<const std::byte> bytes)
    {
        std::byte* address = m_buffers.emplace_back(m_space, bytes.size()).data();
        if (!failure && !bytes.empty())
            failure = m_space.upload(address, bytes.data(), bytes.size());
        if (!failure)
            failure = m_space.synchronise();
        return address;
    }

    std::byte* poisoned(std::size_t bytes) { return holding(std::vector(bytes, std::byte(0xFF))); }

    Tensor read(const Operand& operand, const std::byte* address)
    {
        Tensor tensor(operand.type, {address ? operand.elements() : 0});
        if (!failure && address)
            failure = m_space.download(tensor.bytes().data(), address, operand.bytes());
        return tensor;
    }

private:
    MemorySpace& m_space;
    std::vector<Buffer> m_buffers;
};

} // namespace

std::vector<OpCase> opCases()
{
    CaseList list;
    for (const auto add : {addWindows, addPerChannel, addArrangements, addLosses, addUpdates})
        add(list);
    return std::move(list.cases);
}

KernelValues sampleValues(const KernelRequest& request)
{
    const auto random = [&](const Operand& operand, std::size_t stream, bool positive) {
        const Draws draws = Draws(stream).under(op::name(request.ops.front()));
        Tensor tensor(operand.type, {operand.elements()});
        for (std::int64_t index = 0; index < tensor.elements(); ++index) {
            // Wide enough to reach every piece of every activation.
            const auto real = float(positive ? 0.5 + draws.uniform(std::uint32_t(index)) : 2.5 * draws.normal(index));
            tensor.set(index, operand.type == DataType::Int32 ? double(draws.bits(index) % image().channels()) : real);
        }
        return tensor;
    };
    const op::Any& op = request.ops.front();
    const auto* update = std::get_if<op::Update>(&op);
    const bool endsInVariance =
        std::holds_alternative<op::BatchNorm>(op) || (update && update->optimizer.stateCount() == 2);
    KernelValues values{.outputGradient = random(request.output, request.inputs.size(), false)};
    for (std::size_t port = 0; port < request.inputs.size(); ++port)
        values.inputs.push_back(
            random(request.inputs[port], port, endsInVariance && port + 1 == request.inputs.size()));
    return values;
}

KernelRequest inDoubles(KernelRequest request)
{
    for (Operand& input : request.inputs)
        input.type = input.type == DataType::Float32 ? DataType::Float64 : input.type;
    if (request.output.type == DataType::Float32)
        request.output.type = DataType::Float64;
    return request;
}

Failure runKernel(Backend& backend, const KernelRequest& request, KernelValues& values)
{
    const Prepared prepared = backend.prepare(request);
    if (!prepared.kernel)
        return prepared.reason;
    const Kernel::Needs needs = prepared.kernel->needs();
    const StepData step{.seed = 11, .step = 4, .firstSample = 2};
    const op::Any& op = request.ops.front();
    const bool inPlace = std::holds_alternative<op::Update>(op) || std::holds_alternative<op::Accumulate>(op);

    Workspace memory(backend.memory());
    KernelCall call{.output = inPlace ? nullptr : memory.poisoned(request.output.bytes()),
                    .saved = memory.poisoned(needs.savedBytes),
                    .scratch = memory.poisoned(needs.forwardScratchBytes),
                    .step = reinterpret_cast<const StepData*>(memory.holding(std::as_bytes(std::span(&step, 1)))),
                    .controls = reinterpret_cast<const double*>(memory.holding(std::as_bytes(std::span(controls))))};
    for (const Tensor& input : values.inputs)
        call.inputs.push_back(memory.holding(input.bytes()));
    if (Failure failure = memory.failure ? memory.failure : prepared.kernel->forward(call))
        return failure;
    values.output = memory.read(request.output, call.output);
    for (std::size_t port = 0; port < call.inputs.size(); ++port)
        values.inputs[port] = memory.read(request.inputs[port], call.inputs[port]);
    if (!request.wantsBackward())
        return memory.failure;

    call.scratch = memory.poisoned(needs.backwardScratchBytes);
    call.outputGradient =
        std::holds_alternative<op::Loss>(op) ? nullptr : memory.holding(values.outputGradient.bytes());
    for (std::size_t port = 0; port < call.inputs.size(); ++port)
        call.inputGradients.push_back(request.wantsGradient[port] ? memory.poisoned(request.inputs[port].bytes())
                                                                  : nullptr);
    if (!needs.backwardReadsInputs)
        call.inputs.assign(call.inputs.size(), nullptr);
    if (!needs.backwardReadsOutput)
        call.output = nullptr;
    if (Failure failure = memory.failure ? memory.failure : prepared.kernel->backward(call))
        return failure;
    values.inputGradients.clear();
    for (std::size_t port = 0; port < call.inputs.size(); ++port)
        values.inputGradients.push_back(memory.read(request.inputs[port], call.inputGradients[port]));
    return memory.failure;
}

} // namespace netloom
