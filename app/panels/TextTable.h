#pragma once

#include "panels/FlatTable.h"
#include "theme/RichText.h"

namespace netloom::gui {

class TextCells;

/// A flat table of styled texts that are given whole.
class TextTable : public FlatTable {
public:
    struct Column {
        QString title;
        Qt::Alignment alignment = Qt::AlignLeft;

        bool operator==(const Column&) const = default;
    };
    using Row = std::vector<RichText>;

    /// The column at `stretching` takes the room that the others leave.
    TextTable(const QString& name, int stretching);

    /// With the same columns, the selection and the scrolling stay as they are.
    void display(std::vector<Column> columns, std::vector<Row> rows);
    /// In rising order.
    std::vector<int> selectedRows() const;

private:
    TextTable(TextCells* cells, const QString& name, int stretching);

    TextCells* m_cells;
    int m_stretching;
};

} // namespace netloom::gui
