#include "engine/Selection.h"

#include <algorithm>
#include <array>

namespace netloom {
namespace {

constexpr std::size_t longestChain = 3;
/// Each input of a wider op would ask in vain, with a request that lists all the others.
constexpr std::size_t mostFusedInputs = 16;
/// Guards against a back end that never runs out of algorithms to refuse.
constexpr int mostAlgorithms = 16;

class Selector {
public:
    Selector(const SizedGraph& sized, Placement& placement)
        : m_sized(sized), m_graph(sized.graph()), m_placement(placement), m_taken(m_graph.ops.size())
    {
    }

    std::vector<Task> run()
    {
        std::vector<Task> tasks;
        for (int op = 0; op < std::ssize(m_graph.ops); ++op) {
            while (m_sized.isLive(op) && !m_taken[op]) {
                if (std::optional<Task> task = tryCurrentRung(op)) {
                    for (const int member : task->ops)
                        m_taken[member] = true;
                    tasks.push_back(std::move(*task));
                }
            }
        }
        // A chain runs when its last op would, by which time all its inputs are ready.
        std::ranges::sort(tasks, {}, [](const Task& task) { return task.ops.back(); });
        return tasks;
    }

private:
    /// The ops that could run as one with `first`: each is the only reader of the one before.
    std::vector<int> chainFrom(int first) const
    {
        std::vector<int> chain{first};
        while (m_placement.rung(first).fusable && chain.size() < longestChain) {
            const ValueId link = m_graph.ops[chain.back()].output;
            const int next = m_sized.soleReader(link);
            if (next == none || m_taken[next] || !m_placement.rung(next).fusable ||
                m_placement.rung(next).backend != m_placement.rung(first).backend)
                break;
            if (m_graph.ops[next].inputs.size() > mostFusedInputs || wouldReorderSums(chain, next))
                break;
            // A plain sum does not mind which of its inputs comes first.
            const auto* sum = std::get_if<op::Add>(&m_graph.ops[next].kind);
            if (m_graph.ops[next].inputs.front() != link && !(sum && sum->factors.empty()))
                break;
            chain.push_back(next);
        }
        return chain;
    }

    /// A chain runs at its last op. That must not take a batch norm past anything that the ranks sum, since another
    /// rank may not fuse it.
    bool wouldReorderSums(const std::vector<int>& chain, int next) const
    {
        const auto isParameter = [&](ValueId input) {
            return m_graph.values[input].source == ValueInfo::Source::Parameter;
        };
        return std::ranges::any_of(chain, [&](int op) { return spansRanks(m_sized.kind(op)); }) &&
               (next != chain.back() + 1 || std::ranges::any_of(m_graph.ops[next].inputs, isParameter));
    }

    /// A layer counts as fused only as a whole, so one whose activation cannot join in runs as separate calls.
    bool endsItsLayer(int op) const
    {
        const int next = m_sized.soleReader(m_graph.ops[op].output);
        return next == none || m_graph.ops[next].layer != m_graph.ops[op].layer;
    }

    Task taskFor(const std::vector<int>& chain) const
    {
        const Placement::Rung& rung = m_placement.rung(chain.front());
        // An Input's Reorder does none of a chain's work.
        const int main =
            chain.size() > 1 && std::holds_alternative<op::Reorder>(m_sized.kind(chain[0])) ? chain[1] : chain[0];
        Task task{.ops = chain, .layer = m_graph.ops[main].layer, .backend = rung.backend};
        ValueId link = none;
        for (const int op : chain) {
            task.request.ops.push_back(m_sized.kind(op));
            std::ranges::remove_copy(m_graph.ops[op].inputs, std::back_inserter(task.inputs), link);
            link = m_graph.ops[op].output;
        }
        for (const ValueId input : task.inputs) {
            task.request.inputs.push_back(m_sized.operand(input));
            task.request.wantsGradient.push_back(m_sized.needsGradient(link) && m_sized.needsGradient(input));
        }
        task.request.output = m_sized.operand(link);
        task.request.training = m_sized.key().mode == Mode::Train || m_sized.key().mode == Mode::Explain;
        task.request.algorithm = rung.algorithm;
        task.request.mayFuse = rung.fusable && (chain.size() > 1 || endsItsLayer(chain.front()));
        task.request.tuning = m_placement.tuning();
        // Scores and predictions are those of the weights themselves, as any export gives them.
        task.request.tuning.bf16 &= m_sized.key().mode == Mode::Train;
        return task;
    }

    /// Gives nothing after a step down.
    std::optional<Task> tryCurrentRung(int op)
    {
        for (std::vector<int> chain = chainFrom(op);; chain.pop_back()) {
            Task task = taskFor(chain);
            Prepared prepared = m_placement.backend(task.backend).prepare(task.request);
            task.fused = prepared.fused || chain.size() > 1;
            if (prepared.kernel) {
                task.kernel = std::move(prepared.kernel);
                return task;
            }
            if (!prepared.refused && chain.size() > 1)
                continue;
            if (prepared.trouble.reason.empty() && task.request.algorithm == 0)
                prepared.trouble.reason =
                    NL_TR("Engine", "It has no kernel for {op}.").with("op", op::name(m_sized.kind(op)));
            Fault fault = faultOf(m_graph, task, m_placement.spaceOf(task.backend), Pass::Planning, prepared.trouble);
            if (fault.trouble.kind != Trouble::Kind::Local)
                throw std::move(fault);
            if (prepared.refused && task.request.algorithm < mostAlgorithms)
                m_placement.retry(fault);
            else
                m_placement.moveOn(fault);
            return std::nullopt;
        }
    }

