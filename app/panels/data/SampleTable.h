#pragma once

#include "panels/FlatTable.h"

#include <QCoreApplication>

#include <memory>

namespace netloom {
struct DataPreview;
}

namespace netloom::gui {

class SampleCells;

/// The samples of a preview whose form is rows.
class SampleTable : public FlatTable {
    Q_DECLARE_TR_FUNCTIONS(SampleTable)

public:
    SampleTable();

    void display(std::shared_ptr<const DataPreview> preview);

private:
    explicit SampleTable(SampleCells* cells);

    SampleCells* m_cells;
};

} // namespace netloom::gui
