#include "panels/data/SampleTable.h"

#include "theme/RichText.h"
#include "training/Preview.h"

#include <QHeaderView>
#include <QPainter>

#include <algorithm>

namespace netloom::gui {

namespace {

/// Long names over short numbers would leave room for few columns. A category stands below its field.
QString onTwoLines(QString title)
{
    constexpr int longestLine = 10;
    if (const qsizetype colon = title.indexOf(": "); colon > 0)
        return title.replace(colon, 2, '\n');
    const qsizetype middle = title.size() / 2;
    for (qsizetype distance = 0; distance < middle && title.size() > longestLine; ++distance)
        for (const qsizetype place : {middle - distance, middle + distance})
            if (title[place] == ' ' || title[place] == '_')
                return title.insert(place + 1, '\n').replace(" \n", "\n");
    return title;
}

} // namespace

/// The sample's number, any guess, the preview's columns, and one that takes the room left and says what is not shown.
class SampleCells : public QAbstractTableModel {
public:
    void display(std::shared_ptr<const DataPreview> preview)
    {
        beginResetModel();
        m_preview = std::move(preview);
        m_leading = m_preview->samples.empty() || m_preview->samples.front().guess.empty() ? 1 : 2;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_preview->samples.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_preview->columns.size()) + m_leading + 1;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        QString title = section == 0 ? "#" : section < m_leading ? SampleTable::tr("Predicted") : "";
        if (const DataPreview::Column* shown = columnAt(section))
            title = onTwoLines(qt(shown->name).simplified());
        else if (section >= m_leading && m_preview->moreColumns > 0)
            title = translated(NL_TR_N("SampleTable", "and %n more column(s)").counted(m_preview->moreColumns));
        return role == Qt::ToolTipRole ? plainTip(title) : title;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const DataPreview::Sample& sample = m_preview->samples[index.row()];
        if (index.column() == 0)
            return numberText(sample.number + 1);
        if (index.column() < m_leading)
            return qt(sample.guess);
        constexpr int longest = 200;
        return columnAt(index.column()) ? qt(sample.cells[index.column() - m_leading]).left(longest).simplified()
                                        : QString();
    }

    Qt::Alignment alignmentOf(int column) const
    {
        return column == 0 || (columnAt(column) && columnAt(column)->holdsNumbers) ? Qt::AlignRight : Qt::AlignLeft;
    }

    void draw(QPainter& painter, const QRectF& area, const QModelIndex& index) const
    {
        const DataPreview::Column* shown = columnAt(index.column());
        const QString text = index.data().toString();
        const DataPreview::Sample& sample = m_preview->samples[index.row()];
        if (index.column() > 0 && index.column() < m_leading)
            return RichText(text, type::medium.in(sample.isWrong ? &Theme::error : &Theme::text)).draw(painter, area);
        if (shown && !shown->isTarget && sample.heat.sizes().size() == 1) {
            const auto place = shown - &*std::ranges::find(m_preview->columns, false, &DataPreview::Column::isTarget);
            if (place < sample.heat.elements())
                painter.fillRect(area.adjusted(-4, 2, 4, -2),
                                 mixed(theme().warning, theme().panel, 0.35 * sample.heat.get(place)));
        }
        const TextStyle style = !shown            ? type::detail
                                : shown->isTarget ? type::medium.in(&Theme::accent)
                                : text == "0"     ? type::faded
                                                  : type::body;
        RichText(text, style).draw(painter, area, alignmentOf(index.column()));
    }

private:
    const DataPreview::Column* columnAt(int column) const
    {
        column -= m_leading;
        return column >= 0 && column < std::ssize(m_preview->columns) ? &m_preview->columns[column] : nullptr;
    }

    std::shared_ptr<const DataPreview> m_preview = std::make_shared<DataPreview>();
    /// The columns before the preview's own.
    int m_leading = 1;
};

SampleTable::SampleTable() : SampleTable(new SampleCells) {}

SampleTable::SampleTable(SampleCells* cells)
    : FlatTable(
          *cells, [cells](int column) { return cells->alignmentOf(column); },
          [cells](QPainter& painter, const QRectF& area, const QModelIndex& cell) {
              cells->draw(painter, area, cell);
          }),
      m_cells(cells)
{
    cells->setParent(this);
    setObjectName("sampleRows");
    setAccessibleName(tr("Samples"));
}

void SampleTable::display(std::shared_ptr<const DataPreview> preview)
{
    constexpr int mostMeasured = 12;
    constexpr int widest = 150;
    m_cells->display(std::move(preview));
    const int rows = m_cells->rowCount({});
    bool hasTwoLines = false;
    for (int column = 0; column < m_cells->columnCount({}); ++column) {
        const QString title = m_cells->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        double width = 0;
        for (const QString& line : title.split('\n'))
            width = std::max(width, RichText(line, type::strongDetail).width());
        hasTwoLines |= title.contains('\n');
        for (int row = rows - 1; row >= 0; row -= rows / mostMeasured + 1)
            width = std::max(width, RichText(m_cells->index(row, column).data().toString(), type::medium).width());
        setColumnWidth(column, std::min(widest, int(width) + 2 * padding + 6));
    }
    horizontalHeader()->setFixedHeight(linePitch + 2 + (hasTwoLines ? upperTitleHeight : 0));
    updateGeometries();
}

} // namespace netloom::gui
