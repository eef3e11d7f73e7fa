#include "base/Text.h"
#include "data/Limits.h"
#include "storage/ModelData.h"
#include "training/Run.h"
#include "training/Setup.h"

#include <utility>

namespace netloom {

void Run::feedFrom(const Dataset& data)
{
    m_batches.emplace(m_supply.batches.over(data, m_ranks));
    m_replayedBatches.emplace(m_supply.batches.over(data, m_ranks));
}

void Run::keepOnDevice(const Dataset& data)
{
    if (m_batches->repeatsSamples())
        m_engine->keep({.samples = data.size(),
                        .batchSize = m_supply.batchSize,
                        .fill = std::bind_front(&Dataset::fill, &data),
                        .find = std::bind_front(&Dataset::find, &data),
                        // In a single pass each sample goes up once anyway, and the steps hide that.
                        .isWorthCopying = m_course->totalSteps() - step() > m_stepsPerEpoch});
}

void Run::steerTo(OpGraph graph)
{
    m_engine->steer(std::move(graph), engineOptions(m_course->model(), {}).rules);
}

/// Nothing where no cache is wanted.
std::optional<FrozenStart> Run::startToCache(const OpGraph& graph) const
{
    if (!m_batches->repeatsSamples() || m_course->totalSteps() <= m_stepsPerEpoch ||
        m_course->setting("cache_mb").integer() == 0)
        return std::nullopt;
    FrozenStart start(graph);
    return start.values().empty() ? std::nullopt : std::optional(std::move(start));
}

void Run::followCourse()
{
    const OpGraph graph = graphOf(*m_course);
    const std::optional<FrozenStart> start = startToCache(graph);
    if (start && m_cache && start->isLike(m_cache->start()))
        return steerTo(m_cache->isFull() ? start->taking(graph) : start->making(graph));
    dropCache();
    if (start && m_refusedStart && start->isLike(*m_refusedStart))
        return;
    m_isCacheDue = start.has_value();
}

void Run::dropCache()
{
    // First, because this may replay steps on the cache's batches.
    steerTo(graphOf(*m_course));
    if (!m_cache)
        return;
    feedFrom(m_supply.data.training);
    m_cache.reset();
    m_timeNextStep = true;
    m_options.onCaching(1);
}

void Run::makeCache(const FrozenStart& start, const OpGraph& graph)
{
    const StartCache::Room room{.memoryBytes =
                                    dataRequest(m_model, "train").options.memoryBytes.value_or(usualImageBytes()),
                                .mostBytes = m_course->setting("cache_mb").integer() << 20};
    m_cache.emplace(start, graph, m_supply.data, room);
}

void Run::beginCache(const FrozenStart& start, const OpGraph& graph)
{
    steerTo(start.making(graph));
    const Message message =
        m_cache->isOnDisk()
            ? NL_TR("Training",
                    "The frozen layers up to {layer} run once. Their results take {size} in a temporary file.")
            : NL_TR("Training", "The frozen layers up to {layer} run once. Their results take {size} of memory.");
    m_options.inform(
        message.withName("layer", graph.layerPaths[graph.ops[graph.values[start.values().back()].index].layer])
            .with("size", byteCount(double(m_cache->bytes()))));
}

void Run::useCache()
{
    const OpGraph graph = graphOf(*m_course);
    steerTo(FrozenStart(graph).taking(graph));
    feedFrom(m_cache->training());
    m_engine->prepare(m_batches->of(step()).front(), Mode::Train);
    keepOnDevice(m_cache->training());
    m_timeNextStep = step() > m_firstStep;

    // Epochs are now short beside a save, which writes the frozen weights too, and filling left nothing to lose.
    constexpr double weightsSavedInSecond = 1e8;
    const std::chrono::duration<double> likelyCost(double(graph.learnableCount()) / weightsSavedInSecond);
    m_saveCost = std::max(m_saveCost, std::chrono::duration_cast<Clock::duration>(likelyCost));
    if (m_savedStep == step())
        m_saved = Clock::now();
}

/// One batch at a time, so that the run can be paused, changed or stopped meanwhile.
void Run::fillCache()
{
    const auto findsNoRoom = [&](const std::function<void()>& action) {
        Message cause;
        try {
            action();
        } catch (const NoRoomForCache& error) {
            cause = error.message();
        }
        if (!anyRank(!cause.empty()))
            return false;
        dropCache();
        m_refusedStart.emplace(m_engine->graph());
        keepOnDevice(m_supply.data.training);
        m_options.tell(NL_TR("Training", "The frozen layers run again in every step. {cause}")
                           .with("cause", cause.empty()
                                              ? NL_TR("Training", "Another rank has no room for their results.")
                                              : cause));
        return true;
    };
    if (std::exchange(m_isCacheDue, false)) {
        const OpGraph graph = graphOf(*m_course);
        const FrozenStart start(graph);
        if (findsNoRoom([&] { makeCache(start, graph); }))
            return;
        beginCache(start, graph);
    }
    m_options.onCaching(m_cache->progress());
    if (findsNoRoom([&] { m_cache->fillBatch(*m_engine, m_supply.batchSize); }))
        return;
    if (m_cache->isFull()) {
        useCache();
        m_options.onCaching(1);
    }
    stopIfFellBack();
}

void Run::markCached(std::vector<LayerReport>& reports) const
{
    if (isCached() && !reports.empty())
        for (const LayerIndex layer : m_cache->start().layers())
            reports[layer].kernel = "cached";
}

} // namespace netloom
