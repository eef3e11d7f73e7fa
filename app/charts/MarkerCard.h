#pragma once

#include "charts/History.h"
#include "theme/Widgets.h"

#include <QCoreApplication>

namespace netloom::gui {

class Seating;

/// What a marker of the lane stands for, floating over the plot.
class MarkerCard : public Picture {
    Q_DECLARE_TR_FUNCTIONS(MarkerCard)

public:
    explicit MarkerCard(QWidget* plot);

    void describe(const Marker& marker, const Seating& seating, QPoint centre);
};

} // namespace netloom::gui
