#pragma once

#include "canvas/Arranger.h"
#include "canvas/Gestures.h"
#include "canvas/ZoomView.h"

#include <QCoreApplication>

namespace netloom::gui {

class Button;
class Callout;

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
    /// Lays the whole network out again, as a step that can be undone.
    void arrange();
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
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent*) override {}
    void dropEvent(QDropEvent* event) override;

private:
    void buildControls();
    void followModel();
    void followProblem();
    void layOut(bool undoable);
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
    QWidget* m_controls = nullptr;
    Button* m_zoomLabel = nullptr;

    std::unique_ptr<Gesture> m_gesture;
    QPoint m_pressedAt;
    QPoint m_pointer;
    bool m_dragging = false;
    std::optional<Port> m_hoveredPort;
    bool m_calloutDismissed = false;
    /// Until the user pans, zooms or drags, the view fits itself to the window. This is its least zoom.
    std::optional<double> m_fitting;
};

} // namespace netloom::gui
