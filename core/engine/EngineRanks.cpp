// A step on several ranks is a row of meetings that all look alike. So a rank that fails anywhere need only go to the
// next one, whichever that is, and ask for the step to be done again.
#include "engine/Engine.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

/// The agenda: how many ranks say each of these, then the step's own numbers, then two for each loss.
enum Item { AsksAgain, LacksRing, RefusesRing, Samples, GradientNorm, NotFinite, FirstOfHeads };

} // namespace

void Engine::together(const std::function<void()>& action)
{
    if (!m_options.ranks)
        return recovering(action);
    for (bool isRepeat = false;; isRepeat = true) {
        try {
            if (isRepeat) {
                mendStates();
            } else if (m_stateInDoubt) {
                meetOrRepeat(true);
            }
            action();
            break;
        } catch (const Again&) {
            continue;
        } catch (const Fault& fault) {
            m_sums->giveUp();
            recoverFrom(fault);
            meet(true);
        } catch (...) {
            m_sums->giveUp();
            throw;
        }
    }
    m_executor.waitsForEach = false;
    reportStepDowns();
}

std::span<double> Engine::agenda()
{
    m_agenda.assign(FirstOfHeads + 2 * m_graph.heads.size(), 0);
    return m_agenda;
}

/// False if any rank asks again.
bool Engine::meet(bool asksAgain)
{
    Ring& ring = m_sums->ring();
    if (asksAgain)
        agenda();
    m_agenda[AsksAgain] = asksAgain ? 1 : 0;
    m_agenda[LacksRing] = ring.device() ? 0 : 1;
    m_agenda[RefusesRing] += ring.isWorthOpening() ? 0 : 1;
    m_options.ranks->sum(m_agenda);
    if (m_agenda[LacksRing] > 0)
        ring.close();
    return m_agenda[AsksAgain] == 0;
}

void Engine::meetOrRepeat(bool asksAgain)
{
    if (!meet(asksAgain))
        throw Again();
}

void Engine::beginShare(int part, const Plan& plan)
{
    Accelerator* accelerator = plan.sums.empty() ? nullptr : m_sums->acceleratorFor(plan);
    const std::span items = agenda();
    items[RefusesRing] = accelerator ? 0 : 1;
    items[Samples] = double(m_verdict.samples);
    for (std::size_t at = FirstOfHeads; const Verdict::Head& head : m_verdict.heads) {
        items[at++] = head.divisor;
        items[at++] = head.positions;
    }
    meetOrRepeat();
    if (part == 0) {
        m_verdict.samples = std::llround(items[Samples]);
        for (std::size_t at = FirstOfHeads; Verdict::Head & head : m_verdict.heads) {
            head.divisor = items[at++];
            head.positions = items[at++];
        }
        sendDivisors();
    }
    Ring& ring = m_sums->ring();
    const bool wantsRing = accelerator && items[RefusesRing] == 0;
    if (Failure failure = wantsRing && !ring.device() ? ring.open(*accelerator) : Failure())
        m_placement.bypassRing({.trouble = std::move(*failure)});
    m_sums->begin(plan, wantsRing && ring.device(), isSpare(part));
}

void Engine::agreeOnVerdict()
{
    const std::span items = agenda();
    // Every rank has the whole gradient, but different processors may round its norm differently.
    items[GradientNorm] = m_options.ranks->leads() ? m_verdict.gradientNorm : 0;
    items[NotFinite] = m_verdict.finite ? 0 : 1;
    for (std::size_t at = FirstOfHeads; const Verdict::Head& head : m_verdict.heads) {
        items[at++] = head.loss;
        items[at++] = head.correct.value_or(head.squaredError.value_or(0));
    }
    meetOrRepeat();
    m_verdict.loss = 0;
    for (std::size_t index = 0; index < m_verdict.heads.size(); ++index) {
        Verdict::Head& head = m_verdict.heads[index];
        head.loss = items[FirstOfHeads + 2 * index];
        m_verdict.loss += m_graph.loss(m_graph.heads[index]).weight * head.loss;
        if (std::optional<double>& metric = head.correct ? head.correct : head.squaredError)
            metric = items[FirstOfHeads + 2 * index + 1];
    }
    m_verdict.gradientNorm = items[GradientNorm];
    m_verdict.finite = items[NotFinite] == 0 && std::isfinite(m_verdict.loss);
}

/// Every rank holds the whole state, so one that has lost it takes another's. Only if all have must they replay.
void Engine::mendStates()
{
    Ranks& ranks = *m_options.ranks;
    std::vector<double> doubts(ranks.count());
    doubts[ranks.rank()] = m_stateInDoubt ? 1 : 0;
    ranks.sum(doubts);
    if (std::ranges::count(doubts, 1) == 0)
        return;
    const auto donor = int(std::ranges::find(doubts, 0) - doubts.begin());
    if (donor == ranks.count())
        return replayTogether();
    const ParameterStore::State held = ranks.rank() == donor ? m_store.copyState() : ParameterStore::State();
    agenda();
    meetOrRepeat();
    handOverState(donor, held);
    m_stateInDoubt = false;
}

/// Gives the donor's state to the ranks whose own is in doubt.
void Engine::handOverState(int donor, const ParameterStore::State& held)
{
    Ranks& ranks = *m_options.ranks;
    const bool gives = ranks.rank() == donor;
    ParameterStore::State state{.planes = std::vector<Buffer>(ParameterStore::FirstStatePlane + m_update.stateCount()),
                                .counts = gives ? held.counts : std::vector<std::int64_t>(m_graph.parameters.size())};
    ranks.broadcast(std::as_writable_bytes(std::span(state.counts)), donor);
    for (std::size_t plane = 0; plane < state.planes.size(); ++plane) {
        if (!ranks.any(gives && held.planes[plane].data()))
            continue;
        if (!gives)
            state.planes[plane] = Buffer(hostMemory(), m_store.planeBytes());
        ranks.broadcast({(gives ? held : state).planes[plane].data(), m_store.planeBytes()}, donor);
    }
    if (!m_stateInDoubt)
        return;
    m_executor.releaseArenas();
    m_store.restore(gives ? held : state);
}

void Engine::replayTogether()
{
    Ranks& ranks = *m_options.ranks;
    std::int64_t first = m_snapshots.step();
    ranks.broadcast(std::as_writable_bytes(std::span(&first, 1)), 0);
    std::vector<double> controls = m_snapshots.controls();
    const std::size_t count = m_controls.size();
    controls.resize((m_finished - first) * count);
    ranks.broadcast(std::as_writable_bytes(std::span(controls)), 0);
    handOverState(0, m_snapshots.state());
    replaySince(first, [&](std::int64_t step) { return std::span(controls).subspan((step - first) * count, count); });
}

void Engine::settle(const std::function<void()>& read)
{
    if (!m_options.ranks)
        return read();
    m_isSettling = true;
    const std::shared_ptr<void> putBack(nullptr, [&](void*) { m_isSettling = false; });
    together([&] {
        for (SpaceIndex space = 0; space < std::ssize(m_placement.spaces()); ++space)
            if (m_placement.bestBackend(space) != none)
                checkTransfer(m_placement.spaces()[space]->synchronise(), space);
        read();
        agenda();
        meetOrRepeat();
    });
}

void Engine::leaveRanks()
{
    if (!m_options.ranks)
        return;
    m_executor.unload();
    m_executor.sums = nullptr;
    m_sums->ring().close();
    m_options.ranks = nullptr;
    // They are shares.
    m_options.batchesOfStep = {};
}

} // namespace netloom
