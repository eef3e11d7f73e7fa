#pragma once

#include "diagnosis/ShapeRules.h"

/// Networks that run, but not as meant. The rules read ops, so that they hold for every layer that lowers to them.
namespace netloom {

template <class... Kinds>
bool isAnyOf(const Op& op)
{
    return (std::holds_alternative<Kinds>(op.kind) || ...);
}

/// The op graph, to be walked in either direction.
class Flow {
public:
    explicit Flow(const OpGraph& graph);

    /// Null for a feed or a parameter.
    const Op* producer(ValueId value) const;
    const std::vector<const Op*>& readers(ValueId value) const { return m_readers[value]; }
    bool isOutput(ValueId value) const;
    /// The value before the dropout and noise that it came through.
    ValueId beforeNoise(ValueId value) const;

private:
    const OpGraph& m_graph;
    std::vector<std::vector<const Op*>> m_readers;
};

void findSwappedAxes(Examination& examination, const Flow& flow);
void findScrambling(Examination& examination, const Flow& flow);
/// Activations that spoil a loss's logits, and softmaxes over one value.
void findSpoiledLogits(Examination& examination, const Flow& flow);
void findStackedLinear(Examination& examination, const Flow& flow);
void findZeroWeights(Examination& examination, const Flow& flow);
void findAllFrozen(Examination& examination);
void findDeadEnds(Examination& examination);
void findMissingLoss(Examination& examination);
void findWantOfMemory(Examination& examination);

} // namespace netloom
