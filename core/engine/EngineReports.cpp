#include "engine/Engine.h"

namespace netloom {

std::vector<LayerReport> Engine::report(const Plan& plan) const
{
    const Backend& best = m_placement.backend(m_placement.bestBackend());
    std::vector<LayerReport> reports(m_graph.layerPaths.size() + 1, {.backend = best.name(), .kernel = best.label()});
    for (std::size_t layer = 0; layer < m_graph.layerPaths.size(); ++layer)
        reports[layer].layer = m_graph.layerPaths[layer];
    // A layer that this plan does not run may still have stepped down in another.
    for (int op = 0; op < std::ssize(m_graph.ops); ++op) {
        const Backend& backend = m_placement.backend(m_placement.rung(op).backend);
        reports[m_graph.ops[op].layer].backend = backend.name();
        reports[m_graph.ops[op].layer].kernel = backend.label();
    }
    // Backwards, so that a layer of several kernels shows the first that a library runs, which does the most.
    for (std::size_t index = plan.tasks.size(); index-- > 0;) {
        const Task& task = plan.tasks[index];
        const Backend& backend = m_placement.backend(task.backend);
        const std::string label = task.kernel->label() + (task.fused ? " fused" : "");
        for (const int op : task.ops) {
            LayerReport& entry = reports[m_graph.ops[op].layer];
            if (label != backend.label() || entry.backend != backend.name())
                entry.kernel = label;
            entry.backend = backend.name();
        }
    }
    for (std::size_t layer = 0; layer < m_executor.times.size(); ++layer) {
        reports[layer].forwardSeconds = m_executor.times[layer].forwardSeconds;
        reports[layer].backwardSeconds = m_executor.times[layer].backwardSeconds;
    }
    return reports;
}

std::vector<LayerReport> Engine::prepare(const Batch& batch, Mode mode)
{
    recovering([&] {
        stage(std::span(&batch, 1), mode);
        loadPlan(0, mode);
    });
    std::vector<LayerReport> reports = report(*m_executor.plan());
    reports.pop_back();
    return reports;
}

void Engine::startTiming()
{
    m_executor.times.assign(m_graph.layerPaths.size() + 1, {});
}

std::vector<LayerReport> Engine::finishTiming()
{
    std::vector<LayerReport> reports = report(m_plans.front());
    m_executor.times.clear();
    return reports;
}

} // namespace netloom
