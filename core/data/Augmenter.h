#pragma once

#include "base/Batch.h"
#include "base/Random.h"
#include "data/Options.h"

namespace netloom {

/// Changes training samples at random. A change depends only on the seed, the epoch and the sample, so any step can be
/// made again.
class Augmenter {
public:
    Augmenter() = default;
    Augmenter(std::span<const Feed> feeds, const Augmentation& augmentation, std::uint64_t seed);

    bool isActive() const { return m_augmentation.any(); }
    /// Moves every feed that has H and W alike, masks too. Only Inputs get brightness and noise. Any thread may call
    /// it.
    void apply(Batch& batch, std::span<const std::int64_t> samples, std::int64_t epoch) const;

private:
    std::vector<Feed> m_feeds;
    Augmentation m_augmentation;
    Draws m_draws{0};
    /// Of the first Input that is an image. Pixels are counted in it, and it turns without being sheared.
    double m_height = 0;
    double m_width = 0;
};

} // namespace netloom
