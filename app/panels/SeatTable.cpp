#include "panels/SeatTable.h"

#include "panels/SeatRows.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace netloom::gui {

namespace {

constexpr int linePitch = 26;
constexpr int padding = 8;

Qt::Alignment alignmentOf(int column)
{
    return column == SeatRows::Order || column == SeatRows::Time ? Qt::AlignRight : Qt::AlignLeft;
}

class Header : public QHeaderView {
public:
    Header() : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        setStretchLastSection(true);
        setMinimumSectionSize(36);
        setFixedHeight(linePitch + 2);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override
    {
        painter->fillRect(rect, theme().panel);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().divider);
        const bool sorted = column == sortIndicatorSection();
        const RichText title(model()->headerData(column, Qt::Horizontal).toString(),
                             type::strongDetail.in(sorted ? &Theme::text : &Theme::faded));
        const QRectF area = rect.adjusted(padding, 0, -padding, -1);
        title.draw(*painter, area, alignmentOf(column));
        const double x =
            alignmentOf(column) == Qt::AlignRight ? area.right() - title.width() - 8 : area.left() + title.width() + 8;
        if (sorted)
            drawIcon(*painter, squareAt({std::round(x), area.center().y()}, 12),
                     sortIndicatorOrder() == Qt::AscendingOrder ? Icon::Up : Icon::Down, theme().secondary);
    }
};

void drawShare(QPainter& painter, const QRectF& area, double share, Ink ink)
{
    QRectF bar(area.left(), area.center().y() - 3, area.width(), 6);
    drawBox(painter, bar, {.fill = hoverColour(), .radius = 2});
    bar.setWidth(std::max(2.0, bar.width() * share));
    drawBox(painter, bar, {.fill = theme().*ink, .radius = 2});
}

class CellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, mixed(theme().accent, theme().panel, theme().dark ? 0.14 : 0.08));
            if (index.column() == 0 && showsFocus(*option.widget))
                painter->fillRect(option.rect.left(), option.rect.top(), 2, option.rect.height(), theme().accent);
        }
        const QString text = index.data().toString();
        const bool steppedDown = index.data(SeatRows::SteppedDownRole).toBool();
        QRectF area = option.rect.adjusted(padding, 0, -padding, 0);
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
            drawIcon(*painter, squareAt({area.left() + 7, area.center().y()}, 14), Icon::StepDown, theme().warning);
            area.adjust(19, 0, 0, 0);
            style = type::medium.in(&Theme::warning);
            break;
        case SeatRows::Share:
            if (!text.isEmpty())
                drawShare(*painter, area.adjusted(0, 0, -36, 0), index.data(SeatRows::ShareRole).toDouble(),
                          steppedDown ? &Theme::warning : &Theme::wire);
            RichText(text, type::detail).draw(*painter, area, Qt::AlignRight);
            return;
        default:
            break;
        }
        RichText(text, style)
            .draw(*painter, area, alignmentOf(index.column()),
                  index.column() == SeatRows::Name ? Qt::ElideMiddle : Qt::ElideRight);
    }
};

} // namespace

SeatTable::SeatTable(SeatRows& rows)
{
    setHorizontalHeader(new Header);
    setModel(&rows);
    setItemDelegate(new CellPainter(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(linePitch);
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
