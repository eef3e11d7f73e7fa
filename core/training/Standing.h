#pragma once

#include "storage/Checkpoints.h"
#include "storage/RunFolder.h"

#include <cmath>

namespace netloom {

class Engine;

/// A run's last sound weights and its best ones, and how long it has gone without a gain.
class Standing {
public:
    /// Takes the engine's weights. Throws a Divergence, and keeps the old ones, if they are not all finite: an update
    /// can overflow although its gradient was finite.
    void keepWeights(Engine& engine);
    const Weights& weights() const { return m_weights; }

    /// Keeps the engine's weights, though its step is the same.
    void replaceWeights(Engine& engine);
    /// Frozen weights are taken only once, unless this says that they may have been learning since.
    void doubtFrozen() { m_hasFrozen = false; }

    /// Rates the kept weights at the end of an epoch. Only a validation loss can make them the best.
    void rate(double loss, bool isValidation, double leastGain);
    std::int64_t epochsWithoutGain() const { return m_epochsWithoutGain; }
    void forgive() { m_epochsWithoutGain = 0; }

    /// Until some weights have a validation loss, the last ones count as the best.
    void writeFiles(const RunFolder& run);
    void addTo(Checkpoint& checkpoint) const;
    /// The engine's weights must have been kept first.
    void restore(const Checkpoint& checkpoint);

private:
    Weights m_weights;
    std::int64_t m_step = -1;
    bool m_hasFrozen = false;
    /// Those of the best weights that the last ones have replaced.
    Weights m_best;
    std::int64_t m_bestStep = -1;
    double m_bestLoss = INFINITY;
    bool m_isBestWritten = false;
    /// The loss that an epoch must beat to count as a gain.
    double m_mark = INFINITY;
    std::int64_t m_epochsWithoutGain = 0;
};

/// Numbers stopped being finite.
class Divergence : public Error {
public:
    Divergence(Message message, std::string firstLayer) : Error(std::move(message)), layer(std::move(firstLayer)) {}

    /// Empty if it is not known.
    std::string layer;
};

} // namespace netloom
