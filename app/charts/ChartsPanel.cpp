#include "charts/ChartsPanel.h"

#include "charts/Annotations.h"
#include "theme/Widgets.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <QCheckBox>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::gui {

ChartsPanel::ChartsPanel(const Worker& worker, std::function<void(std::size_t)> showFallback)
    : m_worker(worker), m_showFallback(std::move(showFallback)),
      m_plot([this](QPainter& painter) { annotate(painter); }), m_controls(new QWidget),
      m_smoothing(new QSlider(Qt::Horizontal)), m_logarithmic(new QCheckBox(tr("Log scale"))),
      m_empty(new Label(RichText(tr("Press Train, and the loss and accuracy will be drawn here."), type::faded),
                        Label::Flow::Line, Qt::AlignHCenter)),
      m_card(new Picture([](QPainter& painter, const QRectF& rect) {
          drawCard(painter, rect.adjusted(cardShadow, cardShadow, -cardShadow, -cardShadow));
      }))
{
    QWidget* plot = m_plot.widget();
    plot->setAccessibleName(tr("Training charts"));
    plot->setFocusPolicy(Qt::TabFocus);
    plot->setMinimumHeight(250);
    plot->installEventFilter(this);
    QBoxLayout* layout = column(this);
    layout->addWidget(plot);
    layout->addWidget(m_empty);
    m_card->setParent(plot);
    m_card->setObjectName("eventCard");
    m_card->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_card->hide();
    column(m_card, QMargins(10, 10, 12, 10) + cardShadow, 4);

    m_smoothing->setRange(0, 100);
    m_smoothing->setValue(60);
    m_smoothing->setFixedSize(84, 18);
    m_smoothing->setAccessibleName(tr("Smoothing"));
    QBoxLayout* controls = row(m_controls, {}, 10);
    controls->addWidget(new Label(RichText(tr("Smoothing"), type::secondary)));
    controls->addWidget(m_smoothing);
    controls->addSpacing(8);
    controls->addWidget(m_logarithmic);

    connect(m_smoothing, &QSlider::valueChanged, this, &ChartsPanel::redraw);
    connect(m_logarithmic, &QCheckBox::toggled, this, &ChartsPanel::redraw);
    connect(&worker, &Worker::stateChanged, this, &ChartsPanel::redraw);
    connect(&worker, &Worker::cleared, this, [this] {
        m_history = {};
        hover(std::nullopt);
        m_plot.show(m_history, {});
    });
    connect(&worker, &Worker::eventsArrived, this, [this](const std::vector<Event>& events) {
        for (const Event& event : events)
            m_history.add(event);
        redraw();
    });
    // A fallback's cost is known a step after its marker appears.
    connect(&worker, &Worker::seatsChanged, this, &ChartsPanel::fillCard);
    redraw();
}

QPoint ChartsPanel::markerPosition(std::size_t index) const
{
    return markerCentres(m_plot.frame(), m_history).at(index).toPoint();
}

std::size_t ChartsPanel::smoothingRadius() const
{
    // In proportion to the run, so that one setting looks the same for any length.
    const double share = m_smoothing->value() / 100.0;
    return std::size_t(std::ceil(share * share * std::max(8.0, 0.04 * double(m_history.step))));
}

void ChartsPanel::redraw()
{
    const bool idle = m_worker.state() == Worker::State::Idle;
    m_plot.widget()->setVisible(!idle);
    m_empty->setVisible(idle);
    m_controls->setEnabled(!idle);
    if (!idle && isVisible())
        m_plot.show(m_history, {.lastStep = m_history.lastStepShown(m_worker.active()),
                                .smoothing = smoothingRadius(),
                                .logarithmic = m_logarithmic->isChecked()});
}

void ChartsPanel::annotate(QPainter& painter) const
{
    const PlotFrame frame = m_plot.frame();
    if (m_hoveredStep)
        painter.fillRect(QRectF(std::round(frame.xOf(double(*m_hoveredStep))), frame.loss.top(), 1,
                                frame.metric.bottom() - frame.loss.top()),
                         theme().wire);
    drawLane(painter, frame, m_history, m_hoveredMarker, m_worker.active());
    drawLegend(painter, frame, m_history, smoothingRadius(), m_hoveredStep.value_or(m_history.step));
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
        point(static_cast<QMouseEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonPress:
        point(static_cast<QMouseEvent*>(event)->pos());
        selectHovered();
        return true;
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
    const std::vector<QPointF> centres = markerCentres(frame, m_history);
    double nearest = 10;
    for (std::size_t index = 0; at && index < centres.size(); ++index) {
        if (const double distance = QLineF(centres[index], *at).length(); distance <= nearest) {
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
    if (!m_hoveredMarker)
        return;
    const Marker& marker = m_history.markers[*m_hoveredMarker];
    const Fallback* fallback = marker.fallback ? &m_worker.seating().fallbacks()[*marker.fallback] : nullptr;
    auto* lines = static_cast<QBoxLayout*>(m_card->layout());
    clearLayout(lines);

    auto* title = new Label(RichText(fallback ? titleOf(*fallback) : NL_TR("Charts", "Checkpoint"), type::heading),
                            Label::Flow::Wrap);
    title->setIcon(fallback ? Icon::StepDown : Icon::Checkpoint, fallback ? &Theme::warning : &Theme::secondary);
    auto* moment = new Label(RichText(momentOf(marker.step), type::detail));
    moment->setFixedSize(moment->sizeHint() + QSize(0, 1));
    QBoxLayout* heading = row(nullptr, {}, 12);
    heading->addWidget(title, 1);
    heading->addWidget(moment, 0, Qt::AlignTop);
    lines->addLayout(heading);

    const Message text = fallback ? fallback->what.reason
                                  : NL_TR("Charts", "Saved as {file} in the run’s folder.").with("file", marker.file);
    QBoxLayout* body = row(nullptr, {22, 0, 0, 3});
    body->addWidget(new Label(RichText(text, type::secondary), Label::Flow::Wrap));
    lines->addLayout(body);
    if (fallback) {
        lines->addWidget(horizontalRule());
        QBoxLayout* footer = row(nullptr, {22, 3, 0, 0}, 12);
        footer->addWidget(new Label(RichText(stepCostOf(*fallback), type::detail.in(&Theme::secondary))), 1);
        footer->addWidget(new Label(RichText(tr("Click for details"), type::detail)));
        lines->addLayout(footer);
    }
    const int cardWidth = std::clamp(title->sizeHint().width() + moment->width() + 54, 396, 540);
    fitCard(*m_card, cardWidth);

    const QPoint centre = markerPosition(*m_hoveredMarker);
    const bool fitsRight = centre.x() + 4 + cardWidth <= width();
    m_card->move(std::max(0, fitsRight ? centre.x() + 4 : centre.x() - 4 - cardWidth), centre.y() + 12);
}

void ChartsPanel::selectHovered()
{
    if (const auto fallback = m_hoveredMarker ? m_history.markers[*m_hoveredMarker].fallback : std::nullopt) {
        hover(std::nullopt);
        m_showFallback(*fallback);
    }
}

} // namespace netloom::gui
