#include "engine/Planner.h"

#include "engine/Buckets.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace netloom {
namespace {

using Kind = Instruction::Kind;
using Source = ValueInfo::Source;

/// A smaller feed is quick to copy, and is then aligned.
constexpr std::size_t leastBorrowedBytes = 64 << 10;

class Planner {
public:
    Planner(const SizedGraph& sized, Placement& placement, const op::Update& update)
        : m_sized(sized), m_graph(sized.graph()), m_placement(placement), m_update(update), m_layout(m_graph),
          m_made(m_graph.values.size()), m_gradients(m_graph.values.size())
    {
        m_plan.key = sized.key();
        m_plan.homes.assign(m_graph.parameters.size(), none);
        m_plan.contributions.resize(m_graph.parameters.size());
        m_plan.exchanges.resize(placement.spaces().size());
    }

    Plan run()
    {
        m_plan.tasks = selectKernels(m_sized, m_placement);
        std::vector<Instruction> forwards;
        const int taskCount = int(m_plan.tasks.size());
        forwards.reserve(taskCount);
        for (int task = 0; task < taskCount; ++task)
            forwards.push_back(addForward(task));
        if (m_plan.key.mode == Mode::Explain)
            m_gradients[m_graph.outputs.front().value] = gradientHome(m_graph.outputs.front().value);
        std::vector<std::size_t> passed(taskCount);
        for (int task = taskCount; task-- > 0;) {
            if (m_plan.tasks[task].request.wantsBackward())
                addBackward(forwards[task]);
            passed[task] = m_plan.compute.size();
        }
        if (m_plan.key.role != Role::Alone)
            listSums(passed);
        for (SpaceIndex space = 0; space < std::ssize(m_plan.exchanges); ++space)
            addVerdictAndUpdate(space);

        listResults();
        if (m_plan.key.watched)
            listShown();
        for (Plan::Upload& upload : m_plan.uploads)
            upload.mayBeScattered = upload.isBorrowed && isOnlyReadBySample(upload.place);
        findLifetimes();
        m_plan.arenaBytes = layOutArenas(m_plan.blocks, m_plan.exchanges.size());
        return std::move(m_plan);
    }

private:
    SpaceIndex spaceOf(int task) const { return m_placement.spaceOf(m_plan.tasks[task].backend); }

    Place newBlock(SpaceIndex space, std::size_t bytes)
    {
        if (bytes == 0)
            return {};
        m_plan.blocks.push_back({.space = space, .bytes = bytes});
        return {.space = space, .block = int(m_plan.blocks.size() - 1)};
    }

    Place inStore(SpaceIndex space, int plane, int parameter) const
    {
        return {.space = space,
                .plane = plane,
                .offset = m_layout.ranges[parameter].offset * byteSize(m_sized.precision())};
    }

    Plan::Exchange& exchange(SpaceIndex space)
    {
        Plan::Exchange& entry = m_plan.exchanges[space];
        if (!entry.stepData) {
            entry.stepData = newBlock(space, sizeof(StepData) + m_graph.controls.size() * sizeof(double) +
                                                 m_graph.lengths.size() * m_plan.key.samples * sizeof(std::int32_t));
            entry.results = newBlock(space, sizeof(double));
        }
        return entry;
    }

    Place newResult(SpaceIndex space, std::size_t count)
    {
        Plan::Exchange& entry = exchange(space);
        Place place = entry.results;
        place.offset = entry.resultCount * sizeof(double);
        entry.resultCount += count;
        m_plan.blocks[place.block].bytes = entry.resultCount * sizeof(double);
        return place;
    }

    void addCopy(int task, const Place& from, const Place& to, std::size_t bytes)
    {
        m_plan.compute.push_back(
            {.kind = Kind::Copy, .task = task, .inputs = {from}, .output = to, .copiedBytes = bytes});
    }

