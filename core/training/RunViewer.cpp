#include "training/RunViewer.h"

#include "devices/Devices.h"
#include "storage/ModelWeights.h"
#include "training/RunRecord.h"
#include "training/Setup.h"

namespace netloom {

RunViewer::RunViewer(const std::filesystem::path& folder, const std::stop_token& stop)
    : m_run(RunFolder::open(folder)), m_model(modelAsChanged(m_run)), m_graph(lowerWithLoss(m_model)),
      m_batch(Supply(m_model, m_graph, stop).batchToLookAt())
{
    m_observer.emplace(m_graph, engineOptions(m_model, openBackends(BackendChoice::Cpu, 0).backends));
}

Look RunViewer::look(std::int64_t step, const std::string& layer)
{
    return m_observer->look(loadWeights(m_run.lastWeightsFile(), m_graph.parameters), m_batch, step, layer);
}

} // namespace netloom
