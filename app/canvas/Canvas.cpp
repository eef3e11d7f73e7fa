#include "canvas/Canvas.h"

#include "canvas/Callout.h"
#include "canvas/Crumbs.h"
#include "canvas/Minimap.h"
#include "graph/Edits.h"
#include "theme/Chooser.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "worker/Worker.h"

#include <QHelpEvent>
#include <QPixmapCache>
#include <QToolTip>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

/// Below this, names are no longer drawn.
constexpr double readableZoom = 0.5;
/// The bottom leaves room for the controls.
constexpr QMargins fitMargins(6, 12, 6, 48);

} // namespace

Canvas::Canvas(Document& document, const Worker& worker, std::function<void(const Message&)> tell)
    : m_document(document), m_tell(std::move(tell)), m_scene(document, worker), m_callout(new Callout(document, this)),
      m_minimap(new Minimap(
          m_scene, [this](QPointF centre) { panBy(viewport()->rect().center() - mapFromScene(centre)); }, this))
{
    // Every node in sight is a cached pixmap.
    QPixmapCache::setCacheLimit(96 * 1024);
    setScene(&m_scene);
    setAcceptDrops(true);
    setAccessibleName(tr("Network"));
    buildControls();

    makeCrumbs(document, this);

    connect(&document, &Document::replaced, this, &Canvas::startAfresh);
    connect(&document, &Document::levelChanged, this, &Canvas::startAfresh);
    connect(&document, &Document::previewChanged, this, [this] { m_scene.sync(); });
    connect(&document, &Document::modelChanged, this, &Canvas::followModel);
    connect(&document, &Document::diagnosticsChanged, this, &Canvas::followProblem);
    connect(&document, &Document::selectionChanged, this, [this] {
        const AnalysedLayer* layer = m_document.level().find(m_document.selection().only());
        setAccessibleDescription(layer ? qt(layer->path + ", " + layer->layer->type) : QString());
        followProblem();
    });
    connect(&document, &Document::layerRevealed, this, &Canvas::bringIntoView);
    for (const auto signal : {&Worker::seatsChanged, &Worker::stateChanged})
        connect(&worker, signal, this, [this] { m_scene.sync(true); });
    connect(&worker, &Worker::looked, this, [this] { m_scene.sync(m_scene.overlay() != Overlay::None); });
}

