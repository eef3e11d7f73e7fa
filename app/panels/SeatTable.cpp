#include "panels/SeatTable.h"

#include "panels/SeatRows.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QHeaderView>

namespace netloom::gui {

namespace {

Qt::Alignment alignmentOf(int column)
{
    return column == SeatRows::Order || column == SeatRows::Time ? Qt::AlignRight : Qt::AlignLeft;
}

void drawShare(QPainter& painter, const QRectF& area, double share, Ink ink)
{
    QRectF bar(area.left(), area.center().y() - 3, area.width(), 6);
    drawBox(painter, bar, {.fill = hoverColour(), .radius = 2});
    bar.setWidth(std::max(2.0, bar.width() * share));
    drawBox(painter, bar, {.fill = theme().*ink, .radius = 2});
}

void drawCell(QPainter& painter, QRectF area, const QModelIndex& index)
{
    const QString text = index.data().toString();
    const bool steppedDown = index.data(SeatRows::SteppedDownRole).toBool();
    TextStyle style = type::secondary;
    switch (index.column()) {
    case SeatRows::Order:
        style = type::detail;
        break;
    case SeatRows::Name:
    case SeatRows::Time:
        style = type::medium;
        break;
    case SeatRows::Place:
        if (!steppedDown)
            break;
        drawIcon(painter, squareAt({area.left() + 7, area.center().y()}, 14), Icon::StepDown, theme().warning);
        area.adjust(19, 0, 0, 0);
        style = type::medium.in(&Theme::warning);
        break;
    case SeatRows::Share:
        if (!text.isEmpty())
            drawShare(painter, area.adjusted(0, 0, -36, 0), index.data(SeatRows::ShareRole).toDouble(),
                      steppedDown ? &Theme::warning : &Theme::wire);
        RichText(text, type::detail).draw(painter, area, Qt::AlignRight);
        return;
    default:
        break;
    }
    RichText(text, style)
        .draw(painter, area, alignmentOf(index.column()),
              index.column() == SeatRows::Name ? Qt::ElideMiddle : Qt::ElideRight);
}

} // namespace

SeatTable::SeatTable(SeatRows& rows) : FlatTable(rows, alignmentOf, drawCell)
{
    horizontalHeader()->setSectionsClickable(true);
    for (int column = 0; const int width : {48, 116, 84, 104, 76, 108})
        setColumnWidth(column++, width);
    horizontalHeader()->setSortIndicator(SeatRows::Order, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(&rows, &SeatRows::modelReset, this, [this, &rows] {
        clearSpans();
        for (int row = 0; row < rows.rowCount({}) && rows.keyAt(row).network; ++row)
            setSpan(row, SeatRows::Kernel, 1, SeatRows::ColumnCount - SeatRows::Kernel);
    });
}

} // namespace netloom::gui
