#pragma once

#include "devices/Devices.h"
#include "document/Background.h"

namespace netloom::gui {

struct BackendOption {
    BackendChoice choice = BackendChoice::Auto;
    /// As `--backend` takes it.
    std::string name;
    Message title;
};

/// The choices that the window offers, the default first.
const std::vector<BackendOption>& backendOptions();

/// What this machine can train on, and which of that the user wants.
class Machine : public QObject {
    Q_OBJECT

public:
    /// Asks the back ends, off the GUI thread.
    void probe();
    void choose(BackendChoice choice);

    BackendChoice choice() const { return m_choice; }
    /// The most preferred first. Empty while they are being asked.
    const std::vector<BackendStatus>& backends() const { return m_backends; }
    /// The one that a run would start on. Null if that is not known yet, or if the chosen one cannot be used.
    const BackendStatus* inUse() const;

Q_SIGNALS:
    void changed();

private:
    std::vector<BackendStatus> m_backends;
    BackendChoice m_choice = BackendChoice::Auto;
    Background m_prober;
};

} // namespace netloom::gui
