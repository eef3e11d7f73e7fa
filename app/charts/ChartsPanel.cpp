#include "charts/ChartsPanel.h"

#include "charts/Annotations.h"
#include "charts/MarkerCard.h"
#include "worker/Worker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::gui {

ChartsPanel::ChartsPanel(const Worker& worker, QMenu* more, Hooks hooks)
    : m_worker(worker), m_hooks(std::move(hooks)), m_plot([this](QPainter& painter) { annotate(painter); }),
      m_controls(new QWidget),
      m_lower(choiceBox(tr("Lower chart"), {tr("Metric"), tr("Learning rate"), tr("Throughput")})),
      m_smoothing(new QSlider(Qt::Horizontal)), m_logarithmic(new QCheckBox(tr("Log scale"))),
      m_empty(new Label(RichText(tr("Press Train, and the loss and accuracy will be drawn here."), type::faded),
                        Label::Flow::Line, Qt::AlignHCenter)),
      m_card(new MarkerCard(m_plot.widget()))
{
    QWidget* plot = m_plot.widget();
    plot->setAccessibleName(tr("Training charts"));
    plot->setFocusPolicy(Qt::TabFocus);
    plot->setMinimumHeight(250);
    plot->installEventFilter(this);
    QBoxLayout* layout = column(this);
    layout->addWidget(plot);
    layout->addWidget(m_empty);

    auto* menu = new Button(Icon::More, tr("Export the charts"));
    menu->setMenu(more);
    m_smoothing->setRange(0, 100);
    m_smoothing->setValue(60);
    m_smoothing->setFixedSize(84, 18);
    m_smoothing->setAccessibleName(tr("Smoothing"));
    QBoxLayout* controls = row(m_controls, {}, 10);
    controls->addWidget(m_lower);
    controls->addWidget(new Label(RichText(tr("Smoothing"), type::secondary)));
    controls->addWidget(m_smoothing);
    controls->addWidget(m_logarithmic);
    controls->addWidget(menu);

    // In a turn of its own, so that it never adds to the time that other views take for the same news.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(40);
    connect(&m_redraw, &QTimer::timeout, this, &ChartsPanel::redraw);
    connect(m_lower, &QComboBox::currentIndexChanged, this, &ChartsPanel::redraw);
    connect(m_smoothing, &QSlider::valueChanged, this, &ChartsPanel::redraw);
    connect(m_logarithmic, &QCheckBox::toggled, this, &ChartsPanel::redraw);
    connect(&worker, &Worker::stateChanged, this, &ChartsPanel::redraw);
    connect(&worker, &Worker::cleared, this, [this] {
        hover(std::nullopt);
        m_history = {};
        m_zoom.reset();
        redraw();
    });
    connect(&worker, &Worker::eventsArrived, this, [this](const std::vector<Event>& events) {
        // Pruning shifts the markers, and the card must stay with its own.
        const std::optional<Marker> held =
            m_hoveredMarker ? std::optional(m_history.markers[*m_hoveredMarker]) : std::nullopt;
        for (const Event& event : events)
            m_history.add(event);
        const auto isHeld = [&](const Marker& marker) {
            return held && marker.kind == held->kind && marker.step == held->step &&
                   marker.fallback == held->fallback && marker.change.key == held->change.key;
        };
        const auto found = std::ranges::find_if(m_history.markers, isHeld);
        m_hoveredMarker.reset();
        if (found != m_history.markers.end())
            m_hoveredMarker = found - m_history.markers.begin();
        m_card->setVisible(m_hoveredMarker.has_value());
        if (!m_redraw.isActive())
            m_redraw.start();
    });
    // A fallback's cost is known a step after its marker appears.
    connect(&worker, &Worker::seatsChanged, this, &ChartsPanel::fillCard);
    redraw();
}

QPoint ChartsPanel::markerPosition(std::size_t index) const
{
    return markerCentres(m_plot.frame(), m_history).at(index).value_or(QPointF()).toPoint();
}

std::string ChartsPanel::picture(ChartFormat format)
{
    point(std::nullopt);
    m_plot.show(m_history, options());
    return m_plot.picture(format);
}

StepRange ChartsPanel::allSteps() const
{
    const auto first = double(m_history.firstStep.value_or(0));
    // With room for the last dot.
    return {.first = first, .last = first + 1.005 * (double(m_history.lastStepShown(m_worker.active())) - first)};
}

StepRange ChartsPanel::stepsShown() const
{
    return m_zoom.value_or(allSteps());
}

PlotOptions ChartsPanel::options() const
{
    const StepRange steps = stepsShown();
    // In proportion to what is in sight, so that one setting looks the same for any length.
    const double share = m_smoothing->value() / 100.0;
    const double length = std::min(steps.last, double(m_history.step)) - steps.first;
    return {.steps = steps,
            .smoothing = std::size_t(std::ceil(share * share * std::max(8.0, 0.04 * length))),
            .logarithmic = m_logarithmic->isChecked(),
            .lower = LowerChart(m_lower->currentIndex())};
}

