#include "panels/TextTable.h"

#include <QHeaderView>

#include <algorithm>

namespace netloom::gui {

class TextCells : public QAbstractTableModel {
public:
    void display(std::vector<TextTable::Column> newColumns, std::vector<TextTable::Row> newRows)
    {
        if (newColumns != columns) {
            beginResetModel();
            columns = std::move(newColumns);
            rows = std::move(newRows);
            return endResetModel();
        }
        const int before = int(rows.size());
        const int after = int(newRows.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        rows = std::move(newRows);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(columns.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columns[section].title : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString text = rows[index.row()][index.column()].plain();
        return role == Qt::DisplayRole                       ? text
               : role == Qt::ToolTipRole && text.size() > 12 ? plainTip(text)
                                                             : QVariant();
    }

    std::vector<TextTable::Column> columns;
    std::vector<TextTable::Row> rows;
};

TextTable::TextTable(const QString& name, int stretching) : TextTable(new TextCells, name, stretching) {}

TextTable::TextTable(TextCells* cells, const QString& name, int stretching)
    : FlatTable(
          *cells, [cells](int column) { return cells->columns[column].alignment; },
          [cells](QPainter& painter, const QRectF& area, const QModelIndex& cell) {
              cells->rows[cell.row()][cell.column()].draw(painter, area, cells->columns[cell.column()].alignment);
          }),
      m_cells(cells), m_stretching(stretching)
{
    cells->setParent(this);
    setAccessibleName(name);
    horizontalHeader()->setStretchLastSection(false);
}

void TextTable::display(std::vector<Column> columns, std::vector<Row> rows)
{
    constexpr std::size_t mostMeasured = 30;
    constexpr int widest = 170;
    m_cells->display(std::move(columns), std::move(rows));
    for (int column = 0; column < std::ssize(m_cells->columns); ++column) {
        double width = RichText(m_cells->columns[column].title, type::strongDetail).width();
        for (std::size_t row = 0; row < m_cells->rows.size(); row += m_cells->rows.size() / mostMeasured + 1)
            width = std::max(width, m_cells->rows[row][column].width());
        horizontalHeader()->setSectionResizeMode(column,
                                                 column == m_stretching ? QHeaderView::Stretch : QHeaderView::Fixed);
        if (column != m_stretching)
            setColumnWidth(column, std::min(widest, int(width) + 2 * padding + 2));
    }
    viewport()->update();
}

std::vector<int> TextTable::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

} // namespace netloom::gui
