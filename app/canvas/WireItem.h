#pragma once

#include "base/Shape.h"
#include "canvas/Layout.h"
#include "theme/Theme.h"

#include <QGraphicsItem>

namespace netloom::gui {

struct WireLook {
    QPolygonF corners;
    std::optional<Shape> shape;
    /// "to CPU", where a fallback has put its ends on different back ends.
    QString crossing;
    /// On the path from a cause to its failure, or at such a crossing.
    Ink highlight = nullptr;
    bool lit = false;
    /// The axis whose size is at fault.
    char blamedRole = 0;
    bool waiting = false;
    bool selected = false;
    /// It leads nowhere yet, and only shows the shape.
    bool loose = false;
    /// The shape is the one that a fix would give.
    bool previewed = false;
    Direction direction = Direction::Right;

    bool operator==(const WireLook&) const = default;
};

/// It is told how to look, and repaints only if that changed.
class WireItem : public QGraphicsItem {
public:
    WireItem();

    const WireLook& look() const { return m_look; }
    void setLook(WireLook look);
    bool passes(QPointF point, double reach) const;

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintLine(QPainter& painter, const QColor& colour, double zoom) const;
    void paintShape(QPainter& painter) const;

    WireLook m_look;
    QPainterPath m_path;
    QRectF m_bounds;
};

} // namespace netloom::gui
