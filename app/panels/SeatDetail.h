#pragma once

#include "worker/Seating.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

/// All that is known of one layer's placement, or of one fallback.
class SeatDetail : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SeatDetail)

public:
    explicit SeatDetail(const Seating& seating);

    /// Its fallbacks, the newest first, and then its times.
    void showSeat(const Seat& seat, const std::string& name);
    void showFallback(const Fallback& fallback);
    /// The step's time, and the newest fallback if there is one.
    void showRun();

private:
    QBoxLayout* addPart();
    void addFallback(const Fallback& fallback);

    const Seating& m_seating;
    QBoxLayout* m_parts;
};

} // namespace netloom::gui
