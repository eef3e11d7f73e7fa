#pragma once

#include "analysis/Freezing.h"
#include "canvas/Layout.h"
#include "theme/Icons.h"
#include "theme/RichText.h"

#include <QGraphicsItem>

/// What the canvas draws. An item is told how to look, and repaints only if that changed.
namespace netloom::gui {

/// How much of a node is drawn at a zoom.
enum class Detail { Bars, Tiles, Names, Everything };

Detail detailAt(double zoom);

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

struct WireLook {
    QPolygonF corners;
    std::optional<Shape> shape;
    /// "to CPU", where a fallback has put its ends on different back ends.
    QString crossing;
    /// On the path from a cause to its failure, or at such a crossing.
    Ink highlight = nullptr;
    bool lit = false;
    /// The axis whose size is at fault.
    char blamedRole = 0;
    bool waiting = false;
    bool selected = false;
    /// It leads nowhere yet, and only shows the shape.
    bool loose = false;
    /// The shape is the one that a fix would give.
    bool previewed = false;
    Direction direction = Direction::Right;

    bool operator==(const WireLook&) const = default;
};

class WireItem : public QGraphicsItem {
public:
    WireItem();

    const WireLook& look() const { return m_look; }
    void setLook(WireLook look);
    bool passes(QPointF point, double reach) const;

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintLine(QPainter& painter, const QColor& colour, double zoom) const;
    void paintShape(QPainter& painter) const;

    WireLook m_look;
    QPainterPath m_path;
    QRectF m_bounds;
};

} // namespace netloom::gui
