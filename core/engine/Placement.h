#pragma once

#include "backend/Backend.h"
#include "base/StepDown.h"
#include "engine/ParameterStore.h"

namespace netloom {

/// How far down the ladder each op has come: fused, alone, by another algorithm, then on the next back end.
/// Nothing climbs back, so each step down is reported once.
class Placement {
public:
    struct Rung {
        int backend = 0;
        int algorithm = 0;
        bool fusable = true;
    };

    /// The graph must outlive this.
    Placement(const OpGraph& graph, std::vector<std::shared_ptr<Backend>> backends);

    const Rung& rung(int op) const { return m_rungs[op]; }
    Backend& backend(int index) const { return *m_backends[index]; }
    const std::vector<MemorySpace*>& spaces() const { return m_spaces; }
    SpaceIndex spaceOf(int backend) const { return m_spaceOf[backend]; }
    /// The best back end still in use, or with a space, the best one that works in it.
    int bestBackend(std::optional<SpaceIndex> space = {}) const;
    /// Changes whenever a rung does, which outdates every plan.
    int generation() const { return m_generation; }

    /// The kernel for these ops was refused or failed: split the chain, or try the next algorithm.
    void retry(const std::vector<int>& ops, const Message& reason);
    /// The op's back end has nothing more to try: its whole layer moves on. Throws an Error at the ladder's end.
    void moveOn(int op, const Message& reason);
    /// The back end cannot even copy, sum or update: everything moves on. Throws an Error at the ladder's end.
    void abandon(int backend, const Message& reason);

    /// What stepped down since the last call, each layer once, from where it was to where it is.
    std::vector<StepDown> takeStepDowns();

private:
    struct Pending {
        LayerIndex layer = none;
        int from = 0;
        Message reason;
    };

    const Pending& note(LayerIndex layer, int from, const Message& reason);
    int nextBackend(int backend) const;

    const OpGraph& m_graph;
    std::vector<std::shared_ptr<Backend>> m_backends;
    std::vector<MemorySpace*> m_spaces;
    std::vector<SpaceIndex> m_spaceOf;
    std::vector<bool> m_abandoned;
    std::vector<Rung> m_rungs;
    std::vector<Pending> m_pending;
    int m_generation = 0;
};

} // namespace netloom
