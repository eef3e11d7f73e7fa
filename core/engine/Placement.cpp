#include "engine/Placement.h"

#include <algorithm>
#include <utility>

namespace netloom {

Placement::Placement(const OpGraph& graph, std::vector<std::shared_ptr<Backend>> backends)
    : m_graph(graph), m_backends(std::move(backends)), m_spaces{&hostMemory()}, m_abandoned(m_backends.size()),
      m_rungs(graph.ops.size())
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

int Placement::nextBackend(int backend) const
{
    const auto next = std::find(m_abandoned.begin() + (backend + 1), m_abandoned.end(), false);
    return next == m_abandoned.end() ? none : int(next - m_abandoned.begin());
}

const Placement::Pending& Placement::note(LayerIndex layer, int from, const Message& reason)
{
    ++m_generation;
    auto earlier = std::ranges::find(m_pending, layer, &Pending::layer);
    if (earlier == m_pending.end())
        earlier = m_pending.insert(earlier, {.layer = layer, .from = from});
    if (!reason.empty())
        earlier->reason = reason;
    return *earlier;
}

void Placement::retry(const std::vector<int>& ops, const Message& reason)
{
    note(m_graph.ops[ops.front()].layer, m_rungs[ops.front()].backend, reason);
    for (const int op : ops) {
        m_rungs[op].fusable = false;
        m_rungs[op].algorithm += ops.size() == 1 ? 1 : 0;
    }
}

void Placement::moveOn(int op, const Message& reason)
{
    const LayerIndex layer = m_graph.ops[op].layer;
    const int from = m_rungs[op].backend;
    const Pending& pending = note(layer, from, reason);
    const int next = nextBackend(from);
    if (next == none)
        throw Error(NL_TR("Engine", "No back end can run {layer}: {reason}")
                        .withName("layer", m_graph.layerPaths[layer])
                        .with("reason", pending.reason));
    for (std::size_t other = 0; other < m_rungs.size(); ++other)
        if (m_graph.ops[other].layer == layer)
            m_rungs[other] = {.backend = next};
}

void Placement::abandon(int backend, const Message& reason)
{
    const int next = nextBackend(backend);
    if (next == none)
        throw Error(NL_TR("Engine", "The last back end failed: {reason}").with("reason", reason));
    // One event for the network says all that the events of its layers would.
    std::erase_if(m_pending, [&](const Pending& pending) { return pending.layer != none && pending.from == backend; });
    note(none, backend, reason);
    m_abandoned[backend] = true;
    for (Rung& rung : m_rungs)
        if (rung.backend == backend)
            rung = {.backend = next};
}

std::vector<StepDown> Placement::takeStepDowns()
{
    std::vector<StepDown> steps;
    for (Pending& pending : std::exchange(m_pending, {})) {
        StepDown step{.from = m_backends[pending.from]->name(), .reason = std::move(pending.reason)};
        int to = nextBackend(pending.from);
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
