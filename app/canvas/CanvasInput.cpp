#include "canvas/Callout.h"
#include "canvas/Canvas.h"
#include "canvas/Choices.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

#include <utility>

/// What the canvas does with the mouse, the keys and drops.
namespace netloom::gui {

namespace {

QPointF arrowOf(int key)
{
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

} // namespace

std::optional<Position> Canvas::takePointedPlace()
{
    const QPointF point = mapToScene(m_pointer);
    if (!std::exchange(m_pointerIsFresh, false) || m_scene.nodeAt(point, nodeHeight / 2) != LayerId::None)
        return std::nullopt;
    return positionAround(point);
}

void Canvas::offerLayers(const QString& typed)
{
    const bool pointsFreely = m_pointerIsFresh && m_document.selection().empty();
    const auto wire = pointsFreely ? wireUnderNode(m_scene, mapToScene(m_pointer)) : std::nullopt;
    Spot spot = wire ? spotOnWire(m_document, *wire) : spotAfterSelection(m_document);
    // A layer that goes between others gets its room from the layout.
    const bool isInserted =
        spot.feeds || (!spot.sources.empty() && !m_document.graph().consumers(spot.sources.back()).empty());
    if (const auto place = takePointedPlace(); !isInserted)
        spot.position = place;
    offerLayersFor(spot, false, typed);
}

void Canvas::offerLayersFor(const Spot& spot, bool onlyFitting, const QString& typed)
{
    std::optional<QPoint> corner;
    if (spot.position) {
        corner = mapFromScene(spot.position->x, spot.position->y) - QPoint(12, 0);
        m_fitting.reset();
    } else if (const QRect after = spot.sources.empty() ? QRect() : nodeRect(spot.sources.back());
               after.intersects(viewport()->rect())) {
        corner = after.bottomLeft() + QPoint(-8, 4);
    }
    m_pointerIsFresh = false;
    Chooser::open(*this, corner, tr("Add a layer"), layersToAdd(m_document, spot, onlyFitting), typed);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    const LayerId hit = m_scene.nodeAt(mapToScene(event->pos()));
    const bool isPlain = event->button() == Qt::LeftButton && !event->modifiers() && !readyToPan();
    m_pointer = event->pos();
    if (isPlain && hit == LayerId::None) {
        m_pointerIsFresh = true;
        offerLayers();
    } else if (!isPlain || !m_document.enterUse(hit)) {
        mousePressEvent(event);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (pans(*event) || event->button() == Qt::MiddleButton || m_gesture)
        return;
    const QPointF point = mapToScene(event->pos());
    const bool extend = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    const LayerId hit = m_scene.nodeAt(point);
    m_calloutDismissed = hit == LayerId::None;
    m_pressedAt = event->pos();
    m_gesture = beginGesture(m_document, m_scene, point, zoom(), extend);
    // The right button only selects, for the menu that follows.
    if (event->button() != Qt::LeftButton)
        m_gesture.reset();
    placeCallout();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (pans(*event))
        return;
    m_pointer = event->pos();
    m_pointerIsFresh = true;
    if (m_gesture) {
        m_dragging |= (m_pointer - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2;
        if (m_dragging) {
            m_fitting.reset();
            m_callout->hide();
            m_gesture->move(mapToScene(m_pointer));
            viewport()->update();
        }
    } else if (const auto port = portAt(m_document, m_scene, mapToScene(m_pointer), zoom());
               port != m_hoveredPort && !readyToPan()) {
        m_hoveredPort = port;
        viewport()->setCursor(port ? Qt::CrossCursor : Qt::ArrowCursor);
        viewport()->update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (pans(*event) || !m_gesture || event->button() != Qt::LeftButton)
        return;
    const std::optional<Spot> wanted = m_gesture->release();
    endGesture();
    if (wanted)
        offerLayersFor(*wanted, true);
}

void Canvas::endGesture()
{
    m_gesture.reset();
    m_dragging = false;
    m_hoveredPort.reset();
    viewport()->setCursor(Qt::ArrowCursor);
    placeCallout();
    viewport()->update();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const QPointF direction = arrowOf(event->key());
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool types = !event->text().isEmpty() && event->text().front().isLetter() &&
                       !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (event->key() == Qt::Key_Escape) {
        if (m_gesture)
            m_gesture->cancel();
        else if (m_callout->isVisible())
            m_calloutDismissed = true;
        else if (m_document.selection().empty())
            m_document.leave();
        else
            m_document.select({});
        endGesture();
    } else if (m_gesture || (!enters && !types && direction.isNull())) {
        ZoomView::keyPressEvent(event);
    } else if (enters) {
        m_document.enterUse(m_document.selection().only());
    } else if (types) {
        offerLayers(event->text());
    } else if (event->modifiers() & Qt::ShiftModifier) {
        m_document.edit(shifted(m_document, gridPitch * direction), "nudge");
    } else {
        selectNeighbour(direction);
    }
}

void Canvas::selectNeighbour(QPointF direction)
{
    const Level& analysis = m_document.level();
    if (m_scene.direction() == Direction::Down)
        direction = direction.transposed();
    const NodeItem* from = m_scene.node(m_document.selection().only());
    if (!from) {
        if (!analysis.layers.empty())
            m_document.reveal(analysis.layers.front().layer->id);
    } else if (direction.x() != 0) {
        // Two of the arrows follow the flow, so they reach every layer.
        const LayerIndex next = analysis.indexOf.at(m_document.selection().only()) + int(direction.x());
        if (next >= 0 && next < std::ssize(analysis.layers))
            m_document.reveal(analysis.layers[next].layer->id);
    } else {
        std::map<double, LayerId> byDistance;
        for (const auto& [id, node] : m_scene.nodes())
            if (const QPointF offset = node->pos() - from->pos();
                (m_scene.direction() == Direction::Down ? offset.x() : offset.y()) * direction.y() > 0)
                byDistance.emplace(offset.manhattanLength(), id);
        if (!byDistance.empty())
            m_document.reveal(byDistance.begin()->second);
    }
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    // Files are left to the window.
    event->setAccepted(event->mimeData()->hasFormat(paletteMimeType));
    m_dropTarget = event->isAccepted() ? wireUnderNode(m_scene, mapToScene(event->position().toPoint())) : std::nullopt;
    viewport()->update();
}

void Canvas::dragLeaveEvent(QDragLeaveEvent*)
{
    m_dropTarget.reset();
    viewport()->update();
}

void Canvas::dropEvent(QDropEvent* event)
{
    m_dropTarget.reset();
    const std::vector<Addable> entries = addables(m_document);
    const std::size_t index = event->mimeData()->data(paletteMimeType).toULongLong();
    event->setAccepted(event->mimeData()->hasFormat(paletteMimeType) && index < entries.size());
    if (!event->isAccepted())
        return;
    const QPointF point = mapToScene(event->position().toPoint());
    const LayerType& type = *entries[index].type;
    const auto wire = type.mostInputs > 0 && !type.isLoss() ? wireUnderNode(m_scene, point) : std::nullopt;
    m_fitting.reset();
    addAt(m_document, entries[index], wire ? spotOnWire(m_document, *wire) : Spot{.position = positionAround(point)});
    // Off a wire, the user knows that it has none yet, and needs to see its neighbours to draw one.
    m_calloutDismissed = !wire;
    placeCallout();
    setFocus();
}

} // namespace netloom::gui
