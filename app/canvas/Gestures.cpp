#include "canvas/Gestures.h"

#include "graph/Edits.h"
#include "theme/Paint.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace netloom::gui {

namespace {

/// In pixels of the screen.
constexpr double wireReach = 5;
constexpr double guideReach = 6;

QPointF snapped(QPointF point)
{
    return {gridPitch * std::round(point.x() / gridPitch), gridPitch * std::round(point.y() / gridPitch)};
}

Positions shiftedPositions(const Graph& graph, const Selection& selection, QPointF offset)
{
    const std::set chosen(selection.layers.begin(), selection.layers.end());
    Positions positions;
    for (const auto& layer : graph.layers)
        if (layer->position && chosen.contains(layer->id))
            positions[layer->id] = {.x = layer->position->x + offset.x(), .y = layer->position->y + offset.y()};
    return positions;
}

class MoveNodes : public Gesture {
public:
    MoveNodes(Document& document, const Scene& scene, LayerId held, QPointF start, double zoom, bool extend)
        : m_document(document), m_scene(scene), m_before(document.graph()), m_held(held),
          m_corner(scene.node(held)->pos()), m_start(start), m_zoom(zoom), m_extend(extend)
    {
        document.endGesture();
    }

    void move(QPointF point) override
    {
        m_moved = true;
        shiftBy(guided(m_corner + point - m_start) - m_corner);
        const NodeItem* node = m_scene.node(m_document.selection().only());
        m_target =
            node && canBeInserted(m_document, m_held) ? wireUnderNode(m_scene, node->body().center()) : std::nullopt;
    }

    std::optional<Spot> release() override
    {
        if (m_target && m_scene.wire(*m_target) && canBeInserted(m_document, m_held))
            m_document.edit(insertedOnWire(m_document.model(), m_held, *m_target), "drag");
        m_document.endGesture();
        if (!m_moved && !m_extend && m_scene.node(m_held))
            m_document.select({.layers = {m_held}});
        return std::nullopt;
    }

    void cancel() override { shiftBy({}); }

    void paint(QPainter& painter, double zoom) const override
    {
        painter.setPen(QPen(theme().accent, 1 / zoom, Qt::DashLine));
        for (const QLineF& guide : m_guides)
            painter.drawLine(guide);
        if (m_target)
            paintDropTarget(painter, m_scene, *m_target);
    }

    RichText hint() const override
    {
        return m_target ? RichText(NL_TR("Canvas", "Let go to put it on this wire"), type::faded) : RichText();
    }

private:
    void shiftBy(QPointF offset)
    {
        // Only positions come from the old graph, since a key may have edited the model during the drag.
        m_document.edit(moveLayers(m_document.model(), shiftedPositions(m_before, m_document.selection(), offset)),
                        "drag");
    }

    /// In line with the nearest node that it almost lines up with, or else a whole number of cells from its start.
    QPointF guided(QPointF corner)
    {
        QPointF result = m_corner + snapped(corner - m_corner);
        std::array<std::optional<QPointF>, 2> nearest;
        for (const auto& [id, node] : m_scene.nodes()) {
            const QPointF offset = node->pos() - corner;
            for (const bool inRow : {false, true})
                if (auto& best = nearest[int(inRow)];
                    !node->look().selected && std::abs(inRow ? offset.y() : offset.x()) * m_zoom < guideReach &&
                    (!best || offset.manhattanLength() < (*best - corner).manhattanLength()))
                    best = node->pos();
        }
        result = {nearest[0].value_or(result).x(), nearest[1].value_or(result).y()};
        m_guides.clear();
        for (const auto& other : nearest)
            if (other)
                m_guides.emplace_back(result, *other);
        return result;
    }

    Document& m_document;
    const Scene& m_scene;
    Graph m_before;
    LayerId m_held;
    QPointF m_corner;
    QPointF m_start;
    double m_zoom;
    bool m_extend;
    bool m_moved = false;
    std::vector<QLineF> m_guides;
    std::optional<WireId> m_target;
};

class SelectBox : public Gesture {
public:
    SelectBox(Document& document, const Scene& scene, QPointF start)
        : m_document(document), m_scene(scene), m_kept(document.selection()), m_box(start, start)
    {
    }

    void move(QPointF point) override
    {
        m_box.setBottomRight(point);
        Selection selection{.layers = m_kept.layers};
        for (const auto& [id, node] : m_scene.nodes())
            if (node->body().intersects(m_box.normalized()) && !m_kept.has(id))
                selection.layers.push_back(id);
        m_document.select(std::move(selection));
    }

    void paint(QPainter& painter, double zoom) const override
    {
        QColor fill = theme().accent;
        fill.setAlphaF(0.08F);
        if (!m_box.isNull())
            drawBox(painter, m_box.normalized(),
                    {.fill = fill, .border = theme().accent, .radius = 2 / zoom, .borderWidth = 1 / zoom});
    }

private:
    Document& m_document;
    const Scene& m_scene;
    Selection m_kept;
    QRectF m_box;
};

} // namespace

std::unique_ptr<Gesture> beginGesture(Document& document, const Scene& scene, QPointF point, double zoom, bool extend)
{
    if (const auto port = portAt(document, scene, point, zoom))
        return beginWire(document, scene, *port, zoom);
    if (const LayerId id = scene.nodeAt(point); id != LayerId::None) {
        Selection selection{.layers = document.selection().layers};
        if (!selection.has(id) && !extend)
            selection.layers = {id};
        else if (extend && std::erase(selection.layers, id) == 0)
            selection.layers.push_back(id);
        document.select(std::move(selection));
        return std::make_unique<MoveNodes>(document, scene, id, point, zoom, extend);
    }
    if (const auto wire = scene.wireAt(point, wireReach / zoom)) {
        document.select({.wire = wire});
        return nullptr;
    }
    if (!extend)
        document.select({});
    return std::make_unique<SelectBox>(document, scene, point);
}

std::optional<WireId> wireUnderNode(const Scene& scene, QPointF centre)
{
    return scene.wireAt(centre, nodeHeight / 4);
}

void paintDropTarget(QPainter& painter, const Scene& scene, WireId id)
{
    painter.setRenderHint(QPainter::Antialiasing);
    if (const WireItem* wire = scene.wire(id))
        painter.strokePath(roundedPath(wire->look().corners, 10), QPen(theme().accent, 3));
}

Model shifted(const Document& document, QPointF offset)
{
    return moveLayers(document.model(), shiftedPositions(document.graph(), document.selection(), offset));
}

Position positionAround(QPointF centre)
{
    const QPointF corner = snapped(centre - QPointF(nodeWidth, nodeHeight) / 2);
    return {.x = corner.x(), .y = corner.y()};
}

} // namespace netloom::gui
