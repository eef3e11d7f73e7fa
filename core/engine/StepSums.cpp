#include "engine/StepSums.h"

#include <algorithm>
#include <utility>

namespace netloom {

Accelerator* StepSums::acceleratorFor(const Plan& plan) const
{
    const int best = m_placement.bestBackend();
    const auto isThere = [space = m_placement.spaceOf(best)](const auto& entry) { return entry.space == space; };
    const bool holdsAll = std::ranges::all_of(plan.sums.statistics, isThere) &&
                          std::ranges::all_of(plan.sums.buckets, [&](const Plan::Bucket& bucket) {
                              return std::ranges::all_of(bucket.parts, isThere);
                          });
    return holdsAll ? m_placement.backend(best).accelerator() : nullptr;
}

void StepSums::begin(const Plan& plan, bool usesRing, bool isSpare)
{
    m_sums = &plan.sums;
    m_usesRing = usesRing;
    m_isSpare = isSpare;
    m_statisticsDone = m_bucketsStarted = 0;
    m_thrown = nullptr;
}

std::span<float> StepSums::gradients(SpaceIndex space, const op::Range& range) const
{
    return {reinterpret_cast<float*>(m_store.plane(space, ParameterStore::GradientPlane)) + range.offset,
            std::size_t(range.count)};
}

void StepSums::check(Failure failure) const
{
    if (failure)
        throw Fault{
            .trouble = std::move(*failure), .space = m_placement.spaceOf(m_placement.bestBackend()), .inRing = true};
}

void StepSums::sum(std::byte* doubles, std::int64_t count) noexcept
{
    try {
        if (!m_usesRing)
            return sumOnHost(doubles, m_sums->statistics.at(m_statisticsDone));
        // The kernel goes on to read them even after a failure.
        const Failure unstarted = m_ring.device()->startSum(doubles, count, DataType::Float64, m_isSpare);
        const Failure unjoined = m_ring.device()->join();
        check(unstarted ? unstarted : unjoined);
    } catch (...) {
        m_thrown = std::current_exception();
    }
}

void StepSums::sumOnHost(std::byte* doubles, const Plan::Statistics& statistics)
{
    MemorySpace& memory = *m_placement.spaces()[statistics.space];
    m_staged.assign(statistics.doubles, 0);
    const std::size_t bytes = std::span(m_staged).size_bytes();
    if (!m_isSpare)
        checkTransfer(memory.download(m_staged.data(), doubles, bytes), statistics.space);
    ++m_statisticsDone;
    m_ranks.sum(m_staged);
    checkTransfer(memory.upload(doubles, m_staged.data(), bytes), statistics.space);
}

void StepSums::reach(std::size_t instructions)
{
    if (m_thrown)
        std::rethrow_exception(std::exchange(m_thrown, nullptr));
    if (!m_sums || m_sums->buckets.empty() || instructions > m_sums->before)
        return;
    for (; m_bucketsStarted < m_sums->buckets.size() && m_sums->buckets[m_bucketsStarted].due <= instructions;
         ++m_bucketsStarted)
        startBucket(m_sums->buckets[m_bucketsStarted]);
    if (instructions == m_sums->before)
        finishBuckets();
    else if (m_bucketsStarted > 0 && !m_usesRing)
        m_ranks.moveSumsOn();
}

/// All spaces lay their gradients out alike, so the host's own serve to gather those of a device.
void StepSums::startBucket(const Plan::Bucket& bucket)
{
    if (m_usesRing) {
        const std::span values = gradients(bucket.parts.front().space, bucket.range);
        return check(m_ring.device()->startSum(std::as_writable_bytes(values).data(), bucket.range.count,
                                               DataType::Float32, m_isSpare));
    }
    for (const auto& [space, range] : bucket.parts) {
        if (space == hostSpace || m_isSpare)
            continue;
        const std::span from = std::as_bytes(gradients(space, range));
        checkTransfer(
            m_placement.spaces()[space]->download(gradients(hostSpace, range).data(), from.data(), from.size()), space);
    }
    if (m_isSpare)
        std::ranges::fill(gradients(hostSpace, bucket.range), 0);
    m_ranks.startSum(gradients(hostSpace, bucket.range));
}

void StepSums::finishBuckets()
{
    if (m_usesRing)
        return check(m_ring.device()->join());
    m_ranks.finishSums();
    for (const Plan::Bucket& bucket : m_sums->buckets) {
        for (const auto& [space, range] : bucket.parts) {
            if (space == hostSpace)
                continue;
            const std::span to = std::as_writable_bytes(gradients(space, range));
            checkTransfer(m_placement.spaces()[space]->upload(to.data(), gradients(hostSpace, range).data(), to.size()),
                          space);
        }
    }
}

void StepSums::giveUp()
{
    const Plan::Sums* sums = std::exchange(m_sums, nullptr);
    m_thrown = nullptr;
    if (!sums || m_ranks.isBroken())
        return;
    if (m_usesRing)
        return m_ring.soundAlarm();
    // The numbers do not matter, since the step will be done again.
    for (const Plan::Bucket& bucket : std::span(sums->buckets).subspan(m_bucketsStarted))
        m_ranks.startSum(gradients(hostSpace, bucket.range));
    for (const Plan::Statistics& statistics : std::span(sums->statistics).subspan(m_statisticsDone)) {
        m_staged.assign(statistics.doubles, 0);
        m_ranks.sum(m_staged);
    }
    m_ranks.finishSums();
}

} // namespace netloom
