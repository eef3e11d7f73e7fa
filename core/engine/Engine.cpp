#include "engine/Engine.h"

#include "base/Text.h"
#include "engine/Initialise.h"
#include "engine/Planner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom {
namespace {

constexpr std::size_t mostPlans = 8;

/// The summed class weights of a batch's targets, which are class numbers or rows of shares.
double summedWeights(const std::vector<double>& weights, const Feed& feed, const Tensor& target)
{
    double sum = 0;
    if (target.type() == DataType::Int32) {
        for (const std::int32_t label : target.values<std::int32_t>())
            sum += weights[label];
        return sum;
    }
    const std::size_t axis = feed.shape.has('C') ? feed.shape.axes.find('C') + 1 : 0;
    const std::int64_t stride = product(std::span(target.sizes()).subspan(axis + 1));
    for (std::int64_t index = 0; index < target.elements(); ++index)
        sum += target.get(index) * weights[index / stride % weights.size()];
    return sum;
}

/// Kernels index by class number, so a wrong one must never reach them.
void checkClasses(const Feed& feed, const Tensor& labels)
{
    for (const std::int32_t label : labels.values<std::int32_t>())
        if (label < 0 || label >= feed.classes)
            throw Error(NL_TR("Engine", "{layer} got the class number {label}, but the classes go from 0 to {last}.")
                            .withName("layer", feed.layer)
                            .with("label", label)
                            .with("last", feed.classes - 1));
}

} // namespace

Engine::Engine(OpGraph graph, EngineOptions options)
    : m_graph(std::move(graph)), m_options(std::move(options)), m_step{.seed = m_options.seed},
      m_placement(m_graph, m_options.backends),
      m_store(m_graph, m_placement.spaces(), m_options.precision, m_options.optimizer.stateCount()),
      m_executor(m_placement, m_store)
{
    m_update.optimizer = m_options.optimizer;
    m_update.learningRate = op::Control(m_graph.controls.size());
    m_update.weightDecay = m_update.learningRate + 1;
    m_graph.controls.insert(m_graph.controls.end(), {m_options.learningRate, m_options.weightDecay});
    m_controls = m_graph.controls;
    m_key.lengths.resize(m_graph.feeds.size());

    // Loading or saving holds up to two more copies of a weight. Finding that out now saves a long wait.
    requireRoom(hostMemory(), 3 * m_store.layout().elements * byteSize(m_options.precision));
    for (int index = 0; index < std::ssize(m_graph.parameters); ++index)
        m_store.write(index, initialValue(m_graph.parameters[index], m_options.seed));
}

/// Also sets the key for this batch.
void Engine::checkBatch(const Batch& batch, Mode mode)
{
    if (batch.samples < 1 || batch.tensors.size() != m_graph.feeds.size())
        throw std::invalid_argument("A batch needs samples, and one tensor for each feed");
    m_key.mode = mode;
    m_key.samples = batch.samples;
    for (std::size_t index = 0; index < m_graph.feeds.size(); ++index) {
        const Feed& feed = m_graph.feeds[index].feed;
        const Tensor& tensor = batch.tensors[index];
        m_key.lengths[index] = 0;
        if (mode == Mode::Predict && (feed.isTarget() || feed.classes > 0) && tensor.elements() == 0)
            continue;
        const std::int64_t perStep = batch.samples * feed.shape.elements();
        if (feed.shape.varies())
            m_key.lengths[index] = tensor.elements() / perStep;
        if (tensor.type() != feed.type() ||
            tensor.elements() != perStep * std::max<std::int64_t>(m_key.lengths[index], 1))
            throw std::invalid_argument("A batch's tensor does not fit the feed of " + feed.layer);
        if (feed.classes > 0)
            checkClasses(feed, tensor);
    }
    // Merges and losses line varying lengths up, so one batch has one length.
    const std::int64_t longest = m_key.lengths.empty() ? 0 : std::ranges::max(m_key.lengths);
    for (std::size_t index = 0; index < m_graph.feeds.size(); ++index)
        if (m_key.lengths[index] != 0 && m_key.lengths[index] != longest)
            throw Error(NL_TR("Engine", "{layer} got sequences of {length} steps, but other data has {longest}.")
                            .withName("layer", m_graph.feeds[index].feed.layer)
                            .with("length", m_key.lengths[index])
                            .with("longest", longest));
}

