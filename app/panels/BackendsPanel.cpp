#include "panels/BackendsPanel.h"

#include "document/Document.h"
#include "panels/MachineList.h"
#include "panels/SeatDetail.h"
#include "panels/SeatTable.h"
#include "theme/Widgets.h"
#include "worker/Worker.h"

#include <QScopedValueRollback>

namespace netloom::gui {

BackendsPanel::BackendsPanel(Document& document, const Worker& worker, Machine& machine)
    : m_document(document), m_seating(worker.seating()), m_rows(new SeatRows(document, m_seating, this)),
      m_table(new SeatTable(*m_rows)),
      m_empty(
          new Label(RichText(tr("Press Train, and each layer’s back end and time will be listed here."), type::faded),
                    Label::Flow::Line, Qt::AlignHCenter)),
      m_detail(new SeatDetail(m_seating)), m_machineList(new MachineList(machine, MachineList::Place::BesideRun))
{
    setObjectName("backends");
    setAccessibleName(tr("Back ends"));
    setFocusPolicy(Qt::TabFocus);
    m_table->setObjectName("seats");
    m_table->setAccessibleName(tr("Layers and their back ends"));
    m_machineList->setContentsMargins(12, 10, 12, 0);

    auto* notes = new QWidget;
    QBoxLayout* parts = column(notes);
    parts->addWidget(m_detail);
    parts->addWidget(m_machineList);
    parts->addStretch(1);
    QWidget* side = scrolling(notes);
    side->setMinimumWidth(240);
    side->setMaximumWidth(480);
    QWidget* rule = verticalRule(0);
    rule->setMaximumHeight(QWIDGETSIZE_MAX);
    // The shares must not depend on what is shown, or the columns would move as the run goes on.
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_empty, side})
        part->setSizePolicy(QSizePolicy::Ignored, part->sizePolicy().verticalPolicy());
    QBoxLayout* halves = row(this);
    halves->addWidget(m_table, 2);
    halves->addWidget(m_empty, 2);
    halves->addWidget(rule);
    halves->addWidget(side, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_marking && !selected.isEmpty())
                    choose(m_rows->keyAt(selected.front().top()));
            });
    connect(m_rows, &SeatRows::modelReset, this, &BackendsPanel::markRow);
    connect(&worker, &Worker::cleared, this, [this] { m_chosen.reset(); });
    connect(&worker, &Worker::seatsChanged, this, &BackendsPanel::followSeating);
    connect(&document, &Document::selectionChanged, this, &BackendsPanel::followSelection);
    connect(&document, &Document::diagnosticsChanged, this, [this] {
        // A layer may have been renamed.
        m_table->viewport()->update();
        showDetail();
    });
    followSeating();
}

void BackendsPanel::showFallback(std::size_t index)
{
    const std::optional<std::string>& layer = m_seating.fallbacks()[index].what.layer;
    choose(layer ? keyOf(*m_seating.seatCalled(*layer)) : Key{.network = true, .index = index});
    markRow();
    bringRowIntoView();
}

SeatRows::Key BackendsPanel::keyOf(const Seat& seat) const
{
    return {.index = std::size_t(&seat - m_seating.seats().data())};
}

void BackendsPanel::followSeating()
{
    if (const Seat* seat = selectedSeat(m_document, m_seating))
        m_chosen = keyOf(*seat);
    m_rows->refresh();
    const bool hasRows = m_rows->rowCount({}) > 0;
    m_table->setVisible(hasRows);
    m_empty->setVisible(!hasRows);
    setFocusProxy(hasRows ? m_table : nullptr);
    showDetail();
}

void BackendsPanel::followSelection()
{
    if (m_marking)
        return;
    const Seat* seat = selectedSeat(m_document, m_seating);
    m_chosen = seat ? std::optional(keyOf(*seat)) : std::nullopt;
    markRow();
    bringRowIntoView();
    showDetail();
}

void BackendsPanel::choose(Key key)
{
    const QScopedValueRollback marking(m_marking, true);
    m_chosen = key;
    const LayerId id = key.network ? LayerId::None : m_seating.seats()[key.index].id;
    // A layer in a block has no id of its own.
    const Analysis& analysis = m_document.analysis();
    const AnalysedLayer* layer =
        id != LayerId::None || key.network ? analysis.find(id) : analysis.find(m_seating.seats()[key.index].layer);
    if (layer)
        m_document.revealInside(LayerIndex(layer - analysis.layers.data()));
    else
        m_document.select({});
    showDetail();
}

void BackendsPanel::markRow()
{
    const QScopedValueRollback marking(m_marking, true);
    // A run's news must not scroll the table away from what the user is reading.
    m_table->setAutoScroll(false);
    m_table->selectionModel()->setCurrentIndex(m_chosen ? m_rows->indexOf(*m_chosen) : QModelIndex(),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->setAutoScroll(true);
}

void BackendsPanel::bringRowIntoView()
{
    if (m_chosen)
        m_table->scrollTo(m_rows->indexOf(*m_chosen));
}

void BackendsPanel::showEvent(QShowEvent*)
{
    bringRowIntoView();
}

void BackendsPanel::showDetail()
{
    m_machineList->setVisible(!m_chosen || m_chosen->network);
    if (!m_chosen) {
        m_detail->showRun();
    } else if (m_chosen->network) {
        m_detail->showFallback(m_seating.fallbacks()[m_chosen->index]);
    } else {
        const Seat& seat = m_seating.seats()[m_chosen->index];
        m_detail->showSeat(seat, m_rows->nameOf(seat));
    }
}

} // namespace netloom::gui
