#include "training/StepBatches.h"

#include "base/Random.h"

#include <numeric>

namespace netloom {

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
    Made& made = m_made[step % 2];
    if (made.step == step)
        return std::span(made.batches).first(made.count);
    if (step / stepsPerEpoch() != m_epoch)
        arrange(step / stepsPerEpoch());
    const bool keepsAny = std::ranges::find(keptFeeds, true) != keptFeeds.end();
    std::span left = std::span(m_samples).subspan(step % stepsPerEpoch() * samplesPerStep());
    for (made.count = 0; !left.empty() && std::int64_t(made.count) < m_order.parts; ++made.count) {
        made.batches.resize(std::max(made.batches.size(), made.count + 1));
        Batch& batch = made.batches[made.count];
        const std::span numbers = left.first(std::min<std::size_t>(m_order.batchSize, left.size()));
        m_data.fill(batch, numbers, keptFeeds);
        batch.numbers.assign(numbers.begin(), keepsAny ? numbers.end() : numbers.begin());
        left = left.subspan(numbers.size());
    }
    made.step = step;
    return std::span(made.batches).first(made.count);
}

} // namespace netloom
