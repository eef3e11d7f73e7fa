#pragma once

#include "devices/Devices.h"
#include "document/Background.h"

namespace netloom::gui {

/// What this machine can train on.
class Machine : public QObject {
    Q_OBJECT

public:
    /// Asks the back ends, off the GUI thread.
    void probe();

    /// The most preferred first. Empty while they are being asked.
    const std::vector<BackendStatus>& backends() const { return m_backends; }
    /// The one that a run would start on, if known.
    const BackendStatus* inUse() const;

Q_SIGNALS:
    void changed();

private:
    std::vector<BackendStatus> m_backends;
    Background m_prober;
};

} // namespace netloom::gui
