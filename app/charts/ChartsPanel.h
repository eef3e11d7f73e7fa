#pragma once

#include "charts/Plot.h"

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QSlider;

namespace netloom::gui {

class Label;
class Worker;

/// The run's events, loss and metric over one step axis.
class ChartsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChartsPanel)

public:
    /// `showFallback` is given the index, among the run's fallbacks, of a marker that is clicked.
    ChartsPanel(const Worker& worker, std::function<void(std::size_t)> showFallback);

    /// Smoothing and scale, for the caller to put beside the tabs.
    QWidget* controls() const { return m_controls; }
    const History& history() const { return m_history; }
    /// The widget with the curves, and where one of the history's markers is in it.
    QWidget* plotWidget() const { return m_plot.widget(); }
    QPoint markerPosition(std::size_t index) const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    void annotate(QPainter& painter) const;
    std::size_t smoothingRadius() const;
    void point(std::optional<QPoint> at);
    void pressKey(int key);
    void hover(std::optional<std::size_t> marker);
    void fillCard();
    void selectHovered();

    const Worker& m_worker;
    std::function<void(std::size_t)> m_showFallback;
    History m_history;
    Plot m_plot;
    QWidget* m_controls;
    QSlider* m_smoothing;
    QCheckBox* m_logarithmic;
    Label* m_empty;
    QWidget* m_card;
    std::optional<std::size_t> m_hoveredMarker;
    std::optional<std::int64_t> m_hoveredStep;
};

} // namespace netloom::gui
