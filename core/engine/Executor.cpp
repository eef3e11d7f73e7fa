#include "engine/Executor.h"

#include "engine/StepSums.h"

#include <chrono>
#include <cstring>

namespace netloom {

Executor::Executor(const OpGraph& graph, const Placement& placement, ParameterStore& store, Feeder& feeder)
    : m_graph(graph), m_placement(placement), m_store(store), m_feeder(feeder), m_arenas(placement.spaces().size()),
      m_results(m_arenas.size())
{
}

void Executor::load(const Plan& plan)
{
    if (m_plan == &plan)
        return;
    m_plan = nullptr;
    m_lengthsOffset = sizeof(StepData) + m_graph.controls.size() * sizeof(double);
    m_stepBytes.resize(m_lengthsOffset + plan.key.lengths.size() * plan.key.samples * sizeof(std::int32_t));
    for (SpaceIndex space = 0; space < std::ssize(m_arenas); ++space) {
        MemorySpace& memory = *m_placement.spaces()[space];
        m_results[space].resize(plan.exchanges[space].resultCount);
        if (plan.arenaBytes[space] == 0)
            continue;
        if (m_arenas[space].size() < plan.arenaBytes[space]) {
            ++m_layout;
            m_arenas[space] = {}; // so that the old and the new never need room together
            m_arenas[space] = allocateIn(memory, space, plan.arenaBytes[space]);
        }
        // The step data may go twice: for the compute and for the commit.
        std::size_t uploaded = 2 * aligned(m_stepBytes.size());
        for (const Plan::Upload& upload : plan.uploads)
            uploaded += upload.place.space == space ? aligned(plan.blocks[upload.place.block].bytes) : 0;
        checkTransfer(memory.expectUploads(uploaded), space);
    }
    for (int parameter = 0; parameter < std::ssize(plan.homes); ++parameter)
        if (plan.homes[parameter] != none)
            m_store.move(parameter, plan.homes[parameter]);

    m_plan = &plan;
    m_recorder = recorderOf(plan);
    m_calls.clear();
    try {
        for (const std::vector<Instruction>* list : {&plan.compute, &plan.commit})
            for (const Instruction& instruction : *list)
                m_calls.push_back(bind(instruction));
    } catch (...) {
        m_plan = nullptr;
        throw;
    }
}

int Executor::recorderOf(const Plan& plan) const
{
    const int best = m_placement.bestBackend();
    const auto canBeRecorded = [&](const Instruction& instruction) {
        if (instruction.kind == Instruction::Kind::Copy)
            return false;
        const Task& task = plan.tasks[instruction.task];
        return task.backend == best && !task.kernel->needs().readsHostValues;
    };
    // All ranks would have to record alike, and one may have fallen back.
    const bool can = m_placement.tuning().records && plan.sums.empty() && m_placement.backend(best).accelerator();
    return can && std::ranges::all_of(plan.compute, canBeRecorded) ? best : none;
}

void Executor::releaseArenas()
{
    unload();
    for (Buffer& arena : m_arenas)
        arena = {};
}

std::byte* Executor::address(const Place& place) const
{
    if (!place)
        return nullptr;
    if (place.block == none)
        return m_store.plane(place.space, place.plane) + place.offset;
    return m_arenas[place.space].data() + m_plan->blocks[place.block].offset + place.offset;
}

KernelCall Executor::bind(const Instruction& instruction) const
{
    KernelCall call{.output = address(instruction.output),
                    .outputGradient = address(instruction.outputGradient),
                    .saved = address(instruction.saved),
                    .scratch = address(instruction.scratch),
                    .ranks = sums};
    for (const Place& place : instruction.inputs)
        call.inputs.push_back(address(place));
    for (const Place& place : instruction.inputGradients)
        call.inputGradients.push_back(address(place));
    if (instruction.kind != Instruction::Kind::Copy) {
        const SpaceIndex space = m_placement.spaceOf(m_plan->tasks[instruction.task].backend);
        const std::byte* stepData = address(m_plan->exchanges[space].stepData);
        call.step = reinterpret_cast<const StepData*>(stepData);
        call.controls = reinterpret_cast<const double*>(stepData + sizeof(StepData));
        call.lengths = reinterpret_cast<const std::int32_t*>(stepData + m_lengthsOffset);
        call.hostLengths = reinterpret_cast<const std::int32_t*>(m_stepBytes.data() + m_lengthsOffset);
    }
    return call;
}

void Executor::lend(const StagedBatch& batch, const Plan::Upload& upload)
{
    const std::span values = batch.bytes(upload.feed);
    const float* const* samples = values.empty() ? m_feeder.samplesOf(batch, upload.feed) : nullptr;
    for (std::size_t index = 0; index < m_plan->compute.size(); ++index) {
        const std::vector<Place>& inputs = m_plan->compute[index].inputs;
        for (std::size_t port = 0; port < inputs.size(); ++port) {
            if (inputs[port].block != upload.place.block)
                continue;
            m_calls[index].inputs[port] = const_cast<std::byte*>(values.data());
            if (port == 0)
                m_calls[index].samples = samples;
        }
    }
}

void Executor::waitIfAsked(SpaceIndex space) const
{
    if (waits())
        checkTransfer(m_placement.spaces()[space]->synchronise(), space);
}

void Executor::show(const std::function<void(const Seen&)>& see, const Plan::Shown& shown) const
{
    const Operand& operand = shown.operand;
    if (operand.type != DataType::Float32 || !m_graph.values[shown.value].batched)
        return;
    see({.value = shown.value,
         .operand = operand,
         .lengths = operand.lengths(reinterpret_cast<const std::int32_t*>(m_stepBytes.data() + m_lengthsOffset)),
         .numbers = {reinterpret_cast<float*>(address(shown.place)), std::size_t(operand.elements())}});
}

void Executor::sendStepData() const
{
    for (const Plan::Exchange& exchange : m_plan->exchanges) {
        if (const Place& place = exchange.stepData) {
            checkTransfer(
                m_placement.spaces()[place.space]->upload(address(place), m_stepBytes.data(), m_stepBytes.size()),
                place.space);
            waitIfAsked(place.space);
        }
    }
}

void Executor::runOne(const Instruction& instruction, const KernelCall& call, Pass pass) const
{
    if (instruction.kind == Instruction::Kind::Copy) {
        const SpaceIndex from = instruction.inputs.front().space;
        const SpaceIndex to = instruction.output.space;
        checkTransfer(transfer(*m_placement.spaces()[to], call.output, *m_placement.spaces()[from], call.inputs.front(),
                               instruction.copiedBytes),
                      from == hostSpace ? to : from);
        waitIfAsked(to);
        return;
    }
    const Task& task = m_plan->tasks[instruction.task];
    const bool isForward = instruction.kind == Instruction::Kind::Forward;
    const ValueId watched = m_plan->key.watched && !task.ops.empty() ? m_graph.ops[task.ops.back()].output : none;
    if (watched != none && !isForward)
        show(watcher->gradient,
             {.value = watched, .operand = task.request.output, .place = instruction.outputGradient});
    Failure failure = isForward ? task.kernel->forward(call) : task.kernel->backward(call);
    if (watched != none && isForward && !failure)
        show(watcher->value, {.value = watched, .operand = task.request.output, .place = instruction.output});
    if (!failure && waits())
        failure = m_placement.backend(task.backend).memory().synchronise();
    if (failure)
        throw faultOf(m_graph, task, m_placement.spaceOf(task.backend), pass, std::move(*failure));
}

void Executor::run(const std::vector<Instruction>& list, std::size_t firstCall, Pass pass)
{
    using Clock = std::chrono::steady_clock;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const Instruction& instruction = list[index];
        if (instruction.kind == Instruction::Kind::Backward)
            pass = Pass::Backward;
        const Clock::time_point start = times.empty() ? Clock::time_point() : Clock::now();
        runOne(instruction, m_calls[firstCall + index], pass);
        if (sums && pass != Pass::Update)
            sums->reach(index + 1);
        if (times.empty())
            continue;
        const LayerIndex layer = instruction.task == none ? none : m_plan->tasks[instruction.task].layer;
        PassTimes& entry = layer == none ? times.back() : times[layer];
        (pass == Pass::Forward ? entry.forwardSeconds : entry.backwardSeconds) +=
            std::chrono::duration<double>(Clock::now() - start).count();
    }
}