const Plan& Engine::loadPlan(const Batch& batch, Mode mode)
{
    m_computed = false;
    checkBatch(batch, mode);
    auto found = std::ranges::find(m_plans, m_key, &Plan::key);
    if (found == m_plans.end() || m_plannedGeneration != m_placement.generation()) {
        m_executor.unload();
        Plan plan = makePlan(SizedGraph(m_graph, m_key, m_options.precision), m_placement, m_update);
        if (m_plannedGeneration != m_placement.generation())
            m_plans.clear();
        else if (m_plans.size() == mostPlans)
            m_plans.pop_back();
        m_plannedGeneration = m_placement.generation();
        found = m_plans.insert(m_plans.end(), std::move(plan));
        for (const StepDown& stepDown : m_placement.takeStepDowns())
            if (m_options.onStepDown)
                m_options.onStepDown(stepDown);
    }
    m_plans.splice(m_plans.begin(), m_plans, found);
    m_executor.load(*found);
    return *found;
}

void Engine::setDivisors(const Plan& plan, const Batch& batch)
{
    m_verdict.heads.resize(plan.heads.size());
    for (std::size_t index = 0; index < plan.heads.size(); ++index) {
        const Head& head = m_graph.heads[index];
        const auto& loss = std::get<op::Loss>(m_graph.ops[head.op].kind);
        const Operand& prediction = plan.heads[index].prediction;
        Verdict::Head& result = m_verdict.heads[index];
        result.positions = double(head.correct == none ? prediction.elements() : prediction.rows());
        result.divisor =
            loss.classWeights.empty() || head.targetFeed == none
                ? result.positions
                : summedWeights(loss.classWeights, m_graph.feeds[head.targetFeed].feed, batch.tensors[head.targetFeed]);
        // A batch in which every class weighs nothing has no loss, not an undefined one.
        m_controls[loss.divisor] = result.divisor == 0 ? 1 : result.divisor;
    }
}

const Plan& Engine::run(const Batch& batch, Mode mode)
{
    for (;;) {
        const Plan& plan = loadPlan(batch, mode);
        setDivisors(plan, batch);
        const std::optional<Fault> fault = m_executor.compute(batch, m_step, m_controls);
        if (!fault)
            return plan;
        if (fault->task && !fault->task->ops.empty())
            m_placement.retry(fault->task->ops, fault->reason);
        else
            m_placement.abandon(fault->task ? fault->task->backend : m_placement.bestBackend(fault->space),
                                fault->reason);
    }
}

const Verdict& Engine::judge(const Plan& plan)
{
    m_verdict.loss = 0;
    for (std::size_t index = 0; index < plan.heads.size(); ++index) {
        Verdict::Head& head = m_verdict.heads[index];
        head.loss = m_executor.result(plan.heads[index].loss);
        if (plan.heads[index].correct)
            head.correct = m_executor.result(plan.heads[index].correct);
        m_verdict.loss += std::get<op::Loss>(m_graph.ops[m_graph.heads[index].op].kind).weight * head.loss;
    }
    double gradients = 0;
    double statistics = 0;
    for (const Place& sums : plan.sumsOfSquares) {
        gradients += m_executor.result(sums, 0);
        statistics += m_executor.result(sums, 1);
    }
    m_verdict.gradientNorm = std::sqrt(gradients);
    m_verdict.finite = std::isfinite(m_verdict.loss + gradients + statistics);
    return m_verdict;
}

const Verdict& Engine::compute(const Batch& batch)
{
    judge(run(batch, Mode::Train));
    m_computed = true;
    return m_verdict;
}

void Engine::commit()
{
    if (!std::exchange(m_computed, false))
        throw std::logic_error("commit must come straight after compute");
    if (const std::optional<Fault> fault = m_executor.commit())
        throw Error(NL_TR("Engine", "The update of the weights failed: {reason}").with("reason", fault->reason));
    // A counter follows the statistics that it counts the batches of.
    for (int index = 1; index < std::ssize(m_graph.parameters); ++index)
        if (m_graph.parameters[index].kind == Parameter::Kind::Counter)
            m_store.count(index, m_executor.plan()->contributions[index - 1]);
    ++m_step.step;
}

const Verdict& Engine::score(const Batch& batch)
{
    return judge(run(batch, Mode::Score));
}

