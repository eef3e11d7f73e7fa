#pragma once

#include "ops/OpGraph.h"

namespace netloom {

/// The ops that give the same for a sample in every step of training: all that they read is an Input or frozen, and
/// none draws at random or looks at the other samples of its batch.
class FrozenStart {
public:
    explicit FrozenStart(const OpGraph& graph);

    /// What the rest of the network reads of it. Empty if none of that takes real work to make.
    const std::vector<ValueId>& values() const { return m_values; }
    /// The layers that a step has no more need of once it is given those values, in running order.
    const std::vector<LayerIndex>& layers() const { return m_layers; }
    /// Whether both give the same values, in two graphs of the same layers.
    bool isLike(const FrozenStart& other) const { return m_outline == other.m_outline; }

    /// The graph with those values as its outputs.
    [[nodiscard]] OpGraph making(OpGraph graph) const;
    /// The graph with those values as further feeds, whose axes are in the order of memory.
    [[nodiscard]] OpGraph taking(OpGraph graph) const;

private:
    std::vector<ValueId> m_values;
    std::vector<LayerIndex> m_layers;
    /// For each op behind the values: its layer, its kind, and whether it makes one of them.
    std::vector<std::tuple<LayerIndex, std::size_t, bool>> m_outline;
};

} // namespace netloom
