#pragma once

#include "charts/Plot.h"
#include "theme/Icons.h"

/// What is painted over and beside the curves.
namespace netloom::gui {

/// The values at `step`, in the plot's left margin.
void drawLegend(QPainter& painter, const PlotFrame& frame, const History& history, const PlotOptions& options,
                std::int64_t step);

Icon iconOf(Marker::Kind kind);
Ink inkOf(Marker::Kind kind);

/// The lane of events. `hovered` is an index into the history's markers.
void drawLane(QPainter& painter, const PlotFrame& frame, const History& history, std::optional<std::size_t> hovered,
              bool live);

/// Markers that would cover each other stand side by side, and overlap only once the lane is full. Those that a zoom
/// has left out have no place.
std::vector<std::optional<QPointF>> markerCentres(const PlotFrame& frame, const History& history);

} // namespace netloom::gui
