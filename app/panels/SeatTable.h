#pragma once

#include "panels/FlatTable.h"

namespace netloom::gui {

class SeatRows;

/// Draws the rows of the Back ends panel. It paints only those in sight, so their number does not matter.
class SeatTable : public FlatTable {
public:
    explicit SeatTable(SeatRows& rows);
};

} // namespace netloom::gui
