#include "engine/Engine.h"

#include "engine/Initialise.h"
#include "engine/Planner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom {
namespace {

/// Enough for every padded size of sequences up to a few hundred steps.
constexpr std::size_t mostPlans = 64;

/// Adds the rules' controls to the graph, and tells each parameter its rule.
op::Update addRules(OpGraph& graph, const EngineOptions& options)
{
    const auto addControl = [&](double start) {
        graph.controls.push_back(start);
        return op::Control(graph.controls.size() - 1);
    };
    op::Update update{.gradientScale = addControl(1), .gradientLimit = options.clipValue};
    std::map<std::string_view, int> ruleOfLayer;
    for (const LearningRule& rule : options.rules) {
        for (const std::string& layer : rule.layers)
            ruleOfLayer[layer] = int(update.rules.size());
        update.rules.push_back({.optimizer = rule.optimizer,
                                .learningRate = addControl(rule.learningRate),
                                .weightDecay = addControl(rule.weightDecay)});
    }
    for (Parameter& parameter : graph.parameters)
        parameter.rule = ruleOfLayer[graph.layerPaths[parameter.layer]];
    return update;
}

/// Whether a plan for one serves the other.
bool planAlike(const OpGraph& one, const OpGraph& other)
{
    const auto learnAlike = [](const Parameter& first, const Parameter& second) {
        return first.frozen == second.frozen && first.rateMultiplier == second.rateMultiplier &&
               first.rule == second.rule;
    };
    return one.controls.size() == other.controls.size() && one.feeds.size() == other.feeds.size() &&
           std::ranges::equal(one.outputs, other.outputs, {}, &GraphOutput::value, &GraphOutput::value) &&
           std::ranges::equal(one.parameters, other.parameters, learnAlike) &&
           std::ranges::equal(one.ops, other.ops, {}, &Op::inputs, &Op::inputs);
}

std::vector<bool> feedsRead(const OpGraph& graph)
{
    std::vector<bool> read;
    read.reserve(graph.feeds.size());
    for (const GraphFeed& entry : graph.feeds)
        read.push_back(entry.isRead);
    return read;
}

/// Cuts the T axis, which is `axis` of the tensor, to the longest sample, and clears what is left of the padding.
Tensor withoutPadding(const Tensor& padded, std::size_t axis, std::span<const std::int32_t> lengths)
{
    Sizes sizes = padded.sizes();
    const std::int64_t paddedSteps = std::exchange(sizes[axis], std::ranges::max(lengths));
    const std::int64_t lines = product(std::span(sizes).first(axis));
    const std::size_t stepBytes = product(std::span(sizes).subspan(axis + 1)) * byteSize(padded.type());
    Tensor cut(padded.type(), sizes);
    for (std::int64_t line = 0; line < lines; ++line)
        std::ranges::copy(
            padded.bytes().subspan(line * paddedSteps * stepBytes, lengths[line / (lines / sizes[0])] * stepBytes),
            cut.bytes().data() + line * sizes[axis] * stepBytes);
    return cut;
}

} // namespace

Engine::Engine(OpGraph graph, EngineOptions options, const Weights& start)
    : m_graph(std::move(graph)), m_options(std::move(options)), m_update(addRules(m_graph, m_options)),
      m_controls(m_graph.controls), m_step{.seed = m_options.seed},
      m_placement(m_graph, m_options.backends, m_options.tuning),
      m_store(m_graph, m_placement.spaces(), m_options.precision, m_update.stateCount()),
      m_feedsOfSteps(feedsRead(m_graph)), m_feedsOfOutputs(m_graph.feedsBehindOutputs()),
      m_feeder(m_graph, m_placement), m_executor(m_graph, m_placement, m_store, m_feeder),
      m_snapshots(m_options.snapshotInterval)
{
    // Loading or saving holds up to two more copies of a weight. Finding that out now saves a long wait.
    requireRoom(hostMemory(), 3 * m_store.layout().elements * byteSize(m_options.precision));
    for (int index = 0; index < std::ssize(m_graph.parameters); ++index)
        if (!start.contains(m_graph.parameters[index].name))
            m_store.write(index, initialValue(m_graph.parameters[index], m_options.seed));
    if (!start.empty())
        load(start);
    if (m_placement.spaces().size() > 1)
        m_snapshots.take(m_store, 0);
    if (m_options.ranks)
        m_executor.sums = &m_sums.emplace(*m_options.ranks, m_placement, m_store);
}