    /// The value in the given space, brought there if need be.
    Place fetch(ValueId value, SpaceIndex space, int task)
    {
        const ValueInfo& info = m_graph.values[value];
        if (info.source == Source::Parameter && !m_made[value]) {
            m_plan.homes[info.index] = space;
            m_made[value] = inStore(space, ParameterStore::WeightPlane, info.index);
        }
        if (m_made[value].space == space)
            return m_made[value];
        Place& copy = m_copies[{value, space}];
        if (!copy) {
            const std::size_t bytes = m_sized.operand(value).bytes();
            copy = newBlock(space, bytes);
            if (info.source != Source::Feed) {
                addCopy(task, m_made[value], copy, bytes);
                return copy;
            }
            const bool borrows = space == hostSpace && bytes >= leastBorrowedBytes && !m_plan.key.watched &&
                                 readsTargets(m_plan.key.mode) && !givesOutputs(m_plan.key.mode);
            m_plan.uploads.push_back({.feed = info.index, .place = copy, .isBorrowed = borrows});
            m_plan.blocks[copy.block].bytes = borrows ? 0 : bytes;
        }
        return copy;
    }

    /// Whether its output can be its input's own memory, as for the Flatten of a grey image.
    bool onlyRenames(const Task& task, SpaceIndex space) const
    {
        const KernelRequest& request = task.request;
        return space == hostSpace && !m_plan.key.watched && request.ops.size() == 1 &&
               std::holds_alternative<op::Reorder>(request.ops.front()) && !request.wantsBackward() &&
               request.inputs.front().shape.isChannelsLast() && request.output.shape.isChannelsLast();
    }

    Instruction addForward(int index)
    {
        const Task& task = m_plan.tasks[index];
        const SpaceIndex space = spaceOf(index);
        const Kernel::Needs needs = task.kernel->needs();
        const ValueId output = m_graph.ops[task.ops.back()].output;
        exchange(space);

        Instruction forward{.kind = Kind::Forward, .task = index};
        for (const ValueId input : task.inputs)
            forward.inputs.push_back(fetch(input, space, index));
        if (onlyRenames(task, space)) {
            m_made[output] = forward.inputs.front();
            return forward;
        }
        forward.output = m_made[output] = m_graph.values[output].type == DataType::Float64
                                              ? newResult(space, task.request.output.elements())
                                              : newBlock(space, task.request.output.bytes());
        forward.saved = newBlock(space, needs.savedBytes);
        forward.scratch = newBlock(space, needs.forwardScratchBytes);
        m_plan.compute.push_back(forward);
        return forward;
    }

    /// Where a value's whole gradient gathers: beside the value itself.
    Place gradientHome(ValueId value)
    {
        const ValueInfo& info = m_graph.values[value];
        const SpaceIndex space = info.source == Source::Feed ? hostSpace : m_made[value].space;
        return info.source == Source::Parameter ? inStore(space, ParameterStore::GradientPlane, info.index)
                                                : newBlock(space, m_sized.operand(value).bytes());
    }

    void addBackward(Instruction backward)
    {
        struct Share {
            ValueId value = none;
            Place place;
            bool isFirst = false;
        };
        const int index = backward.task;
        const Task& task = m_plan.tasks[index];
        const SpaceIndex space = spaceOf(index);
        const Kernel::Needs needs = task.kernel->needs();

        // The first share of a gradient is written in its place, if that is in this space. The others are brought in.
        std::vector<Share> shares;
        backward.inputGradients.resize(task.inputs.size());
        for (std::size_t port = 0; port < task.inputs.size(); ++port) {
            if (!task.request.wantsGradient[port])
                continue;
            const ValueId value = task.inputs[port];
            if (m_graph.values[value].source == Source::Parameter)
                ++m_plan.contributions[m_graph.values[value].index];
            const bool isFirst = !m_gradients[value];
            if (isFirst)
                m_gradients[value] = gradientHome(value);
            if (isFirst && m_gradients[value].space == space) {
                backward.inputGradients[port] = m_gradients[value];
            } else {
                backward.inputGradients[port] = newBlock(space, task.request.inputs[port].bytes());
                shares.push_back({.value = value, .place = backward.inputGradients[port], .isFirst = isFirst});
            }
        }
        backward.kind = Kind::Backward;
        backward.outputGradient = m_gradients[m_graph.ops[task.ops.back()].output];
        backward.scratch = newBlock(space, needs.backwardScratchBytes);
        if (!needs.backwardReadsInputs)
            backward.inputs.assign(backward.inputs.size(), {});
        if (!needs.backwardReadsOutput)
            backward.output = {};
        m_plan.compute.push_back(std::move(backward));

        for (auto [value, place, isFirst] : shares) {
            const Place total = m_gradients[value];
            const Operand operand = m_sized.operand(value);
            if (total.space != space) {
                const Place near = isFirst ? total : newBlock(total.space, operand.bytes());
                addCopy(index, place, near, operand.bytes());
                place = near;
            }
            if (!isFirst)
                addOwn(m_plan.compute, {.ops = {op::Accumulate{}}, .inputs = {operand, operand}},
                       {.inputs = {total, place}}, m_plan.tasks[index].layer);
        }
    }

