#include "canvas/Zoom.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace netloom::gui {

Detail detailAt(double zoom)
{
    if (zoom >= 0.845)
        return Detail::Everything;
    if (zoom >= 0.495)
        return Detail::Names;
    return zoom >= 0.2 ? Detail::Tiles : Detail::Bars;
}

double zoomOf(const QPainter& painter)
{
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform());
}

} // namespace netloom::gui
