#include "training/StepBatches.h"

#include "base/Random.h"

#include <numeric>

namespace netloom {

Batch::Share takeShare(std::span<const std::int64_t>& samples, const Ranks& ranks, std::int64_t first)
{
    const SampleShare share = shareOf(std::ssize(samples), ranks.rank(), ranks.count());
    samples = share.count > 0 ? samples.subspan(share.first, share.count) : samples.first(1);
    return {.first = first + share.first, .isSpare = share.count == 0};
}

StepBatches StepBatches::over(const Dataset& data, const Ranks* ranks) const
{
    Order order = m_order;
    order.ranks = ranks;
    return {data, order, m_augmenter};
}

void StepBatches::arrange(std::int64_t epoch)
{
    if (m_order.shuffle) {
        m_samples = Draws(m_order.seed).under("order").under(epoch).permutation(m_data.size());
    } else {
        m_samples.resize(m_data.size());
        std::iota(m_samples.begin(), m_samples.end(), 0);
    }
    m_epoch = epoch;
}

std::span<const Batch> StepBatches::of(std::int64_t step, const std::vector<bool>& keptFeeds)
{
    Made& made = begin(step, keptFeeds, false);
    if ((m_data.streams() || m_augmenter.isActive()) && std::ranges::count(keptFeeds, true) == 0)
        for (const std::int64_t ahead : {step + 1, step + 2})
            begin(ahead, keptFeeds, true);
    if (made.making.valid()) {
        // A step whose making failed is made again if it is asked for again.
        made.step = -1;
        made.making.get();
        made.step = step;
    }
    return std::span(made.batches).first(made.count);
}

StepBatches::Made& StepBatches::begin(std::int64_t step, const std::vector<bool>& keptFeeds, bool onThread)
{
    Made& made = m_made[step % m_made.size()];
    if (made.step == step)
        return made;
    made.making = {};
    made.step = -1;
    if (step / stepsPerEpoch() != m_epoch)
        arrange(step / stepsPerEpoch());
    std::span samples = std::span(m_samples).subspan(step % stepsPerEpoch() * samplesPerStep());
    samples = samples.first(std::min<std::size_t>(samplesPerStep(), samples.size()));
    if (onThread)
        made.making = std::async(std::launch::async, [this, &made, own = std::vector(samples.begin(), samples.end()),
                                                      epoch = m_epoch] { make(made, own, epoch, {}); });
    else
        make(made, samples, m_epoch, keptFeeds);
    made.step = step;
    return made;
}

void StepBatches::make(Made& made, std::span<const std::int64_t> samples, std::int64_t epoch,
                       const std::vector<bool>& keptFeeds) const
{
    const bool keepsAny = std::ranges::count(keptFeeds, true) > 0;
    for (made.count = 0; !samples.empty(); ++made.count) {
        made.batches.resize(std::max(made.batches.size(), made.count + 1));
        Batch& batch = made.batches[made.count];
        std::span numbers = samples.first(std::min<std::size_t>(m_order.batchSize, samples.size()));
        samples = samples.subspan(numbers.size());
        if (m_order.ranks)
            batch.share = takeShare(numbers, *m_order.ranks, std::int64_t(made.count) * m_order.batchSize);
        // Otherwise this may be a thread of its own, which has no team.
        if (m_augmenter.isActive())
            m_data.fill(batch, numbers, keptFeeds);
        else
            m_data.fillWithTeam(batch, numbers, keptFeeds);
        m_augmenter.apply(batch, numbers, epoch);
        batch.numbers.assign(numbers.begin(), keepsAny ? numbers.end() : numbers.begin());
    }
}

} // namespace netloom
