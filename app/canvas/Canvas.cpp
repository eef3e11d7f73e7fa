#include "canvas/Canvas.h"

#include "canvas/Callout.h"
#include "document/Editing.h"
#include "graph/Edits.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "worker/Worker.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPixmapCache>
#include <QToolTip>

#include <algorithm>

namespace netloom::gui {

namespace {

/// Below this, names are no longer drawn.
constexpr double readableZoom = 0.5;
/// The bottom leaves room for the controls.
constexpr QMargins fitMargins(6, 12, 6, 48);

QPointF directionOf(int key)
{
    return {double(int(key == Qt::Key_Right) - int(key == Qt::Key_Left)),
            double(int(key == Qt::Key_Down) - int(key == Qt::Key_Up))};
}

} // namespace

Canvas::Canvas(Document& document, const Worker& worker, std::function<void(const Message&)> tell)
    : m_document(document), m_tell(std::move(tell)), m_scene(document, worker), m_callout(new Callout(document, this))
{
    // Every node in sight is a cached pixmap.
    QPixmapCache::setCacheLimit(96 * 1024);
    setScene(&m_scene);
    setAcceptDrops(true);
    setAccessibleName(tr("Network"));
    buildControls();

    connect(&document, &Document::replaced, this, [this] {
        m_arranger.cancel();
        m_gesture.reset();
        m_calloutDismissed = false;
        m_scene.sync();
        fit(readableZoom);
    });
    connect(&document, &Document::modelChanged, this, &Canvas::followModel);
    connect(&document, &Document::diagnosticsChanged, this, &Canvas::followProblem);
    connect(&document, &Document::selectionChanged, this, [this] {
        const AnalysedLayer* layer = m_document.analysis().find(m_document.selection().only());
        setAccessibleDescription(layer ? qt(layer->path + ", " + layer->layer->type) : QString());
        followProblem();
    });
    connect(&document, &Document::layerRevealed, this, &Canvas::bringIntoView);
    connect(&worker, &Worker::seatsChanged, this, [this] { m_scene.sync(); });
}

void Canvas::buildControls()
{
    QWidget* zoomPanel = floatingPanel();
    QBoxLayout* buttons = row(zoomPanel, {2, 1, 2, 1}, 2);
    const auto add = [&](Button* button, const std::function<void()>& action) {
        buttons->addWidget(button);
        connect(button, &Button::clicked, this, action);
    };
    m_zoomLabel = new Button(QString(), Button::Kind::Flat);
    m_zoomLabel->setToolTip(tr("Actual size"));
    add(new Button(Icon::Minus, tr("Zoom out")), [this] { zoomStep(-1); });
    add(m_zoomLabel, [this] { zoomTo(1); });
    add(new Button(Icon::Plus, tr("Zoom in")), [this] { zoomStep(1); });
    buttons->addWidget(verticalRule(16));
    add(new Button(Icon::Fit, tr("Zoom to fit")), [this] { zoomToFit(); });
    add(new Button(Icon::Arrange, tr("Lay out")), [this] { arrange(); });

    m_controls = new QWidget(this);
    QBoxLayout* panels = row(m_controls, {}, 8);
    panels->setSizeConstraint(QLayout::SetFixedSize);
    panels->addWidget(zoomPanel);
}

void Canvas::addControl(QWidget* control)
{
    static_cast<QBoxLayout*>(m_controls->layout())->insertWidget(0, control);
}

QRect Canvas::nodeRect(LayerId id) const
{
    const NodeItem* node = m_scene.node(id);
    return node ? viewportTransform().mapRect(node->body()).toRect() : QRect();
}

void Canvas::followModel()
{
    const auto& layers = m_document.model().root.layers;
    const auto unplaced =
        std::size_t(std::ranges::count_if(layers, [](const auto& layer) { return !layer->position; }));
    m_hoveredPort.reset();
    if (unplaced > 1 && 2 * unplaced > layers.size()) {
        layOut(false);
    } else if (unplaced > 0) {
        // This signals again.
        m_document.place(placeNewLayers(m_document.model(), m_document.analysis(), rowWidth()));
        if (m_fitting)
            fit(*m_fitting);
        return;
    }
    m_scene.sync();
    placeCallout();
    viewport()->update();
}

void Canvas::followProblem()
{
    m_scene.sync();
    if (const Diagnostic* diagnostic = m_document.leadingDiagnostic())
        m_callout->setDiagnostic(*diagnostic);
    else
        m_calloutDismissed = false;
    placeCallout();
}

void Canvas::placeCallout()
{
    const Diagnostic* diagnostic = m_document.leadingDiagnostic();
    const QRect node = diagnostic ? nodeRect(diagnostic->layerId) : QRect();
    const bool shown = !m_calloutDismissed && !m_dragging && node.intersects(viewport()->rect());
    if (shown) {
        std::vector<QRect> obstacles{m_controls->geometry()};
        for (const auto& [id, item] : m_scene.nodes())
            obstacles.push_back(nodeRect(id) + QMargins(12, 0, 12, item->look().caption.isEmpty() ? 0 : 28));
        m_callout->pointAt(node, viewport()->rect(), obstacles);
    }
    m_callout->setVisible(shown);
}

double Canvas::rowWidth() const
{
    // The wires that lead to the next row stand out on both sides.
    return std::max(600, viewport()->width() - fitMargins.left() - fitMargins.right() - 48);
}

void Canvas::arrange()
{
    layOut(true);
}

void Canvas::layOut(bool undoable)
{
    const auto done = [this, undoable](const Positions& positions, bool withDot) {
        if (undoable)
            m_document.edit(moveLayers(m_document.model(), positions));
        else
            m_document.place(positions);
        fit(readableZoom);
        if (!withDot)
            m_tell(NL_TR("Canvas", "Graphviz’s dot could not be run, so the layout is a simple one. Install the "
                                   "graphviz package for fewer crossing wires."));
    };
    m_arranger.start(m_document.analysis(), [this] { return rowWidth(); }, done);
}

void Canvas::zoomToFit()
{
    fit(0);
}

void Canvas::fit(double leastZoom)
{
    const QRectF room = viewport()->rect() - fitMargins;
    const QRectF content = m_scene.contentRect();
    m_fitting = leastZoom;
    if (content.isEmpty() || room.isEmpty()) {
        lookAt({}, {48, room.center().y() - nodeHeight}, 1);
        return;
    }
    const double byWidth = std::min(1.0, room.width() / content.width());
    const double whole = std::min(byWidth, room.height() / content.height());
    if (whole < leastZoom) {
        const double zoom = std::max(byWidth, leastZoom);
        // The margins give way before anything is cut off.
        const double centred = room.center().x() - content.width() * zoom / 2;
        const double left = centred >= 0 ? centred : room.left();
        const double top = std::max(room.top(), room.center().y() - content.height() * zoom / 2);
        lookAt(content.topLeft(), {left, top}, zoom);
        if (const Diagnostic* diagnostic = m_document.leadingDiagnostic();
            diagnostic && m_scene.node(diagnostic->layerId) && !room.contains(nodeRect(diagnostic->layerId)))
            lookAt(m_scene.node(diagnostic->layerId)->body().center(), room.center(), zoom);
        return;
    }
    // A callout wants the space above the first row.
    const double spare = (room.height() - content.height() * whole) / 2;
    const double drop = m_document.leadingDiagnostic() ? std::clamp(184 - spare, 0.0, spare) : 0;
    lookAt(content.center(), room.center() + QPointF(0, drop), whole);
}

void Canvas::bringIntoView(LayerId id)
{
    m_calloutDismissed = false;
    const QRect room = viewport()->rect() - fitMargins;
    if (m_scene.node(id) && !room.contains(nodeRect(id))) {
        const QRect wanted = nodeRect(id) + QMargins(64, 32, 96, 32);
        panBy({std::max(0, room.left() - wanted.left()) + std::min(0, room.right() - wanted.right()),
               std::max(0, room.top() - wanted.top()) + std::min(0, room.bottom() - wanted.bottom())});
    }
    placeCallout();
}

void Canvas::viewMoved(bool byUser)
{
    if (byUser)
        m_fitting.reset();
    m_zoomLabel->setLabel(RichText(percentText(zoom(), 0), type::strongDetail.in(&Theme::secondary)));
    placeCallout();
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    ZoomView::resizeEvent(event);
    m_controls->move(12, height() - 12 - m_controls->sizeHint().height());
    // A network that was wholly in sight stays so when a panel takes room.
    const QRect content = viewportTransform().mapRect(m_scene.contentRect()).toRect();
    const bool wasInSight = QRect({}, event->oldSize()).contains(content);
    if (m_fitting)
        fit(*m_fitting);
    else if (wasInSight && !viewport()->rect().marginsRemoved({0, 0, 0, fitMargins.bottom()}).contains(content))
        fit(readableZoom);
    placeCallout();
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        for (const auto& [id, node] : m_scene.nodes())
            node->update();
    if (event->type() != QEvent::ToolTip)
        return ZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(m_scene.tipAt(mapToScene(help->pos()))), viewport());
    return true;
}

