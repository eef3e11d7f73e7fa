#pragma once

#include "theme/Theme.h"

#include <QPainter>

namespace netloom::gui {

struct Box {
    QColor fill = Qt::transparent;
    QColor border = Qt::transparent;
    double radius = 5;
    double borderWidth = 1;
};

/// The border lies inside `rect`, so that it is sharp on whole pixels.
inline void drawBox(QPainter& painter, const QRectF& rect, const Box& box)
{
    const bool bordered = box.border.alpha() > 0;
    const double inset = bordered ? box.borderWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(bordered ? QPen(box.border, box.borderWidth) : QPen(Qt::NoPen));
    painter.setBrush(box.fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), box.radius - inset, box.radius - inset);
    painter.restore();
}

inline QRectF squareAt(QPointF centre, double side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

inline void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    drawBox(painter, squareAt(centre, 2 * radius), {.fill = colour, .radius = radius});
}

/// The ground of a row or flat button under the pointer. It is see-through, so it suits any surface.
inline QColor hoverColour(bool pressed = false)
{
    QColor colour = theme().text;
    colour.setAlphaF(pressed ? 0.13F : 0.07F);
    return colour;
}

} // namespace netloom::gui
