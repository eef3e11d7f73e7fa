#pragma once

#include <QTableView>

namespace netloom::gui {

class SeatRows;

/// Draws the rows of the Back ends panel. It paints only those in sight, so their number does not matter.
class SeatTable : public QTableView {
public:
    explicit SeatTable(SeatRows& rows);
};

} // namespace netloom::gui
