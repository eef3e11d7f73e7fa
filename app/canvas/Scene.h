#pragma once

#include "canvas/NodeItem.h"
#include "canvas/Overlay.h"
#include "canvas/Routing.h"
#include "canvas/WireItem.h"

#include <QGraphicsScene>

namespace netloom::gui {

class Worker;
struct Seat;

/// One item for each placed layer and each wire of the open graph, kept true to the document and the run.
class Scene : public QGraphicsScene {
public:
    Scene(const Document& document, const Worker& worker);

    /// Does nothing if the document is as it was, unless `runChanged`.
    void sync(bool runChanged = false);
    void setOverlay(Overlay overlay);
    Overlay overlay() const { return m_overlay; }
    /// Counts up when a node comes, goes, moves or changes its colour.
    std::uint64_t overviewVersion() const { return m_overviewVersion; }
    Direction direction() const { return m_direction; }

    /// Null for a layer that has no position yet.
    const NodeItem* node(LayerId id) const;
    const std::map<LayerId, NodeItem*>& nodes() const { return m_nodes; }
    const WireItem* wire(WireId id) const;
    const std::map<WireId, WireItem*>& wires() const { return m_wires; }

    /// None if there is none within `reach`.
    LayerId nodeAt(QPointF point, double reach = 0) const;
    std::optional<WireId> wireAt(QPointF point, double reach) const;
    /// About the layer whose node or badge is at the point. Empty if there is none.
    QString tipAt(QPointF point) const;
    /// Around the nodes and wires.
    QRectF contentRect() const { return m_content; }

private:
    struct Explanation;

    Explanation explain() const;
    void syncNodes(const Explanation& explanation);
    void syncWires(const Explanation& explanation);
    void findSeats();
    NodeLook lookOf(LayerIndex index, const NodeLook& before) const;
    QString crossingOf(LayerIndex source, LayerIndex target) const;

    const Document& m_document;
    const Worker& m_worker;
    std::map<LayerId, NodeItem*> m_nodes;
    std::map<WireId, WireItem*> m_wires;
    /// For each layer of the level, as of the last sync. A use of a block has the seat of one of its layers.
    std::vector<const Seat*> m_seats;
    std::vector<WeightState> m_weightStates;
    Overlay m_overlay = Overlay::None;
    std::vector<std::optional<Gauge>> m_gauges;
    /// The layer of the level that was first to give a number that is not finite.
    LayerIndex m_diverged = none;
    /// For each layer of the level, or null.
    std::vector<const NodeItem*> m_items;
    /// The routes are worked out again only if one of these two changes.
    std::vector<QRectF> m_bodies;
    std::vector<WireEnds> m_ends;
    std::vector<QPolygonF> m_routes;
    Direction m_direction = Direction::Right;
    QRectF m_content;
    std::uint64_t m_documentVersion = 0;
    std::uint64_t m_overviewVersion = 0;
};

} // namespace netloom::gui
