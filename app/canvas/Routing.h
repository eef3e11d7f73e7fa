#pragma once

#include "canvas/Layout.h"

#include <QLineF>
#include <QPainterPath>
#include <QPolygonF>

#include <vector>

namespace netloom::gui {

/// Indices into the list of nodes.
struct WireEnds {
    int source = 0;
    int target = 0;

    bool operator==(const WireEnds&) const = default;
};

/// The corners of a right-angled path for each wire, around the nodes where it can be.
std::vector<QPolygonF> routeWires(const std::vector<QRectF>& bodies, const std::vector<WireEnds>& wires,
                                  Direction direction);

QPainterPath roundedPath(const QPolygonF& corners, double radius);
/// The longest stretch along the flow or against it, where the label goes.
QLineF longestStretch(const QPolygonF& corners, Direction direction);

inline QPointF inPort(const QRectF& node, Direction direction = Direction::Right)
{
    return direction == Direction::Right ? QPointF(node.left(), node.center().y())
                                         : QPointF(node.center().x(), node.top());
}

inline QPointF outPort(const QRectF& node, Direction direction = Direction::Right)
{
    return 2 * node.center() - inPort(node, direction);
}

/// Where a skip or an optional second input arrives.
inline QPointF sidePort(const QRectF& node, Direction direction = Direction::Right)
{
    return direction == Direction::Right ? QPointF(node.center().x() - 6, node.top())
                                         : QPointF(node.left(), node.center().y() - 6);
}

} // namespace netloom::gui