void Canvas::drawForeground(QPainter* painter, const QRectF&)
{
    painter->save();
    if (m_gesture)
        m_gesture->paint(*painter, zoom());
    else if (m_hoveredPort)
        drawDot(*painter, m_hoveredPort->point, 5.5 / zoom(), theme().accent);

    painter->resetTransform();
    if (m_scene.nodes().empty())
        paintEmpty(*painter);
    if (detailAt(zoom()) != Detail::Everything)
        for (const auto& [id, node] : m_scene.nodes())
            node->paintMark(*painter, mapFromScene(node->body().topRight()));
    if (const RichText hint = m_gesture ? m_gesture->hint() : RichText(); !hint.empty()) {
        const QRectF card(m_pointer + QPoint(12, 20), QSizeF(int(hint.width()) + 22, 28));
        drawCard(*painter, card);
        hint.draw(*painter, card, Qt::AlignHCenter);
    }
    painter->restore();
}

void Canvas::paintEmpty(QPainter& painter) const
{
    const QRectF line(viewport()->rect().center() - QPoint(170, 24), QSize(340, 20));
    if (arranging()) {
        RichText(tr("Laying out…"), type::faded).draw(painter, line, Qt::AlignHCenter);
        return;
    }
    drawTile(painter, squareAt({line.center().x(), line.top() - 28}, 32), Icon::Input, &Theme::accent);
    RichText(tr("Start with an Input"), type::title).draw(painter, line, Qt::AlignHCenter);
    RichText(tr("Drag it here from the layers on the left, or press / and type its name. Each layer that you add "
                "follows the selected one. Or drop your data here, and get a network that fits it."),
             type::secondary)
        .drawWrapped(&painter, line.translated(0, 26), Qt::AlignHCenter);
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
    m_gesture->release();
    endGesture();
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
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Escape) {
        if (m_gesture)
            m_gesture->cancel();
        else if (m_callout->isVisible())
            m_calloutDismissed = true;
        else
            m_document.select({});
        endGesture();
    } else if (direction.isNull()) {
        ZoomView::keyPressEvent(event);
    } else if (event->modifiers() & Qt::ShiftModifier) {
        m_document.edit(shifted(m_document.model(), m_document.selection(), 8 * direction), "nudge");
    } else {
        selectNeighbour(direction);
    }
}

