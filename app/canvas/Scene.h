#pragma once

#include "canvas/Items.h"

#include <QGraphicsScene>

namespace netloom::gui {

class Worker;

/// One item for each placed layer and each wire, kept true to the document and the run.
class Scene : public QGraphicsScene {
public:
    Scene(const Document& document, const Worker& worker);

    void sync();

    /// Null for a layer that has no position yet.
    const NodeItem* node(LayerId id) const;
    const std::map<LayerId, NodeItem*>& nodes() const { return m_nodes; }
    const WireItem* wire(WireId id) const;

    /// None if there is none within `reach`.
    LayerId nodeAt(QPointF point, double reach = 0) const;
    std::optional<WireId> wireAt(QPointF point, double reach) const;
    /// About the layer whose node or badge is at the point. Empty if there is none.
    QString tipAt(QPointF point) const;
    /// Around the nodes and wires.
    QRectF contentRect() const;

private:
    struct Explanation;

    Explanation explain() const;
    void syncNodes(const Explanation& explanation);
    void syncWires(const Explanation& explanation);
    NodeLook lookOf(const AnalysedLayer& layer) const;
    QString crossingOf(LayerId source, LayerId target) const;

    const Document& m_document;
    const Worker& m_worker;
    std::map<LayerId, NodeItem*> m_nodes;
    std::map<WireId, WireItem*> m_wires;
};

} // namespace netloom::gui
