#include "canvas/Routing.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace netloom::gui {

namespace {

constexpr double sideStep = 24;
constexpr double skipRise = 28;
constexpr double skipPitch = 32;

std::pair<double, double> cornerOf(const QRectF& node)
{
    return {node.top(), node.left()};
}

/// Knows only a flow to the right. One that runs down is mirrored in the diagonal first.
class Router {
public:
    Router(const std::vector<QRectF>& nodes, const std::vector<WireEnds>& wires, double height)
        : m_nodes(nodes), m_height(height), m_fanIn(nodes.size()), m_fanOut(nodes.size())
    {
        for (const WireEnds& wire : wires) {
            ++m_fanOut[wire.source];
            ++m_fanIn[wire.target];
        }
        // A wire must not dodge a node that is about to be dropped on it.
        for (std::size_t index = 0; index < nodes.size(); ++index)
            if (m_fanIn[index] + m_fanOut[index] > 0)
                m_byTop.push_back(nodes[index]);
        std::ranges::sort(m_byTop, {}, cornerOf);
    }

    QPolygonF route(const WireEnds& wire)
    {
        const QRectF& source = m_nodes[wire.source];
        const QRectF& target = m_nodes[wire.target];
        if (target.left() - source.right() < 12)
            return backwards(source, target);
        for (const QPolygonF& candidate : candidates(wire))
            if (isClear(candidate))
                return candidate;
        return skip(source, target);
    }

private:
    /// The simplest first.
    std::vector<QPolygonF> candidates(const WireEnds& wire) const
    {
        const QRectF& source = m_nodes[wire.source];
        const QRectF& target = m_nodes[wire.target];
        const QPointF from = outPort(source);
        const QPointF to = inPort(target);
        if (from.y() == to.y())
            return {QPolygonF({from, to})};

        std::vector<QPolygonF> routes;
        const bool down = to.y() > from.y();
        if (std::abs(to.y() - from.y()) > m_height) {
            // Forks and joins use a node's top or bottom, which keeps them clear of the main wire's label.
            const QPointF exit(source.right() - 12, down ? source.bottom() : source.top());
            const QPointF entry(target.left() + 12, down ? target.top() : target.bottom());
            if (m_fanIn[wire.target] > 1)
                routes.emplace_back(QList{from, QPointF(entry.x(), from.y()), entry});
            if (m_fanOut[wire.source] > 1)
                routes.emplace_back(QList{exit, QPointF(exit.x(), to.y()), to});
        }
        const double step = std::min(18.0, (to.x() - from.x()) / 2);
        for (const double turn : {to.x() - step, from.x() + step})
            routes.emplace_back(QList{from, QPointF(turn, from.y()), QPointF(turn, to.y()), to});
        return routes;
    }

    auto firstReaching(double y) const { return std::ranges::lower_bound(m_byTop, y - m_height, {}, &QRectF::top); }

    bool isClear(const QPolygonF& corners) const
    {
        for (qsizetype index = 1; index < corners.size(); ++index) {
            const QRectF stretch = QRectF(corners[index - 1], corners[index]).normalized().adjusted(-1, -1, 1, 1);
            // Row by row, and in each only the nodes that lie as far along as the stretch.
            for (auto row = firstReaching(stretch.top()); row != m_byTop.end() && row->top() < stretch.bottom();
                 row = std::ranges::upper_bound(m_byTop, row->top(), {}, &QRectF::top))
                for (auto node = std::ranges::lower_bound(m_byTop, std::pair(row->top(), stretch.left() - nodeWidth),
                                                          {}, cornerOf);
                     node != m_byTop.end() && node->top() == row->top() && node->left() < stretch.right(); ++node)
                    if (node->adjusted(2, 2, -2, -2).intersects(stretch))
                        return false;
        }
        return true;
    }

