#pragma once

#include <QTableView>

namespace netloom::gui {

/// A table in the theme's look: no grid, a quiet header, and whole rows selected.
class FlatTable : public QTableView {
public:
    static constexpr int linePitch = 26;
    static constexpr int padding = 8;
    /// What a header needs more for titles of two lines.
    static constexpr int upperTitleHeight = 14;

    /// Paints what a cell holds within its padding. The row's ground is already there.
    using DrawCell = std::function<void(QPainter& painter, const QRectF& area, const QModelIndex& index)>;
    using Align = std::function<Qt::Alignment(int column)>;

    FlatTable(QAbstractItemModel& rows, Align titles, DrawCell cells);
};

} // namespace netloom::gui