void Engine::stage(std::span<const Batch> parts, Mode mode)
{
    if (parts.empty())
        throw std::invalid_argument("A step needs a batch");
    m_computed = false;
    m_key.parts = int(parts.size());
    m_parts.resize(std::max(m_parts.size(), parts.size()));
    m_completed.resize(m_parts.size());
    m_shares.resize(parts.size());
    std::ranges::transform(parts, m_shares.begin(), &Batch::share);
    const bool isStaged = std::exchange(m_aheadBatch, nullptr) == parts.data() && mode == Mode::Train;
    if (isStaged)
        std::swap(m_parts.front(), m_ahead);
    for (std::size_t part = isStaged ? 1 : 0; part < parts.size(); ++part) {
        const bool isIncomplete = m_feeder.isIncomplete(parts[part]);
        if (isIncomplete)
            m_feeder.complete(parts[part], m_completed[part]);
        m_parts[part].stage(m_graph, isIncomplete ? m_completed[part] : parts[part],
                            readsTargets(mode) ? m_feedsOfSteps : m_feedsOfOutputs, m_options.precision);
    }
}

const Plan& Engine::loadPlan(int part, Mode mode)
{
    m_key.mode = mode;
    m_key.samples = m_parts[part].samples();
    m_key.lengths = m_parts[part].paddedLengths();
    m_key.firstPart = part == 0;
    m_key.watched = m_executor.watcher != nullptr && mode != Mode::Weigh;
    m_key.role = !m_options.ranks || mode != Mode::Train ? Role::Alone
                 : m_options.ranks->leads()              ? Role::Leader
                                                         : Role::Follower;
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
    }
    m_plans.splice(m_plans.begin(), m_plans, found);
    m_executor.load(*found);
    return *found;
}

/// Every part is divided by the sum over all parts, so that their losses and gradients simply add. False as for
/// `runParts`.
bool Engine::setDivisors(Mode mode)
{
    m_verdict.heads.assign(readsTargets(mode) ? m_graph.heads.size() : 0, {});
    m_verdict.samples = 0;
    for (int part = 0; part < m_key.parts; ++part)
        m_verdict.samples += isSpare(part) ? 0 : m_parts[part].samples();
    for (std::size_t index = 0; index < m_verdict.heads.size(); ++index) {
        const Head& head = m_graph.heads[index];
        const op::Loss& loss = m_graph.loss(head);
        // A formula's terms may be fewer or more than what it receives.
        const ValueId terms = m_graph.ops[head.op].inputs.front();
        const std::int64_t classes =
            m_graph.metric(head) == op::Metric::Kind::RightClass ? m_graph.values[head.prediction].shape.size('C') : 1;
        Verdict::Head& result = m_verdict.heads[index];
        // A rank that is spare in one part is so in all later ones, which are no larger.
        for (int number = 0; number < m_key.parts && !isSpare(number); ++number) {
            const StagedBatch& part = m_parts[number];
            const std::int64_t positions = part.realElements(head.prediction) / classes;
            result.positions += double(positions);
            if (loss.classWeights.empty())
                result.divisor += double(loss.kind == op::LossKind::Mean ? part.realElements(terms) : positions);
            else if (head.targetFeed != none)
                result.divisor += part.summedWeights(head.targetFeed, loss.classWeights);
        }
    }
    const auto needsWeighing = [&](const Head& head) { return m_graph.needsWeighing(head); };
    if (readsTargets(mode) && std::ranges::any_of(m_graph.heads, needsWeighing) && !runParts(Mode::Weigh))
        return false;
    sendDivisors();
    return true;
}

void Engine::sendDivisors()
{
    // A batch in which every class weighs nothing has no loss, not an undefined one.
    for (std::size_t index = 0; index < m_verdict.heads.size(); ++index) {
        const double divisor = m_verdict.heads[index].divisor;
        m_controls[m_graph.loss(m_graph.heads[index]).divisor] = divisor == 0 ? 1 : divisor;
    }
}