    /// Adds one of the engine's own ops, in the space of its first input.
    void addOwn(std::vector<Instruction>& list, KernelRequest request, Instruction instruction, LayerIndex layer = none)
    {
        const SpaceIndex space = instruction.inputs.front().space;
        const int backend = m_placement.bestBackend(space);
        request.wantsGradient.resize(request.inputs.size());
        request.tuning = m_placement.tuning();
        Prepared prepared = m_placement.backend(backend).prepare(request);
        if (!prepared.kernel)
            throw Fault{.trouble = std::move(prepared.trouble), .space = space, .site = {.pass = Pass::Planning}};
        instruction.task = int(m_plan.tasks.size());
        instruction.scratch = newBlock(space, prepared.kernel->needs().forwardScratchBytes);
        list.push_back(std::move(instruction));
        m_plan.tasks.push_back(
            {.layer = layer, .backend = backend, .request = std::move(request), .kernel = std::move(prepared.kernel)});
    }

    void addVerdictAndUpdate(SpaceIndex space)
    {
        const PlanKey& key = m_plan.key;
        op::Update update = m_update;
        op::Update gather{.gradientScale = m_update.gradientScale};
        op::SumSquares sums;
        for (int index = int(m_graph.parameters.size()); index-- > 0;) {
            const Parameter& parameter = m_graph.parameters[index];
            const op::Range range = m_layout.ranges[index];
            if (m_plan.homes[index] != space || m_plan.contributions[index] == 0)
                continue;
            (parameter.isLearnable() ? sums.gradients : sums.statistics).push_back(range);
            gather.blended.push_back({.range = range, .keep = key.firstPart ? 0 : m_sized.keptShare(index)});
            if (parameter.isLearnable())
                update.learned.push_back({.range = range,
                                          .rule = parameter.rule,
                                          .l1 = parameter.l1,
                                          .l2 = parameter.l2,
                                          .rateMultiplier = parameter.rateMultiplier});
            else
                update.blended.push_back({.range = range, .keep = std::pow(m_sized.keptShare(index), key.parts)});
        }
        if (update.learned.empty() && update.blended.empty())
            return;

        const Operand flat{.shape = {.sizes = {m_layout.elements}, .axes = "C"}, .type = m_sized.precision()};
        const Operand pair{.shape = {.sizes = {2}, .axes = "C"}, .type = DataType::Float64};
        const auto plane = [&](int which) { return Place{.space = space, .plane = which}; };
        const Place gradients = plane(ParameterStore::gradientsOf(key.parts));
        if (key.parts > 1)
            addOwn(m_plan.compute, {.ops = {gather}, .inputs = {flat, flat}},
                   {.inputs = {gradients, plane(ParameterStore::GradientPlane)}});
        m_plan.sumsOfSquares.push_back(newResult(space, pair.elements()));
        addOwn(m_plan.compute, {.ops = {sums}, .inputs = {flat}, .output = pair},
               {.inputs = {gradients}, .output = m_plan.sumsOfSquares.back()});

        std::vector<Place> planes{plane(ParameterStore::WeightPlane), gradients};
        for (int state = 0; state < update.stateCount(); ++state)
            planes.push_back(plane(ParameterStore::FirstStatePlane + state));
        addOwn(m_plan.commit, {.ops = {update}, .inputs = std::vector(planes.size(), flat)}, {.inputs = planes});
    }

