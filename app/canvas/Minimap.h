#pragma once

#include "canvas/Scene.h"

#include <QWidget>

namespace netloom::gui {

/// The whole graph in small, with a frame round the part in sight. A click or a drag moves the view.
class Minimap : public QWidget {
public:
    Minimap(const Scene& scene, std::function<void(QPointF centre)> moveView, QWidget* parent);

    /// `inSight` is in the scene.
    void follow(const QRectF& inSight);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    const Scene& m_scene;
    std::function<void(QPointF)> m_moveView;
    QRectF m_inSight;
    QTransform m_fromScene;
    /// So that a pan repaints only the frame.
    QPixmap m_drawing;
    std::uint64_t m_drawnVersion = 0;
};

} // namespace netloom::gui