void Executor::replay()
{
    Plan::Cache& cache = m_plan->cache;
    Fault fault{.space = m_placement.spaceOf(m_recorder), .site = {.pass = Pass::Planning}, .recorded = true};
    Failure failure;
    if (!cache.recording || cache.layout != m_layout) {
        cache.recording.reset();
        cache.layout = m_layout;
        const auto work = [&]() -> Failure {
            try {
                run(m_plan->compute, 0, Pass::Forward);
                return {};
            } catch (const Fault& inKernel) {
                fault.site = inKernel.site;
                return inKernel.trouble;
            }
        };
        failure = m_placement.backend(m_recorder).accelerator()->record(work, cache.recording);
    }
    if (!failure) {
        fault.site.pass = Pass::Forward;
        failure = cache.recording->replay();
    }
    if (failure) {
        fault.trouble = std::move(*failure);
        throw std::move(fault);
    }
}

void Executor::start(const StagedBatch& batch, const StepData& step, std::span<const double> controls)
{
    std::memcpy(m_stepBytes.data(), &step, sizeof step);
    std::ranges::copy(std::as_bytes(controls), m_stepBytes.data() + sizeof step);
    std::ranges::copy(std::as_bytes(batch.lengthTable()), m_stepBytes.data() + m_lengthsOffset);
    sendStepData();
    for (const Plan::Upload& upload : m_plan->uploads) {
        if (upload.isBorrowed)
            lend(batch, upload);
        else
            m_feeder.deliver(batch, upload, address(upload.place));
        waitIfAsked(upload.place.space);
    }
    for (const Plan::Shown& feed : m_plan->shownFeeds)
        show(watcher->value, feed);
    m_replaying = m_recorder != none && m_plan->cache.hasRun && !waits();
    if (m_replaying)
        replay();
    else
        run(m_plan->compute, 0, Pass::Forward);
    m_plan->cache.hasRun = true;
    for (const Plan::Shown& gradient : m_plan->finalGradients)
        show(watcher->gradient, gradient);
}

