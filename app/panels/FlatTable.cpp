#include "panels/FlatTable.h"

#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include <cmath>

namespace netloom::gui {

namespace {

constexpr int padding = FlatTable::padding;

class Header : public QHeaderView {
public:
    explicit Header(FlatTable::Align align) : QHeaderView(Qt::Horizontal), m_align(std::move(align))
    {
        setStretchLastSection(true);
        setMinimumSectionSize(36);
        setFixedHeight(FlatTable::linePitch + 2);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override
    {
        painter->fillRect(rect, theme().panel);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme().divider);
        const bool sorted = isSortIndicatorShown() && column == sortIndicatorSection();
        const QStringList lines = model()->headerData(column, Qt::Horizontal).toString().split('\n');
        const TextStyle style = type::strongDetail.in(sorted ? &Theme::text : &Theme::faded);
        const RichText title(lines.back(), style);
        const QRectF area(rect.left() + padding, rect.bottom() - FlatTable::linePitch - 1, rect.width() - 2 * padding,
                          FlatTable::linePitch + 1);
        if (lines.size() > 1)
            RichText(lines.front(), style)
                .draw(*painter, area.translated(0, -FlatTable::upperTitleHeight), m_align(column), Qt::ElideMiddle);
        title.draw(*painter, area, m_align(column), Qt::ElideMiddle);
        const double x =
            m_align(column) == Qt::AlignRight ? area.right() - title.width() - 8 : area.left() + title.width() + 8;
        if (sorted)
            drawIcon(*painter, squareAt({std::round(x), area.center().y()}, 12),
                     sortIndicatorOrder() == Qt::AscendingOrder ? Icon::Up : Icon::Down, theme().secondary);
    }

private:
    FlatTable::Align m_align;
};

class CellPainter : public QStyledItemDelegate {
public:
    CellPainter(FlatTable::DrawCell draw, QObject* parent) : QStyledItemDelegate(parent), m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, mixed(theme().accent, theme().panel, theme().dark ? 0.14 : 0.08));
            if (index.column() == 0 && showsFocus(*option.widget))
                painter->fillRect(option.rect.left(), option.rect.top(), 2, option.rect.height(), theme().accent);
        }
        m_draw(*painter, option.rect.adjusted(padding, 0, -padding, 0), index);
    }

private:
    FlatTable::DrawCell m_draw;
};

} // namespace

FlatTable::FlatTable(QAbstractItemModel& rows, Align titles, DrawCell cells)
{
    setHorizontalHeader(new Header(std::move(titles)));
    setModel(&rows);
    setItemDelegate(new CellPainter(std::move(cells), this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(linePitch);
}

} // namespace netloom::gui
