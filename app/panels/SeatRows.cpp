#include "panels/SeatRows.h"

#include "document/Document.h"
#include "theme/Words.h"
#include "worker/SeatingWords.h"

#include <algorithm>
#include <numeric>

namespace netloom::gui {

namespace {

QString networkText(const Fallback& fallback, SeatRows::Column column)
{
    switch (column) {
    case SeatRows::Name:
        return translated(NL_TR("SeatRows", "Whole network"));
    case SeatRows::Place:
        return translated(backendWord(fallback.what.to));
    case SeatRows::Kernel:
        // The network has no kernel or time, so its reason takes their room.
        return translated(reasonOf(fallback.what));
    default:
        return {};
    }
}

} // namespace

SeatRows::SeatRows(const Document& document, const Seating& seating, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_seating(seating)
{
}

void SeatRows::refresh()
{
    std::vector<std::size_t> seats(m_seating.seats().size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, [this](std::size_t first, std::size_t second) {
        return m_order == Qt::AscendingOrder ? precedes(first, second) : precedes(second, first);
    });

    beginResetModel();
    m_keys.clear();
    for (std::size_t index = 0; index < m_seating.fallbacks().size(); ++index)
        if (!m_seating.fallbacks()[index].what.layer)
            m_keys.push_back({.network = true, .index = index});
    for (const std::size_t index : seats)
        m_keys.push_back({.index = index});
    endResetModel();
}

void SeatRows::sort(int column, Qt::SortOrder order)
{
    m_sortedBy = Column(column);
    m_order = order;
    refresh();
}

bool SeatRows::precedes(std::size_t first, std::size_t second) const
{
    const Seat& one = m_seating.seats()[first];
    const Seat& other = m_seating.seats()[second];
    switch (m_sortedBy) {
    case Name:
        return nameOf(one) < nameOf(other);
    case Place:
        return one.backend < other.backend;
    case Kernel:
        return one.kernel < other.kernel;
    case Time:
    case Share:
        return shareOf(one) < shareOf(other);
    case Reason:
        return one.fallbacks < other.fallbacks;
    default:
        return first < second;
    }
}

QModelIndex SeatRows::indexOf(Key key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? QModelIndex() : index(int(found - m_keys.begin()), Name);
}

const std::string& SeatRows::nameOf(const Seat& seat) const
{
    const AnalysedLayer* layer = m_document.analysis().find(seat.id);
    return layer ? layer->path : seat.layer;
}

std::optional<double> SeatRows::shareOf(const Seat& seat) const
{
    if (!seat.timed || seat.milliseconds() <= 0)
        return std::nullopt;
    return seat.milliseconds() / *m_seating.stepMilliseconds();
}

QString SeatRows::textOf(std::size_t index, Column column) const
{
    const Seat& seat = m_seating.seats()[index];
    const std::optional<double> share = shareOf(seat);
    switch (column) {
    case Order:
        return numberText(std::int64_t(index) + 1);
    case Name:
        return qt(nameOf(seat));
    case Place:
        return translated(backendWord(seat.backend));
    case Kernel:
        return qt(seat.kernel);
    case Time:
        return share ? translated(millisecondsText(seat.milliseconds())) : QStringLiteral("–");
    case Share:
        return share ? percentText(*share, 0) : QString();
    default:
        break;
    }
    if (!seat.steppedDown())
        return {};
    const StepDown& last = m_seating.fallbacks()[seat.fallbacks.back()].what;
    return last.layer ? translated(reasonOf(last)) : tr("With the whole network");
}

QString SeatRows::tipOf(std::size_t index, Column column) const
{
    const Seat& seat = m_seating.seats()[index];
    if (column != Time && column != Share)
        return textOf(index, column);
    if (!seat.timed)
        return tr("It has not been timed here yet.");
    if (!shareOf(seat))
        return tr("It has no work of its own, or runs in one kernel with the layer before it.");
    return translated(NL_TR("SeatRows", "{forward} forward, {backward} backward")
                          .with("forward", millisecondsText(seat.forwardMs))
                          .with("backward", millisecondsText(seat.backwardMs)));
}

QVariant SeatRows::data(const QModelIndex& index, int role) const
{
    const auto [network, entry] = keyAt(index.row());
    const auto column = Column(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return network ? networkText(m_seating.fallbacks()[entry], column) : textOf(entry, column);
    case Qt::ToolTipRole:
        return plainTip(network ? networkText(m_seating.fallbacks()[entry], column) : tipOf(entry, column));
    case SteppedDownRole:
        return network || m_seating.seats()[entry].steppedDown();
    case ShareRole:
        return network ? 0 : shareOf(m_seating.seats()[entry]).value_or(0);
    default:
        return {};
    }
}

QVariant SeatRows::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    // The slowest layers, and those that stepped down, are what a first click should bring to the top.
    if (role == Qt::InitialSortOrderRole)
        return section >= Time ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{"#", tr("Layer"), tr("Back end"), tr("Kernel"), tr("Time"), tr("Of the step"), tr("Reason")}
        .value(section);
}

} // namespace netloom::gui
