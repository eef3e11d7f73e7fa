#include "canvas/Gestures.h"

#include "canvas/Layout.h"
#include "canvas/Routing.h"
#include "graph/Edits.h"
#include "theme/Paint.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace netloom::gui {

namespace {

/// In pixels of the screen.
constexpr double portReach = 9;
constexpr double wireReach = 5;

Positions shiftedPositions(const Model& model, const Selection& selection, QPointF offset)
{
    const std::set chosen(selection.layers.begin(), selection.layers.end());
    Positions positions;
    for (const auto& layer : model.root.layers)
        if (layer->position && chosen.contains(layer->id))
            positions[layer->id] = {.x = layer->position->x + offset.x(), .y = layer->position->y + offset.y()};
    return positions;
}

class MoveNodes : public Gesture {
public:
    MoveNodes(Document& document, LayerId held, QPointF start, bool extend)
        : m_document(document), m_before(document.model()), m_held(held), m_start(start), m_extend(extend)
    {
        document.endGesture();
    }

    void move(QPointF point) override
    {
        m_moved = true;
        // Only positions come from the old model, since a key may have edited it during the drag.
        const Positions positions = shiftedPositions(m_before, m_document.selection(), snapped(point - m_start));
        m_document.edit(moveLayers(m_document.model(), positions), "drag");
    }

    void release() override
    {
        m_document.endGesture();
        if (!m_moved && !m_extend)
            m_document.select({.layers = {m_held}});
    }

    void cancel() override { move(m_start); }

private:
    Document& m_document;
    Model m_before;
    LayerId m_held;
    QPointF m_start;
    bool m_extend;
    bool m_moved = false;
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

class DrawWire : public Gesture {
public:
    DrawWire(Document& document, const Scene& scene, Port start, double zoom)
        : m_document(document), m_scene(scene), m_start(start), m_end(start.point), m_reach(portReach / zoom)
    {
    }

    void move(QPointF point) override
    {
        m_end = point;
        m_plan = {};
        const LayerId other = m_scene.nodeAt(point, m_reach);
        if (other == LayerId::None || other == m_start.layer || !m_scene.node(m_start.layer))
            return;
        const QRectF body = m_scene.node(other)->body();
        const bool atTop = m_start.isOutput && QLineF(point, topPort(body)).length() < 2 * m_reach;
        m_plan = m_start.isOutput ? plan(m_start.layer, other, atTop) : plan(other, m_start.layer, false);
        if (m_plan.wire)
            m_end = !m_start.isOutput ? outPort(body) : atTop && m_plan.wire->port > 0 ? topPort(body) : inPort(body);
    }

    void release() override
    {
        if (m_plan.wire)
            m_document.edit(connect(m_document.model(), m_plan.source, m_plan.wire->consumer, m_plan.wire->port));
    }

    void paint(QPainter& painter, double zoom) const override
    {
        const QColor colour = m_plan.refusal.empty() ? theme().accent : theme().error;
        const double turn = (m_start.point.x() + m_end.x()) / 2;
        const QPolygonF corners({m_start.point, {turn, m_start.point.y()}, {turn, m_end.y()}, m_end});
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(roundedPath(corners, 10),
                           QPen(colour, 2 / zoom, m_plan.wire ? Qt::SolidLine : Qt::DashLine));
        for (const auto& [id, node] : m_scene.nodes())
            if (m_start.isOutput && id != m_start.layer && hasOptionalPort(*m_document.analysis().find(id)))
                drawBox(painter, squareAt(topPort(node->body()), 10),
                        {.fill = theme().card, .border = theme().accent, .radius = 5, .borderWidth = 1.5});
        drawDot(painter, m_start.point, 4 / zoom, colour);
        drawDot(painter, m_end, 4 / zoom, colour);
    }

    RichText hint() const override { return {m_plan.refusal, type::medium.in(&Theme::error)}; }

private:
    struct Plan {
        LayerId source = LayerId::None;
        std::optional<WireId> wire;
        Message refusal;
    };

    /// Such as a loss's target.
    static bool hasOptionalPort(const AnalysedLayer& layer)
    {
        return layer.type && layer.type->mostInputs != LayerType::anyNumber &&
               layer.inputs.size() >= layer.type->leastInputs && layer.inputs.size() < layer.type->mostInputs;
    }

    Plan plan(LayerId sourceId, LayerId consumerId, bool atTop) const
    {
        const AnalysedLayer& source = *m_document.analysis().find(sourceId);
        const AnalysedLayer& consumer = *m_document.analysis().find(consumerId);
        if (source.type && source.type->isLoss())
            return {.refusal = NL_TR("Canvas", "Nothing can follow a loss.")};
        if (consumer.type && consumer.type->mostInputs == 0)
            return {.refusal = NL_TR("Canvas", "{layer} takes no input.").withName("layer", consumer.path)};
        if (wouldLoop(m_document.model().root, sourceId, consumerId))
            return {.refusal = NL_TR("Canvas", "This wire would close a loop.")};

        // A dangling wire is mended first, then a free port is filled; otherwise the first wire is replaced.
        std::size_t port = std::ranges::find(consumer.inputs, none) - consumer.inputs.begin();
        const bool full = consumer.type && (port >= consumer.type->mostInputs || (hasOptionalPort(consumer) && !atTop));
        if (port == consumer.inputs.size() && full)
            port = atTop ? port - 1 : 0;
        return {.source = sourceId, .wire = WireId{.consumer = consumerId, .port = port}};
    }

    Document& m_document;
    const Scene& m_scene;
    Port m_start;
    QPointF m_end;
    double m_reach;
    Plan m_plan;
};

} // namespace

std::optional<Port> portAt(const Document& document, const Scene& scene, QPointF point, double zoom)
{
    const LayerId id = scene.nodeAt(point, portReach / zoom);
    if (id == LayerId::None || detailAt(zoom) < Detail::Names)
        return std::nullopt;
    const LayerType* type = document.analysis().find(id)->type;
    const QRectF body = scene.node(id)->body();
    const auto near = [&](QPointF port) { return QLineF(point, port).length() <= portReach / zoom; };
    if (near(outPort(body)) && (!type || !type->isLoss()))
        return Port{.layer = id, .isOutput = true, .point = outPort(body)};
    if (near(inPort(body)) && (!type || type->mostInputs > 0))
        return Port{.layer = id, .point = inPort(body)};
    return std::nullopt;
}

std::unique_ptr<Gesture> beginGesture(Document& document, const Scene& scene, QPointF point, double zoom, bool extend)
{
    if (const auto port = portAt(document, scene, point, zoom))
        return std::make_unique<DrawWire>(document, scene, *port, zoom);
    if (const LayerId id = scene.nodeAt(point); id != LayerId::None) {
        Selection selection{.layers = document.selection().layers};
        if (!selection.has(id) && !extend)
            selection.layers = {id};
        else if (extend && std::erase(selection.layers, id) == 0)
            selection.layers.push_back(id);
        document.select(std::move(selection));
        return std::make_unique<MoveNodes>(document, id, point, extend);
    }
    if (const auto wire = scene.wireAt(point, wireReach / zoom)) {
        document.select({.wire = wire});
        return nullptr;
    }
    if (!extend)
        document.select({});
    return std::make_unique<SelectBox>(document, scene, point);
}

Model shifted(const Model& model, const Selection& selection, QPointF offset)
{
    return moveLayers(model, shiftedPositions(model, selection, offset));
}

QPointF snapped(QPointF point)
{
    constexpr double grid = 8;
    return {grid * std::round(point.x() / grid), grid * std::round(point.y() / grid)};
}

} // namespace netloom::gui
