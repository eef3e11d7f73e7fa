#pragma once

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom {
struct BackendStatus;
}

namespace netloom::gui {

class Machine;

/// Each back end of this machine: whether it works, and if not, why and what to do.
class MachineList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MachineList)

public:
    /// Beside a run, the libraries of a back end that cannot be used are listed too. And the first choice is not called
    /// "in use" there, since the run may have left it.
    enum class Place { StartPage, BesideRun };

    MachineList(Machine& machine, Place place);

private:
    void refresh();
    void add(const BackendStatus& backend);

    const Machine& m_machine;
    Place m_place;
    QBoxLayout* m_lines;
};

} // namespace netloom::gui
