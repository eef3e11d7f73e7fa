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

std::span<const Batch> StepBatches::of(std::int64_t step)
{
    if (step / stepsPerEpoch() != m_epoch)
        arrange(step / stepsPerEpoch());
    std::span left = std::span(m_samples).subspan(step % stepsPerEpoch() * samplesPerStep());
    std::size_t count = 0;
    for (; !left.empty() && std::int64_t(count) < m_order.parts; ++count) {
        m_batches.resize(std::max(m_batches.size(), count + 1));
        m_data.fill(m_batches[count], left.first(std::min<std::size_t>(m_order.batchSize, left.size())));
        left = left.subspan(m_batches[count].samples);
    }
    return std::span(m_batches).first(count);
}

} // namespace netloom
