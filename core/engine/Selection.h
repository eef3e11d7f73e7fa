#pragma once

#include "engine/Placement.h"
#include "engine/Plan.h"

namespace netloom {

/// The part of a graph that one kind of step needs, at that step's sizes.
class SizedGraph {
public:
    SizedGraph(const OpGraph& graph, PlanKey key, DataType precision);

    const OpGraph& graph() const { return m_graph; }
    const PlanKey& key() const { return m_key; }
    DataType precision() const { return m_precision; }
    bool isLive(int op) const { return m_live[op]; }
    bool needsGradient(ValueId value) const { return m_needsGradient[value]; }
    /// The op that alone reads this value, once, and may be fused with its maker; otherwise `none`.
    int soleReader(ValueId value) const { return m_reads[value] == 1 && !m_key.watched ? m_lastReader[value] : none; }
    /// Throws an Error if it is too large to address.
    Operand operand(ValueId value) const;
    /// The op as its kernel should run it.
    const op::Any& kind(int op) const { return m_kinds[op]; }
    /// The share of a running statistic that survives one batch.
    double keptShare(int parameter) const { return m_kept[parameter]; }

private:
    void markLive();
    void markGradients();
    void markExplained();
    void shareStatistics();

    const OpGraph& m_graph;
    PlanKey m_key;
    DataType m_precision;
    std::vector<bool> m_live;
    std::vector<bool> m_needsGradient;
    std::vector<int> m_reads;
    std::vector<int> m_lastReader;
    std::vector<op::Any> m_kinds;
    std::vector<double> m_kept;
};

bool spansRanks(const op::Any& op);

/// Asks the back ends for a kernel for every live op, stepping down where they refuse. The tasks come in running order.
/// Throws a Fault for trouble that goes beyond one kernel.
std::vector<Task> selectKernels(const SizedGraph& sized, Placement& placement);

} // namespace netloom
