#pragma once

#include "engine/Engine.h"
#include "training/Look.h"

namespace netloom {

/// Repeats steps on a copy of a network on the host, with nothing fused. The run itself is not touched, so it ends at
/// the same weights whether it is watched or not.
class Observer {
public:
    /// Takes the back ends of `options` that work on the host.
    Observer(const OpGraph& graph, EngineOptions options);

    Look look(const Weights& weights, const Batch& batch, std::int64_t step, const std::string& layer);
    /// The first layer that gives a number that is not finite, going forward and then back. Empty if none does.
    std::string firstToDiverge(const Weights& weights, std::span<const Batch> parts, std::int64_t step);

private:
    const std::string& layerOf(ValueId value) const;

    Engine m_engine;
};

/// The options without the back ends that have memory of their own, and without a run's callbacks.
EngineOptions onHost(EngineOptions options);

} // namespace netloom