/// False if something stepped down on the way, which may have left gathered gradients behind.
bool Engine::runParts(Mode mode)
{
    m_step.firstSample = 0;
    for (int part = 0; part < m_key.parts; ++part) {
        const int generation = m_placement.generation();
        const Plan& plan = loadPlan(part, mode);
        const bool isServed = m_feeder.serves(plan, m_parts[part]);
        if (!isServed)
            m_feeder.dropKept();
        if (!isServed || (part > 0 && m_placement.generation() != generation)) {
            if (isShared(mode))
                meetOrRepeat(true);
            return false;
        }
        if (isShared(mode))
            beginShare(part, plan);
        if (m_shares[part])
            m_step.firstSample = m_shares[part]->first;
        m_executor.start(m_parts[part], m_step, m_controls);
        if (mode == Mode::Train && m_feeder.canRunAhead())
            runAhead(part, plan);
        m_executor.finish();
        if (m_sums)
            m_sums->end();
        addResults(plan, isSpare(part));
        m_step.firstSample += m_parts[part].samples();
    }
    if (isShared(mode))
        agreeOnVerdict();
    return true;
}

void Engine::runAhead(int part, const Plan& plan)
{
    if (part + 1 < m_key.parts) {
        m_feeder.sendAhead(m_parts[part + 1], plan);
        return;
    }
    if (!m_next || !*m_next || m_stateInDoubt)
        return;
    const Batch& batch = (*m_next)();
    if (m_feeder.isIncomplete(batch))
        return;
    try {
        m_ahead.stage(m_graph, batch, m_feedsOfSteps, m_options.precision);
    } catch (const Error&) {
        // The step in hand is sound. The batch fails again when its own turn comes.
        return;
    }
    m_aheadBatch = &batch;
    m_feeder.sendAhead(m_ahead, plan);
}

void Engine::run(std::span<const Batch> parts, Mode mode, std::int64_t step)
{
    m_step.step = step;
    do
        stage(parts, mode);
    while (!setDivisors(mode) || !runParts(mode));
}

void Engine::addResults(const Plan& plan, bool isSpare)
{
    const auto own = [&](const Place& place) { return isSpare ? 0 : m_executor.result(place); };
    m_verdict.loss = 0;
    for (std::size_t index = 0; index < plan.heads.size(); ++index) {
        const Head& head = m_graph.heads[index];
        Verdict::Head& result = m_verdict.heads[index];
        if (plan.heads[index].weight)
            result.divisor += own(plan.heads[index].weight);
        if (!plan.heads[index].loss)
            continue;
        result.loss += own(plan.heads[index].loss);
        m_verdict.loss += m_graph.loss(head).weight * result.loss;
        if (head.metric == none)
            continue;
        auto& metric = m_graph.metric(head) == op::Metric::Kind::SquaredError ? result.squaredError : result.correct;
        metric = metric.value_or(0) + own(plan.heads[index].metric);
    }
    double gradients = 0;
    double statistics = 0;
    for (const Place& sums : plan.sumsOfSquares) {
        gradients += m_executor.result(sums, 0);
        statistics += m_executor.result(sums, 1);
    }
    m_verdict.gradientNorm = std::sqrt(gradients);
    m_verdict.finite = std::isfinite(m_verdict.loss + gradients + statistics);
}

const Verdict& Engine::compute(std::span<const Batch> parts, const std::function<const Batch&()>& next)
{
    m_next = &next;
    const std::shared_ptr<void> forget(nullptr, [&](void*) { m_next = nullptr; });
    together([&] {
        if (m_snapshots.isDue())
            m_snapshots.take(m_store, m_finished);
        run(parts, Mode::Train, m_finished);
    });
    m_computed = true;
    return m_verdict;
}

void Engine::update()
{
    constexpr double againstZero = 1e-6; // as in PyTorch's clip_grad_norm_
    m_controls[m_update.gradientScale] = std::min(1.0, m_options.clipNorm / (m_verdict.gradientNorm + againstZero));
    m_executor.commit(m_controls);
    // A counter follows the statistics that it counts the batches of.
    for (int index = 1; index < std::ssize(m_graph.parameters); ++index)
        if (m_graph.parameters[index].kind == Parameter::Kind::Counter)
            m_store.count(index, std::int64_t(m_key.parts) * m_executor.plan()->contributions[index - 1]);
}

