#pragma once

#include <QLineF>
#include <QPainterPath>
#include <QPolygonF>

#include <vector>

namespace netloom::gui {

/// Indices into the list of nodes.
struct WireEnds {
    int source = 0;
    int target = 0;
};

/// The corners of a right-angled path for each wire, around the nodes where it can be.
std::vector<QPolygonF> routeWires(const std::vector<QRectF>& nodes, const std::vector<WireEnds>& wires);

QPainterPath roundedPath(const QPolygonF& corners, double radius);
/// The longest level stretch, where the label goes.
QLineF longestLevel(const QPolygonF& corners);

inline QPointF inPort(const QRectF& node)
{
    return {node.left(), node.center().y()};
}

inline QPointF outPort(const QRectF& node)
{
    return {node.right(), node.center().y()};
}

/// Where a skip or an optional second input arrives.
inline QPointF topPort(const QRectF& node)
{
    return {node.center().x() - 6, node.top()};
}

} // namespace netloom::gui
