#include "engine/Placement.h"

#include "base/Text.h"

#include <algorithm>
#include <utility>

namespace netloom {

Placement::Placement(const OpGraph& graph, std::vector<std::shared_ptr<Backend>> backends, const Tuning& tuning)
    : m_graph(graph), m_backends(std::move(backends)), m_tuning(tuning), m_spaces{&hostMemory()},
      m_abandoned(m_backends.size()), m_stumbled(m_backends.size()), m_rungs(graph.ops.size())
{
    for (const auto& backend : m_backends) {
        const auto known = std::ranges::find(m_spaces, &backend->memory());
        m_spaceOf.push_back(SpaceIndex(known - m_spaces.begin()));
        if (known == m_spaces.end())
            m_spaces.push_back(&backend->memory());
    }
}

int Placement::bestBackend(std::optional<SpaceIndex> space) const
{
    int backend = nextBackend(none);
    while (backend != none && space && m_spaceOf[backend] != *space)
        backend = nextBackend(backend);
    return backend;
}

void Placement::follow(std::span<const Op> before)
{
    std::multimap<LayerIndex, std::size_t> opsOfLayer;
    for (std::size_t op = 0; op < before.size(); ++op)
        opsOfLayer.emplace(before[op].layer, op);
    std::vector<Rung> rungs;
    std::vector<bool> matched(before.size());
    for (const Op& op : m_graph.ops) {
        const auto [first, last] = opsOfLayer.equal_range(op.layer);
        const auto like = std::find_if(first, last, [&](const auto& entry) {
            return !matched[entry.second] && before[entry.second].kind.index() == op.kind.index();
        });
        if (like == last) {
            rungs.push_back({.backend = first == last ? bestBackend() : m_rungs[first->second].backend});
            continue;
        }
        matched[like->second] = true;
        rungs.push_back(m_rungs[like->second]);
    }
    m_rungs = std::move(rungs);
    ++m_generation;
}

int Placement::nextBackend(int backend) const
{
    const auto next = std::find(m_abandoned.begin() + (backend + 1), m_abandoned.end(), false);
    return next == m_abandoned.end() ? none : int(next - m_abandoned.begin());
}

void Placement::note(const Pending& pending, const Fault& fault)
{
    ++m_generation;
    auto earlier = std::ranges::find(m_pending, pending.layer, &Pending::layer);
    if (earlier == m_pending.end())
        earlier = m_pending.insert(earlier, pending);
    if (earlier->guess != pending.guess)
        earlier->guess = Pending::Guess::None;
    // Running out of algorithms has no reason of its own.
    if (!fault.trouble.reason.empty())
        m_causes[{pending.layer, earlier->from}] = fault;
}

bool Placement::takeBack(Pending::Guess guess)
{
    return std::erase_if(m_pending, [&](const Pending& pending) { return pending.guess == guess; }) > 0;
}

void Placement::retry(const Fault& fault)
{
    const int backend = m_rungs[fault.ops.front()].backend;
    if (fault.trouble.kind == Trouble::Kind::InDoubt && takeBack(Pending::Guess::Stumble))
        m_stumbled[backend] = false;
    if (takeBack(Pending::Guess::Recording))
        m_tuning.records = true;
    note({.layer = m_graph.ops[fault.ops.front()].layer, .from = backend}, fault);
    for (const int op : fault.ops) {
        m_rungs[op].fusable = false;
        m_rungs[op].algorithm += fault.fused ? 0 : 1;
    }
}

void Placement::moveOn(const Fault& fault)
{
    const LayerIndex layer = m_graph.ops[fault.ops.front()].layer;
    const int from = m_rungs[fault.ops.front()].backend;
    note({.layer = layer, .from = from}, fault);
    const int next = nextBackend(from);
    if (next == none)
        throw Error(
            NL_TR("Engine", "No back end can run {layer}: {reason}")
                .withName("layer", m_graph.layerPaths[layer])
                .with("reason",
                      m_causes[{layer, std::ranges::find(m_pending, layer, &Pending::layer)->from}].trouble.reason));
    for (std::size_t other = 0; other < m_rungs.size(); ++other)
        if (m_graph.ops[other].layer == layer)
            m_rungs[other] = {.backend = next};
}

void Placement::stumble(const Fault& fault)
{
    const int backend = bestBackend(fault.space);
    if (m_stumbled[backend]) {
        abandon(fault);
        return;
    }
    m_stumbled[backend] = true;
    Fault cause = fault;
    cause.trouble.reason =
        NL_TR("Engine",
              "{reason} The work was done again. After a second such fault, the network leaves this back end.")
            .with("reason", fault.trouble.reason);
    note({.from = backend, .guess = Pending::Guess::Stumble}, cause);
}

void Placement::stopRecording(const Fault& fault)
{
    m_tuning.records = false;
    Fault cause = fault;
    cause.trouble.reason =
        NL_TR("Engine",
              "{reason} The step failed only as a CUDA graph, so steps now run as plain launches, which is slower.")
            .with("reason", fault.trouble.reason);
    note({.from = bestBackend(fault.space), .guess = Pending::Guess::Recording}, cause);
}

void Placement::bypassRing(const Fault& fault)
{
    Fault cause = fault;
    cause.trouble.reason = NL_TR("Engine", "{reason} The ranks now sum their gradients over MPI, which is slower.")
                               .with("reason", fault.trouble.reason);
    note({.from = bestBackend()}, cause);
}

void Placement::abandon(const Fault& fault)
{
    const int backend = bestBackend(fault.space);
    const int next = nextBackend(backend);
    if (next == none)
        throw Error(NL_TR("Engine", "The last back end failed: {reason}").with("reason", fault.trouble.reason));
    // One event for the network says all that the events of its layers would.
    std::erase_if(m_pending, [&](const Pending& pending) { return pending.layer != none && pending.from == backend; });
    note({.from = backend}, fault);
    m_abandoned[backend] = true;
    for (Rung& rung : m_rungs)
        if (rung.backend == backend)
            rung = {.backend = next};
}

void Placement::checkPrecision()
{
    const Message obstacle = m_tuning.bf16 ? m_backends[bestBackend()]->bfloat16Obstacle() : Message();
    if (obstacle.empty())
        return;
    m_tuning.bf16 = false;
    Fault cause{
        .trouble = {.reason = NL_TR("Engine", "{reason} Training goes on in float32.").with("reason", obstacle)}};
    // The network has one event at a time, so what has just brought it here must stay in that.
    if (const auto earlier = std::ranges::find(m_pending, LayerIndex(none), &Pending::layer);
        earlier != m_pending.end()) {
        const Message added = std::exchange(cause, m_causes[{none, earlier->from}]).trouble.reason;
        cause.trouble.reason =
            NL_TR("Engine", "{first} {second}").with("first", cause.trouble.reason).with("second", added);
    }
    note({.from = bestBackend()}, cause);
}

bool Placement::shrinkWorkspace(const Fault& fault)
{
    constexpr std::size_t factor = 8;
    constexpr std::size_t leastWorthHaving = 1 << 20;
    std::size_t& bytes = m_tuning.workspaceBytes;
    if (bytes == 0)
        return false;
    bytes = bytes / factor < leastWorthHaving ? 0 : bytes / factor;
    Fault cause = fault;
    cause.trouble.reason = NL_TR("Engine", "{reason} The workspace is now limited to {bytes}, which may be slower.")
                               .with("reason", fault.trouble.reason)
                               .with("bytes", byteCount(double(bytes)));
    note({.from = bestBackend(fault.space)}, cause);
    return true;
}

std::vector<StepDown> Placement::takeStepDowns()
{
    std::vector<StepDown> steps;
    for (const Pending& pending : std::exchange(m_pending, {})) {
        const Fault& cause = m_causes[{pending.layer, pending.from}];
        StepDown step{.from = m_backends[pending.from]->name(),
                      .reason = cause.trouble.reason,
                      .call = cause.trouble.call,
                      .status = cause.trouble.status,
                      .site = cause.site};
        int to = m_abandoned[pending.from] ? nextBackend(pending.from) : pending.from;
        if (pending.layer != none) {
            step.layer = m_graph.layerPaths[pending.layer];
            to = m_rungs[std::ranges::find(m_graph.ops, pending.layer, &Op::layer) - m_graph.ops.begin()].backend;
        }
        step.to = m_backends[to]->name();
        steps.push_back(std::move(step));
    }
    return steps;
}

} // namespace netloom
