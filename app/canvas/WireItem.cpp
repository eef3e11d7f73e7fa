#include "canvas/WireItem.h"

#include "canvas/Routing.h"
#include "canvas/Zoom.h"
#include "theme/Paint.h"
#include "theme/RichText.h"

#include <QPaintEngine>
#include <QPixmapCache>

#include <cmath>
#include <functional>
#include <span>

namespace netloom::gui {

namespace {

/// Qt's ways of combining hashes let small numbers collide, so this hashes all the bytes at once.
template <class... Parts>
std::size_t hashOf(std::span<const std::int64_t> list, const Parts&... parts)
{
    std::string bytes(reinterpret_cast<const char*>(list.data()), list.size_bytes());
    (bytes.append(reinterpret_cast<const char*>(&parts), sizeof parts), ...);
    return std::hash<std::string>()(bytes);
}

/// On screen, whatever has been drawn with the same hash of its `look` is copied instead.
void paintOnce(QPainter& painter, const QRectF& area, std::size_t look, const std::function<void(QPainter&)>& draw)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        draw(painter);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    const double zoom = zoomOf(painter);
    const QString key = QString::number(hashOf({}, look, zoom, ratio, theme().dark), 36);
    QPixmap drawing;
    if (!QPixmapCache::find(key, &drawing)) {
        drawing = QPixmap((area.size() * zoom * ratio).toSize());
        drawing.setDevicePixelRatio(ratio);
        drawing.fill(Qt::transparent);
        QPainter inner(&drawing);
        inner.scale(zoom, zoom);
        inner.translate(-area.topLeft());
        draw(inner);
        inner.end();
        QPixmapCache::insert(key, drawing);
    }
    const QTransform transform = painter.worldTransform();
    painter.setWorldTransform({});
    painter.drawPixmap(QPointF((transform.map(area.topLeft()) * ratio).toPoint()) / ratio, drawing);
    painter.setWorldTransform(transform);
}

} // namespace

WireItem::WireItem()
{
    // Above the nodes, so that its ends show on their edges.
    setZValue(2);
}

void WireItem::setLook(WireLook look)
{
    if (look == m_look)
        return;
    const bool moves = look.corners != m_look.corners;
    if (!moves && look.direction == m_look.direction && look.crossing == m_look.crossing) {
        m_look = std::move(look);
        update();
        return;
    }
    prepareGeometryChange();
    if (moves)
        m_path = roundedPath(look.corners, 10);
    m_look = std::move(look);
    m_bounds = m_look.corners.boundingRect().adjusted(m_look.direction == Direction::Right ? -40 : -120, -22,
                                                      m_look.direction == Direction::Right ? 40 : 160,
                                                      m_look.crossing.isEmpty() ? 22 : 36);
}

bool WireItem::passes(QPointF point, double reach) const
{
    for (qsizetype index = 1; index < m_look.corners.size(); ++index)
        if (QRectF(m_look.corners[index - 1], m_look.corners[index])
                .normalized()
                .adjusted(-reach, -reach, reach, reach)
                .contains(point))
            return true;
    return false;
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const double zoom = zoomOf(*painter);
    const Detail detail = detailAt(zoom);
    const Ink ink = m_look.selected ? &Theme::accent : m_look.highlight;
    QColor colour = theme().*(ink ? ink : &Theme::wire);
    if (!ink && (m_look.waiting || m_look.loose))
        colour = mixed(colour, theme().canvas, 0.65);
    if (detail == Detail::Bars) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        if (!m_look.loose)
            painter->strokePath(m_path, QPen(colour, 0));
        return;
    }

    // Most wires are short and straight, and look just like many others.
    constexpr double longestCopied = 200;
    if (const QLineF line(m_look.corners.front(), m_look.corners.back());
        m_look.corners.size() == 2 && line.length() <= longestCopied)
        paintOnce(
            *painter, m_look.corners.boundingRect().adjusted(-6, -6, 6, 6),
            hashOf({}, line.dx(), line.dy(), colour.rgba(), m_look.lit, m_look.selected, m_look.waiting, m_look.loose),
            [&](QPainter& copy) { paintLine(copy, colour, zoom); });
    else
        paintLine(*painter, colour, zoom);
    if (detail == Detail::Everything && m_look.shape)
        paintShape(*painter);
}