void Canvas::startAfresh()
{
    m_arranger.cancel();
    m_calloutDismissed = false;
    m_scene.sync();
    endGesture();
    fit(readableZoom);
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
    add(new Button(Icon::Arrange, tr("Lay out")), [this] { arrange(m_scene.direction()); });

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
    const auto& layers = m_document.graph().layers;
    const auto unplaced =
        std::size_t(std::ranges::count_if(layers, [](const auto& layer) { return !layer->position; }));
    m_hoveredPort.reset();
    // Both were made for the model as it was.
    if (std::exchange(m_followedModel, m_document.analysisVersion()) != m_document.analysisVersion()) {
        m_arranger.cancel();
        Chooser::closeAll(*this);
    }
    if (unplaced > 1 && 2 * unplaced > layers.size()) {
        layOut(directionOf(m_document.graph()), false);
    } else if (unplaced > 0) {
        // This signals again.
        m_document.place(placeNewLayers(m_document.graph(), m_document.level(), rowWidth()));
        if (m_fitting)
            fit(*m_fitting);
        return;
    }
    m_scene.sync();
    placeMinimap();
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

LayerId Canvas::problemNode() const
{
    const Diagnostic* diagnostic = m_document.leadingDiagnostic();
    return diagnostic ? m_document.level().holderOf(diagnostic->layerIndex) : LayerId::None;
}

void Canvas::showMinimap(bool shown)
{
    m_wantsMinimap = shown;
    placeMinimap();
}

void Canvas::placeMinimap()
{
    constexpr int leastHeight = 400;
    m_minimap->move(width() - 12 - m_minimap->width(), height() - 12 - m_minimap->height());
    const QRectF inSight = mapToScene(viewport()->rect()).boundingRect();
    const QRectF covered = mapToScene(m_minimap->geometry()).boundingRect();
    // With everything in sight it is not needed, and must not hide a node.
    const bool isInTheWay =
        inSight.contains(m_scene.contentRect()) &&
        std::ranges::any_of(m_scene.nodes(), [&](const auto& node) { return node.second->body().intersects(covered); });
    m_minimap->follow(inSight);
    m_minimap->setVisible(m_wantsMinimap && !m_scene.nodes().empty() && !isInTheWay && height() >= leastHeight);
}

void Canvas::placeCallout()
{
    const QRect node = nodeRect(problemNode());
    const bool shown = !m_calloutDismissed && !m_dragging && node.intersects(viewport()->rect());
    if (shown) {
        std::vector<QRect> obstacles{m_controls->geometry(), m_minimap->isVisible() ? m_minimap->geometry() : QRect()};
        for (const auto& [id, item] : m_scene.nodes())
            if (const QRect body = viewportTransform().mapRect(item->body()).toRect();
                body.intersects(viewport()->rect()))
                obstacles.push_back(body + QMargins(12, 0, 12, item->look().caption.isEmpty() ? 0 : 28));
        m_callout->pointAt(node, viewport()->rect().adjusted(0, fitRoom().top() - fitMargins.top(), 0, 0), obstacles);
    }
    m_callout->setVisible(shown);
}

double Canvas::rowWidth() const
{
    // The wires that lead to the next row stand out on both sides.
    return std::max(600, viewport()->width() - fitMargins.left() - fitMargins.right() - 48);
}

QRect Canvas::fitRoom() const
{
    constexpr int crumbsHeight = 44;
    return viewport()->rect() - fitMargins - QMargins(0, m_document.level().block.empty() ? 0 : crumbsHeight, 0, 0);
}

void Canvas::arrange(Direction direction)
{
    layOut(direction, true);
}

void Canvas::layOut(Direction direction, bool undoable)
{
    const auto done = [this, direction, undoable](const Positions& positions, bool withDot) {
        if (undoable)
            m_document.edit(
                withDirection(moveLayers(m_document.model(), positions), m_document.level().block, direction));
        else
            m_document.place(positions);
        fit(readableZoom);
        if (!withDot)
            m_tell(NL_TR("Canvas", "Graphviz’s dot could not be run, so the layout is a simple one. Install the "
                                   "graphviz package for fewer crossing wires."));
    };
    m_arranger.start(m_document.level(), direction, [this] { return rowWidth(); }, done);
}

void Canvas::zoomToFit()
{
    fit(0);
}

void Canvas::fit(double leastZoom)
{
    const QRectF room = fitRoom();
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
        if (const LayerId faulty = problemNode(); m_scene.node(faulty) && !room.contains(nodeRect(faulty)))
            lookAt(m_scene.node(faulty)->body().center(), room.center(), zoom);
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
    const QRect room = fitRoom();
    const bool isInSight = viewport()->rect().adjusted(0, room.top(), 0, 0).contains(nodeRect(id)) &&
                           !nodeRect(id).intersects(m_controls->geometry());
    if (m_scene.node(id) && !isInSight) {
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
    placeMinimap();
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
    placeMinimap();
    placeCallout();
}

bool Canvas::viewportEvent(QEvent* event)
{
    m_pointerIsFresh = m_pointerIsFresh && event->type() != QEvent::Leave;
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
    else if (m_dropTarget)
        paintDropTarget(*painter, m_scene, *m_dropTarget);
    else if (m_hoveredPort)
        drawDot(*painter, m_hoveredPort->point, 5.5 / zoom(), theme().accent);

    painter->resetTransform();
    if (m_scene.nodes().empty())
        paintEmpty(*painter);
    if (detailAt(zoom()) != Detail::Everything)
        for (const auto& [id, node] : m_scene.nodes())
            if (node->look().problem || node->look().steppedDown)
                node->paintMark(*painter, mapFromScene(node->body().topRight()));
    if (const RichText text = hint(); !text.empty()) {
        const int cardWidth = std::min(int(text.width()) + 22, viewport()->width() - 16);
        const QRectF card(std::min(m_pointer.x() + 12, viewport()->width() - 8 - cardWidth), m_pointer.y() + 20,
                          cardWidth, 28);
        drawCard(*painter, card);
        text.draw(*painter, card.adjusted(8, 0, -8, 0), Qt::AlignHCenter);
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
    RichText(tr("Drag it here from the layers on the left, or just type its name. Each layer that you add "
                "follows the selected one. Or drop your data here, and get a network that fits it."),
             type::secondary)
        .drawWrapped(&painter, line.translated(0, 26), Qt::AlignHCenter);
}

} // namespace netloom::gui
