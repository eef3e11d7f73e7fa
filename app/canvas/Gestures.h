#pragma once

#include "canvas/Scene.h"

namespace netloom::gui {

/// What the left button does from its press to its release. Points are in the scene.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(QPointF point) = 0;
    virtual void release() {}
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

/// Selects what lies under the pointer, and gives the drag that may follow. `extend` keeps the selection so far.
std::unique_ptr<Gesture> beginGesture(Document& document, const Scene& scene, QPointF point, double zoom, bool extend);

/// Moves the selected layers.
Model shifted(const Model& model, const Selection& selection, QPointF offset);
/// To the nearest point of the grid.
QPointF snapped(QPointF point);

} // namespace netloom::gui