void Canvas::selectNeighbour(QPointF direction)
{
    const Analysis& analysis = m_document.analysis();
    const NodeItem* from = m_scene.node(m_document.selection().only());
    if (!from) {
        if (!analysis.layers.empty())
            m_document.reveal(analysis.layers.front().layer->id);
    } else if (direction.x() != 0) {
        // Left and right follow the flow, so they reach every layer.
        const LayerIndex next = analysis.indexOf.at(m_document.selection().only()) + int(direction.x());
        if (next >= 0 && next < std::ssize(analysis.layers))
            m_document.reveal(analysis.layers[next].layer->id);
    } else {
        std::map<double, LayerId> byDistance;
        for (const auto& [id, node] : m_scene.nodes())
            if (const QPointF offset = node->pos() - from->pos(); offset.y() * direction.y() > 0)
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
}

void Canvas::dropEvent(QDropEvent* event)
{
    const std::size_t index = event->mimeData()->data(paletteMimeType).toULongLong();
    event->setAccepted(event->mimeData()->hasFormat(paletteMimeType) && index < netloom::palette().size());
    if (!event->isAccepted())
        return;
    const QPointF corner = snapped(mapToScene(event->position().toPoint()) - QPointF(nodeWidth, nodeHeight) / 2);
    m_fitting.reset();
    dropLayer(m_document, netloom::palette()[index], {.x = corner.x(), .y = corner.y()});
    // The user knows that it has no wire yet, and needs to see its neighbours to draw one.
    m_calloutDismissed = true;
    placeCallout();
    setFocus();
}

} // namespace netloom::gui