std::vector<Tensor> Engine::predict(const Batch& batch)
{
    std::vector<Tensor> outputs;
    for (const Plan::Output& output : run(batch, Mode::Predict).outputs)
        outputs.push_back(m_executor.output(output));
    return outputs;
}

std::vector<LayerReport> Engine::report(const Plan& plan, const InstructionTimes& times) const
{
    const Backend& best = m_placement.backend(m_placement.bestBackend());
    std::vector<LayerReport> reports(m_graph.layerPaths.size() + 1, {.backend = best.name(), .kernel = best.label()});
    for (std::size_t layer = 0; layer < m_graph.layerPaths.size(); ++layer)
        reports[layer].layer = m_graph.layerPaths[layer];
    // Backwards, so that a layer of several kernels shows its first, which does the most.
    for (std::size_t index = plan.tasks.size(); index-- > 0;) {
        const Task& task = plan.tasks[index];
        for (const int op : task.ops) {
            LayerReport& entry = reports[m_graph.ops[op].layer];
            entry.backend = m_placement.backend(task.backend).name();
            entry.kernel = task.kernel->label() + (task.ops.size() > 1 ? " fused" : "");
        }
    }
    bool backward = false;
    for (std::size_t index = 0; index < times.size(); ++index) {
        const bool computing = index < plan.compute.size();
        const Instruction& instruction = computing ? plan.compute[index] : plan.commit[index - plan.compute.size()];
        const LayerIndex layer = plan.tasks[instruction.task].layer;
        LayerReport& entry = layer == none ? reports.back() : reports[layer];
        backward |= instruction.kind == Instruction::Kind::Backward;
        (backward ? entry.backwardSeconds : entry.forwardSeconds) += times[index];
    }
    return reports;
}

std::vector<LayerReport> Engine::prepare(const Batch& batch, Mode mode)
{
    std::vector<LayerReport> reports = report(loadPlan(batch, mode), {});
    reports.pop_back();
    return reports;
}

std::vector<LayerReport> Engine::profile(const Batch& batch)
{
    InstructionTimes times;
    m_executor.times = &times;
    const std::shared_ptr<void> stopTiming(nullptr, [&](void*) { m_executor.times = nullptr; });
    compute(batch);
    commit();
    return report(*m_executor.plan(), times);
}

Weights Engine::weights()
{
    Weights weights;
    for (int index = 0; index < std::ssize(m_graph.parameters); ++index)
        weights[m_graph.parameters[index].name] = m_store.read(index);
    return weights;
}

Weights Engine::gradients()
{
    Weights gradients;
    for (int index = 0; m_computed && index < std::ssize(m_graph.parameters); ++index)
        if (m_graph.parameters[index].isLearnable() && m_executor.plan()->contributions[index] > 0)
            gradients[m_graph.parameters[index].name] = m_store.read(index, ParameterStore::GradientPlane);
    return gradients;
}

void Engine::load(const Weights& weights)
{
    for (int index = 0; index < std::ssize(m_graph.parameters); ++index) {
        const Parameter& parameter = m_graph.parameters[index];
        const auto found = weights.find(parameter.name);
        if (found == weights.end())
            continue;
        const Tensor& value = found->second;
        if (parameter.kind == Parameter::Kind::Counter ? value.elements() != 1 : value.sizes() != parameter.sizes)
            throw std::invalid_argument("The tensor " + parameter.name + " must be " + crossed(parameter.sizes));
        m_store.write(index, value);
    }
}

Batch randomBatch(const OpGraph& graph, std::int64_t samples, std::uint64_t seed, std::int64_t length)
{
    Batch batch{.samples = samples};
    for (const auto& [feed, value] : graph.feeds) {
        Sizes sizes = (feed.shape.varies() ? feed.shape.with('T', length) : feed.shape).sizes;
        sizes.insert(sizes.begin(), samples);
        requireRoom(hostMemory(), std::min(product(sizes), mostElements) * byteSize(feed.type()));
        Tensor& tensor = batch.tensors.emplace_back(feed.type(), sizes);
        const Draws draws = Draws(seed).under(feed.layer);
        for (std::int64_t index = 0; index < tensor.elements(); ++index)
            tensor.set(index, feed.type() == DataType::Int32
                                  ? double(draws.bits(index) % std::max<std::int64_t>(feed.classes, 1))
                                  : draws.normal(index));
    }
    return batch;
}

} // namespace netloom
