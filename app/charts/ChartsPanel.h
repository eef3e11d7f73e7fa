#pragma once

#include "charts/Plot.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QMenu;
class QSlider;

namespace netloom::gui {

class Label;
class MarkerCard;
class Worker;

/// The run's events, loss and metric over one step axis.
class ChartsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChartsPanel)

public:
    struct Hooks {
        /// With the index, among the run's fallbacks, of a marker that is clicked.
        std::function<void(std::size_t)> showFallback;
        /// With the step of a checkpoint that is clicked.
        std::function<void(std::int64_t)> branch;
    };

    /// `more` opens from the last of the controls.
    ChartsPanel(const Worker& worker, QMenu* more, Hooks hooks);

    /// Smoothing and scale, for the caller to put beside the tabs.
    QWidget* controls() const { return m_controls; }
    const History& history() const { return m_history; }
    /// The widget with the curves, and where one of the history's markers is in it.
    QWidget* plotWidget() const { return m_plot.widget(); }
    QPoint markerPosition(std::size_t index) const;
    StepRange stepsShown() const;
    std::string picture(ChartFormat format);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    void annotate(QPainter& painter) const;
    PlotOptions options() const;
    StepRange allSteps() const;
    /// Keeps the range within all the steps.
    void zoomTo(StepRange steps);
    void zoomBy(double factor, double around);
    void drag(QPoint to);
    void point(std::optional<QPoint> at);
    void pressKey(int key);
    void hover(std::optional<std::size_t> marker);
    void fillCard();
    void selectHovered();

    const Worker& m_worker;
    Hooks m_hooks;
    History m_history;
    Plot m_plot;
    QWidget* m_controls;
    QComboBox* m_lower;
    QSlider* m_smoothing;
    QCheckBox* m_logarithmic;
    Label* m_empty;
    MarkerCard* m_card;
    QTimer m_redraw;
    std::optional<StepRange> m_zoom;
    /// The step that a drag has hold of.
    std::optional<double> m_heldStep;
    std::optional<std::size_t> m_hoveredMarker;
    std::optional<std::int64_t> m_hoveredStep;
};

} // namespace netloom::gui