    QPolygonF skip(const QRectF& source, const QRectF& target)
    {
        const QPointF from(source.center().x() + 6, source.top());
        const QPointF to = sidePort(target);
        QRectF lane(from.x(), std::min(from.y(), to.y()) - skipRise - 8, to.x() - from.x(), 16);
        const auto isTaken = [&] {
            return std::any_of(m_skipLanes.upper_bound(lane.top() - lane.height()),
                               m_skipLanes.lower_bound(lane.bottom()),
                               [&](const auto& other) { return other.second.intersects(lane); });
        };
        // It climbs over a side branch, but not over whole rows.
        const double highest = lane.top() - 2 * m_height - skipPitch;
        QRectF overNodes = lane;
        while (overNodes.top() > highest && !isClear(QPolygonF({inPort(overNodes), outPort(overNodes)})))
            overNodes.translate(0, -skipPitch);
        if (overNodes.top() > highest)
            lane = overNodes;
        while (isTaken())
            lane.translate(0, -skipPitch);
        m_skipLanes.emplace(lane.top(), lane);
        return QList{from, QPointF(from.x(), lane.center().y()), QPointF(to.x(), lane.center().y()), to};
    }

    /// Like the return at the end of a line of text.
    QPolygonF backwards(const QRectF& source, const QRectF& target) const
    {
        double lane = std::max(source.bottom(), target.bottom()) + 40;
        if (target.bottom() + 16 < source.top()) {
            lane = std::max(source.top() - 32, (source.top() + target.bottom()) / 2);
        } else if (target.top() > source.bottom() + 16) {
            // Below the source's row, with its side branches.
            double bottom = source.bottom();
            for (auto node = firstReaching(bottom); node != m_byTop.end() && node->top() < bottom + 72; ++node)
                if (node->bottom() + 16 < target.top())
                    bottom = std::max(bottom, node->bottom());
            lane = std::min(bottom + 56, std::max(target.top() - 32, (bottom + target.top()) / 2));
        }
        const QPointF from = outPort(source);
        const QPointF to = inPort(target);
        const double right = from.x() + sideStep;
        const double left = to.x() - sideStep;
        return QList<QPointF>{from, {right, from.y()}, {right, lane}, {left, lane}, {left, to.y()}, to};
    }

    const std::vector<QRectF>& m_nodes;
    double m_height;
    std::vector<QRectF> m_byTop;
    std::vector<int> m_fanIn;
    std::vector<int> m_fanOut;
    /// By their tops.
    std::multimap<double, QRectF> m_skipLanes;
};

} // namespace

std::vector<QPolygonF> routeWires(const std::vector<QRectF>& bodies, const std::vector<WireEnds>& wires,
                                  Direction direction)
{
    const bool down = direction == Direction::Down;
    const QTransform mirror = down ? QTransform(0, 1, 1, 0, 0, 0) : QTransform();
    std::vector<QRectF> nodes(bodies.size());
    std::ranges::transform(bodies, nodes.begin(), [&](const QRectF& body) { return mirror.mapRect(body); });
    // Short skips take the low lanes, so that nested ones do not cross.
    std::vector<std::size_t> order(wires.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return nodes[wires[index].target].x() - nodes[wires[index].source].x(); });
    Router router(nodes, wires, down ? nodeWidth : nodeHeight);
    std::vector<QPolygonF> routes(wires.size());
    for (const std::size_t index : order)
        routes[index] = mirror.map(router.route(wires[index]));
    return routes;
}

QPainterPath roundedPath(const QPolygonF& corners, double radius)
{
    QPainterPath path(corners.front());
    for (qsizetype index = 1; index + 1 < corners.size(); ++index) {
        QLineF before(corners[index], corners[index - 1]);
        QLineF after(corners[index], corners[index + 1]);
        const double reach = std::min({radius, before.length() / 2, after.length() / 2});
        before.setLength(reach);
        after.setLength(reach);
        path.lineTo(before.p2());
        path.quadTo(corners[index], after.p2());
    }
    path.lineTo(corners.back());
    return path;
}

QLineF longestStretch(const QPolygonF& corners, Direction direction)
{
    QLineF longest;
    for (qsizetype index = 1; index < corners.size(); ++index)
        if (const QLineF line(corners[index - 1], corners[index]);
            (direction == Direction::Right ? line.dy() : line.dx()) == 0 && line.length() > longest.length())
            longest = line;
    return longest;
}

} // namespace netloom::gui
