#pragma once

#include <QGraphicsView>

namespace netloom::gui {

/// An endless dotted sheet that zooms at the cursor, and pans with the space bar or the middle button.
class ZoomView : public QGraphicsView {
public:
    ZoomView();

    double zoom() const { return transform().m11(); }
    /// Keeps the point of the view at `anchor` still; by default its middle.
    void zoomTo(double zoom, std::optional<QPointF> anchor = {});
    /// To the next round zoom, up or down.
    void zoomStep(int direction);

protected:
    /// `byUser` is false for `lookAt`.
    virtual void viewMoved(bool byUser) = 0;
    /// Puts a point of the scene at a point of the view.
    void lookAt(QPointF scenePoint, QPointF viewPoint, double zoom);
    void panBy(QPoint pixels);
    /// Starts, follows or ends a pan, and says whether the event belonged to one.
    bool pans(const QMouseEvent& event);
    bool readyToPan() const { return m_spaceHeld; }

    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void holdSpace(bool held);

    bool m_spaceHeld = false;
    std::optional<QPoint> m_grip;
};

} // namespace netloom::gui