void Engine::commit()
{
    if (!std::exchange(m_computed, false))
        throw std::logic_error("commit must come straight after compute");
    // The leader's snapshots serve all ranks, which would otherwise wait for each one's in turn.
    if (leads(m_options.ranks))
        m_snapshots.record(m_controls);
    ++m_finished;
    try {
        update();
    } catch (Fault& fault) {
        // However it failed, the step now counts as finished, so the replay is what applies it.
        fault.site.pass = Pass::Update;
        if (m_options.ranks)
            return recoverFrom(fault);
        try {
            recoverFrom(fault);
            recovering([] {});
        } catch (const OutOfDeviceMemory&) {
            --m_finished;
            m_snapshots.forgetLast();
            throw;
        }
    }
}

const Verdict& Engine::score(const Batch& batch)
{
    together([&] { run(std::span(&batch, 1), Mode::Score, m_finished); });
    return m_verdict;
}

std::vector<Engine::Output> Engine::predict(const Batch& batch)
{
    recovering([&] { run(std::span(&batch, 1), Mode::Predict, m_finished); });
    return outputs();
}

const Verdict& Engine::judge(const Batch& batch, std::vector<Output>& outputs)
{
    together([&] { run(std::span(&batch, 1), Mode::Judge, m_finished); });
    outputs = this->outputs();
    return m_verdict;
}

std::vector<Engine::Output> Engine::outputs() const
{
    std::vector<Output> outputs;
    for (const Plan::Output& planned : m_executor.plan()->outputs) {
        Output& output = outputs.emplace_back(Output{.values = m_executor.output(planned)});
        if (planned.operand.varies()) {
            const std::span lengths = m_parts.front().lengths(planned.operand.lengthRow);
            output = {.values = withoutPadding(output.values, 1 + planned.operand.shape.axes.find('T'), lengths),
                      .lengths = {lengths.begin(), lengths.end()}};
        }
    }
    return outputs;
}

void Engine::runWatched(std::span<const Batch> parts, Mode mode, std::int64_t step, const Watcher& watcher)
{
    if (m_placement.spaces().size() > 1 || m_options.precision != DataType::Float32)
        throw std::logic_error("Only floats on the host can be watched");
    const std::vector<double> controls = m_controls;
    const std::shared_ptr<void> putBack(nullptr, [&](void*) {
        m_executor.watcher = nullptr;
        m_controls = controls;
    });
    m_executor.watcher = &watcher;
    // Of what a forward pass reads, the controls hold only the shares of dropout and noise.
    if (mode == Mode::Explain)
        std::ranges::fill(m_controls, 0);
    recovering([&] { run(parts, mode, step); });
}

const Verdict& Engine::watch(std::span<const Batch> parts, std::int64_t step, const Watcher& watcher)
{
    runWatched(parts, Mode::Train, step, watcher);
    m_computed = true;
    return m_verdict;
}

void Engine::explain(const Batch& batch, const Watcher& watcher)
{
    runWatched(std::span(&batch, 1), Mode::Explain, 0, watcher);
}

void Engine::steer(OpGraph graph, std::vector<LearningRule> rules)
{
    m_options.rules = std::move(rules);
    const op::Update update = addRules(graph, m_options);
    const bool keepsPlans = planAlike(m_graph, graph);
    // A replay must not reach back to steps that ran on other plans. And a rank can replay no step on its own.
    settle([&] {
        if ((!keepsPlans || m_options.ranks) && m_snapshots.exists())
            recovering([&] { m_snapshots.take(m_store, m_finished); });
    });
    m_update = update;
    m_controls = graph.controls;
    m_computed = false;
    if (keepsPlans)
        return;
    m_executor.unload();
    m_aheadBatch = nullptr;
    const OpGraph before = std::exchange(m_graph, std::move(graph));
    m_placement.follow(before.ops);
    m_feedsOfSteps = feedsRead(m_graph);
    m_feedsOfOutputs = m_graph.feedsBehindOutputs();
    if (m_graph.feeds.size() != before.feeds.size())
        m_feeder.followFeeds();
}

void Engine::keep(const SampleSource& source)
{
    m_aheadBatch = nullptr;
    recovering([&] { m_feeder.keep(source, m_executor.plan()); });
}

} // namespace netloom