void WireItem::paintLine(QPainter& painter, const QColor& colour, double zoom) const
{
    const Detail detail = detailAt(zoom);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool glows = m_look.lit || m_look.selected;
    if (glows)
        painter.strokePath(m_path, QPen(tint(m_look.selected ? &Theme::accent : m_look.highlight, &Theme::canvas), 8,
                                        Qt::SolidLine, Qt::FlatCap));
    QPen pen(colour, std::max(glows ? 2 : 1.5, 1 / zoom), Qt::SolidLine, Qt::FlatCap);
    if (m_look.waiting || m_look.loose)
        pen.setDashPattern({2.4, 2});
    // A stub is long enough for its label, but drawn short, or it would seem to reach the next node.
    if (!m_look.loose)
        painter.strokePath(m_path, pen);
    else if (detail == Detail::Everything)
        painter.strokePath(roundedPath(QPolygonF({m_look.corners.front(), m_look.corners.boundingRect().center()}), 0),
                           pen);
    if (detail == Detail::Tiles)
        return;

    drawDot(painter, m_look.corners.front(), m_look.loose ? 4 : 3, m_look.loose ? theme().wire : colour);
    if (m_look.loose)
        return;
    const QPointF tip = m_look.corners.back();
    const QLineF back = QLineF(tip, m_look.corners[m_look.corners.size() - 2]).unitVector();
    const QPointF along(back.dx(), back.dy());
    const QPointF across(-back.dy(), back.dx());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip - along, tip + 8 * along + 4.2 * across, tip + 8 * along - 4.2 * across}));
}

void WireItem::paintShape(QPainter& painter) const
{
    const Shape& shape = *m_look.shape;
    const QLineF stretch = longestStretch(m_look.corners, m_look.direction);
    const bool down = m_look.direction == Direction::Down;
    const double room = down ? nodeWidth : stretch.length();
    const auto styled = [&](std::size_t axis, TextStyle style) {
        if (m_look.previewed)
            return TextStyle{.ink = &Theme::accent, .size = style.size, .weight = QFont::DemiBold};
        if (shape.axes[axis] == m_look.blamedRole)
            return TextStyle{.ink = &Theme::error, .size = style.size, .weight = QFont::DemiBold};
        return m_look.waiting ? style.in(&Theme::faded) : style;
    };
    std::vector<RichText> sizes;
    RichText cross;
    double width = 0;
    // A shape that has outgrown its gap is set smaller.
    for (int size = 11; size >= 8 && (sizes.empty() || width > room - 8); --size) {
        sizes.clear();
        cross = RichText(QStringLiteral("×"), {.ink = &Theme::faded, .size = size});
        width = -cross.width();
        for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
            const std::int64_t length = shape.sizes[axis];
            const QString text = shape.rank() == 1 ? numberText(length) : QString::number(length);
            sizes.emplace_back(length == varyingSize ? QStringLiteral("T") : text, styled(axis, {.size = size}));
            width += sizes.back().width() + cross.width();
        }
    }
    if (width > room + 8)
        return;

    // On the way back to a new row, the label stays near the layer that it describes.
    double middle = stretch.dx() < -240 ? stretch.x1() - 80 : stretch.center().x();
    // Skips run down the left, and have their labels on their outer side.
    if (down)
        middle +=
            (m_look.corners.size() > 3 && m_look.corners[1].x() < m_look.corners[0].x() ? -1 : 1) * (width / 2 + 10);
    const double sizesTop = down ? stretch.center().y() - 14 : stretch.y1() - 18;
    const double rolesTop = sizesTop + (down ? 14 : 22);
    RichText(m_look.crossing, type::role.in(&Theme::warning))
        .draw(painter, down ? QRectF(middle + width / 2, rolesTop, 72, 14) : QRectF(middle - 36, rolesTop + 15, 72, 14),
              Qt::AlignHCenter);
    const std::size_t look = hashOf(shape.sizes, std::hash<std::string>()(shape.axes), width, m_look.blamedRole,
                                    m_look.previewed, m_look.waiting, down);
    const QRectF area(middle - width / 2 - 8, std::round(sizesTop), width + 16, rolesTop - sizesTop + 16);
    paintOnce(painter, area, look, [&](QPainter& label) {
        double x = area.left() + 8;
        for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
            const double advance = sizes[axis].width();
            sizes[axis].draw(label, QRectF(x, area.top(), advance, 14));
            RichText(QString(QLatin1Char(shape.axes[axis])), styled(axis, type::role))
                .draw(label, QRectF(x + advance / 2 - 8, area.bottom() - 16, 16, 14), Qt::AlignHCenter);
            x += advance;
            if (axis + 1 < sizes.size())
                cross.draw(label, QRectF(x, area.top(), cross.width(), 14));
            x += cross.width();
        }
    });
}

} // namespace netloom::gui
