#pragma once

class QPainter;

namespace netloom::gui {

/// How much of a node is drawn at a zoom.
enum class Detail { Bars, Tiles, Names, Everything };

Detail detailAt(double zoom);

double zoomOf(const QPainter& painter);

} // namespace netloom::gui
