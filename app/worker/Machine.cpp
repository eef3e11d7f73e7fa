#include "worker/Machine.h"

#include <algorithm>

namespace netloom::gui {

void Machine::probe()
{
    m_backends.clear();
    Q_EMIT changed();
    m_prober.start([this](const std::stop_token&) -> Background::Answer {
        return [this, found = probeBackends()] {
            m_backends = found;
            Q_EMIT changed();
        };
    });
}

const BackendStatus* Machine::inUse() const
{
    const auto found = std::ranges::find(m_backends, true, &BackendStatus::available);
    return found == m_backends.end() ? nullptr : &*found;
}

} // namespace netloom::gui