    void listSums(std::span<const std::size_t> passed)
    {
        for (const Instruction& instruction : m_plan.compute) {
            if (instruction.kind == Kind::Copy)
                continue;
            const KernelRequest& request = m_plan.tasks[instruction.task].request;
            if (std::ranges::any_of(request.ops, spansRanks))
                m_plan.sums.statistics.push_back(
                    {.space = spaceOf(instruction.task),
                     .doubles = request.output.channels() * op::BatchNorm::sumsPerChannel});
        }
        m_plan.sums.buckets = bucketsOf(m_plan, m_graph, m_layout, passed);
        m_plan.sums.before = m_plan.compute.size();
    }

    void listResults()
    {
        if (givesOutputs(m_plan.key.mode))
            for (const GraphOutput& output : m_graph.outputs)
                m_plan.outputs.push_back(
                    {.operand = m_sized.operand(output.value), .place = fetch(output.value, hostSpace, none)});
        if (!readsTargets(m_plan.key.mode))
            return;
        const auto resultOf = [&](int op) { return op == none ? Place() : m_made[m_graph.ops[op].output]; };
        for (const Head& head : m_graph.heads)
            m_plan.heads.push_back(
                {.loss = resultOf(head.op), .metric = resultOf(head.metric), .weight = resultOf(head.weighing)});
    }

    void listShown()
    {
        const auto shown = [&](ValueId value, const Place& place) {
            return Plan::Shown{.value = value, .operand = m_sized.operand(value), .place = place};
        };
        for (const Plan::Upload& upload : m_plan.uploads)
            m_plan.shownFeeds.push_back(shown(m_graph.feeds[upload.feed].value, upload.place));
        for (ValueId value = 0; value < std::ssize(m_graph.values); ++value) {
            const ValueInfo& info = m_graph.values[value];
            const bool goesFurther = info.source == Source::Op &&
                                     std::ranges::any_of(m_graph.ops[info.index].inputs,
                                                         [&](ValueId input) { return m_sized.needsGradient(input); });
            if (m_gradients[value] && info.batched && !goesFurther)
                m_plan.finalGradients.push_back(shown(value, m_gradients[value]));
        }
    }

    bool isOnlyReadBySample(const Place& place) const
    {
        return std::ranges::all_of(m_plan.compute, [&](const Instruction& instruction) {
            const auto reads = std::ranges::count(instruction.inputs, place.block, &Place::block);
            return reads == 0 || (reads == 1 && instruction.inputs.front().block == place.block &&
                                  m_plan.tasks[instruction.task].kernel->needs().takesScatteredSamples);
        });
    }

    void findLifetimes()
    {
        int now = 0;
        const auto use = [&](const Place& place) {
            if (place.block == none)
                return;
            Block& block = m_plan.blocks[place.block];
            block.first = std::min(block.first, now);
            block.last = std::max(block.last, now);
        };
        const auto useExchanges = [&] {
            for (const Plan::Exchange& entry : m_plan.exchanges) {
                use(entry.stepData);
                use(entry.results);
            }
        };
        useExchanges();
        for (const Plan::Upload& upload : m_plan.uploads)
            use(upload.place);
        for (const std::vector<Instruction>* list : {&m_plan.compute, &m_plan.commit}) {
            for (const Instruction& instruction : *list) {
                ++now;
                for (const std::vector<Place>* places : {&instruction.inputs, &instruction.inputGradients})
                    for (const Place& place : *places)
                        use(place);
                for (const Place& place :
                     {instruction.output, instruction.outputGradient, instruction.saved, instruction.scratch})
                    use(place);
            }
        }
        useExchanges();
        for (const Plan::Output& output : m_plan.outputs)
            use(output.place);
        for (const Plan::Shown& gradient : m_plan.finalGradients)
            use(gradient.place);
    }

    const SizedGraph& m_sized;
    const OpGraph& m_graph;
    Placement& m_placement;
    const op::Update& m_update;
    ParameterLayout m_layout;
    Plan m_plan;
    /// Where each value is first written, and its copies in other spaces.
    std::vector<Place> m_made;
    std::map<std::pair<ValueId, SpaceIndex>, Place> m_copies;
    std::vector<Place> m_gradients;
};

} // namespace

Plan makePlan(const SizedGraph& sized, Placement& placement, const op::Update& update)
{
    return Planner(sized, placement, update).run();
}

} // namespace netloom
