#include "canvas/ZoomView.h"

#include "theme/Paint.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <array>
#include <cmath>

namespace netloom::gui {

namespace {

constexpr std::array roundZooms{0.02, 0.05, 0.1, 0.15, 0.25, 0.35, 0.5, 0.67, 0.85, 1.0, 1.25, 1.5, 2.0, 3.0};
/// Beyond any position that a file may hold, and still within a scroll bar's range at the highest zoom.
constexpr double sheetReach = 2e8;

} // namespace

ZoomView::ZoomView()
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setSceneRect(squareAt({}, 2 * sheetReach));
    setInteractive(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void ZoomView::lookAt(QPointF scenePoint, QPointF viewPoint, double zoom)
{
    zoom = std::clamp(zoom, roundZooms.front(), roundZooms.back());
    setTransform(QTransform::fromScale(zoom, zoom));
    const QPoint corner = (scenePoint * zoom - viewPoint).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
    viewMoved(false);
}

void ZoomView::zoomTo(double zoom, std::optional<QPointF> anchor)
{
    const QPointF point = anchor.value_or(viewport()->rect().center());
    lookAt(viewportTransform().inverted().map(point), point, zoom);
    viewMoved(true);
}

void ZoomView::zoomStep(int direction)
{
    const auto above = std::ranges::upper_bound(roundZooms, zoom() * 1.01);
    const auto below = std::ranges::lower_bound(roundZooms, zoom() * 0.99);
    if (direction > 0 && above != roundZooms.end())
        zoomTo(*above);
    else if (direction < 0 && below != roundZooms.begin())
        zoomTo(*std::prev(below));
}

void ZoomView::panBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    viewMoved(true);
}

bool ZoomView::pans(const QMouseEvent& event)
{
    if (m_grip && event.type() == QEvent::MouseMove) {
        panBy(event.pos() - *m_grip);
        m_grip = event.pos();
    } else if (m_grip) {
        m_grip.reset();
        holdSpace(m_spaceHeld);
    } else if (event.type() == QEvent::MouseButtonPress && (event.button() == Qt::MiddleButton || m_spaceHeld)) {
        m_grip = event.pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else {
        return false;
    }
    return true;
}

void ZoomView::drawBackground(QPainter* painter, const QRectF&)
{
    double pitch = 16 * zoom();
    while (pitch < 12)
        pitch *= 2;
    const QPointF origin = viewportTransform().map(QPointF());
    const double ratio = devicePixelRatioF();

    // Copying one row of dots is much quicker than drawing each.
    const int dot = qRound(ratio);
    QImage row(int(std::ceil(viewport()->width() * ratio)), dot, QImage::Format_RGB32);
    row.fill(theme().canvas);
    const QRgb ink = mixed(theme().outline, theme().canvas, 0.75).rgb();
    for (double x = std::fmod(origin.x(), pitch); x < viewport()->width(); x += pitch)
        for (int pixel = 0; pixel < dot * dot; ++pixel)
            if (const QPoint point(int(std::floor(x * ratio)) + pixel % dot, pixel / dot); row.valid(point))
                row.setPixel(point, ink);
    row.setDevicePixelRatio(ratio);

    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), theme().canvas);
    for (double y = std::fmod(origin.y(), pitch); y < viewport()->height(); y += pitch)
        painter->drawImage(QPointF(0, std::floor(y * ratio) / ratio), row);
    painter->restore();
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y()))
        panBy(turn / 2);
    else
        zoomTo(zoom() * std::pow(1.15, turn.y() / 120.0), event->position());
}

void ZoomView::holdSpace(bool held)
{
    m_spaceHeld = held;
    viewport()->setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ZoomView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Space)
        event->ignore();
    else if (!event->isAutoRepeat())
        holdSpace(true);
}

void ZoomView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void ZoomView::focusOutEvent(QFocusEvent* event)
{
    holdSpace(false);
    QGraphicsView::focusOutEvent(event);
}

} // namespace netloom::gui
