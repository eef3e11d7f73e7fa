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
    /// `firstRemark` stands beside the one that the next run would start on.
    MachineList(Machine& machine, QString firstRemark);

private:
    void refresh();
    void add(const BackendStatus& backend);

    const Machine& m_machine;
    QString m_firstRemark;
    QBoxLayout* m_lines;
};

} // namespace netloom::gui