    const SizedGraph& m_sized;
    const OpGraph& m_graph;
    Placement& m_placement;
    std::vector<bool> m_taken;
};

} // namespace

SizedGraph::SizedGraph(const OpGraph& graph, PlanKey key, DataType precision)
    : m_graph(graph), m_key(std::move(key)), m_precision(precision), m_live(graph.ops.size()),
      m_needsGradient(graph.values.size()), m_reads(graph.values.size()), m_lastReader(graph.values.size(), none),
      m_kept(graph.parameters.size(), 1)
{
    for (const Op& op : graph.ops)
        m_kinds.push_back(op.kind);
    markLive();
    if (m_key.mode == Mode::Train) {
        markGradients();
        shareStatistics();
    } else if (m_key.mode == Mode::Explain) {
        markExplained();
    }
}

void SizedGraph::markLive()
{
    if (givesOutputs(m_key.mode))
        for (const GraphOutput& output : m_graph.outputs)
            ++m_reads[output.value];
    if (m_key.mode == Mode::Explain) {
        ++m_reads[m_graph.outputs.front().value];
    } else if (m_key.mode == Mode::Weigh) {
        for (const Head& head : m_graph.heads) {
            if (!m_graph.needsWeighing(head))
                continue;
            ++m_reads[m_graph.ops[head.weighing].output];
            // Weights by class name only reach the loss after lowering.
            m_kinds[head.weighing] = op::TargetWeight{m_graph.loss(head).classWeights};
        }
    } else if (readsTargets(m_key.mode)) {
        for (const Head& head : m_graph.heads)
            for (const int op : {head.op, head.metric})
                if (op != none)
                    ++m_reads[m_graph.ops[op].output];
    }
    for (int op = int(m_graph.ops.size()); op-- > 0;) {
        m_live[op] = m_reads[m_graph.ops[op].output] > 0;
        if (!m_live[op])
            continue;
        for (const ValueId input : m_graph.ops[op].inputs) {
            ++m_reads[input];
            m_lastReader[input] = op;
        }
    }
}

void SizedGraph::markGradients()
{
    for (const Parameter& parameter : m_graph.parameters)
        m_needsGradient[parameter.value] = !parameter.frozen;
    for (const Op& op : m_graph.ops)
        m_needsGradient[op.output] =
            !std::holds_alternative<op::Metric>(op.kind) &&
            std::ranges::any_of(op.inputs, [&](ValueId input) { return needsGradient(input); });
}

void SizedGraph::markExplained()
{
    for (ValueId value = 0; value < std::ssize(m_graph.values); ++value)
        m_needsGradient[value] = m_graph.values[value].batched && m_graph.values[value].type == DataType::Float32 &&
                                 m_reads[value] > 0 && !operand(value).declaredOrder;
    // Only kernels for training have a backward pass. With this, and no dropout, they work as at inference.
    for (op::Any& kind : m_kinds)
        if (auto* norm = std::get_if<op::BatchNorm>(&kind))
            norm->frozen = true;
}

/// Layers that share running statistics each blend a batch in, one after another. Their contributions are summed
/// instead, so each is scaled by what the later ones would leave of it.
void SizedGraph::shareStatistics()
{
    for (int op = int(m_graph.ops.size()); op-- > 0;) {
        auto* norm = std::get_if<op::BatchNorm>(&m_kinds[op]);
        if (!norm || !m_live[op])
            continue;
        const double momentum = norm->momentum;
        for (const ValueId input : m_graph.ops[op].inputs) {
            const ValueInfo& info = m_graph.values[input];
            if (info.source == ValueInfo::Source::Parameter && !m_graph.parameters[info.index].isLearnable()) {
                norm->momentum = momentum * m_kept[info.index];
                m_kept[info.index] *= 1 - momentum;
            }
        }
        norm->spansRanks = m_key.role != Role::Alone && !norm->frozen;
        if (m_key.role == Role::Follower)
            norm->momentum = 0;
    }
}

Operand SizedGraph::operand(ValueId value) const
{
    const ValueInfo& info = m_graph.values[value];
    Operand operand{.shape = info.shape.varies() ? info.shape.with('T', m_key.lengths[info.length]) : info.shape,
                    .type = info.type == DataType::Float32 ? m_precision : info.type,
                    .samples = info.batched ? m_key.samples : 1,
                    .declaredOrder = info.source == ValueInfo::Source::Feed &&
                                     !m_graph.feeds[info.index].feed.shape.isChannelsLast(),
                    .lengthRow = info.length};
    if (product(std::array{operand.samples, operand.shape.elements()}) > mostElements)
        throw Error(NL_TR("Engine", "A batch of {samples} samples of {shape} is more than any machine can hold.")
                        .with("samples", operand.samples)
                        .with("shape", operand.shape.sizesText()));
    return operand;
}

bool spansRanks(const op::Any& op)
{
    const auto* norm = std::get_if<op::BatchNorm>(&op);
    return norm && norm->spansRanks;
}

std::vector<Task> selectKernels(const SizedGraph& sized, Placement& placement)
{
    if (sized.key().mode == Mode::Train)
        placement.checkPrecision();
    // A layer moves as a whole, so a step down may outdate kernels that were already chosen.
    for (;;) {
        const int generation = placement.generation();
        std::vector<Task> tasks = Selector(sized, placement).run();
        if (placement.generation() == generation)
            return tasks;
    }
}

} // namespace netloom
