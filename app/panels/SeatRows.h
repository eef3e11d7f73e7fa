#pragma once

#include "worker/Seating.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace netloom::gui {

class Document;

/// A row for each fallback of the whole network, and below them, in any order, one for each layer.
class SeatRows : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(SeatRows)

public:
    enum Column { Order, Name, Place, Kernel, Time, Share, Reason, ColumnCount };
    enum Role { SteppedDownRole = Qt::UserRole, ShareRole };

    /// Stays valid while a run goes on, however the rows are sorted.
    struct Key {
        bool network = false;
        /// Into the seating's fallbacks for the network, and otherwise into its seats.
        std::size_t index = 0;

        bool operator==(const Key&) const = default;
    };

    SeatRows(const Document& document, const Seating& seating, QObject* parent);

    /// Reads the seating again.
    void refresh();
    Key keyAt(int row) const { return m_keys[row]; }
    /// Not valid if there is no such row.
    QModelIndex indexOf(Key key) const;
    /// What the layer is called now.
    const std::string& nameOf(const Seat& seat) const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_keys.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    bool precedes(std::size_t first, std::size_t second) const;
    std::optional<double> shareOf(const Seat& seat) const;
    QString textOf(std::size_t seat, Column column) const;
    QString tipOf(std::size_t seat, Column column) const;

    const Document& m_document;
    const Seating& m_seating;
    std::vector<Key> m_keys;
    Column m_sortedBy = Order;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace netloom::gui
