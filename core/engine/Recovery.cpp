#include "base/Text.h"
#include "engine/Engine.h"
#include "engine/Planner.h"

#include <utility>

namespace netloom {
namespace {

using Kind = Trouble::Kind;

/// The part of free memory that a plan may count on. Libraries load code into the rest as they go.
constexpr double usableShare = 0.9;

Error lostWeights(const Message& reason)
{
    return Error(NL_TR("Engine", "The weights were lost: {reason}").with("reason", reason));
}

} // namespace

void Engine::recovering(const std::function<void()>& action)
{
    if (m_isSettling)
        return action();
    for (;;) {
        try {
            if (m_stateInDoubt)
                replay();
            action();
            break;
        } catch (const Fault& fault) {
            recoverFrom(fault);
        }
    }
    m_executor.waitsForEach = false;
    reportStepDowns();
}

void Engine::recoverFrom(const Fault& fault)
{
    m_aheadBatch = nullptr;
    const Kind kind = fault.trouble.kind;
    const bool isTraced = kind == Kind::InDoubt && m_executor.waitsForEach && fault.site.pass != Pass::Planning;
    if (!fault.ops.empty() && (kind == Kind::Local || isTraced)) {
        m_placement.retry(fault);
        return;
    }
    // A back end that was given up may still hold weights, and now fails to hand them over.
    const bool isGivenUp = m_placement.bestBackend(fault.space) == none;
    if (isGivenUp || kind == Kind::InDoubt || kind == Kind::Lost || fault.site.pass == Pass::Update) {
        if (!m_snapshots.exists() || (m_snapshots.step() < m_finished && !m_options.batchesOfStep))
            throw lostWeights(fault.trouble.reason);
        m_stateInDoubt = true;
        m_computed = false;
    }
    if (isGivenUp)
        return;
    if (kind == Kind::Lost) {
        m_placement.abandon(fault);
    } else if (fault.inRing && kind != Kind::InDoubt) {
        m_sums->ring().giveUp();
        m_placement.bypassRing(fault);
    } else if (fault.recorded) {
        m_placement.stopRecording(fault);
        m_executor.waitsForEach = true;
    } else if (kind == Kind::OutOfMemory) {
        m_executor.releaseArenas();
        const bool freedData = m_feeder.release();
        if (!m_placement.shrinkWorkspace(fault) && !freedData)
            giveUpForMemory(fault);
    } else {
        m_placement.stumble(fault);
        m_executor.waitsForEach = true;
    }
}

void Engine::replay()
{
    if (m_snapshots.step() < m_finished && (m_options.ranks || !m_options.batchesOfStep))
        throw lostWeights(NL_TR("Engine", "The device failed when the other ranks could not help."));
    m_executor.releaseArenas();
    m_store.restore(m_snapshots.state());
    replaySince(m_snapshots.step(), [&](std::int64_t step) { return m_snapshots.controlsOf(step); });
}

void Engine::replaySince(std::int64_t first, const std::function<std::span<const double>(std::int64_t)>& controlsOf)
{
    m_replayedSteps = m_finished - first;
    // A replay on the CPU may take long, so the user hears of it first.
    if (m_placement.spaceOf(m_placement.bestBackend()) == hostSpace)
        reportStepDowns();
    const std::vector<double> controls = m_controls;
    const std::shared_ptr<void> putBack(nullptr, [&](void*) { m_controls = controls; });
    for (std::int64_t step = first; step < m_finished; ++step) {
        std::ranges::copy(controlsOf(step), m_controls.begin());
        run(m_options.batchesOfStep(step), Mode::Train, step);
        update();
    }
    m_stateInDoubt = false;
}

void Engine::reportStepDowns()
{
    std::vector<StepDown> steps = m_placement.takeStepDowns();
    const std::optional<std::int64_t> replayed = std::exchange(m_replayedSteps, std::nullopt);
    if (steps.empty() || !m_options.onStepDown)
        return;
    StepDown& cause = steps.front();
    cause.replayedSteps = replayed;
    if (replayed > 0)
        cause.reason = NL_TR_N("Engine", "{reason} Netloom goes back to its last copy of the weights and replays %n "
                                         "step(s), so nothing is lost.")
                           .counted(*replayed)
                           .with("reason", cause.reason);
    const std::vector<LayerReport> layers = m_executor.plan() ? report(*m_executor.plan()) : std::vector<LayerReport>();
    for (StepDown& step : steps) {
        if (const auto found = std::ranges::find(layers, step.layer, &LayerReport::layer); found != layers.end())
            step.kernel = found->kernel;
        if (m_options.ranks)
            step.rank = m_options.ranks->rank();
        m_options.onStepDown(step);
    }
}

std::optional<std::size_t> Engine::bytesNeeded(SpaceIndex space, std::int64_t samples) const
{
    Placement placement = m_placement;
    PlanKey key = m_key;
    key.samples = samples;
    try {
        const Plan plan = makePlan(SizedGraph(m_graph, key, m_options.precision), placement, m_update);
        return plan.arenaBytes[space] + planesOf(key, m_update) * m_store.planeBytes();
    } catch (const Fault&) {
        return std::nullopt;
    }
}

void Engine::giveUpForMemory(const Fault& fault)
{
    reportStepDowns();
    const std::size_t free = m_placement.spaces()[fault.space]->freeBytes() + m_store.allocatedBytes(fault.space);
    const auto fits = [&](std::int64_t samples) {
        return double(bytesNeeded(fault.space, samples).value_or(SIZE_MAX)) <= usableShare * double(free);
    };
    const std::int64_t samples = m_key.samples;
    // If the plan fits, it was a library that found no room, and it does not say how much it wanted.
    std::int64_t fitting = 0;
    for (std::int64_t tooMany = fits(samples) ? samples / 2 + 1 : samples; tooMany - fitting > 1;) {
        const std::int64_t middle = (fitting + tooMany) / 2;
        (fits(middle) ? fitting : tooMany) = middle;
    }
    // The weights must still be rebuilt for the checkpoint, and the device has no room for that either. Training does
    // not go on there, so it is no step down.
    if (m_stateInDoubt) {
        m_placement.abandon(fault);
        m_placement.takeStepDowns();
    }
    const std::int64_t ranks = m_options.ranks ? m_options.ranks->count() : 1;
    fitting *= ranks;
    const Message advice =
        fitting > 0 ? NL_TR("Engine", "A batch of {fitting} would fit.").with("fitting", fitting)
                    : NL_TR("Engine", "Not even one sample would fit: free some memory, make the largest layers "
                                      "smaller, or choose the CPU.");
    throw OutOfDeviceMemory(NL_TR("Engine", "The GPU has too little memory for a batch of {samples}, even with the "
                                            "smallest workspace: {free} is free for it. {advice}")
                                .with("samples", samples * ranks)
                                .with("free", byteCount(double(free)))
                                .with("advice", advice),
                            fitting);
}

} // namespace netloom
