#pragma once

#include "panels/SeatRows.h"

#include <QWidget>

namespace netloom::gui {

class Label;
class Machine;
class SeatDetail;
class SeatTable;
class Worker;

/// Each layer's back end, the reason if it stepped down, and its time. Before a run, what this machine has.
class BackendsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(BackendsPanel)

public:
    BackendsPanel(Document& document, const Worker& worker, Machine& machine);

    /// Selects the row of one of the seating's fallbacks, and its layer.
    void showFallback(std::size_t index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Key = SeatRows::Key;

    Key keyOf(const Seat& seat) const;
    void followSeating();
    void followSelection();
    /// Selects the row and its layer.
    void choose(Key key);
    void markRow();
    void bringRowIntoView();
    void showDetail();

    Document& m_document;
    const Seating& m_seating;
    SeatRows* m_rows;
    SeatTable* m_table;
    Label* m_empty;
    SeatDetail* m_detail;
    QWidget* m_machineList;
    std::optional<Key> m_chosen;
    /// Set while the table's selection and the document's are being brought into line.
    bool m_marking = false;
};

} // namespace netloom::gui