void ChartsPanel::zoomTo(StepRange steps)
{
    const StepRange all = allSteps();
    const double length = steps.last - steps.first;
    m_zoom.reset();
    if (length < all.last - all.first) {
        const double first = std::max(all.first, std::min(steps.first, all.last - length));
        m_zoom = {.first = first, .last = first + length};
    }
    redraw();
}

void ChartsPanel::zoomBy(double factor, double around)
{
    constexpr double leastSteps = 8;
    const StepRange steps = stepsShown();
    factor = std::min(factor, std::max(1.0, (steps.last - steps.first) / leastSteps));
    zoomTo({.first = around - (around - steps.first) / factor, .last = around + (steps.last - around) / factor});
}

void ChartsPanel::drag(QPoint to)
{
    if (!m_zoom || !m_heldStep)
        return point(to);
    const double shift = *m_heldStep - m_plot.frame().stepAt(to.x());
    zoomTo({.first = m_zoom->first + shift, .last = m_zoom->last + shift});
}

void ChartsPanel::redraw()
{
    const bool idle = m_worker.state() == Worker::State::Idle;
    m_plot.widget()->setVisible(!idle);
    m_empty->setVisible(idle);
    m_controls->setEnabled(!idle);
    if (!idle && isVisible())
        m_plot.show(m_history, options());
}

void ChartsPanel::annotate(QPainter& painter) const
{
    const PlotFrame frame = m_plot.frame();
    if (m_hoveredStep)
        painter.fillRect(QRectF(std::round(frame.xOf(double(*m_hoveredStep))), frame.loss.top(), 1,
                                frame.metric.bottom() - frame.loss.top()),
                         theme().wire);
    drawLane(painter, frame, m_history, m_hoveredMarker, m_worker.active());
    drawLegend(painter, frame, m_history, options(), m_hoveredStep.value_or(m_history.step));
}

bool ChartsPanel::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        redraw();
    return handled;
}

bool ChartsPanel::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        drag(static_cast<QMouseEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonPress: {
        const QPoint at = static_cast<QMouseEvent*>(event)->pos();
        point(at);
        if (!m_hoveredMarker)
            m_heldStep = m_plot.frame().stepAt(at.x());
        return true;
    }
    case QEvent::MouseButtonRelease:
        if (!std::exchange(m_heldStep, std::nullopt))
            selectHovered();
        return true;
    case QEvent::MouseButtonDblClick:
        zoomTo(allSteps());
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        zoomBy(std::pow(1.25, wheel->angleDelta().y() / 120.0), m_plot.frame().stepAt(wheel->position().x()));
        return true;
    }
    case QEvent::Leave:
    case QEvent::FocusOut:
        point(std::nullopt);
        return false;
    case QEvent::KeyPress:
        pressKey(static_cast<QKeyEvent*>(event)->key());
        return false;
    default:
        return false;
    }
}

void ChartsPanel::point(std::optional<QPoint> at)
{
    const PlotFrame frame = m_plot.frame();
    m_hoveredStep.reset();
    if (at && (frame.loss | frame.metric).contains(*at) && frame.stepAt(at->x()) <= double(m_history.step))
        m_hoveredStep = std::llround(frame.stepAt(at->x()));
    std::optional<std::size_t> marker;
    const std::vector<std::optional<QPointF>> centres = markerCentres(frame, m_history);
    double nearest = 10;
    for (std::size_t index = 0; at && index < centres.size(); ++index) {
        const std::optional<QPointF> centre = centres[index];
        if (const double distance = centre ? QLineF(*centre, *at).length() : INFINITY; distance <= nearest) {
            nearest = distance;
            marker = index;
        }
    }
    hover(marker);
}

void ChartsPanel::pressKey(int key)
{
    const std::size_t count = m_history.markers.size();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        selectHovered();
    else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Plus ? 2 : 0.5,
               double(m_hoveredMarker ? m_history.markers[*m_hoveredMarker].step : m_history.step));
    else if (key == Qt::Key_0)
        zoomTo(allSteps());
    else if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Right))
        hover(m_hoveredMarker ? (*m_hoveredMarker + (key == Qt::Key_Right ? 1 : count - 1)) % count : 0);
}

void ChartsPanel::hover(std::optional<std::size_t> marker)
{
    const bool changed = std::exchange(m_hoveredMarker, marker) != marker;
    m_plot.repaintAnnotations();
    m_card->setVisible(marker.has_value());
    if (changed)
        fillCard();
}

void ChartsPanel::fillCard()
{
    if (m_hoveredMarker)
        m_card->describe(m_history.markers[*m_hoveredMarker], m_worker.seating(), markerPosition(*m_hoveredMarker));
}

void ChartsPanel::selectHovered()
{
    if (!m_hoveredMarker || m_history.markers[*m_hoveredMarker].kind == Marker::Kind::Change)
        return;
    const Marker marker = m_history.markers[*m_hoveredMarker];
    hover(std::nullopt);
    if (marker.kind == Marker::Kind::Fallback)
        m_hooks.showFallback(marker.fallback);
    else
        m_hooks.branch(marker.step);
}

} // namespace netloom::gui
