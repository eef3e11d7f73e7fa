#pragma once

#include "canvas/Arranger.h"
#include "canvas/Gestures.h"
#include "canvas/ZoomView.h"

#include <QCoreApplication>

namespace netloom::gui {

class Button;
class Callout;
class Minimap;

/// The network as a drawing that can be edited.
class Canvas : public ZoomView {
    Q_DECLARE_TR_FUNCTIONS(Canvas)

public:
    /// `tell` shows a remark about the layout.
    Canvas(Document& document, const Worker& worker, std::function<void(const Message&)> tell);

    const Scene& drawing() const { return m_scene; }
    /// A layer's node in the viewport's coordinates.
    QRect nodeRect(LayerId id) const;
    bool arranging() const { return m_arranger.busy(); }

    void zoomToFit();
    /// Lays the open graph out again, as a step that can be undone.
    void arrange(Direction direction);
    void showMinimap(bool shown);
    void setOverlay(Overlay overlay) { m_scene.setOverlay(overlay); }
    /// Where the pointer is in the scene, if it has come to empty canvas since the last layer was put there.
    std::optional<Position> takePointedPlace();
    /// Offers layers to add after the selection, or at the pointer.
    void offerLayers(const QString& typed = {});
    /// What is shown beside the pointer during a drag.
    RichText hint() const { return m_gesture ? m_gesture->hint() : RichText(); }
    /// Puts a widget before the zoom controls.
    void addControl(QWidget* control);

protected:
    void viewMoved(bool byUser) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildControls();
    void followModel();
    void followProblem();
    void startAfresh();
    void layOut(Direction direction, bool undoable);
    QRect fitRoom() const;
    LayerId problemNode() const;
    void placeMinimap();
    void offerLayersFor(const Spot& spot, bool onlyFitting, const QString& typed = {});
    double rowWidth() const;
    /// Shows everything if that needs no less than `leastZoom`, and otherwise the beginning.
    void fit(double leastZoom);
    void bringIntoView(LayerId id);
    void placeCallout();
    void selectNeighbour(QPointF direction);
    void endGesture();
    void paintEmpty(QPainter& painter) const;

    Document& m_document;
    std::function<void(const Message&)> m_tell;
    Scene m_scene;
    Arranger m_arranger;
    Callout* m_callout;
    Minimap* m_minimap;
    QWidget* m_controls = nullptr;
    Button* m_zoomLabel = nullptr;

    std::unique_ptr<Gesture> m_gesture;
    std::uint64_t m_followedModel = 0;
    QPoint m_pressedAt;
    QPoint m_pointer;
    bool m_pointerIsFresh = false;
    bool m_dragging = false;
    bool m_wantsMinimap = true;
    /// The wire under a layer that is being dragged in from the palette.
    std::optional<WireId> m_dropTarget;
    std::optional<Port> m_hoveredPort;
    bool m_calloutDismissed = false;
    /// Until the user pans, zooms or drags, the view fits itself to the window. This is its least zoom.
    std::optional<double> m_fitting;
};

} // namespace netloom::gui
