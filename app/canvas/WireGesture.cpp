#include "canvas/Gestures.h"
#include "canvas/Routing.h"
#include "graph/Edits.h"
#include "theme/Paint.h"

namespace netloom::gui {

namespace {

/// In pixels of the screen.
constexpr double portReach = 9;
/// A shorter drag that ends on nothing was a slip.
constexpr double shortestLoose = 32;

class DrawWire : public Gesture {
public:
    DrawWire(Document& document, const Scene& scene, Port start, double zoom)
        : m_document(document), m_scene(scene), m_start(start), m_end(start.point), m_zoom(zoom)
    {
    }

    void move(QPointF point) override
    {
        const Direction direction = m_scene.direction();
        const LayerId other = m_scene.nodeAt(point, portReach / m_zoom);
        const bool startsSomewhere = m_scene.node(m_start.layer);
        m_end = point;
        m_isLoose =
            startsSomewhere && other == LayerId::None && QLineF(point, m_start.point).length() * m_zoom > shortestLoose;
        if (other == LayerId::None || other == m_start.layer || !startsSomewhere) {
            m_plan = {};
            m_outcome = {};
            return;
        }
        const QRectF body = m_scene.node(other)->body();
        const bool atSide =
            m_start.isOutput && QLineF(point, sidePort(body, direction)).length() < 2 * portReach / m_zoom;
        const WirePlan plan = m_start.isOutput ? planWire(m_document, m_start.layer, other, atSide)
                                               : planWire(m_document, other, m_start.layer);
        // The outcome takes an analysis of the whole model.
        if (!plan.wire || plan.wire != m_plan.wire || plan.source != m_plan.source)
            m_outcome = outcomeOf(m_document, plan);
        m_plan = plan;
        if (plan.wire)
            m_end = !m_start.isOutput               ? outPort(body, direction)
                    : atSide && plan.wire->port > 0 ? sidePort(body, direction)
                                                    : inPort(body, direction);
    }

    std::optional<Spot> release() override
    {
        if (m_plan.wire)
            m_document.edit(connect(m_document.model(), m_plan.source, m_plan.wire->consumer, m_plan.wire->port));
        if (!m_isLoose || !m_scene.node(m_start.layer))
            return std::nullopt;
        Spot spot = m_start.isOutput ? Spot{.sources = {m_start.layer}}
                                     : spotOnWire(m_document, freePort(m_document, m_start.layer));
        // The new node's port lies where the wire ended.
        const QRectF body(-nodeWidth / 2, -nodeHeight / 2, nodeWidth, nodeHeight);
        spot.position = positionAround(m_end - (m_start.isOutput ? inPort : outPort)(body, m_scene.direction()));
        return spot;
    }

    void paint(QPainter& painter, double zoom) const override
    {
        const QColor colour = m_plan.refusal.empty() ? theme().accent : theme().error;
        const QPointF from = m_start.point;
        const QPointF middle = (from + m_end) / 2;
        const QPolygonF corners = m_scene.direction() == Direction::Right
                                      ? QPolygonF({from, {middle.x(), from.y()}, {middle.x(), m_end.y()}, m_end})
                                      : QPolygonF({from, {from.x(), middle.y()}, {m_end.x(), middle.y()}, m_end});
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(roundedPath(corners, 10),
                           QPen(colour, 2 / zoom, m_plan.wire ? Qt::SolidLine : Qt::DashLine));
        for (const auto& [id, node] : m_scene.nodes())
            if (m_start.isOutput && id != m_start.layer &&
                hasOptionalPort(m_document.model(), *m_document.level().find(id)->layer))
                drawBox(painter, squareAt(sidePort(node->body(), m_scene.direction()), 10),
                        {.fill = theme().card, .border = theme().accent, .radius = 5, .borderWidth = 1.5});
        drawDot(painter, from, 4 / zoom, colour);
        drawDot(painter, m_end, 4 / zoom, colour);
    }

    RichText hint() const override
    {
        if (m_isLoose)
            return {NL_TR("Canvas", "Let go to add a layer"), type::faded};
        // A wire that only gives an error is still made, since the error then offers its fixes.
        if (!m_outcome.error.empty())
            return {m_outcome.error, type::medium.in(m_plan.wire ? &Theme::warning : &Theme::error)};
        const AnalysedLayer* consumer = m_plan.wire ? m_document.level().find(m_plan.wire->consumer) : nullptr;
        if (!consumer || !m_outcome.shape || m_outcome.shape->rank() == 0)
            return {};
        return {NL_TR("Canvas", "{layer} would give {shape}")
                    .withName("layer", consumer->layer->name)
                    .with("shape", m_outcome.shape->text()),
                type::secondary};
    }

private:
    Document& m_document;
    const Scene& m_scene;
    Port m_start;
    QPointF m_end;
    double m_zoom;
    WirePlan m_plan;
    Outcome m_outcome;
    bool m_isLoose = false;
};

} // namespace

std::optional<Port> portAt(const Document& document, const Scene& scene, QPointF point, double zoom)
{
    const LayerId id = scene.nodeAt(point, portReach / zoom);
    if (id == LayerId::None || detailAt(zoom) < Detail::Names)
        return std::nullopt;
    const AnalysedLayer& layer = *document.level().find(id);
    const QRectF body = scene.node(id)->body();
    const auto near = [&](QPointF port) { return QLineF(point, port).length() <= portReach / zoom; };
    if (const QPointF out = outPort(body, scene.direction()); near(out) && (!layer.type || !layer.type->isLoss()))
        return Port{.layer = id, .isOutput = true, .point = out};
    if (const QPointF in = inPort(body, scene.direction());
        near(in) && arityOf(document.model(), *layer.layer).most > 0)
        return Port{.layer = id, .point = in};
    return std::nullopt;
}

std::unique_ptr<Gesture> beginWire(Document& document, const Scene& scene, Port start, double zoom)
{
    return std::make_unique<DrawWire>(document, scene, start, zoom);
}

} // namespace netloom::gui
