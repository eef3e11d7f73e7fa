#pragma once

#include "canvas/Scene.h"
#include "document/Adding.h"

namespace netloom::gui {

/// What the left button does from its press to its release. Points are in the scene.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(QPointF point) = 0;
    /// Gives the place for a new layer, if the gesture asks for one.
    virtual std::optional<Spot> release() { return std::nullopt; }
    /// Takes back whatever it has changed so far.
    virtual void cancel() {}
    virtual void paint(QPainter&, double /*zoom*/) const {}
    /// Shown beside the cursor.
    virtual RichText hint() const { return {}; }
};

struct Port {
    LayerId layer = LayerId::None;
    bool isOutput = false;
    QPointF point;

    bool operator==(const Port&) const = default;
};

/// The port under the pointer, from which a wire can be drawn.
std::optional<Port> portAt(const Document& document, const Scene& scene, QPointF point, double zoom);
std::unique_ptr<Gesture> beginWire(Document& document, const Scene& scene, Port start, double zoom);

/// Selects what lies under the pointer, and gives the drag that may follow. `extend` keeps the selection so far.
std::unique_ptr<Gesture> beginGesture(Document& document, const Scene& scene, QPointF point, double zoom, bool extend);

/// The wire that a node with its middle at this point would be put on.
std::optional<WireId> wireUnderNode(const Scene& scene, QPointF centre);
/// Marks a wire as the place where a node would go.
void paintDropTarget(QPainter& painter, const Scene& scene, WireId wire);

/// Moves the selected layers.
Model shifted(const Document& document, QPointF offset);
/// The place on the grid for a node with its middle near this point.
Position positionAround(QPointF centre);

} // namespace netloom::gui
