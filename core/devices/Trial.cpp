#include "devices/Trial.h"

#include <utility>

namespace netloom {
namespace {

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

/// As if one more rank had two rows, far from this one's, which get no gradient.
class SecondRank final : public RankSums {
public:
    SecondRank(MemorySpace& space, Failure& failure) : m_space(space), m_failure(failure) {}

    void sum(std::byte* doubles, std::int64_t count) noexcept override
    {
        const bool isForward = !std::exchange(m_hasSummed, true);
        const std::array<double, op::BatchNorm::sumsPerChannel> ofChannel{2, isForward ? 10.0 : 0,
                                                                          isForward ? 58.0 : 0};
        std::vector<double> sums(count);
        if (!m_failure)
            m_failure = m_space.download(sums.data(), doubles, count * sizeof(double));
        for (std::size_t index = 0; index < sums.size(); ++index)
            sums[index] += ofChannel[index % ofChannel.size()];
        if (!m_failure)
            m_failure = m_space.upload(doubles, sums.data(), count * sizeof(double));
    }

private:
    MemorySpace& m_space;
    Failure& m_failure;
    bool m_hasSummed = false;
};

bool mustBePositive(const op::Any& op, std::size_t port)
{
    constexpr std::size_t variancePort = 4;
    if (const auto* update = std::get_if<op::Update>(&op))
        return port >= op::Update::FirstState && update->stateCount() > 0;
    if (const auto* map = std::get_if<op::Map>(&op))
        return map->kind == op::Map::Kind::Log || (map->kind == op::Map::Kind::Power && map->number != 2);
    if (const auto* combine = std::get_if<op::Combine>(&op))
        return combine->kind == (port == 0 ? op::Combine::Kind::Power : op::Combine::Kind::Divide);
    return std::holds_alternative<op::BatchNorm>(op) && port == variancePort;
}

} // namespace

KernelValues sampleValues(const KernelRequest& request)
{
    const op::Any& op = request.ops.front();
    // Wide enough to reach every piece of every activation, but not to pin gates and attention shares at 0 or 1.
    const double spread =
        std::holds_alternative<op::Recurrent>(op) || std::holds_alternative<op::Attention>(op) ? 0.6 : 2.5;
    const auto random = [&](const Operand& operand, std::size_t stream, bool positive) {
        const Draws draws = Draws(stream).under(op::name(op));
        Tensor tensor(operand.type, {operand.elements()});
        for (std::int64_t index = 0; index < tensor.elements(); ++index) {
            const auto real =
                float(positive ? 0.5 + draws.uniform(std::uint32_t(index)) : spread * draws.normal(index));
            tensor.set(index, operand.type == DataType::Int32 ? double(draws.bits(index) % trial::indexLimit) : real);
        }
        return tensor;
    };
    KernelValues values{.outputGradient = random(request.output, request.inputs.size(), false)};
    for (std::int64_t index = 0; index < values.outputGradient.elements(); ++index)
        if (!request.output.lengths(trial::lengths.data()).isReal(index / request.output.channels()))
            values.outputGradient.set(index, 0);
    for (std::size_t port = 0; port < request.inputs.size(); ++port)
        values.inputs.push_back(random(request.inputs[port], port, mustBePositive(op, port)));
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
        return prepared.trouble;
    const Kernel::Needs needs = prepared.kernel->needs();
    const StepData step{.seed = 11, .step = 4, .firstSample = 2};
    const op::Any& op = request.ops.front();
    const bool inPlace = std::holds_alternative<op::Update>(op) || std::holds_alternative<op::Accumulate>(op);

    Workspace memory(backend.memory());
    SecondRank ranks(backend.memory(), memory.failure);
    KernelCall call{
        .output = inPlace ? nullptr : memory.poisoned(request.output.bytes()),
        .saved = memory.poisoned(needs.savedBytes),
        .scratch = memory.poisoned(needs.forwardScratchBytes),
        .step = reinterpret_cast<const StepData*>(memory.holding(std::as_bytes(std::span(&step, 1)))),
        .controls = reinterpret_cast<const double*>(memory.holding(std::as_bytes(std::span(trial::controls)))),
        .lengths = reinterpret_cast<const std::int32_t*>(memory.holding(std::as_bytes(std::span(trial::lengths)))),
        .hostLengths = trial::lengths.data(),
        .ranks = &ranks};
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