void Executor::finish()
{
    for (SpaceIndex space = 0; space < std::ssize(m_results); ++space) {
        std::vector<double>& results = m_results[space];
        if (results.empty())
            continue;
        if (const Failure failure = m_placement.spaces()[space]->download(
                results.data(), address(m_plan->exchanges[space].results), std::span(results).size_bytes()))
            throw Fault{.trouble = *failure,
                        .space = space,
                        .recorded = m_replaying && failure->kind == Trouble::Kind::InDoubt};
    }
}

void Executor::commit(std::span<const double> controls)
{
    const std::span sent = std::span(m_stepBytes).subspan(sizeof(StepData), controls.size_bytes());
    if (!std::ranges::equal(std::as_bytes(controls), sent)) {
        std::ranges::copy(std::as_bytes(controls), sent.begin());
        sendStepData();
    }
    run(m_plan->commit, m_plan->compute.size(), Pass::Update);
}

double Executor::result(const Place& place, std::size_t index) const
{
    return m_results[place.space][place.offset / sizeof(double) + index];
}

Tensor Executor::output(const Plan::Output& output) const
{
    const Shape stored = output.operand.shape.ordered(allRoles);
    Sizes sizes{output.operand.samples};
    std::vector<std::size_t> order{0};
    for (std::size_t axis = 0; axis < stored.rank(); ++axis) {
        sizes.push_back(stored.sizes[axis]);
        order.push_back(1 + stored.axes.find(output.operand.shape.axes[axis]));
    }
    Tensor tensor(output.operand.type, sizes);
    std::memcpy(tensor.bytes().data(), address(output.place), tensor.bytes().size());
    return tensor.permuted(order);
}

std::size_t Executor::arenaBytes() const
{
    std::size_t bytes = 0;
    for (const Buffer& arena : m_arenas)
        bytes += arena.size();
    return bytes;
}

} // namespace netloom
