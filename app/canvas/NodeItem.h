#pragma once

#include "analysis/Freezing.h"
#include "canvas/Layout.h"
#include "canvas/Zoom.h"
#include "theme/Icons.h"
#include "theme/RichText.h"

#include <QGraphicsItem>

namespace netloom::gui {

struct NodeLook {
    /// What the four texts were made from, since most stay the same from one edit to the next.
    std::shared_ptr<const Layer> source;
    QString name;
    QString type;
    QString summary;
    std::int64_t parameters = 0;
    Icon icon = Icon::Unknown;
    Ink ink = &Theme::terminal;
    /// Its shape, if that differs from its input's.
    std::optional<Shape> newShape;
    /// An error or a warning.
    std::optional<Severity> problem;
    /// Downstream of an error.
    bool waiting = false;
    bool selected = false;
    /// It takes an input but has none.
    bool openInput = false;
    bool bypassed = false;
    bool isBlock = false;
    WeightState weights = WeightState::Plain;
    /// The first line of its note.
    QString note;
    Direction direction = Direction::Right;

    /// Its part in the problem that is being explained.
    QString caption;
    Ink captionInk = &Theme::error;
    bool isCause = false;

    /// The back end that runs it, or an overlay's reading, which also tints the node by its share.
    QString badge;
    std::optional<double> share;
    bool steppedDown = false;

    bool operator==(const NodeLook&) const = default;
};

/// It is told how to look, and repaints only if that changed.
class NodeItem : public QGraphicsItem {
public:
    NodeItem();

    const NodeLook& look() const { return m_look; }
    void setLook(NodeLook look);
    void place(QPointF corner);
    /// The node itself, in the scene.
    QRectF body() const { return {m_corner, QSizeF(nodeWidth, nodeHeight)}; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;
    /// Errors and fallbacks keep their size on screen, so the view draws them over small nodes.
    void paintMark(QPainter& painter, QPointF corner) const;

private:
    QColor colour(const QColor& full) const;
    void paintBody(QPainter& painter, bool withHeader, double zoom) const;
    void paintBelow(QPainter& painter) const;
    void paintEverything(QPainter& painter) const;
    void paintName(QPainter& painter, double zoom) const;
    void paintWeights(QPainter& painter, QPointF corner, bool withWord) const;
    void paintBadge(QPainter& painter, QPointF centre) const;

    NodeLook m_look;
    /// A copy of `pos`, which lies in memory that an edit would otherwise not have to touch.
    QPointF m_corner;
};

} // namespace netloom::gui
