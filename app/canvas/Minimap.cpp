#include "canvas/Minimap.h"

#include "theme/Paint.h"

#include <QCoreApplication>
#include <QMouseEvent>

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr QSize mapSize(128, 72);
constexpr QMargins rim(7, 7, 7, 7);

} // namespace

Minimap::Minimap(const Scene& scene, std::function<void(QPointF)> moveView, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_moveView(std::move(moveView))
{
    setObjectName("minimap");
    setAccessibleName(QCoreApplication::translate("Canvas", "Minimap"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(mapSize);
}

void Minimap::follow(const QRectF& inSight)
{
    m_inSight = inSight;
    update();
}

void Minimap::redraw()
{
    m_drawnVersion = m_scene.overviewVersion();
    m_drawing = QPixmap(size() * devicePixelRatioF());
    m_drawing.setDevicePixelRatio(devicePixelRatioF());
    m_drawing.fill(Qt::transparent);
    QPainter painter(&m_drawing);
    drawBox(painter, rect(), {.fill = theme().panel, .border = theme().divider, .radius = 6});

    const QRectF room = rect() - rim - QMargins(4, 2, 4, 2);
    const QRectF content = m_scene.contentRect();
    const double across = std::min(0.16, room.width() / std::max(content.width(), 1.0));
    const double down = std::min(0.16, room.height() / std::max(content.height(), 1.0));
    // A long strip would be a hairline, so its short side is stretched.
    const double least = std::min(across, down);
    const bool isStrip = std::max(across, down) > 4 * least;
    m_fromScene = QTransform::fromTranslate(-content.center().x(), -content.center().y()) *
                  QTransform::fromScale(isStrip ? across : least, isStrip ? down : least) *
                  QTransform::fromTranslate(room.center().x(), room.center().y());
    std::vector<const NodeItem*> marked;
    for (const auto& [id, node] : m_scene.nodes()) {
        const NodeLook& look = node->look();
        const QRectF area = m_fromScene.mapRect(node->body());
        const QColor ink = look.selected ? theme().accent : theme().*look.ink;
        const QColor colour = look.waiting || look.bypassed ? mixed(ink, theme().panel, 0.35) : ink;
        if (area.height() > 4)
            drawBox(painter, area, {.fill = colour, .radius = 1.5});
        else
            painter.fillRect(QRectF(area.topLeft(), area.size().expandedTo({1, 1})), colour);
        if (look.problem)
            marked.push_back(node);
    }
    for (const NodeItem* node : marked)
        drawIcon(painter, squareAt(m_fromScene.map(node->body().center()), 13), severityIcon(*node->look().problem),
                 theme().*severityInk(*node->look().problem));
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (m_drawing.isNull() || m_drawnVersion != m_scene.overviewVersion() ||
        m_drawing.devicePixelRatio() != devicePixelRatioF())
        redraw();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawing);
    QColor fill = theme().accent;
    fill.setAlphaF(0.07F);
    if (const QRectF frame = m_fromScene.mapRect(m_inSight).adjusted(-1, -1, 1, 1) & QRectF(rect() - rim);
        !frame.isEmpty())
        drawBox(painter, frame, {.fill = fill, .border = mixed(theme().accent, theme().panel, 0.6), .radius = 2});
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        m_moveView(m_fromScene.inverted().map(event->position()));
}

void Minimap::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_drawing = {};
    QWidget::changeEvent(event);
}

} // namespace netloom::gui
